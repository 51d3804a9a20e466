//! Adding packs to the player's folder, and removing them.

use std::path::PathBuf;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use crate::i18n::{fill, gettext, ngettext};
use crate::launch::Launch;
use crate::messages;
use crate::pack::{Origin, Pack, Problem, import};
use crate::ui::file_dialog::{self, Wanted};
use crate::ui::notices::Topic;
use crate::ui::problems;
use crate::ui::widgets::present_over;

impl Window {
    pub(super) fn set_up_adding(&self) {
        let target = gtk::DropTarget::new(gdk::FileList::static_type(), gdk::DragAction::COPY);
        target.connect_drop(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, value, _, _| {
                value
                    .get::<gdk::FileList>()
                    .map(|list| window.launch(Launch::opening(&list.files())))
                    .is_ok()
            }
        ));
        self.add_controller(target);
    }

    pub(super) fn ask_for(&self, wanted: Wanted) {
        let add = clone!(
            #[weak(rename_to = window)]
            self,
            move |files: Vec<gio::File>| window.launch(Launch::opening(&files))
        );
        file_dialog::ask(self.upcast_ref(), wanted, add);
    }

    pub(super) async fn add_files(&self, files: Vec<PathBuf>) {
        if files.is_empty() {
            return;
        }
        // Closing the window must not cut a copy short.
        let _hold = self.application().map(|application| application.hold());
        let (notices, folder) = (&self.imp().notices, self.profile().places.packs.clone());
        notices.post(Topic::Busy, &gettext("Adding…"));
        let add = move || import::add_all(&files, &folder);
        let results = gio::spawn_blocking(add).await.unwrap_or_default();
        self.library().search_again().await;
        notices.dismiss(Topic::Busy);

        let mut added = self.library().packs();
        added.retain(|pack| results.iter().flatten().any(|placed| pack.lies_in(placed)));
        if let Some(first) = added.first() {
            self.choose_pack(first.clone());
            notices.post(
                Topic::Done,
                &ngettext("{count} puzzle added", "{count} puzzles added", added.len()),
            );
        }
        match &results
            .into_iter()
            .filter_map(Result::err)
            .collect::<Vec<_>>()[..]
        {
            [] => {}
            [problem] => self.refuse_for(problem),
            several => problems::show(self.upcast_ref(), several, &self.profile().places.packs),
        }
    }

    pub(super) fn open_packs_folder(&self) {
        let folder = self.profile().places.packs.clone();
        if let Err(error) = crate::files::create_own_folder(&folder) {
            return self.refuse_for(&Problem::writing(&folder, &error));
        }
        let uri = gio::File::for_path(&folder).uri();
        let opened = clone!(
            #[weak(rename_to = window)]
            self,
            move |result: Result<(), glib::Error>| {
                if result.is_err() {
                    let sentence =
                        gettext("No file manager could be opened. Your puzzles are in {folder}.");
                    window.refuse(&fill(sentence, &[("folder", &messages::path(&folder))]));
                }
            }
        );
        gtk::show_uri_full(
            Some(self),
            &uri,
            gdk::CURRENT_TIME,
            gio::Cancellable::NONE,
            opened,
        );
    }

    pub(super) fn remove_pack(&self) {
        let selected = self.pack();
        let is_removable =
            |pack: &Rc<Pack>| pack.id == selected.id && pack.origin == Origin::Player;
        let Some(pack) = self.library().find(&selected.id).filter(is_removable) else {
            return;
        };
        glib::spawn_future_local(clone!(
            #[strong(rename_to = window)]
            self,
            async move {
                let mut left = Vec::new();
                for path in pack.parts.iter().map(|part| part.path().to_owned()) {
                    if gio::File::for_path(&path)
                        .trash_future(glib::Priority::DEFAULT)
                        .await
                        .is_err()
                    {
                        left.push(path);
                    }
                }
                if left.is_empty() {
                    let text = fill(
                        gettext("“{name}” was moved to the trash"),
                        &[("name", &pack.name)],
                    );
                    window.imp().notices.post(Topic::Done, &text);
                } else {
                    window.ask_to_delete(&pack, left);
                }
            }
        ));
    }

    fn ask_to_delete(&self, pack: &Pack, paths: Vec<PathBuf>) {
        let heading = fill(
            gettext("Delete “{name}” Permanently?"),
            &[("name", &pack.name)],
        );
        let body = gettext("It cannot be moved to the trash, so this cannot be undone.");
        let dialog = adw::MessageDialog::new(Some(self), Some(&heading), Some(&body));
        dialog.add_responses(&[
            ("cancel", &gettext("Cancel")),
            ("delete", &gettext("Delete")),
        ]);
        dialog.set_response_appearance("delete", adw::ResponseAppearance::Destructive);
        dialog.set_default_response(Some("cancel"));
        dialog.connect_response(
            Some("delete"),
            clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _| {
                    let paths = paths.clone();
                    glib::spawn_future_local(async move {
                        if let Ok(Err(problem)) =
                            gio::spawn_blocking(move || import::delete(&paths)).await
                        {
                            window.refuse_for(&problem);
                        }
                    });
                }
            ),
        );
        present_over(self.upcast_ref(), &dialog);
    }
}
