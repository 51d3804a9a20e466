//! Toasts that stand beside the board, where libadwaita's would lie over it.

use std::cell::RefCell;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::keys;
use super::listener::Listener;
use super::speech::{announce, focus_when_shown, set_name};
use super::widgets::{icon_button, wrapping_label};
use crate::i18n::gettext;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Busy,
    Done,
    /// The player asked for something that cannot be.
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

    /// What stays until it is dismissed, and is no mere offer, must not be missed.
    fn takes_focus(self) -> bool {
        matches!(self, Self::Refused | Self::CannotSave | Self::Storage)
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
        pub(super) shown: RefCell<Vec<(Topic, gtk::Box)>>,
        pub(super) on_losing_focus: Listener<()>,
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
    /// Called just before a notice that has the focus goes.
    pub fn connect_losing_focus(&self, listen: impl Fn() + 'static) {
        self.imp().on_losing_focus.set(move |()| listen());
    }

    pub fn post(&self, topic: Topic, text: &str) {
        self.add(topic, text);
    }

    /// Pressing the button also dismisses the notice.
    pub fn offer(&self, topic: Topic, text: &str, label: &str, act: impl Fn() + 'static) {
        let (card, button) = (self.add(topic, text), gtk::Button::with_label(label));
        set_name(&button, label);
        if let Some(label) = button.child().and_downcast::<gtk::Label>() {
            label.set_ellipsize(pango::EllipsizeMode::End);
        }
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
        let card = self.card(text);
        self.append(&card);
        self.imp().shown.borrow_mut().push((topic, card.clone()));
        if let Some(lifetime) = topic.lifetime() {
            self.remove_after(lifetime, &card);
        }
        if topic.takes_focus() {
            card.set_focusable(true);
            focus_when_shown(&card);
        } else {
            announce(self, text);
        }
        card
    }

    fn card(&self, text: &str) -> gtk::Box {
        let close = icon_button("window-close-symbolic", &gettext("Dismiss"));
        close.add_css_class("circular");
        close.set_valign(gtk::Align::Start);
        let line = gtk::Grid::builder().column_spacing(2).build();
        line.attach(&wrapping_label(text), 0, 0, 1, 1);
        line.attach(&close, 1, 0, 1, 1);

        let card = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(6)
            .css_classes(["notice"])
            .accessible_role(gtk::AccessibleRole::Alert)
            .build();
        set_name(&card, text);
        card.append(&line);
        close.connect_clicked(clone!(
            #[weak(rename_to = notices)]
            self,
            #[weak]
            card,
            move |_| notices.remove_card(&card)
        ));
        let dismiss = gtk::CallbackAction::new(move |_, _| {
            close.emit_clicked();
            glib::Propagation::Stop
        });
        keys::bind(&card, "Escape", dismiss);
        card
    }

    /// It stays while the pointer or the focus is on it.
    fn remove_after(&self, lifetime: Duration, card: &gtk::Box) {
        let (notices, card) = (self.downgrade(), card.downgrade());
        glib::timeout_add_local(lifetime, move || {
            let Some((notices, card)) = notices.upgrade().zip(card.upgrade()) else {
                return glib::ControlFlow::Break;
            };
            let in_use = gtk::StateFlags::PRELIGHT | gtk::StateFlags::FOCUS_WITHIN;
            let stays = card.is_mapped() && card.state_flags().intersects(in_use);
            if !stays {
                notices.remove_card(&card);
            }
            glib::ControlFlow::from(stays)
        });
    }

    fn remove_card(&self, card: &gtk::Box) {
        self.imp()
            .shown
            .borrow_mut()
            .retain(|(_, shown)| shown != card);
        if card.parent().is_some() {
            if self.focus_child().as_ref() == Some(card.upcast_ref()) {
                self.imp().on_losing_focus.tell(());
            }
            self.remove(card);
        }
    }
}
