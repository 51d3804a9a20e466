//! The congratulations, with what the game has earned and one step onward.

use std::cell::RefCell;
use std::marker::PhantomData;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::orientation;
use crate::app::play::{Onward, Play, Win};
use crate::base::i18n::{fill, gettext};
use crate::game::record::League;
use crate::game::statistics::Rank;
use crate::messages::{self, games, goals, lessons, review};
use crate::page;
use crate::store::settings::Switch;
use crate::ui::widgets::speech::{sentences, set_description, set_name};
use crate::ui::widgets::{build_menu_when_opened, children, keys, set_class, set_line};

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
        pub celebration: TemplateChild<gtk::Label>,
        #[template_child]
        pub message: TemplateChild<gtk::Label>,
        #[template_child]
        pub notes: TemplateChild<gtk::Box>,
        #[template_child]
        pub par: TemplateChild<gtk::Label>,
        #[template_child]
        pub standing: TemplateChild<gtk::Label>,
        #[template_child]
        pub onward: TemplateChild<gtk::Button>,
        #[template_child]
        pub step: TemplateChild<gtk::Label>,
        #[template_child]
        pub detail: TemplateChild<gtk::Label>,
        #[template_child]
        pub more: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub menu: TemplateChild<gio::MenuModel>,
        /// Where there is more width than height to spare, things share a line.
        #[property(set = Self::set_compact)]
        compact: PhantomData<bool>,
        pub shown: RefCell<Option<(Win, bool)>>,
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
    impl ObjectImpl for ResultCard {
        fn constructed(&self) {
            self.parent_constructed();
            build_menu_when_opened(&self.more, self.menu.get());
            keys::bind(
                &*self.obj(),
                "Escape",
                gtk::NamedAction::new("win.dismiss-result"),
            );
        }
    }
    impl WidgetImpl for ResultCard {}
    impl BoxImpl for ResultCard {}

    impl ResultCard {
        fn set_compact(&self, is_compact: bool) {
            for line in [&self.top, &self.notes] {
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
    pub fn show_state(&self, play: &Play) {
        let (imp, has_clock) = (self.imp(), !play.is_on(Switch::HideClock));
        let win = play
            .current()
            .and_then(|current| current.win.clone())
            .filter(|_| play.rules().has_ceremony);
        let shown = win.clone().map(|win| (win, has_clock));
        if imp.shown.replace(shown.clone()) == shown {
            return;
        }
        self.set_visible(win.is_some());
        let Some(win @ Win { score, .. }) = &win else {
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
        let stars = games::stars(score.stars());
        set_name(&*imp.stars, &stars);
        let celebration = celebration(win);
        set_line(&imp.celebration, celebration.clone());
        let challenge = win.challenge.as_ref();
        let message = challenge
            .map(|challenge| challenge.message.clone())
            .filter(|text| !text.is_empty());
        set_line(
            &imp.message,
            message.clone().filter(|text| fits_on_the_card(text)),
        );

        let par = score.par.map_or_else(
            || gettext("Solving…"),
            |par| games::par(par, win.is_par_proven),
        );
        let par = has_clock.then_some(par);
        set_line(&imp.par, par.clone());
        let is_streak = score.category.league == League::Daily && play.streak() > 0;
        let praise = is_streak
            .then(|| games::streak(play.streak()))
            .or_else(|| praise(win).filter(|_| has_clock));

        let time_to_beat = challenge
            .and_then(|challenge| challenge.time_to_beat)
            .filter(|_| !win.was_watched());
        let race = time_to_beat.map(|time| page::words::who_was_faster(score.time, time));
        let praise = praise.filter(|_| race.is_none());
        set_class(&*imp.standing, "personal-best", praise.is_some());
        let standing = race
            .or(praise)
            .or_else(|| standing(win).filter(|_| has_clock && win.is_for_time));
        set_line(&imp.standing, standing.clone());
        self.offer(win.onward);

        // The clock and the count stand just below, so only a screen reader is told them here.
        let figures = [
            messages::play::exact_time(score.time),
            messages::play::moves(score.moves),
        ];
        set_name(
            self,
            &sentences(
                [headline]
                    .into_iter()
                    .chain(figures.into_iter().filter(|_| has_clock)),
            ),
        );
        let stars = (score.stars() > 0).then_some(stars);
        set_description(
            self,
            &sentences(
                [message, stars, celebration, standing, par]
                    .into_iter()
                    .flatten(),
            ),
        );
    }

    fn offer(&self, onward: Onward) {
        let (step, detail) = match onward {
            Onward::Picture => (gettext("Next Puzzle"), None),
            Onward::Harder(size, shuffle) => {
                let game = format!(
                    "{} · {}",
                    messages::play::size(size),
                    games::shuffle(shuffle)
                );
                // Translators: {game} is like “3×3 · Medium”.
                (
                    gettext("Next Puzzle"),
                    Some(fill(gettext("A step up: {game}"), &[("game", &game)])),
                )
            }
            Onward::Lesson(lesson) => (gettext("Learn to Solve"), Some(lessons::title(lesson))),
            Onward::Drill(drill) => (gettext("Practice"), Some(review::skill(drill.skill))),
            Onward::Shared => (gettext("Next Puzzle"), Some(gettext("Copied"))),
            Onward::Share => (gettext("Copy Result"), None),
        };
        let imp = self.imp();
        imp.step.set_label(&step);
        set_name(&*imp.onward, &step);
        set_description(&*imp.onward, detail.as_deref().unwrap_or_default());
        set_line(&imp.detail, detail);
    }
}

/// A longer message gets a dialog.
pub fn fits_on_the_card(message: &str) -> bool {
    message.chars().count() <= 100 && message.lines().count() <= 3
}

fn celebration(win: &Win) -> Option<String> {
    let goal = goals::reached(&win.goals);
    let album = win.album.as_ref().map(|album| {
        fill(
            gettext("You finished the album “{name}”!"),
            &[("name", &messages::excerpt(album))],
        )
    });
    goal.into_iter()
        .chain(album)
        .reduce(|goal, album| goal + "\n" + &album)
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
