//! Checking a picture, a folder or an archive, and copying it in whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use gio::Cancellable;
use tempfile::TempDir;

use super::artwork::{self, Artwork, TILE_SIDE};
use super::location::is_hidden;
use super::{Catalogue, Fault, Location, Problem, archive, discovery, limits};
use crate::files;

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

/// Returns where it now is in `packs`. The original stays, and no other pack is replaced.
pub fn add(path: &Path, packs: &Path) -> Result<PathBuf, Problem> {
    let mut candidate = Candidate::open(path, packs)?;
    candidate.require_playable()?;
    let (staging, staged) = match candidate.staging.take() {
        Some(staging) => (staging, candidate.root),
        None => {
            if let Some(present) = already_in(packs, &candidate.given) {
                return Ok(present);
            }
            let staging = staging_in(packs)?;
            let staged = staging
                .path()
                .join(candidate.given.file_name().unwrap_or_default());
            copy(&candidate.given, &staged)?;
            (staging, staged)
        }
    };
    let placed = files::move_to_free_name(&staged, free_names(&staged, packs));
    drop(staging);
    placed.map_err(|error| Problem::writing(packs, &error))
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
    fs::create_dir_all(folder)
        .and_then(|()| {
            tempfile::Builder::new()
                .prefix(".adding-")
                .tempdir_in(folder)
        })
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
        files.push((from.clone(), to.to_owned()));
        return Ok(());
    }
    let depth_left = depth_left
        .checked_sub(1)
        .ok_or_else(|| Fault::TooDeep.at(from.path()))?;
    let mut visible = from.names()?.into_iter().filter(|name| !is_hidden(name));
    visible.try_for_each(|name| list(root, &from.join(&name), &to.join(&name), depth_left, files))
}
