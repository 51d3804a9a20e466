//! The part of a search that is done off the main thread.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::pack::{Pack, Problem, discovery};
use crate::places::Places;

/// A file or folder that changed more recently than this may still be being copied.
pub const SETTLING: Duration = Duration::from_millis(2500);

pub struct Found {
    pub packs: Vec<Pack>,
    pub problems: Vec<Problem>,
    pub folders: HashSet<PathBuf>,
    /// Some problems were held back, and it is worth looking again.
    pub is_settling: bool,
}

impl Found {
    pub fn search(places: &Places, undecodable: Vec<(Pack, Problem)>, is_first: bool) -> Self {
        if is_first {
            // Where this fails, adding a pack says why.
            let _ = crate::files::create_own_folder(&places.packs);
        }
        let found = discovery::installed(places);
        let current = undecodable
            .into_iter()
            .filter(|(pack, _)| found.packs.contains(pack));
        let all = found
            .problems
            .into_iter()
            .chain(current.map(|(_, problem)| problem));
        let (held_back, problems): (Vec<_>, _) = all.chain(found.warnings).partition(|problem| {
            problem.fault.may_be_unfinished() && problem.path.ancestors().take(2).any(is_fresh)
        });
        // GIO would poll a folder that does not exist, so its nearest parent is watched instead.
        let nearest = places
            .pack_folders()
            .filter_map(|root| root.ancestors().find(|folder| folder.is_dir()));
        let folders = nearest.map(Path::to_owned).collect();
        Self {
            packs: found.packs,
            problems,
            folders,
            is_settling: !held_back.is_empty(),
        }
    }
}

/// By the time of its last change of status, which a copy cannot backdate.
fn is_fresh(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| {
        let changed = Duration::new(
            metadata.ctime().unsigned_abs(),
            metadata.ctime_nsec() as u32,
        );
        (SystemTime::UNIX_EPOCH + changed)
            .elapsed()
            .is_ok_and(|age| age < SETTLING)
    })
}
