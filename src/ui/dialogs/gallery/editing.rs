//! The menu of a puzzle or an album.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{GalleryWindow, imp};
use crate::app::albums::{Entry, Place};
use crate::app::play::Command;
use crate::app::tasks;
use crate::base::i18n::{fill, gettext, ngettext};
use crate::messages;
use crate::pack::Pack;
use crate::pack::removal::{self, Removal};
use crate::ui::dialogs::frame::FrameWindow;
use crate::ui::dialogs::question;
use crate::ui::dialogs::send::SendWindow;
use crate::ui::widgets::present_over;
use crate::ui::widgets::speech::name_items;

/// Of the other puzzles that would go too.
const MOST_NAMED: usize = 5;

/// What a menu is for.
#[derive(Clone)]
pub struct Edited {
    /// The puzzle, or the first of the album.
    pack: Rc<Pack>,
    album: Option<Place>,
    name: String,
    /// Of the puzzle, or of all in the album.
    ids: Vec<String>,
}

pub(super) fn install_actions(class: &mut <imp::GalleryWindow as ObjectSubclass>::Class) {
    type Edit = fn(&GalleryWindow, Edited);
    let edits: [(&str, Edit); 7] = [
        ("gallery.send", |window, edited| {
            present_over(
                window.upcast_ref(),
                &SendWindow::of_pack(window.app(), &edited.pack),
            )
        }),
        ("gallery.frame", |window, edited| {
            present_over(
                window.upcast_ref(),
                &FrameWindow::new(window.app(), &edited.pack),
            )
        }),
        ("gallery.rename", GalleryWindow::rename),
        ("gallery.split", GalleryWindow::split),
        ("gallery.remove", |window, edited| {
            tasks::spawn(window.clone().remove(edited))
        }),
        ("gallery.hide", |window, edited| {
            window
                .app()
                .send(Command::Remove(edited.name, edited.ids, Removal::Hide))
        }),
        ("gallery.show", |window, edited| {
            window.app().send(Command::ShowAgain(edited.ids))
        }),
    ];
    for (name, edit) in edits {
        class.install_action(name, None, move |window, _, _| {
            let edited = window.imp().edited.borrow().clone();
            edited.into_iter().for_each(|edited| edit(window, edited));
        });
    }
}

impl GalleryWindow {
    pub(super) fn open_menu(&self, entry: Entry, button: &gtk::Widget) {
        let imp = self.imp();
        let edited = self.edited(entry);
        self.enable_actions(&edited);
        imp.edited.replace(Some(edited));
        // It hangs on the overlay, since the button may be gone by the time that it closes.
        let Some(parent) = imp.scroller.parent() else {
            return;
        };
        let menu = gtk::PopoverMenu::from_model(Some(&*imp.puzzle_menu));
        let area = button
            .compute_bounds(&parent)
            .unwrap_or_else(gtk::graphene::Rect::zero);
        let [x, y, width, height] =
            [area.x(), area.y(), area.width(), area.height()].map(|length| length as i32);
        // A screen reader can press a button that is scrolled out of sight.
        let y = y.min(parent.height() - height).max(0);
        name_items(menu.upcast_ref());
        menu.set_parent(&parent);
        menu.set_pointing_to(Some(&gtk::gdk::Rectangle::new(x, y, width, height)));
        let opener = GtkWindowExt::focus(self)
            .unwrap_or(button.clone())
            .downgrade();
        menu.connect_closed(move |menu| {
            opener.upgrade().inspect(|opener| _ = opener.grab_focus());
            // An item's action runs only after the menu has closed.
            let menu = menu.clone();
            glib::idle_add_local_once(move || menu.unparent());
        });
        menu.popup();
    }

    fn edited(&self, entry: Entry) -> Edited {
        match entry {
            Entry::Puzzle { pack, .. } => Edited {
                album: None,
                name: pack.name.clone(),
                ids: vec![pack.id.clone()],
                pack,
            },
            Entry::Album { place, cover, .. } => Edited {
                ids: self.with_albums(|albums| {
                    albums.puzzles(&place).map(|pack| pack.id.clone()).collect()
                }),
                name: super::cell::title(&place, &cover),
                album: Some(place),
                pack: cover,
            },
        }
    }

    fn enable_actions(&self, Edited { pack, album, .. }: &Edited) {
        let (places, is_puzzle) = (&self.app().services.places, album.is_none());
        let is_hidden = self.app().play().packs().choices(&pack.id).is_hidden;
        let is_own = match album {
            None => removal::is_own(pack, places),
            Some(Place::Hidden) => false,
            Some(_) => removal::own_folder(pack, places).is_some(),
        };
        for (action, is_enabled) in [
            ("gallery.send", is_puzzle),
            ("gallery.frame", is_puzzle && !pack.is_numbers()),
            ("gallery.rename", *album != Some(Place::Hidden)),
            (
                "gallery.split",
                is_puzzle && is_own && pack.split_mark.is_some(),
            ),
            ("gallery.remove", is_own),
            ("gallery.hide", !(is_hidden || is_own && is_puzzle)),
            ("gallery.show", is_hidden),
        ] {
            self.action_set_enabled(action, is_enabled);
        }
    }

    /// An empty name brings back its own.
    fn rename(&self, edited: Edited) {
        let (heading, id) = match edited.album {
            Some(_) => (gettext("Rename Album"), edited.pack.album.id()),
            None => (gettext("Rename Puzzle"), edited.pack.id.clone()),
        };
        let app = self.app().clone();
        let rename = move |name: &str| {
            let mut choices = app.play().packs().choices(&id);
            choices.name = (!name.is_empty()).then(|| messages::printable(name));
            app.send(Command::ChangePack(id.clone(), choices));
        };
        let dialog = question::text(
            &heading,
            &gettext("Name"),
            &gettext("Rename"),
            &edited.name,
            rename,
        );
        present_over(self.upcast_ref(), &dialog);
    }

    fn split(&self, edited: Edited) {
        let splitting = edited
            .pack
            .split_mark
            .clone()
            .map(|mark| self.app().clone().split(edited.name, mark));
        splitting.into_iter().for_each(tasks::spawn);
    }

    async fn remove(self, edited: Edited) {
        let Some(removal) = self.plan_removal(&edited).await else {
            return;
        };
        let others = match &removal {
            Removal::Trash { others, .. } => others.clone(),
            Removal::Hide => Vec::new(),
        };
        let heading = fill(gettext("Remove “{name}”?"), &[("name", &edited.name)]);
        let (app, command) = (
            self.app().clone(),
            Command::Remove(edited.name, edited.ids, removal),
        );
        if others.is_empty() {
            return app.send(command);
        }
        let more = (others.len() > MOST_NAMED).then(|| "…".to_owned());
        let names = others
            .iter()
            .take(MOST_NAMED)
            .map(|name| messages::excerpt(name));
        let body = ngettext(
            "{count} other puzzle is inside it, and would go to the trash too: {names}",
            "{count} other puzzles are inside it, and would go to the trash too: {names}",
            others.len(),
        );
        let body = fill(body, &[("names", &messages::list(names.chain(more)))]);
        if self.is_visible() {
            let remove = move || app.send(command.clone());
            present_over(
                self.upcast_ref(),
                &question::destructive(&heading, &body, &gettext("Remove"), remove),
            );
        }
    }

    /// On another thread, since it looks through folders.
    async fn plan_removal(&self, edited: &Edited) -> Option<Removal> {
        let all = Vec::from_iter(
            self.imp()
                .packs
                .borrow()
                .iter()
                .flat_map(|packs| packs.iter())
                .map(|pack| Pack::clone(pack)),
        );
        let (pack, places) = (
            Pack::clone(&edited.pack),
            self.app().services.places.clone(),
        );
        let plan = if edited.album.is_some() {
            removal::plan_for_album
        } else {
            removal::plan
        };
        gio::spawn_blocking(move || plan(&pack, &Vec::from_iter(&all), &places))
            .await
            .ok()
    }
}
