//! Deleting records, with one toast to bring them all back.

use adw::subclass::prelude::*;
use glib::clone;

use super::RecordsWindow;
use crate::app::play::Command;
use crate::base::i18n::{gettext, ngettext};
use crate::game::record::GameId;

const UNDO_SECONDS: u32 = 15;

impl RecordsWindow {
    pub(super) fn delete(&self, id: GameId) {
        self.app().send(Command::Delete(id));
        self.imp().deleted.borrow_mut().push(id);
        self.offer_undo();
    }

    fn offer_undo(&self) {
        let imp = self.imp();
        let toast = imp.undo_toast.take().unwrap_or_else(|| self.undo_toast());
        let count = imp.deleted.borrow().len();
        let title = ngettext("{count} record deleted", "{count} records deleted", count);
        toast.set_title(&glib::markup_escape_text(&title));
        imp.undo_toast.replace(Some(toast.clone()));
        // Adding a toast that is on show starts its timeout again.
        imp.toasts.add_toast(toast);
    }

    /// Not of high priority: libadwaita aborts if a toast that made way for one comes back while
    /// it is still sliding out.
    fn undo_toast(&self) -> adw::Toast {
        let toast = adw::Toast::builder()
            .button_label(gettext("Undo"))
            .timeout(UNDO_SECONDS)
            .build();
        toast.connect_button_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.restore_deleted()
        ));
        toast.connect_dismissed(clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move |_| {
                imp.undo_toast.take();
                imp.deleted.take();
            }
        ));
        toast
    }

    fn restore_deleted(&self) {
        for id in self.imp().deleted.take() {
            self.app().send(Command::Restore(id));
        }
    }
}
