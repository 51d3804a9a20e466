//! The congratulations, with the figures of the game that was won.

use std::time::Duration;

use glib::markup_escape_text;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::speech::{sentences, set_description, set_name};
use crate::game::record::Rank;
use crate::i18n::{fill, gettext, ngettext};
use crate::words::play;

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

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "result_card.ui")]
    pub struct ResultCard {
        #[template_child]
        pub message: TemplateChild<gtk::Label>,
        #[template_child]
        pub best: TemplateChild<gtk::Box>,
        #[template_child]
        pub best_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub details: TemplateChild<gtk::Label>,
        pub shown: std::cell::Cell<Option<Outcome>>,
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

    impl ObjectImpl for ResultCard {}
    impl WidgetImpl for ResultCard {}
    impl BoxImpl for ResultCard {}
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
        let best = outcome.rank.and_then(personal_best);
        imp.best.set_visible(best.is_some());
        imp.best_label.set_text(best.as_deref().unwrap_or_default());
        let details = details(&outcome);
        let text = details.join("\n");
        imp.details.set_text(&text);
        imp.details.set_attributes(Some(&without_orphan(&text)));
        set_name(self, &imp.message.text());
        set_description(self, &sentences(best.into_iter().chain(details)));
    }
}

fn personal_best(rank: Rank) -> Option<String> {
    match (rank.is_best_time(), rank.fewest_moves) {
        (true, _) => Some(gettext("Personal best!")),
        (false, true) => Some(gettext("Your fewest moves!")),
        (false, false) => None,
    }
}

fn details(outcome: &Outcome) -> Vec<String> {
    let rank = outcome.rank.map(|Rank { place, of, .. }| {
        fill(
            // Translators: where this game's time stands among the player's games.
            gettext("Rank {place} of {total}"),
            &[("place", &place), ("total", &of)],
        )
    });
    let rank = if outcome.is_ranked {
        rank
    } else {
        Some(gettext("Not ranked"))
    };
    let par = outcome
        .par
        .map(|(par, is_proven)| play::par(outcome.moves, par, is_proven));
    [
        Some(play::moves_per_second(outcome.moves, outcome.time)),
        rank,
        par,
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// Keeps the last two words together, so that a number is not left alone on its line.
fn without_orphan(text: &str) -> pango::AttrList {
    let mut together = pango::AttrInt::new_allow_breaks(false);
    let before = text.rmatch_indices(char::is_whitespace).nth(1);
    together.set_start_index(before.map_or(0, |(at, space)| at + space.len()) as u32);
    let attributes = pango::AttrList::new();
    attributes.insert(together);
    attributes
}
