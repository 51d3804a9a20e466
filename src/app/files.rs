//! Copying puzzles into the player's folder, and taking them out of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use gio::Cancellable;
use gio::prelude::*;

use super::App;
use super::play::{Command, Removing};
use super::tasks;
use crate::launch::Launch;
use crate::pack::{Problem, import, removal};

/// Where each thing that was offered has been put.
type Added = Vec<Result<PathBuf, Problem>>;

impl App {
    /// Does what a command line asks, once its files have been added.
    pub async fn launch(self: Rc<Self>, mut launch: Launch) {
        let files = std::mem::take(&mut launch.files);
        if !files.is_empty() {
            self.add(move |folder, cancellable, progress| {
                import::add_all(&files, folder, cancellable, progress)
            })
            .await;
        }
        self.send(Command::Launch(launch));
    }

    pub async fn add_picture(self: Rc<Self>, name: String, png: glib::Bytes) {
        self.add(move |folder, _, _| vec![import::add_bytes(&name, &png, folder)])
            .await;
    }

    pub fn cancel_adding(&self) {
        self.copying.take().cancel();
    }

    async fn add(
        self: &Rc<Self>,
        copy: impl FnOnce(&Path, &Cancellable, &mut dyn FnMut(f64)) -> Added + Send + 'static,
    ) {
        let (folder, cancellable) = (
            self.services.places.packs.clone(),
            self.copying.borrow().clone(),
        );
        let (report, reports) = async_channel::bounded(1);
        self.send(Command::Adding(0.0));
        let copying = gio::spawn_blocking(move || {
            copy(&folder, &cancellable, &mut |share| {
                _ = report.force_send(share)
            })
        });
        while let Ok(share) = reports.recv().await {
            self.send(Command::Adding(share));
        }
        let added = copying.await.unwrap_or_default();
        self.library
            .search_again(added.iter().flatten().cloned().collect())
            .await;
        self.send(Command::Added(added));
    }

    /// On a thread that quitting waits for.
    pub(super) fn trash(self: &Rc<Self>, mut removing: Removing) {
        let (report, reported) = async_channel::bounded(1);
        let paths = removing.paths.clone();
        self.trashing.borrow_mut().push(std::thread::spawn(move || {
            let stays =
                |path: &PathBuf| gio::File::for_path(path).trash(Cancellable::NONE).is_err();
            removing.paths.retain(stays);
            let _ = report.try_send(removing);
        }));
        let app = self.clone();
        tasks::spawn(async move {
            if let Ok(left) = reported.recv().await {
                app.library.search_again(paths).await;
                app.send(Command::Trashed(left));
            }
        });
    }

    /// For good, where there is no trash.
    pub async fn delete(self: Rc<Self>, mut removing: Removing) {
        let paths = std::mem::take(&mut removing.paths);
        match gio::spawn_blocking(move || removal::delete(&paths)).await {
            Ok(Ok(())) => self.send(Command::Trashed(removing)),
            Ok(Err(problem)) => self.send(Command::refusal(&problem)),
            Err(_) => {}
        }
    }
}
