//! The first screen's one card: the next goal, and today's puzzle with the streak.

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::orientation;
use crate::app::play::Play;
use crate::base::i18n::{fill, gettext};
use crate::messages::{games, goals};
use crate::ui::widgets::speech::{set_description, set_name};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "path_card.ui")]
    pub struct PathCard {
        #[template_child]
        pub buttons: TemplateChild<gtk::Box>,
        #[template_child]
        pub goal_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub goal_heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub goal: TemplateChild<gtk::Label>,
        #[template_child]
        pub today_button: TemplateChild<gtk::Button>,
        #[template_child]
        pub today: TemplateChild<gtk::Label>,
        #[template_child]
        pub streak: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PathCard {
        const NAME: &str = "QuinzePathCard";
        type Type = super::PathCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    impl ObjectImpl for PathCard {}
    impl WidgetImpl for PathCard {}
    impl BoxImpl for PathCard {}
}

glib::wrapper! {
    pub struct PathCard(ObjectSubclass<imp::PathCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl PathCard {
    /// Where there is more width than height to spare, the two stand side by side.
    pub fn show_state(&self, play: &Play, is_compact: bool) {
        let imp = self.imp();
        self.set_visible(play.shows_path());
        if !play.shows_path() {
            return;
        }
        imp.buttons.set_orientation(orientation(is_compact));
        let goal = play.next_goal().map(goals::goal);
        imp.goal_button.set_visible(goal.is_some());
        let goal = goal.unwrap_or_default();
        imp.goal_heading.set_label(&gettext("Next goal"));
        imp.goal.set_label(&goal);
        set_name(
            &*imp.goal_button,
            &fill(gettext("Next goal: {goal}"), &[("goal", &goal)]),
        );

        let today = gettext("Today’s Puzzle");
        let streak = match play.streak() {
            0 => gettext("A new one every day"),
            days => games::streak(days),
        };
        imp.today
            .set_label(&if play.history().is_day_solved(play.today()) {
                format!("{today} ✓")
            } else {
                today.clone()
            });
        imp.streak.set_label(&streak);
        set_name(&*imp.today_button, &today);
        set_description(&*imp.today_button, &streak);
    }
}
