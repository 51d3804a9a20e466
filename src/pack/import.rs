//! Checking a picture, a folder or an archive, and copying it in whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gio::Cancellable;
use tempfile::TempDir;

use super::artwork::{self, Artwork, TILE_SIDE};
use super::location::is_hidden;
use super::{Catalogue, Fault, Location, Problem, archive, discovery, format, limits, tile_set};
use crate::files;

const STAGING: &str = ".quinze-adding-";
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// A licence or a note comes along with a folder's pictures, but a holiday's videos do not.
const LARGEST_OTHER_FILE: u64 = 1 << 20;

/// The packs at a path that the player gave, an archive's unpacked for as long as this lives.
pub struct Candidate {
    pub found: Catalogue,
    given: PathBuf,
    /// Where the files are: `given`, or a folder in `staging`.
    root: PathBuf,
    staging: Option<TempDir>,
}

impl Candidate {
    /// An archive is unpacked below `scratch`.
    pub fn open(path: &Path, scratch: &Path) -> Result<Self, Problem> {
        let given = discovery::named(path);
        let staging = archive::is_archive(&given)
            .then(|| staging_in(scratch))
            .transpose()?;
        let root = match &staging {
            Some(staging) => archive::unpack(&given, staging.path())?,
            None => given.clone(),
        };
        let mut candidate = Self {
            found: discovery::at(&root),
            given,
            root,
            staging,
        };
        candidate.found.problems = candidate.as_given(&candidate.found.problems);
        candidate.found.warnings = candidate.as_given(&candidate.found.warnings);
        Ok(candidate)
    }

    /// Decodes every picture. Packs that fail become problems.
    pub fn check(mut self) -> Catalogue {
        let (mut problems, mut warnings) = (Vec::new(), Vec::new());
        self.found.packs.retain(|pack| match decode_all(pack) {
            Ok(artwork) => {
                if let sizes @ [_, ..] = artwork.look_alikes() {
                    warnings.push(Fault::LookAlikes(sizes.to_vec()).at(pack.path()));
                }
                true
            }
            Err(problem) => {
                problems.push(problem);
                false
            }
        });
        self.found.problems.extend(self.as_given(&problems));
        self.found.warnings.extend(self.as_given(&warnings));
        self.found
    }

    /// Names files as the player knows them, not by where they were unpacked.
    fn as_given(&self, problems: &[Problem]) -> Vec<Problem> {
        let rename = |problem: &Problem| {
            let inner = problem.path.strip_prefix(&self.root).map(Path::components);
            let path = inner.map(|inner| self.given.components().chain(inner).collect());
            Problem {
                path: path.unwrap_or_else(|_| problem.path.clone()),
                ..problem.clone()
            }
        };
        problems.iter().map(rename).collect()
    }

    /// One broken photo is no reason to turn away a folder, but a hazard is.
    fn require_playable(&self) -> Result<(), Problem> {
        if let Some(hazard) = self
            .found
            .problems
            .iter()
            .find(|problem| problem.fault.is_hazard())
        {
            return Err(hazard.clone());
        }
        let mut problems = self.found.problems.clone();
        for pack in &self.found.packs {
            match decode_all(pack) {
                Ok(_) => return Ok(()),
                Err(problem) => problems.push(problem),
            }
        }
        let first = self.as_given(&problems).into_iter().next();
        Err(first.unwrap_or_else(|| Fault::NoPack.at(&self.given)))
    }
}

fn decode_all(pack: &super::Pack) -> Result<Artwork, Problem> {
    let never = Cancellable::new();
    if pack.thumbnail.is_some() {
        artwork::thumbnail(pack, TILE_SIDE, &never)?;
    }
    Artwork::load(pack, &never)
}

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
    let staging = staging_in(packs)?;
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
            let staging = staging_in(packs)?;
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

/// Hidden, so that no search sees half a pack, and beside its target, so that one rename ends it.
fn staging_in(folder: &Path) -> Result<TempDir, Problem> {
    // What a killed Quinze left behind.
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_stale = || {
            entry
                .metadata()
                .ok()?
                .modified()
                .ok()?
                .elapsed()
                .ok()
                .filter(|age| *age > STALE)
        };
        if entry
            .file_name()
            .as_encoded_bytes()
            .starts_with(STAGING.as_bytes())
            && is_stale().is_some()
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::Builder::new().prefix(STAGING).tempdir_in(folder))
        .map_err(|error| Problem::writing(folder, &error))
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

fn copy(from: &Path, to: &Path) -> Result<(), Problem> {
    let root = Location::Disk(from.to_owned());
    let mut files = Vec::new();
    list(&root, &root, to, limits::DEPTH, &mut files)?;
    for (file, target) in files {
        let mut source = fs::File::open(file.path()).map_err(|error| file.unreadable(&error))?;
        // Unlike `fs::copy`, this leaves a file from a read-only disc writable.
        (target.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| std::io::copy(&mut source, &mut fs::File::create_new(&target)?))
            .map_err(|error| Problem::writing(file.path(), &error))?;
    }
    Ok(())
}

/// Lists everything before anything is copied, so that a refusal comes at once.
fn list(
    root: &Location,
    from: &Location,
    to: &Path,
    depth_left: usize,
    files: &mut Vec<(Location, PathBuf)>,
) -> Result<(), Problem> {
    let facts = from.facts()?;
    if !from.lies_within(root)? {
        return Err(Fault::LeavesPack(from.name()).at(from.path()));
    } else if !facts.is_folder {
        if facts.bytes <= LARGEST_OTHER_FILE || format::examine(from) != Ok(None) {
            files.push((from.clone(), to.to_owned()));
        }
        return Ok(());
    }
    let depth_left = depth_left
        .checked_sub(1)
        .ok_or_else(|| Fault::TooDeep.at(from.path()))?;
    let mut visible = from.names()?.into_iter().filter(|name| !is_hidden(name));
    visible.try_for_each(|name| list(root, &from.join(&name), &to.join(&name), depth_left, files))
}
