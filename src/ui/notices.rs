//! Toasts that stand beside the board, where libadwaita's would lie over it.

use std::cell::RefCell;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::speech::{focus_when_shown, set_name};
use super::widgets::icon_button;
use crate::i18n::gettext;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Busy,
    Done,
    /// The player asked for something that cannot be. It takes the focus, so that it is spoken.
    Refused,
    DiscardedDeal,
    DiscardedGame,
    PackProblems,
    CannotSave,
    Storage,
}

impl Topic {
    /// Beyond this many, the oldest notice on the topic makes way.
    fn most_shown(self) -> usize {
        if matches!(self, Self::DiscardedGame | Self::Storage) {
            3
        } else {
            1
        }
    }

    fn lifetime(self) -> Option<Duration> {
        match self {
            Self::Done => Some(Duration::from_secs(3)),
            Self::DiscardedDeal | Self::DiscardedGame => Some(Duration::from_secs(15)),
            _ => None,
        }
    }
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Notices {
        pub shown: RefCell<Vec<(Topic, gtk::Box)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Notices {
        const NAME: &str = "QuinzeNotices";
        type Type = super::Notices;
        type ParentType = gtk::Box;

        fn class_init(class: &mut Self::Class) {
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for Notices {}
    impl WidgetImpl for Notices {}
    impl BoxImpl for Notices {}
}

glib::wrapper! {
    pub struct Notices(ObjectSubclass<imp::Notices>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}

impl Notices {
    pub fn post(&self, topic: Topic, text: &str) {
        self.add(topic, text);
    }

    /// Pressing the button also dismisses the notice.
    pub fn offer(&self, topic: Topic, text: &str, label: &str, act: impl Fn() + 'static) {
        let (card, button) = (self.add(topic, text), gtk::Button::with_label(label));
        set_name(&button, label);
        card.append(&button);
        button.connect_clicked(clone!(
            #[weak(rename_to = notices)]
            self,
            #[weak]
            card,
            move |_| {
                notices.remove_card(&card);
                act();
            }
        ));
    }

    pub fn is_showing(&self, topic: Topic) -> bool {
        self.imp()
            .shown
            .borrow()
            .iter()
            .any(|(shown, _)| *shown == topic)
    }

    /// The oldest on the topic.
    pub fn dismiss(&self, topic: Topic) {
        let card = self
            .imp()
            .shown
            .borrow()
            .iter()
            .find(|(shown, _)| *shown == topic)
            .cloned();
        if let Some((_, card)) = card {
            self.remove_card(&card);
        }
    }

    fn add(&self, topic: Topic, text: &str) -> gtk::Box {
        let shown = self
            .imp()
            .shown
            .borrow()
            .iter()
            .filter(|(shown, _)| *shown == topic)
            .count();
        if shown == topic.most_shown() {
            self.dismiss(topic);
        }
        let label = gtk::Label::builder()
            .label(text)
            .xalign(0.0)
            .hexpand(true)
            .wrap(true);
        let close = icon_button("window-close-symbolic", &gettext("Dismiss"));
        close.add_css_class("circular");
        close.set_valign(gtk::Align::Start);
        let line = gtk::Box::new(gtk::Orientation::Horizontal, 2);
        line.append(&label.wrap_mode(pango::WrapMode::WordChar).build());
        line.append(&close);

        let card = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(6);
        let card = card
            .css_classes(["notice"])
            .accessible_role(gtk::AccessibleRole::Alert)
            .build();
        set_name(&card, text);
        card.append(&line);
        self.append(&card);
        self.imp().shown.borrow_mut().push((topic, card.clone()));

        let remove = clone!(
            #[weak(rename_to = notices)]
            self,
            #[weak]
            card,
            move || notices.remove_card(&card)
        );
        if let Some(lifetime) = topic.lifetime() {
            glib::timeout_add_local_once(lifetime, remove.clone());
        }
        close.connect_clicked(move |_| remove());
        if matches!(topic, Topic::Refused | Topic::CannotSave | Topic::Storage) {
            card.set_focusable(true);
            focus_when_shown(&card);
        }
        card
    }

    fn remove_card(&self, card: &gtk::Box) {
        self.imp()
            .shown
            .borrow_mut()
            .retain(|(_, shown)| shown != card);
        if card.parent().is_some() {
            if self.focus_child().as_ref() == Some(card.upcast_ref()) {
                let _ = self.activate_action("win.focus-home", None);
            }
            self.remove(card);
        }
    }
}
