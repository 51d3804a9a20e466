//! The ways in which files and positions reach the window: dropped, chosen or pasted.

use adw::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use crate::app::play::{Command, Removing, Topic};
use crate::app::tasks;
use crate::i18n::{fill, gettext};
use crate::launch::Launch;
use crate::messages;
use crate::pack::Problem;
use crate::ui::dialogs::file_dialog::{self, Wanted};
use crate::ui::dialogs::question;

impl Window {
    pub(super) fn set_up_dropping(&self) {
        self.accept_drops_on(self);
    }

    pub(super) fn accept_drops_on(&self, widget: &impl IsA<gtk::Widget>) {
        let formats = gdk::ContentFormats::for_type(gdk::FileList::static_type());
        let target = gtk::DropTargetAsync::new(
            Some(formats.union_deserialize_mime_types()),
            gdk::DragAction::COPY,
        );
        target.connect_drop(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, drop, _, _| {
                tasks::spawn(window.take_drop(drop.clone()));
                true
            }
        ));
        widget.add_controller(target);
    }

    /// A portal cannot always hand over a folder, and GTK's plainer drop target would fail in silence.
    async fn take_drop(self, drop: gdk::Drop) {
        let value = drop
            .read_value_future(gdk::FileList::static_type(), glib::Priority::DEFAULT)
            .await;
        let files = value
            .ok()
            .and_then(|value| value.get::<gdk::FileList>().ok())
            .map(|list| list.files());
        drop.finish(gdk::DragAction::COPY);
        match files.filter(|files| !files.is_empty()) {
            Some(files) => self.launch(Launch::with_files(&files)),
            None => self.app().send(Command::Tell(
                Topic::UnreachableFolder,
                gettext("The desktop could not hand over what was dropped. If it was a folder, choose it here instead."),
            )),
        }
    }

    pub(super) fn ask_for(&self, wanted: Wanted) {
        let add = clone!(
            #[weak(rename_to = window)]
            self,
            move |files: Vec<gio::File>| window.launch(Launch::with_files(&files))
        );
        file_dialog::ask(&self.topmost(), wanted, add);
    }

    pub(super) fn copy_position(&self) {
        let position = self
            .app()
            .play()
            .session()
            .map(|session| *session.game.board());
        if let Some(position) = position {
            self.clipboard().set_text(&position.to_string());
            self.app()
                .send(Command::Tell(Topic::Done, gettext("Position copied")));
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
            return app.launch(Launch::with_files(&files)).await;
        }
        let text = clipboard
            .read_text_future()
            .await
            .ok()
            .flatten()
            .unwrap_or_default();
        if messages::play::playable_position(&text).is_err() {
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

    pub(super) fn open_packs_folder(&self) {
        let (app, folder) = (self.app().clone(), self.app().services.places.packs.clone());
        if let Err(error) = crate::files::create_own_folder(&folder) {
            return app.send(Command::refusal(&Problem::writing(&folder, &error)));
        }
        let uri = gio::File::for_path(&folder).uri();
        let opened = move |result: Result<(), glib::Error>| {
            if result.is_err() {
                let sentence =
                    gettext("No file manager could be opened. Your puzzles are in {folder}.");
                app.send(Command::Tell(
                    Topic::Refused,
                    fill(sentence, &[("folder", &messages::path(&folder))]),
                ));
            }
        };
        gtk::show_uri_full(
            Some(&self.topmost()),
            &uri,
            gdk::CURRENT_TIME,
            gio::Cancellable::NONE,
            opened,
        );
    }

    pub(super) fn ask_to_delete(&self, left: &Removing) {
        let heading = fill(
            gettext("Delete “{name}” Permanently?"),
            &[("name", &left.name)],
        );
        let body = gettext("It cannot be moved to the trash, so this cannot be undone.");
        let (app, left) = (self.app().clone(), left.clone());
        self.present_dialog(&question::destructive(
            &heading,
            &body,
            &gettext("Delete"),
            move || {
                tasks::spawn(app.clone().delete(left.clone()));
            },
        ));
    }
}
