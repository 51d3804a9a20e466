//! A speed solver's session: the last solve, the best, the mean and the averages.

use std::cell::RefCell;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::orientation;
use crate::app::play::{Play, Win};
use crate::base::i18n::{gettext, ngettext};
use crate::game::Provenance;
use crate::game::record::League;
use crate::game::speed::{self, AVERAGES, Session, Solve};
use crate::messages::{self, games, goals};
use crate::ui::widgets::set_line;
use crate::ui::widgets::speech::{announce, sentences, set_name};

/// All that the card says, so that it is not said again with every move.
struct Shown {
    session: Rc<Session>,
    win: Option<Win>,
    /// Of the game on the board.
    provenance: Option<Provenance>,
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
        self.imp()
            .figures
            .set_row_spacing(if is_compact { 0 } else { 2 });
    }

    pub fn show_state(&self, play: &Play) {
        let (imp, session) = (self.imp(), play.speed_session());
        let win = play.current().and_then(|current| current.win.clone());
        let provenance = play.current().map(|current| current.game.provenance());
        let earlier = imp.shown.replace(Some(Shown {
            session: session.clone(),
            win: win.clone(),
            provenance,
        }));
        let is_same_session = earlier
            .as_ref()
            .is_some_and(|shown| Rc::ptr_eq(&shown.session, session));
        if is_same_session
            && earlier
                .as_ref()
                .is_some_and(|shown| (&shown.win, shown.provenance) == (&win, provenance))
        {
            return;
        }
        if !is_same_session {
            self.show_figures(session);
        }
        let last = win
            .as_ref()
            .map(|win| &win.score)
            .or(session.attempts.iter().rfind(|score| score.is_win()));
        let congratulations = win.is_some().then(|| gettext("Congratulations!"));
        let goal = win.as_ref().and_then(|win| goals::reached(&win.goals));
        let lines = [congratulations, goal, provenance.and_then(games::practice)];
        let status = lines
            .into_iter()
            .flatten()
            .reduce(|first, second| first + "\n" + &second);
        let status = status.unwrap_or_else(|| match provenance {
            // Translators: a heading, above its moves.
            Some(_) if last.is_some() => gettext("Your last solve"),
            Some(_) => gettext("Your first move starts the clock"),
            None => gettext("Press Space to deal"),
        });
        imp.status.set_label(&status);
        let is_best = win
            .as_ref()
            .and_then(|win| win.rank)
            .is_some_and(|rank| rank.is_best_time());
        imp.personal_best.set_visible(is_best);

        set_line(
            &imp.last,
            last.map(|score| messages::play::moves_and_pace(score.moves, score.time)),
        );

        if let Some(win) = win.filter(|_| earlier.is_none_or(|shown| shown.win.is_none())) {
            let best = is_best.then(|| imp.personal_best.text().into());
            announce(
                self,
                &sentences(
                    [status, games::solve(win.score.solve())]
                        .into_iter()
                        .chain(best),
                ),
            );
        }
    }

    fn show_figures(&self, session: &Session) {
        let solves = session.solves();
        let best_title = match solves.len() {
            0 => gettext("Best time"),
            // Translators: the fastest of so many solves.
            count => ngettext("Best of {count}", "Best of {count}", count),
        };
        let totals = [
            (best_title, session.best().map(Solve::Time)),
            // Translators: the mean of all of a session's times.
            (gettext("Mean"), session.mean().map(Solve::Time)),
        ];
        let averages = AVERAGES.map(|count| {
            (
                games::average_of(count),
                speed::current_average(&solves, count),
            )
        });
        for (row, (title, solve)) in (0..).zip(totals.into_iter().chain(averages)) {
            let [name, value] = [0, 1].map(|column| self.cell(column, row));
            name.set_label(&title);
            value.set_label(&games::figure_in(League::Speed, solve));
            set_name(&name, &format!("{title}: {}", value.text()));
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
