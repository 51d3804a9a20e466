//! Copying puzzles into the player's folder, and taking them out of it.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

use gio::Cancellable;
use gio::prelude::*;

use super::play::{Command, Removing, SentPack, Topic};
use super::{App, tasks};
use crate::app::launch::Launch;

use crate::pack::import::{self, Added, Arrivals, OnClash};
use crate::pack::{Problem, removal};
use crate::page::{self, Face, Received, Refusal};

impl App {
    /// Does what a command line asks, once its files have been added. `ask` is told the names of the
    /// albums that are there already, and answers `None` to add nothing.
    pub async fn launch(
        self: Rc<Self>,
        mut launch: Launch,
        ask: impl AsyncFnOnce(Vec<String>) -> Option<OnClash>,
    ) {
        let (pages, files): (Vec<_>, Vec<_>) = std::mem::take(&mut launch.files)
            .into_iter()
            .partition(|file| page::is_page(file));
        if !files.is_empty() {
            self.add_files(files, ask).await;
        }
        self.send(Command::Launch(launch));
        for page in pages {
            self.open_page(page).await;
        }
    }

    pub async fn add_picture(self: Rc<Self>, name: String, png: glib::Bytes) {
        let packs = self.services.places.packs.clone();
        self.send(Command::Adding(0.0));
        self.take_in(
            move || vec![import::add_bytes(&name, &png, &packs)],
            Vec::new(),
        )
        .await;
    }

    pub fn cancel_adding(&self) {
        self.copying.take().cancel();
    }

    async fn add_files(
        self: &Rc<Self>,
        files: Vec<PathBuf>,
        ask: impl AsyncFnOnce(Vec<String>) -> Option<OnClash>,
    ) {
        let (packs, cancellable) = (
            self.services.places.packs.clone(),
            self.copying.borrow().clone(),
        );
        let (report, reports) = async_channel::bounded(1);
        self.send(Command::Adding(0.0));
        let copying = gio::spawn_blocking(move || {
            let arrivals = import::stage_all(&files, &packs, &cancellable, &mut |share| {
                _ = report.force_send(share)
            });
            (arrivals.clashes(), arrivals)
        });
        while let Ok(share) = reports.recv().await {
            self.send(Command::Adding(share));
        }
        let (clashes, arrivals) = copying.await.ok().unzip();
        let mut clashes = clashes.unwrap_or_default();
        let on_clash = if clashes.is_empty() {
            Some(OnClash::KeepBoth)
        } else {
            ask(clashes.clone()).await
        };
        clashes.retain(|_| on_clash == Some(OnClash::Update));
        let place = |(arrivals, on_clash)| Arrivals::place_albums(arrivals, on_clash);
        self.take_in(
            move || arrivals.zip(on_clash).map(place).unwrap_or_default(),
            clashes,
        )
        .await;
    }

    async fn take_in(
        self: &Rc<Self>,
        add: impl FnOnce() -> Added + Send + 'static,
        updated: Vec<String>,
    ) {
        let added = gio::spawn_blocking(add).await.unwrap_or_default();
        self.library
            .search_again(added.iter().flatten().cloned().collect())
            .await;
        self.send(Command::Added(added, updated));
    }

    async fn open_page(self: &Rc<Self>, file: PathBuf) {
        let (packs, path) = (self.services.places.packs.clone(), file.clone());
        let opening = gio::spawn_blocking(move || {
            let Received { challenge, face } = page::open(&path)?;
            let pack = match face {
                Face::Picture(gift) => SentPack::Folder(gift.keep(&packs)?),
                Face::Numbers(order) => SentPack::Numbers(order),
            };
            Ok((pack, challenge))
        });
        match opening.await.unwrap_or(Err(Refusal::Damaged)) {
            Ok((pack, challenge)) => {
                self.library
                    .search_again(vec![self.services.places.packs.clone()])
                    .await;
                self.send(Command::Challenge(pack, Box::new(challenge)));
            }
            Err(refusal) => self.send(Command::Tell(
                Topic::Refused,
                page::words::refusal(&file, &refusal),
            )),
        }
    }

    /// Makes each picture of a tile set a puzzle of its own.
    pub async fn split(self: Rc<Self>, name: String, mark: PathBuf) {
        match self.change_mark(&mark, |mark| fs::write(mark, "")).await {
            Ok(()) => self.send(Command::Split(name, mark)),
            Err(problem) => self.send(Command::refusal(&problem)),
        }
    }

    pub(super) async fn rejoin(self: Rc<Self>, mark: PathBuf) {
        if let Err(problem) = self.change_mark(&mark, fs::remove_file).await {
            self.send(Command::refusal(&problem));
        }
    }

    async fn change_mark(
        &self,
        mark: &Path,
        change: fn(PathBuf) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let file = mark.to_owned();
        let changed = gio::spawn_blocking(move || change(file))
            .await
            .unwrap_or(Ok(()));
        self.library.search_again(vec![mark.to_owned()]).await;
        changed.map_err(|error| Problem::writing(mark, &error))
    }

    /// On a thread that quitting waits for.
    pub(super) fn trash(self: &Rc<Self>, mut removing: Removing) {
        let (report, reported) = async_channel::bounded(1);
        let paths = removing.paths.clone();
        self.trashing.borrow_mut().push(std::thread::spawn(move || {
            let stays =
                |path: &PathBuf| gio::File::for_path(path).trash(Cancellable::NONE).is_err();
            removing.paths.retain(stays);
            removing.is_in_trash = removing.paths.is_empty();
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
