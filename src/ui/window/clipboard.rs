//! Copying a position, and pasting one, a picture or files.

use adw::prelude::*;
use gtk::gdk;

use super::Window;
use crate::app::launch::Launch;
use crate::app::play::{Command, Topic};
use crate::base::i18n::gettext;
use crate::game::Phase;
use crate::messages;
use crate::page::line;

impl Window {
    /// After a win it is the deal, since the goal is of no use to anyone.
    pub(super) fn copy_position(&self) {
        let copied = self
            .app()
            .play()
            .current()
            .map(|current| match current.game.phase() {
                Phase::Solved => (current.game.deal(), gettext("Deal copied")),
                _ => (*current.game.board(), gettext("Position copied")),
            });
        if let Some((position, news)) = copied {
            self.clipboard().set_text(&position.to_string());
            self.app().send(Command::Tell(Topic::Done, news));
        }
    }

    pub(super) fn paste(&self) {
        self.finish_before_quitting(self.clone().take_clipboard());
    }

    /// A spreadsheet offers its cells as a picture too, so a position comes before a picture.
    async fn take_clipboard(self) {
        let (clipboard, app) = (self.clipboard(), self.app().clone());
        let files = clipboard
            .read_value_future(gdk::FileList::static_type(), glib::Priority::DEFAULT)
            .await;
        let files = files
            .ok()
            .and_then(|value| value.get::<gdk::FileList>().ok())
            .map(|list| list.files());
        if let Some(files) = files.filter(|files| files.iter().any(FileExt::is_native)) {
            return self.launch(Launch::with_files(&files));
        }
        let text = clipboard
            .read_text_future()
            .await
            .ok()
            .flatten()
            .unwrap_or_default();
        if messages::play::pasted_game(&text).is_err() && line::find(&text).is_none() {
            if let Ok(Some(picture)) = clipboard.read_texture_future().await {
                let png = gio::spawn_blocking(move || picture.save_to_png_bytes()).await;
                // Translators: the name of a puzzle that was made from the clipboard.
                let name = gettext("Pasted Picture");
                if let Ok(png) = png {
                    return app.add_picture(name, png).await;
                }
            }
        }
        app.send(Command::Paste(text.into()));
    }
}
