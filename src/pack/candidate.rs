//! Checking a picture, a folder or an archive that is not installed.

use std::path::{Path, PathBuf};

use gio::Cancellable;
use tempfile::TempDir;

use super::artwork::{Artwork, TILE_SIDE};
use super::{Catalogue, Fault, Pack, Problem, archive, discovery, staging};
use crate::board::Size;

/// The packs at a path that the player gave, an archive's unpacked for as long as this lives.
pub struct Candidate {
    pub found: Catalogue,
    pub(super) given: PathBuf,
    /// Where the files are: `given`, or a folder in `staging`.
    pub(super) root: PathBuf,
    pub(super) staging: Option<TempDir>,
}

impl Candidate {
    /// An archive is unpacked below `scratch`.
    pub fn open(path: &Path, scratch: &Path) -> Result<Self, Problem> {
        let given = discovery::named(path);
        let staging = archive::is_archive(&given)
            .then(|| staging::create_in(scratch))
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
                let sizes = sizes_with_look_alikes(pack, &artwork);
                if !sizes.is_empty() {
                    warnings.push(Fault::LookAlikes(sizes).at(pack.path()));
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
    pub(super) fn require_playable(&self) -> Result<(), Problem> {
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

/// Among the usual squares. On the largest boards, most photos have some.
fn sizes_with_look_alikes(pack: &Pack, artwork: &Artwork) -> Vec<Size> {
    let Artwork::Picture(whole) = artwork else {
        return Vec::new();
    };
    let has_some = |&size: &Size| !whole.framed(size, pack.frame).look_alikes(size).is_empty();
    Size::CLASSIC.into_iter().filter(has_some).collect()
}

fn decode_all(pack: &Pack) -> Result<Artwork, Problem> {
    let never = Cancellable::new();
    if pack.thumbnail.is_some() {
        Artwork::thumbnail(pack, TILE_SIDE, &never)?;
    }
    Artwork::load(pack, 1.0, &never)
}
