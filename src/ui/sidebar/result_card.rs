//! The congratulations, with the figures of the game that was won and the way onward.

use std::cell::RefCell;
use std::marker::PhantomData;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::orientation;
use crate::app::play::Win;
use crate::game::record::League;
use crate::game::statistics::Rank;
use crate::i18n::{fill, gettext, ngettext};
use crate::messages::{games, play};
use crate::ui::widgets::speech::{sentences, set_description, set_name};
use crate::ui::widgets::{children, set_class, set_line};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::ResultCard)]
    #[template(file = "result_card.ui")]
    pub struct ResultCard {
        #[template_child]
        pub top: TemplateChild<gtk::Box>,
        #[template_child]
        pub stars: TemplateChild<gtk::Box>,
        #[template_child]
        pub headline: TemplateChild<gtk::Label>,
        #[template_child]
        pub time: TemplateChild<gtk::Label>,
        #[template_child]
        pub moves: TemplateChild<gtk::Label>,
        #[template_child]
        pub notes: TemplateChild<gtk::Box>,
        #[template_child]
        pub par: TemplateChild<gtk::Label>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        #[template_child]
        pub share: TemplateChild<gtk::Button>,
        /// Where there is more width than height to spare, things share a line.
        #[property(set = Self::set_compact)]
        compact: PhantomData<bool>,
        pub shown: RefCell<Option<Win>>,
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
            for line in [&self.top, &self.notes, &self.buttons] {
                line.set_orientation(orientation(is_compact));
            }
        }
    }
}

glib::wrapper! {
    pub struct ResultCard(ObjectSubclass<imp::ResultCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl ResultCard {
    pub fn show_win(&self, win: Option<&Win>) {
        let imp = self.imp();
        if imp.shown.replace(win.cloned()).as_ref() == win {
            return;
        }
        self.set_visible(win.is_some());
        let Some(win @ Win { score, .. }) = win else {
            return;
        };
        let headline = if win.was_watched() {
            // Translators: after the computer has shown the solution.
            gettext("That’s How It’s Done")
        } else {
            gettext("Congratulations!")
        };
        imp.headline.set_label(&headline);
        imp.stars.set_visible(score.stars() > 0);
        for (index, star) in children(&*imp.stars).enumerate() {
            set_class(&star, "earned", index < score.stars());
        }
        let stars = ngettext(
            "{count} star of three",
            "{count} stars of three",
            score.stars(),
        );
        set_name(&*imp.stars, &stars);
        let (time, moves) = (play::exact_time(score.time), play::moves(score.moves));
        imp.time.set_label(&time);
        imp.moves.set_label(&moves);

        let par = score.par.map(|par| games::par(par, win.is_par_proven));
        imp.par
            .set_label(&par.clone().unwrap_or_else(|| gettext("Solving…")));
        let praise = praise(win);
        set_class(&*imp.standing, "personal-best", praise.is_some());
        let standing = praise.or_else(|| standing(win));
        set_line(&imp.standing, standing.clone());

        let is_daily = score.category.league == League::Daily;
        imp.next.set_visible(!is_daily);
        imp.share.set_visible(is_daily);
        set_name(self, &sentences([headline, time, moves]));
        let stars = (score.stars() > 0).then_some(stars);
        set_description(
            self,
            &sentences([stars, standing, par].into_iter().flatten()),
        );
    }
}

fn praise(win: &Win) -> Option<String> {
    let rank = win.rank?;
    if rank.is_best_time() {
        Some(gettext("Personal best!"))
    } else if win.is_par_proven && win.score.par == Some(win.score.moves) {
        // Translators: the game was solved in the fewest moves possible.
        Some(gettext("A perfect game!"))
    } else {
        rank.fewest_moves.then(|| gettext("Your fewest moves!"))
    }
}

fn standing(win: &Win) -> Option<String> {
    if !win.score.is_ranked {
        return Some(gettext("Not ranked"));
    }
    let Rank { place, of, .. } = win.rank.filter(|rank| rank.of > 1)?;
    Some(fill(
        // Translators: where this game's time stands among the player's games.
        gettext("Rank {place} of {total}"),
        &[("place", &place), ("total", &of)],
    ))
}
