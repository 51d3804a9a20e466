//! Choosing, adding and removing packs.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use crate::board::Size;
use crate::i18n::{fill, gettext, ngettext};
use crate::pack::{Origin, Pack, Problem, import};
use crate::ui::chooser::Event;
use crate::ui::file_dialog::{self, Wanted};
use crate::ui::notices::Topic;
use crate::ui::{present_over, problems};
use crate::words;

impl Window {
    pub(super) fn set_up_packs(&self) {
        let imp = self.imp();
        imp.chooser.set_packs(self.library().packs());
        imp.chooser.connect_event(clone!(
            #[weak(rename_to = window)]
            self,
            move |event| match event {
                Event::Pack(pack) => window.choose_pack(pack),
                Event::Size(size) => window.choose_size(size),
                Event::Undecodable(pack, problem) =>
                    window.library().report_undecodable(pack, problem),
            }
        ));
        imp.easel.connect_loaded(clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                if let Some(Err(problem)) = window.imp().easel.thumbnail() {
                    window.library().report_undecodable(window.pack(), problem);
                }
                window.start_pending();
            }
        ));
        if self.with_state(|state| state.remembered_pack.is_none()) {
            imp.easel.load(&self.pack(), false);
        }
        // The first frame does not need the player's packs.
        self.connect_map(|window| window.library().search_after(Duration::ZERO));

        let target = gtk::DropTarget::new(gdk::FileList::static_type(), gdk::DragAction::COPY);
        target.connect_drop(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            false,
            move |_, value, _, _| {
                value
                    .get::<gdk::FileList>()
                    .map(|list| window.add_chosen(&list.files()))
                    .is_ok()
            }
        ));
        self.add_controller(target);
    }

    pub(super) fn choose_pack(&self, pack: Rc<Pack>) {
        self.choose(|| self.select(pack));
    }

    pub(super) fn choose_size(&self, size: Size) {
        self.choose(|| {
            self.profile()
                .change_settings(|settings| settings.size = size)
        });
    }

    /// A finished picture gives way to a blank board; a game under way locks the choice.
    fn choose(&self, change: impl FnOnce()) {
        if !self.is_under_way() {
            self.with_state(|state| {
                (state.session, state.pending) = (None, None);
                state.stopped_at = Default::default();
            });
            self.imp().notices.dismiss(Topic::Refused);
            change();
        }
        self.refresh();
    }

    pub(super) fn select(&self, pack: Rc<Pack>) {
        self.profile()
            .change_settings(|settings| settings.pack = pack.id.clone());
        self.imp().easel.load(&pack, true);
        self.with_state(|state| (state.pack, state.remembered_pack) = (pack, None));
    }

    pub(super) async fn wait_for_remembered_pack(&self) {
        if let Some(id) = self.with_state(|state| state.remembered_pack.clone()) {
            self.library().look_up(&id).await;
        }
    }

    /// Takes in what has changed in the folders. A game under way keeps its pack selected.
    pub(super) fn follow_library(&self) {
        let packs = self.library().packs();
        if !self.is_under_way() {
            let (selected, remembered) =
                self.with_state(|state| (state.pack.clone(), state.remembered_pack.clone()));
            let id = remembered.as_ref().unwrap_or(&selected.id);
            let is_renamed = |pack: &&Rc<Pack>| {
                remembered.is_none()
                    && pack.identity.is_some()
                    && pack.identity == selected.identity
            };
            let same = packs.iter().find(|pack| pack.id == *id);
            match same.or_else(|| packs.iter().find(is_renamed)) {
                Some(pack) if *pack == selected => {}
                Some(pack) => self.select(pack.clone()),
                // It may only be half saved, so the first pack stands in until it comes back.
                None => {
                    let is_starting = self.with_state(|state| state.pending.is_some());
                    self.imp().easel.load(&packs[0], is_starting);
                    self.with_state(|state| {
                        (state.pack, state.remembered_pack) = (packs[0].clone(), Some(id.clone()));
                    });
                }
            }
        }
        self.imp().chooser.set_packs(packs);
        self.tell_of_problems();
        self.start_pending();
    }

    fn tell_of_problems(&self) {
        let (notices, problems) = (&self.imp().notices, self.library().problems());
        let told =
            self.with_state(|state| std::mem::replace(&mut state.told_problems, problems.clone()));
        let has_news = problems.len() > told.len()
            || problems.iter().take(100).any(|each| !told.contains(each));
        if problems.is_empty() {
            notices.dismiss(Topic::PackProblems);
        } else if has_news
            || problems.len() != told.len() && notices.is_showing(Topic::PackProblems)
        {
            let text = ngettext(
                "{count} problem with your puzzles",
                "{count} problems with your puzzles",
                problems.len(),
            );
            let show = clone!(
                #[weak(rename_to = window)]
                self,
                move || window.show_problems()
            );
            notices.offer(Topic::PackProblems, &text, &gettext("Show Problems"), show);
        }
    }

    pub(super) fn show_problems(&self) {
        problems::show(
            self.upcast_ref(),
            &self.library().problems(),
            &self.profile().places.packs,
        );
    }

    pub(super) fn ask_for(&self, wanted: Wanted) {
        let add = clone!(
            #[weak(rename_to = window)]
            self,
            move |files: Vec<gio::File>| window.add_chosen(&files)
        );
        file_dialog::ask(self.upcast_ref(), wanted, add);
    }

    fn add_chosen(&self, files: &[gio::File]) {
        // A file with no path, such as a web address, is then refused by its name.
        let paths = files
            .iter()
            .map(|file| file.path().unwrap_or_else(|| file.uri().into()))
            .collect();
        glib::spawn_future_local(clone!(
            #[strong(rename_to = window)]
            self,
            async move {
                window.add_files(paths).await;
            }
        ));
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

    /// A notice is narrow, so it names the file without its folders.
    pub(super) fn refuse_for(&self, problem: &Problem) {
        self.refuse(&words::packs::problem(&problem.without_folders()));
    }

    pub(super) fn open_packs_folder(&self) {
        let folder = self.profile().places.packs.clone();
        if let Err(error) = std::fs::create_dir_all(&folder) {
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
                    window.refuse(&fill(sentence, &[("folder", &words::path(&folder))]));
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
