//! Adding packs to the player's folder, whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use gio::Cancellable;
use gio::prelude::*;

use super::candidate::Candidate;
use super::copy::copy;
use super::location::is_hidden;
pub use super::placing::{Added, Arrivals, OnClash};
use super::placing::{Prepared, unhidden};
use super::staging::Staging;
use super::tile_set::neighbours::Neighbours;
use super::tile_set::{self, TileSet};
use super::transfer::Transfer;
use super::{Fault, Location, Problem, discovery, format, raw, sandbox, slice, staging};

/// As [`stage_all`] and then [`Arrivals::place`], replacing nothing.
pub fn add_all(
    paths: &[PathBuf],
    packs: &Path,
    cancellable: &Cancellable,
    progress: &mut dyn FnMut(f64),
) -> Added {
    stage_all(paths, packs, cancellable, progress).place(OnClash::KeepBoth)
}

/// Copies everything into a hidden folder in `packs`. The originals stay. Pictures that make a tile
/// set are added as one.
///
/// `progress` is told fractions that rise to 1. Once cancelled, nothing arrives.
pub fn stage_all(
    paths: &[PathBuf],
    packs: &Path,
    cancellable: &Cancellable,
    progress: &mut dyn FnMut(f64),
) -> Arrivals {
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
            return Arrivals::new(packs, None, Vec::new());
        }
    }
    prepared.extend(import.losses.into_iter().map(Err));
    Arrivals::new(packs, import.staging, prepared)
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
    let is_new_file =
        |path: &&PathBuf| path.is_file() && !raw::is_raw(path) && already_in(packs, path).is_none();
    let new_files = paths.iter().filter(is_new_file).cloned();
    let (sets, _) = tile_set::gather(new_files.map(Location::Disk).collect());
    let is_in_a_set = |path: &Path| {
        sets.iter()
            .flat_map(|set| &set.files)
            .any(|file| file.path() == path)
            || !sets.is_empty() && tile_set::is_blank(&Location::Disk(path.to_owned()))
    };
    let stems = raw::developed_stems(paths);
    let is_doubled = |path: &Path| raw::is_raw(path) && raw::has_twin(path.as_os_str(), &stems);
    let others = paths
        .iter()
        .filter(|path| !is_in_a_set(path) && !is_doubled(path));
    let others: Vec<_> = others.map(|path| Item::Path(path)).collect();
    sets.into_iter().map(Item::Set).chain(others).collect()
}

/// Everything is copied into one hidden folder before the first pack leaves it.
struct Import<'a> {
    packs: &'a Path,
    staging: Option<Staging>,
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
            self.losses.append(&mut candidate.losses);
            return self.finish(staged);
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
        let left_out = copy(given.path(), &staged, transfer)?;
        let prepared = self.finish(staged)?;
        self.losses
            .extend(left_out.into_iter().map(Problem::left_out));
        Ok(prepared)
    }

    /// Keeps apart the pictures that only have the names of tiles.
    fn finish(&self, staged: PathBuf) -> Result<Prepared, Problem> {
        let copied = discovery::at(&staged);
        // A manifest may name a hidden file, which is not copied.
        if let Some(problem) = copied.problems.first().filter(|_| copied.packs.is_empty()) {
            return Err(problem.without_folders());
        }
        for mark in copied.split_marks {
            fs::write(mark, "").map_err(|error| Problem::writing(self.packs, &error))?;
        }
        Ok(Prepared::Staged(staged))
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
        self.finish(folder)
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
