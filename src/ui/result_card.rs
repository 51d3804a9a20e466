//! The congratulations, with the figures of the game that was won.

use std::cell::Cell;
use std::marker::PhantomData;
use std::time::Duration;

use glib::markup_escape_text;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::speech::{sentences, set_description, set_name};
use super::widgets::set_line;
use crate::game::record::Rank;
use crate::i18n::{fill, gettext, ngettext};
use crate::messages::play;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub time: Duration,
    pub moves: usize,
    pub is_ranked: bool,
    /// This and par arrive a moment after the win.
    pub rank: Option<Rank>,
    /// The solver's number of moves, and whether it is proven to be the least.
    pub par: Option<(usize, bool)>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::ResultCard)]
    #[template(file = "result_card.ui")]
    pub struct ResultCard {
        #[template_child]
        pub message: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Box>,
        #[template_child]
        pub best_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub figures: TemplateChild<gtk::Box>,
        #[template_child]
        pub pace: TemplateChild<gtk::Label>,
        #[template_child]
        pub rank: TemplateChild<gtk::Label>,
        #[template_child]
        pub par: TemplateChild<gtk::Label>,
        /// Where there is more width than height to spare, figures share a line.
        #[property( set = Self::set_compact)]
        compact: PhantomData<bool>,
        pub shown: Cell<Option<Outcome>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ResultCard {
        const NAME: &str = "QuinzeResultCard";
        type Type = super::ResultCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Alert);
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for ResultCard {}
    impl WidgetImpl for ResultCard {}
    impl BoxImpl for ResultCard {}

    impl ResultCard {
        fn set_compact(&self, is_compact: bool) {
            let (orientation, spacing) = if is_compact {
                (gtk::Orientation::Horizontal, 12)
            } else {
                (gtk::Orientation::Vertical, 0)
            };
            self.figures.set_orientation(orientation);
            self.figures.set_spacing(spacing);
        }
    }
}

glib::wrapper! {
    pub struct ResultCard(ObjectSubclass<imp::ResultCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultCard {
    pub fn show_outcome(&self, outcome: Option<Outcome>) {
        let imp = self.imp();
        if imp.shown.replace(outcome) == outcome {
            return;
        }
        self.set_visible(outcome.is_some());
        let Some(outcome) = outcome else { return };
        let summary = fill(
            ngettext(
                // Translators: follows “Congratulations!”; {time} is like 1:05.32.
                "{time} with {count} move",
                "{time} with {count} moves",
                outcome.moves,
            ),
            &[("time", &play::exact_time(outcome.time))],
        );
        imp.message.set_markup(&format!(
            "<span weight='heavy' size='118%'>{}</span>\n{}",
            markup_escape_text(&gettext("Congratulations!")),
            markup_escape_text(&summary),
        ));
        let praise = praise(&outcome);
        imp.best.set_visible(praise.is_some());
        imp.best_label
            .set_text(praise.as_deref().unwrap_or_default());
        let pace = Some(play::moves_per_second(outcome.moves, outcome.time));
        let rank = rank(&outcome);
        let par = outcome
            .par
            .map(|(par, is_proven)| play::par(outcome.moves, par, is_proven));
        set_line(&imp.pace, pace.clone());
        set_line(&imp.rank, rank.clone());
        set_line(&imp.par, par.clone());
        imp.par
            .set_attributes(par.as_deref().map(without_orphan).as_ref());
        set_name(self, &imp.message.text());
        set_description(
            self,
            &sentences([praise, pace, rank, par].into_iter().flatten()),
        );
    }
}

fn praise(outcome: &Outcome) -> Option<String> {
    let rank = outcome.rank?;
    if rank.is_best_time() {
        Some(gettext("Personal best!"))
    } else if outcome.par == Some((outcome.moves, true)) {
        // Translators: the game was solved in the fewest moves possible.
        Some(gettext("A perfect game!"))
    } else {
        rank.fewest_moves.then(|| gettext("Your fewest moves!"))
    }
}

fn rank(outcome: &Outcome) -> Option<String> {
    if !outcome.is_ranked {
        return Some(gettext("Not ranked"));
    }
    let Rank { place, of, .. } = outcome.rank?;
    Some(fill(
        // Translators: where this game's time stands among the player's games.
        gettext("Rank {place} of {total}"),
        &[("place", &place), ("total", &of)],
    ))
}

/// Keeps the last two words together, so that a number is not left alone on its line.
fn without_orphan(text: &str) -> pango::AttrList {
    let mut together = pango::AttrInt::new_allow_breaks(false);
    let before = text.rmatch_indices(char::is_whitespace).nth(1);
    together.set_start_index(before.map_or(0, |(at, space)| at + space.len()) as u32);
    together.set_end_index(text.len() as u32);
    let attributes = pango::AttrList::new();
    attributes.insert(together);
    attributes
}

#[cfg(test)]
mod tests {
    use pango::prelude::*;

    #[test]
    fn the_last_number_never_has_a_line_to_itself() {
        let text = "84 moves; the best possible is 52";
        let layout = pango::Layout::new(&pangocairo::FontMap::new().create_context());
        layout.set_text(text);
        layout.set_attributes(Some(&super::without_orphan(text)));
        layout.set_width(layout.size().0 - pango::SCALE);
        assert_eq!(
            &text[layout.line(1).unwrap().start_index() as usize..],
            "is 52"
        );
    }
}
