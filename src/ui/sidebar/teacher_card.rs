//! The step that is being taught.

use std::cell::RefCell;

use glib::markup_escape_text;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::app::play::{Action, Play};
use crate::base::i18n::{fill, gettext};
use crate::messages;
use crate::ui::widgets::speech::{announce, sentences, set_description};
use crate::ui::widgets::{set_class, set_line};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "teacher_card.ui")]
    pub struct TeacherCard {
        #[template_child]
        pub news: TemplateChild<gtk::Label>,
        #[template_child]
        pub step: TemplateChild<gtk::Label>,
        #[template_child]
        pub legend: TemplateChild<gtk::Label>,
        #[template_child]
        pub show_me: TemplateChild<gtk::Button>,
        #[template_child]
        pub rewind: TemplateChild<gtk::Button>,
        #[template_child]
        pub take_back: TemplateChild<gtk::Button>,
        /// What a screen reader was last told: the step, and whether finished work was broken.
        pub spoken: RefCell<Option<(String, bool)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TeacherCard {
        const NAME: &str = "QuinzeTeacherCard";
        type Type = super::TeacherCard;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(card: &glib::subclass::InitializingObject<Self>) {
            card.init_template();
        }
    }

    impl ObjectImpl for TeacherCard {}
    impl WidgetImpl for TeacherCard {}
    impl BoxImpl for TeacherCard {}
}

glib::wrapper! {
    pub struct TeacherCard(ObjectSubclass<imp::TeacherCard>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl TeacherCard {
    pub fn show_state(&self, play: &Play, has_room: bool) {
        let imp = self.imp();
        let taught = play
            .current()
            .and_then(|current| Some((current.teaching.as_ref()?, &current.tiles.numbers)));
        self.set_visible(taught.is_some());
        let Some((teaching, numbers)) = taught else {
            imp.spoken.take();
            return;
        };
        let (teacher, is_broken) = (&teaching.teacher, teaching.is_broken());
        let title = fill(gettext("Step {number}"), &[("number", &teacher.number())]);
        let (text, news) = (
            messages::teaching::aim(teacher, numbers),
            messages::teaching::news(teaching.news()),
        );
        imp.step.set_markup(&format!(
            "<b>{}</b>\n{}",
            markup_escape_text(&title),
            markup_escape_text(&text)
        ));
        set_line(&imp.news, news.clone());
        set_class(&*imp.news, "success", !is_broken);
        imp.step.set_visible(!is_broken);
        set_line(
            &imp.legend,
            messages::teaching::legend(teacher)
                .filter(|_| teacher.number() == 1 && !is_broken && has_room),
        );
        imp.show_me.set_visible(!is_broken);
        imp.rewind.set_visible(play.can(Action::Rewind));
        imp.take_back.set_visible(is_broken);

        let places = messages::teaching::spoken(teacher, numbers);
        set_description(&*imp.step, &places);
        let now = Some((imp.step.text().into(), is_broken));
        if imp.spoken.replace(now.clone()) != now {
            let step = [title, text, places].into_iter().filter(|_| !is_broken);
            announce(self, &sentences(news.into_iter().chain(step)));
        }
    }
}
