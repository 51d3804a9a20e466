//! The large pictures that a child chooses from.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use super::ChildrenWindow;
use crate::app::children;
use crate::app::play::Play;
use crate::base::i18n::gettext;
use crate::ui::widgets::pack_list::{self, pack_of};
use crate::ui::widgets::set_class;
use crate::ui::widgets::speech::{set_description, set_name};
use crate::ui::widgets::thumbnail::{Thumbnail, Thumbnails};

impl ChildrenWindow {
    /// `screen` is the length of the screen's shorter side. Two pictures fit across a phone.
    pub(super) fn set_up_pictures(&self, screen: i32) {
        let (imp, side) = (self.imp(), (screen * 3 / 10).clamp(148, 320));
        let (factory, thumbnails) = (
            gtk::SignalListItemFactory::new(),
            Thumbnails::within(&imp.scroller),
        );
        // A screen reader presses buttons, and there are few enough in view to make them afresh.
        factory.connect_bind(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, item| {
                if let Some(item) = item.downcast_ref::<gtk::ListItem>() {
                    window.fill(item, &thumbnails, side);
                }
            }
        ));
        imp.pictures.set_factory(Some(&factory));
        let store = gio::ListStore::new::<BoxedAnyObject>();
        imp.pictures
            .set_model(Some(&gtk::NoSelection::new(Some(store))));
    }

    fn fill(&self, item: &gtk::ListItem, thumbnails: &Thumbnails, side: i32) {
        let Some(pack) = item.item().as_ref().and_then(pack_of) else {
            return;
        };
        let thumbnail = Thumbnail::new(&self.app().pictures, side);
        thumbnails.bind(&thumbnail, Some(pack.clone()));
        let star = gtk::Image::builder()
            .icon_name("starred-symbolic")
            .accessible_role(gtk::AccessibleRole::Presentation)
            .halign(gtk::Align::End)
            .valign(gtk::Align::End);
        let face = gtk::Overlay::builder().child(&thumbnail).build();
        face.add_overlay(&star.build());
        let button = gtk::Button::builder()
            .child(&face)
            .halign(gtk::Align::Center)
            .build();
        set_name(&button, &pack.name);
        if self.room().progress().done.contains(&pack.id) {
            set_class(&button, "done", true);
            set_description(&button, &gettext("Solved"));
        }
        button.connect_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.choose(pack.clone())
        ));
        item.set_activatable(false);
        item.set_child(Some(&button));
        pack_list::with_item(&button, |item| item.set_focusable(false));
    }

    fn store(&self) -> Option<gio::ListStore> {
        self.imp()
            .pictures
            .model()?
            .property::<Option<gio::ListModel>>("model")
            .and_downcast()
    }

    pub(super) fn follow_packs(&self, play: &Play) {
        let offered = children::offered(play.packs().listed(), play.settings());
        let earlier = self.imp().offered.replace(offered.clone());
        self.store()
            .inspect(|store| pack_list::update(store, &earlier, &offered));
    }

    /// Has the pictures that are done made again, with their stars.
    pub(super) fn mark_done(&self) {
        let (offered, done) = (
            self.imp().offered.borrow().clone(),
            self.room().progress().done.clone(),
        );
        for (position, pack) in (0..)
            .zip(offered)
            .filter(|(_, pack)| done.contains(&pack.id))
        {
            self.store()
                .inspect(|store| store.splice(position, 1, &[BoxedAnyObject::new(pack)]));
        }
    }
}
