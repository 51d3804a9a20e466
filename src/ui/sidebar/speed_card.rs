//! A speed solver's session: the last times, the best and the averages.

use std::cell::RefCell;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::orientation;
use crate::app::play::Play;
use crate::game::speed::{self, AVERAGES, Solve};
use crate::i18n::{gettext, ngettext};
use crate::messages::games;
use crate::ui::widgets::speech::{announce, sentences, set_name};
use crate::ui::widgets::{set_class, set_line};

/// Besides the very last.
const EARLIER_SHOWN: usize = 4;
const NO_FIGURE: &str = "–";

/// All that the card says, so that it is not said again with every move.
#[derive(PartialEq)]
struct Shown {
    solves: Vec<Solve>,
    /// Of a win that is still on the board, and whether it is a personal best.
    won: Option<(Solve, bool)>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "speed_card.ui")]
    pub struct SpeedCard {
        #[template_child]
        pub status: TemplateChild<gtk::Label>,
        #[template_child]
        pub last: TemplateChild<gtk::Label>,
        #[template_child]
        pub personal_best: TemplateChild<gtk::Label>,
        #[template_child]
        pub earlier: TemplateChild<gtk::Label>,
        #[template_child]
        pub figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub body: TemplateChild<gtk::Box>,
        pub(super) shown: RefCell<Option<Shown>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SpeedCard {
        const NAME: &str = "QuinzeSpeedCard";
        type Type = super::SpeedCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    impl ObjectImpl for SpeedCard {}
    impl WidgetImpl for SpeedCard {}
    impl BoxImpl for SpeedCard {}
}

glib::wrapper! {
    pub struct SpeedCard(ObjectSubclass<imp::SpeedCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Default for SpeedCard {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl SpeedCard {
    /// Where there is more width than height to spare, the averages stand beside the last time.
    pub fn set_compact(&self, is_compact: bool) {
        self.imp().body.set_orientation(orientation(is_compact));
    }

    pub fn show_state(&self, play: &Play) {
        let (imp, solves) = (self.imp(), play.speed_session().solves());
        let outcome = play.current().and_then(|current| current.win.as_ref());
        let won = outcome.map(|won| {
            (
                Solve::Time(won.score.time),
                won.rank.is_some_and(|rank| rank.is_best_time()),
            )
        });
        let shown = Some(Shown {
            solves: solves.to_vec(),
            won,
        });
        if *imp.shown.borrow() == shown {
            return;
        }
        let was_won = imp
            .shown
            .replace(shown)
            .is_some_and(|earlier| earlier.won.is_some());

        let status = if won.is_some() {
            gettext("Congratulations!")
        } else {
            gettext("Press Space to deal")
        };
        imp.status.set_label(&status);
        let last = won.map(|(solve, _)| solve).or(solves.last().copied());
        imp.last.set_label(&figure(last));
        let is_best = won.is_some_and(|(_, is_best)| is_best);
        imp.personal_best.set_visible(is_best);
        let earlier = solves
            .iter()
            .rev()
            .skip(usize::from(last == solves.last().copied()));
        let earlier = earlier
            .take(EARLIER_SHOWN)
            .map(|&solve| games::solve(solve));
        set_line(
            &imp.earlier,
            earlier.reduce(|later, earlier| format!("{later}\u{2002} {earlier}")),
        );

        let best = solves
            .iter()
            .copied()
            .min()
            .filter(|&best| best != Solve::Dnf);
        let best_title = match solves.len() {
            0 => gettext("Best time"),
            // Translators: the fastest of so many solves.
            count => ngettext("Best of {count}", "Best of {count}", count),
        };
        let averages = AVERAGES.map(|count| {
            (
                games::average_of(count),
                speed::current_average(&solves, count),
            )
        });
        let rows = [(best_title, best)].into_iter().chain(averages);
        for (row, (title, solve)) in (0..).zip(rows) {
            let [name, value] = [0, 1].map(|column| self.cell(column, row));
            name.set_label(&title);
            value.set_label(&figure(solve));
            set_name(&name, &format!("{title}: {}", value.text()));
            set_class(&value, "success", row == 0 && won.is_some() && last == best);
        }
        match (was_won, is_best) {
            (_, true) => announce(self, &imp.personal_best.text()),
            (false, _) if won.is_some() => announce(self, &sentences([status, figure(last)])),
            _ => {}
        }
    }

    fn cell(&self, column: i32, row: i32) -> gtk::Label {
        let grid = &self.imp().figures;
        grid.child_at(column, row)
            .and_downcast()
            .unwrap_or_else(|| {
                let label = gtk::Label::builder()
                    .xalign(column as f32)
                    .hexpand(column == 0)
                    .build();
                if column == 0 {
                    label.set_ellipsize(pango::EllipsizeMode::Middle);
                } else {
                    label.add_css_class("caption-heading");
                }
                grid.attach(&label, column, row, 1, 1);
                label
            })
    }
}

fn figure(solve: Option<Solve>) -> String {
    solve.map_or(NO_FIGURE.to_owned(), games::solve)
}
