//! Closing the window without losing a game.

use adw::prelude::*;
use glib::clone;

use super::Window;
use crate::app::play::{Command, Play};
use crate::base::i18n::gettext;
use crate::store::settings::Switch;
use crate::ui::dialogs::question;

impl Window {
    pub fn remember_size(&self) {
        self.app().change_settings(|settings| {
            settings.window = self.default_size();
            settings.set(Switch::Maximized, self.is_maximized());
        });
    }

    pub(super) fn ask_to_close(&self) {
        self.remember_size();
        self.app().send(Command::Close);
    }

    pub(super) fn ask_to_quit(&self, play: &Play) {
        let body = [
            play.keeper().trouble(),
            Some(gettext(
                "If you quit now, what has not been saved is lost. Quinze keeps trying while you wait.",
            )),
        ];
        let dialog = question::destructive(
            &gettext("Quit Without Saving?"),
            &Vec::from_iter(body.into_iter().flatten()).join("\n\n"),
            &gettext("Quit"),
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.quit()
            ),
        );
        let app = self.app().clone();
        dialog.connect_response(None, move |_, _| app.send(Command::StayOpen));
        self.present_dialog(&dialog);
    }

    /// Not from within the handling of a command or a response, which still need their widgets.
    pub(super) fn quit(&self) {
        self.app().send(Command::Quit);
        let window = self.clone();
        glib::idle_add_local_once(move || window.destroy());
    }
}
