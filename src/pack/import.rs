//! Adding packs to the player's folder, whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use gio::Cancellable;
use gio::prelude::*;
use tempfile::TempDir;

use super::candidate::Candidate;
use super::copy::copy;
use super::location::is_hidden;
use super::tile_set::neighbours::Neighbours;
use super::tile_set::{self, TileSet};
use super::transfer::Transfer;
use super::{Fault, Location, Problem, discovery, format, sandbox, slice, staging};
use crate::files;

/// For each pack, where it now is in `packs`. The originals stay, and no other pack is replaced.
/// Pictures that make a tile set are added as one. An archive of which a part had to be left out
/// gives a problem as well.
///
/// `progress` is told fractions that rise to 1. Once cancelled, it adds nothing and returns nothing.
pub fn add_all(
    paths: &[PathBuf],
    packs: &Path,
    cancellable: &Cancellable,
    progress: &mut dyn FnMut(f64),
) -> Vec<Result<PathBuf, Problem>> {
    let items = items(paths, packs);
    let mut import = Import {
        packs,
        staging: None,
        staged: 0,
        neighbours: None,
        losses: Vec::new(),
    };
    let mut prepared = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let mut report = |part| progress((index as f64 + part) / items.len() as f64);
        prepared.push(import.prepare(item, &mut Transfer::new(cancellable, &mut report)));
        report(1.0);
        if cancellable.is_cancelled() {
            return Vec::new();
        }
    }
    let placed = prepared.into_iter().map(|prepared| match prepared? {
        Prepared::Present(path) => Ok(path),
        Prepared::Staged(path) => files::move_to_free_name(&path, free_names(&path, packs))
            .map_err(|error| Problem::writing(packs, &error)),
    });
    placed.chain(import.losses.drain(..).map(Err)).collect()
}

/// Adds a picture that has no file, such as a pasted one, as `name.png`.
pub fn add_bytes(name: &str, png: &[u8], packs: &Path) -> Result<PathBuf, Problem> {
    let staging = staging::create_in(packs)?;
    let file = staging.path().join(slice::file_stem(name) + ".png");
    fs::write(&file, png).map_err(|error| Problem::writing(packs, &error))?;
    let added = add_all(
        std::slice::from_ref(&file),
        packs,
        &Cancellable::new(),
        &mut |_| (),
    )
    .pop();
    added
        .unwrap_or_else(|| Err(Fault::NoPack.at(&file)))
        .map_err(|problem| problem.without_folders())
}

enum Item<'a> {
    Set(TileSet),
    Path(&'a Path),
}

fn items<'a>(paths: &'a [PathBuf], packs: &Path) -> Vec<Item<'a>> {
    let is_new_file = |path: &&PathBuf| path.is_file() && already_in(packs, path).is_none();
    let new_files = paths.iter().filter(is_new_file).cloned();
    let (sets, _) = tile_set::gather(new_files.map(Location::Disk).collect());
    let is_in_a_set = |path: &Path| {
        sets.iter()
            .flat_map(|set| &set.files)
            .any(|file| file.path() == path)
            || !sets.is_empty() && tile_set::is_blank(&Location::Disk(path.to_owned()))
    };
    let others = paths.iter().filter(|path| !is_in_a_set(path));
    let others: Vec<_> = others.map(|path| Item::Path(path)).collect();
    sets.into_iter().map(Item::Set).chain(others).collect()
}

enum Prepared {
    /// It was in the packs folder all along.
    Present(PathBuf),
    Staged(PathBuf),
}

/// Everything is copied into one hidden folder before the first pack leaves it.
struct Import<'a> {
    packs: &'a Path,
    staging: Option<TempDir>,
    staged: usize,
    /// At the top of the packs folder.
    neighbours: Option<Neighbours>,
    losses: Vec<Problem>,
}

impl Import<'_> {
    fn prepare(&mut self, item: &Item, transfer: &mut Transfer) -> Result<Prepared, Problem> {
        match item {
            Item::Set(set) => set
                .source
                .clone()
                .and_then(|_| self.stage_in_folder(&set.name, &set.files, transfer)),
            Item::Path(path) if sandbox::is_active() => self
                .stage(path, transfer)
                .map_err(|problem| sandbox::explain(problem, path)),
            Item::Path(path) => self.stage(path, transfer),
        }
    }

    fn stage(&mut self, path: &Path, transfer: &mut Transfer) -> Result<Prepared, Problem> {
        let mut candidate = Candidate::open_with(path, self.packs, transfer)?;
        candidate.require_playable(transfer.cancellable)?;
        if candidate.staging.is_some() {
            let staged = self
                .new_folder()?
                .join(candidate.root.file_name().unwrap_or_default());
            fs::rename(&candidate.root, &staged)
                .map_err(|error| Problem::writing(self.packs, &error))?;
            self.losses.extend(candidate.loss.take());
            return Ok(Prepared::Staged(staged));
        } else if let Some(present) = already_in(self.packs, &candidate.given) {
            return Ok(Prepared::Present(present));
        }
        let given = Location::Disk(candidate.given);
        if given.path().is_file() && self.disturbs_a_tile_set(&given) {
            return self.stage_in_folder(&given.stem(), &[given], transfer);
        }
        let staged = self
            .new_folder()?
            .join(given.path().file_name().unwrap_or_default());
        copy(given.path(), &staged, transfer)?;
        // A manifest may name a hidden file, which is not copied.
        let copied = discovery::at(&staged);
        match copied.problems.first().filter(|_| copied.packs.is_empty()) {
            Some(problem) => Err(problem.without_folders()),
            None => Ok(Prepared::Staged(staged)),
        }
    }

    fn stage_in_folder(
        &mut self,
        name: &str,
        files: &[Location],
        transfer: &mut Transfer,
    ) -> Result<Prepared, Problem> {
        files
            .iter()
            .try_for_each(|file| format::require_picture(file).map(drop))?;
        let folder = self.new_folder()?.join(unhidden(name));
        // Each file would start the fraction again.
        let mut ignore = |_| ();
        let mut quiet = Transfer::new(transfer.cancellable, &mut ignore);
        for file in files {
            let target = folder.join(file.path().file_name().unwrap_or_default());
            copy(file.path(), &target, &mut quiet)?;
        }
        let checked = Candidate::open(&folder, self.packs)?.require_playable(transfer.cancellable);
        checked.map_err(|problem| problem.without_folders())?;
        Ok(Prepared::Staged(folder))
    }

    fn new_folder(&mut self) -> Result<PathBuf, Problem> {
        let staging = self
            .staging
            .take()
            .map_or_else(|| staging::create_in(self.packs), Ok)?;
        self.staged += 1;
        let folder = self
            .staging
            .insert(staging)
            .path()
            .join(self.staged.to_string());
        fs::create_dir(&folder).map_err(|error| Problem::writing(self.packs, &error))?;
        Ok(folder)
    }

    fn disturbs_a_tile_set(&mut self, picture: &Location) -> bool {
        let read = || Neighbours::in_folder(&Location::Disk(self.packs.to_owned()));
        self.neighbours
            .get_or_insert_with(read)
            .are_disturbed_by(picture)
    }
}

fn already_in(packs: &Path, path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    let inner = real.strip_prefix(packs.canonicalize().ok()?).ok()?;
    (!inner.iter().any(is_hidden)).then(|| packs.join(inner))
}

/// A name that starts with a dot would hide the pack.
fn unhidden(name: &str) -> &str {
    match name.trim_start_matches('.') {
        "" => "_",
        visible => visible,
    }
}

/// `Beach.jpg`, `Beach (2).jpg` and so on.
fn free_names(staged: &Path, packs: &Path) -> impl Iterator<Item = PathBuf> {
    let location = Location::Disk(staged.to_owned());
    let name = location.name();
    let stem = if staged.is_dir() {
        name.clone()
    } else {
        location.stem()
    };
    let extension = name[stem.len()..].to_owned();
    let stem = unhidden(&stem).to_owned();
    (1..).map(move |copy| match copy {
        1 => packs.join(format!("{stem}{extension}")),
        _ => packs.join(format!("{stem} ({copy}){extension}")),
    })
}
