//! Adding packs to the player's folder, whole or not at all, and deleting them from it.

use std::fs;
use std::path::{Path, PathBuf};

use super::candidate::Candidate;
use super::copy::copy;
use super::location::is_hidden;
use super::{Location, Problem, format, staging, tile_set};
use crate::files;

/// For each pack, where it now is in `packs`. The originals stay, and no other pack is replaced.
/// Pictures that make a tile set are added as one.
pub fn add_all(paths: &[PathBuf], packs: &Path) -> Vec<Result<PathBuf, Problem>> {
    let is_new_file = |path: &&PathBuf| path.is_file() && already_in(packs, path).is_none();
    let (sets, _) = tile_set::gather(
        paths
            .iter()
            .filter(is_new_file)
            .cloned()
            .map(Location::Disk)
            .collect(),
    );
    let is_in_a_set = |path: &Path| {
        sets.iter()
            .flat_map(|set| &set.files)
            .any(|file| file.path() == path)
            || !sets.is_empty() && tile_set::is_blank(&Location::Disk(path.to_owned()))
    };
    let others = paths
        .iter()
        .filter(|path| !is_in_a_set(path))
        .map(|path| add(path, packs));
    let add_set = |set: &tile_set::TileSet| {
        set.source
            .clone()
            .and_then(|_| add_in_folder(&set.name, &set.files, packs))
    };
    sets.iter().map(add_set).chain(others).collect()
}

fn add_in_folder(name: &str, files: &[Location], packs: &Path) -> Result<PathBuf, Problem> {
    files
        .iter()
        .try_for_each(|file| format::require_picture(file).map(drop))?;
    let staging = staging::create_in(packs)?;
    let folder = staging.path().join(format!(".{name}"));
    for file in files {
        copy(
            file.path(),
            &folder.join(file.path().file_name().unwrap_or_default()),
        )?;
    }
    Candidate::open(&folder, packs)?
        .require_playable()
        .map_err(|problem| problem.without_folders())?;
    place(&folder, packs)
}

/// Beside a tile set, a picture could be taken for one of its companions, or break it up.
fn has_tile_set(folder: &Path) -> bool {
    let folder = Location::Disk(folder.to_owned());
    let files = folder
        .names()
        .unwrap_or_default()
        .into_iter()
        .map(|name| folder.join(name));
    !tile_set::gather(files.collect()).0.is_empty()
}

fn place(staged: &Path, packs: &Path) -> Result<PathBuf, Problem> {
    files::move_to_free_name(staged, free_names(staged, packs))
        .map_err(|error| Problem::writing(packs, &error))
}

fn add(path: &Path, packs: &Path) -> Result<PathBuf, Problem> {
    let mut candidate = Candidate::open(path, packs)?;
    candidate.require_playable()?;
    let (staging, staged) = match candidate.staging.take() {
        Some(staging) => (staging, candidate.root),
        None => {
            if let Some(present) = already_in(packs, &candidate.given) {
                return Ok(present);
            }
            let given = Location::Disk(candidate.given.clone());
            if candidate.given.is_file() && tile_set::may_belong(&given) && has_tile_set(packs) {
                return add_in_folder(&given.stem(), &[given], packs);
            }
            let staging = staging::create_in(packs)?;
            let staged = staging
                .path()
                .join(candidate.given.file_name().unwrap_or_default());
            copy(&candidate.given, &staged)?;
            (staging, staged)
        }
    };
    let placed = place(&staged, packs);
    drop(staging);
    placed
}

/// For good. Of a link, only the link goes.
pub fn delete(paths: &[PathBuf]) -> Result<(), Problem> {
    paths.iter().try_for_each(|path| {
        let deleted = if path.is_dir() {
            fs::remove_dir_all(path)
        } else {
            fs::remove_file(path)
        };
        deleted.map_err(|error| Problem::writing(path, &error))
    })
}

fn already_in(packs: &Path, path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    let inner = real.strip_prefix(packs.canonicalize().ok()?).ok()?;
    (!inner.iter().any(is_hidden)).then(|| packs.join(inner))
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
    // A name that starts with a dot would hide the pack.
    let stem = match stem.trim_start_matches('.') {
        "" => "_".to_owned(),
        visible => visible.to_owned(),
    };
    (1..).map(move |copy| match copy {
        1 => packs.join(format!("{stem}{extension}")),
        _ => packs.join(format!("{stem} ({copy}){extension}")),
    })
}
