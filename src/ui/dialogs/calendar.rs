//! Today's Puzzle: the days that have been solved, the streak, and a way into each day's deal.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use crate::app::App;
use crate::app::play::{Command, Play};
use crate::app::search::Search;
use crate::base::i18n::{gettext, ngettext};
use crate::game::daily::{self, Daily, Day};
use crate::messages::games;
use crate::ui::widgets::speech::{
    announce, focus_when_shown, sentences, set_description, set_name,
};
use crate::ui::widgets::thumbnail::Thumbnail;
use crate::ui::widgets::{children, descendants, keys, set_button_label, set_class, set_line};

const PICTURE_SIDE: i32 = 96;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "calendar.ui")]
    pub struct CalendarWindow {
        #[template_child]
        pub picture: TemplateChild<adw::Bin>,
        #[template_child]
        pub date: TemplateChild<gtk::Label>,
        #[template_child]
        pub status: TemplateChild<gtk::Label>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        #[template_child]
        pub copy: TemplateChild<gtk::Button>,
        #[template_child]
        pub calendar: TemplateChild<gtk::Calendar>,
        #[template_child]
        pub streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub best_streak: TemplateChild<gtk::Label>,
        #[template_child]
        pub easy: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub full: TemplateChild<gtk::ToggleButton>,

        pub app: OnceCell<Rc<App>>,
        /// The puzzle whose picture is on show, and whose deal is being solved if need be.
        pub shown: Cell<Option<Daily>>,
        /// When it was last drawn.
        pub today: Cell<Option<Day>>,
        pub search: RefCell<Option<Search>>,
        pub fewest_moves: Cell<Option<usize>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for CalendarWindow {
        const NAME: &str = "QuinzeCalendarWindow";
        type Type = super::CalendarWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("calendar.play", None, |window, _, _| window.play());
            class.install_action("calendar.copy", None, |window, _, _| window.copy_result());
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for CalendarWindow {}

    impl WidgetImpl for CalendarWindow {
        fn unrealize(&self) {
            self.search.take();
            self.parent_unrealize();
        }
    }

    impl WindowImpl for CalendarWindow {}
    impl AdwWindowImpl for CalendarWindow {}
}

glib::wrapper! {
    pub struct CalendarWindow(ObjectSubclass<imp::CalendarWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl CalendarWindow {
    pub fn new(app: &Rc<App>, daily: Daily) -> Self {
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.app.get_or_init(|| app.clone());
        imp.picture
            .set_child(Some(&Thumbnail::new(&app.pictures, PICTURE_SIDE)));
        window.select(daily.day);
        if daily.size == Daily::EASY {
            &imp.easy
        } else {
            &imp.full
        }
        .set_active(true);
        imp.easy.connect_toggled(clone!(
            #[weak]
            app,
            move |_| app.redraw()
        ));
        for part in ["year", "month", "day"] {
            imp.calendar.connect_notify_local(
                Some(part),
                clone!(
                    #[weak]
                    app,
                    move |_, _| app.redraw()
                ),
            );
        }
        window.name_arrows();
        keys::close_on_escape(&window);
        focus_when_shown(&*imp.play);
        app.observe(&window, |window, play, _| window.refresh(play));
        window
    }

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    /// GTK gives them no names.
    fn name_arrows(&self) {
        let header = self.imp().calendar.first_child();
        let arrows = header
            .iter()
            .flat_map(children)
            .filter_map(|each| each.downcast::<gtk::Button>().ok());
        let names = [
            gettext("Previous Month"),
            gettext("Next Month"),
            gettext("Previous Year"),
            gettext("Next Year"),
        ];
        for (arrow, name) in arrows.zip(names) {
            set_name(&arrow, &name);
        }
    }

    fn day(&self) -> Day {
        Day::of(&self.imp().calendar.date())
    }

    fn select(&self, day: Day) {
        let local =
            |(year, month, day)| glib::DateTime::from_local(year, month, day, 12, 0, 0.0).ok();
        day.date()
            .and_then(|date| local(date.ymd()))
            .inspect(|date| self.imp().calendar.select_day(date));
    }

    fn daily(&self) -> Daily {
        let size = if self.imp().easy.is_active() {
            Daily::EASY
        } else {
            Daily::FULL
        };
        Daily {
            day: self.day(),
            size,
        }
    }

    fn play(&self) {
        let app = self.app().clone();
        // Midnight may have passed since the calendar was drawn.
        app.redraw();
        let daily = self.daily();
        self.close();
        app.send(Command::PlayDaily(daily));
    }

    fn copy_result(&self) {
        let imp = self.imp();
        if let Some(result) = self.app().play().history().dailies.get(&self.daily()) {
            self.clipboard().set_text(&games::shared_result(
                self.daily(),
                result,
                imp.fewest_moves.get(),
            ));
            set_button_label(&imp.copy, &gettext("Copied"));
            announce(self, &gettext("Copied"));
        }
    }

    fn refresh(&self, play: &Play) {
        let (imp, today) = (self.imp(), play.today());
        if imp
            .today
            .replace(Some(today))
            .is_some_and(|before| before != today && before == self.day())
        {
            self.select(today);
        }
        let daily @ Daily { day, .. } = self.daily();
        let (result, earlier) = (
            play.history().dailies.get(&daily),
            imp.shown.replace(Some(daily)),
        );
        if earlier != Some(daily) {
            self.turn_to(play, daily, day <= today);
        }
        let (status, label) = match result {
            Some(result) => (
                games::daily_result(result, imp.fewest_moves.get()).join("\n"),
                gettext("Play Again"),
            ),
            None if play.history().is_daily_begun(daily) => (
                gettext("You have begun this one, and can go on with it."),
                gettext("Resume"),
            ),
            None if day == today => (
                gettext("Everyone gets the same puzzle. Solve either size to keep your streak."),
                gettext("Start"),
            ),
            None if day < today => (
                gettext("You can still play it, but it will not count for a streak."),
                gettext("Start"),
            ),
            None => (gettext("Come back on that day."), gettext("Start")),
        };
        imp.status.set_label(&status);
        set_button_label(&imp.play, &label);
        set_class(&*imp.play, "suggested-action", result.is_none());
        self.action_set_enabled(
            "calendar.play",
            day <= today || play.history().is_daily_begun(daily),
        );
        imp.copy.set_visible(result.is_some());
        let (streak, best) = (play.streak(), daily::best_streak(&play.history().dailies));
        let best = (best > 0).then(|| {
            ngettext(
                "Your best streak: {count} day",
                "Your best streak: {count} days",
                best,
            )
        });
        set_line(&imp.best_streak, best);
        imp.streak.set_label(&if streak > 0 {
            games::streak(streak)
        } else {
            gettext("Solve today’s puzzle to start a streak")
        });

        let summary = sentences([imp.date.text().into(), status, imp.streak.text().into()]);
        set_description(&*imp.play, &summary);
        if earlier.is_some_and(|earlier| earlier != daily) {
            announce(self, &summary);
        }
        self.mark_solved_days(play);
    }

    fn turn_to(&self, play: &Play, daily: Daily, has_come: bool) {
        let imp = self.imp();
        // Translators: a weekday and a date; the codes are those of g_date_time_format().
        // xgettext: no-c-format
        let date = imp.calendar.date().format(&gettext("%A, %B %-e"));
        imp.date.set_label(&date.unwrap_or_default());
        set_button_label(&imp.copy, &gettext("Copy Result"));
        if let Some(picture) = imp.picture.child().and_downcast::<Thumbnail>() {
            picture.set_pack(
                play.packs()
                    .of_daily(daily, play.history())
                    .filter(|_| has_come)
                    .cloned(),
            );
            picture.load();
        }
        imp.fewest_moves.take();
        let take = clone!(
            #[weak(rename_to = window)]
            self,
            move |solution: crate::solver::Solution| {
                window
                    .imp()
                    .fewest_moves
                    .set(solution.optimal.then_some(solution.moves.len()));
                window.app().redraw();
            }
        );
        imp.search.replace(
            play.history()
                .dailies
                .contains_key(&daily)
                .then(|| Search::solve(daily.deal(), take)),
        );
    }

    /// GTK 4.8 does not draw a calendar's own marks.
    fn mark_solved_days(&self, play: &Play) {
        let calendar = &*self.imp().calendar;
        let eve = self.day().plus(-calendar.date().day_of_month());
        let days =
            descendants(calendar.upcast_ref()).filter(|each| each.has_css_class("day-number"));
        let mut day = eve;
        for label in days {
            let is_own = !label.has_css_class("other-month");
            day = day.plus(is_own.into());
            set_class(
                &label,
                "solved",
                is_own && play.history().is_day_solved(day),
            );
        }
    }
}
