//! A puzzle's menu: framing, renaming and removing.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{GalleryWindow, imp};
use crate::app::play::Command;
use crate::i18n::{fill, gettext, ngettext};
use crate::messages;
use crate::pack::removal::{self, Removal};
use crate::pack::{Pack, Source};
use crate::store::PackChoices;
use crate::ui::dialogs::frame::FrameWindow;
use crate::ui::dialogs::question;
use crate::ui::widgets::present_over;
use crate::ui::widgets::speech::name_items;

/// Of the other puzzles that would go too.
const MOST_NAMED: usize = 5;

pub(super) fn install_actions(class: &mut <imp::GalleryWindow as ObjectSubclass>::Class) {
    type Edit = fn(&GalleryWindow, &Rc<Pack>);
    let edits: [(&str, Edit); 5] = [
        ("gallery.frame", |window, pack| {
            present_over(window.upcast_ref(), &FrameWindow::new(window.app(), pack))
        }),
        ("gallery.rename", GalleryWindow::rename),
        ("gallery.remove", GalleryWindow::remove),
        ("gallery.hide", |window, pack| {
            window
                .app()
                .send(Command::Remove(pack.clone(), Removal::Hide))
        }),
        ("gallery.show", |window, pack| window.show_again(pack)),
    ];
    for (name, edit) in edits {
        class.install_action(name, None, move |window, _, _| {
            let pack = window.imp().edited.borrow().clone();
            pack.inspect(|pack| edit(window, pack));
        });
    }
}

impl GalleryWindow {
    pub(super) fn open_menu(&self, pack: &Rc<Pack>, button: &gtk::Button) {
        let imp = self.imp();
        imp.edited.replace(Some(pack.clone()));
        let (is_hidden, is_own) = (
            self.app().play().choices(pack).is_hidden,
            removal::is_own(pack, &self.app().services.places),
        );
        self.action_set_enabled("gallery.frame", !matches!(pack.source, Source::Numbers(_)));
        self.action_set_enabled("gallery.remove", is_own);
        self.action_set_enabled("gallery.hide", !is_own && !is_hidden);
        self.action_set_enabled("gallery.show", is_hidden);

        // It hangs on the overlay, since the button may be gone by the time that it closes.
        let (menu, Some(parent)) = (
            gtk::PopoverMenu::from_model(Some(&*imp.puzzle_menu)),
            imp.scroller.parent(),
        ) else {
            return;
        };
        let area = button
            .compute_bounds(&parent)
            .unwrap_or_else(gtk::graphene::Rect::zero);
        let [x, y, width, height] =
            [area.x(), area.y(), area.width(), area.height()].map(|length| length as i32);
        name_items(menu.upcast_ref());
        menu.set_parent(&parent);
        menu.set_pointing_to(Some(&gtk::gdk::Rectangle::new(x, y, width, height)));
        let opener = button.downgrade();
        menu.connect_closed(move |menu| {
            opener.upgrade().inspect(|button| _ = button.grab_focus());
            // An item's action runs only after the menu has closed.
            let menu = menu.clone();
            glib::idle_add_local_once(move || menu.unparent());
        });
        menu.popup();
    }

    pub(super) fn show_again(&self, pack: &Pack) {
        if self.app().play().choices(pack).is_hidden {
            self.change(pack, |choices| choices.is_hidden = false);
        }
    }

    /// An empty name brings back the pack's own.
    fn rename(&self, pack: &Rc<Pack>) {
        let (window, renamed) = (self.clone(), pack.clone());
        let dialog = question::text(
            &gettext("Rename Puzzle"),
            &gettext("Name"),
            &gettext("Rename"),
            &pack.name,
            move |name| {
                window.change(&renamed, |choices| {
                    choices.name = (!name.is_empty()).then(|| messages::printable(name))
                });
            },
        );
        present_over(self.upcast_ref(), &dialog);
    }

    fn remove(&self, pack: &Rc<Pack>) {
        let (app, removal) = (self.app().clone(), self.removal(pack));
        let others = match &removal {
            Removal::Trash { others, .. } => others.clone(),
            Removal::Hide => Vec::new(),
        };
        let heading = fill(gettext("Remove “{name}”?"), &[("name", &pack.name)]);
        let command = Command::Remove(pack.clone(), removal);
        if others.is_empty() {
            return app.send(command);
        }
        let more = (others.len() > MOST_NAMED).then(|| "…".to_owned());
        let names = messages::list(
            others
                .iter()
                .take(MOST_NAMED)
                .map(|name| messages::excerpt(name))
                .chain(more),
        );
        let body = ngettext(
            "{count} other puzzle is inside it, and would go to the trash too: {names}",
            "{count} other puzzles are inside it, and would go to the trash too: {names}",
            others.len(),
        );
        let body = fill(body, &[("names", &names)]);
        let dialog = question::destructive(&heading, &body, &gettext("Remove"), move || {
            app.send(command.clone())
        });
        present_over(self.upcast_ref(), &dialog);
    }

    fn removal(&self, pack: &Pack) -> Removal {
        let packs = self.imp().packs.borrow();
        let all: Vec<_> = packs
            .iter()
            .flat_map(|packs| packs.iter().map(Rc::as_ref))
            .collect();
        removal::plan(pack, &all, &self.app().services.places)
    }

    fn change(&self, pack: &Pack, change: impl FnOnce(&mut PackChoices)) {
        let mut choices = self.app().play().choices(pack);
        change(&mut choices);
        self.app()
            .send(Command::ChangePack(pack.id.clone(), choices));
    }
}
