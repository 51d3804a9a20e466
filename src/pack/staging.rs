//! Hidden folders in which a pack is put together before anyone sees it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use rustix::fs::{FlockOperation, flock};
use tempfile::TempDir;

use super::Problem;
use crate::base::files;

const PREFIX: &str = ".quinze-adding-";

/// It is deleted when this is dropped.
pub struct Staging {
    folder: TempDir,
    /// The system lets go of it when Quinze is killed.
    _lock: File,
}

impl Staging {
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Hidden, so that no search sees half a pack, and beside its target, so that one rename ends it.
pub fn create_in(parent: &Path) -> Result<Staging, Problem> {
    sweep(parent);
    let create = || -> io::Result<Staging> {
        files::create_own_folder(parent)?;
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
        let lock = File::open(folder.path())?;
        // A disk that has no locks is never swept.
        let _ = flock(&lock, FlockOperation::LockExclusive);
        Ok(Staging {
            folder,
            _lock: lock,
        })
    };
    create().map_err(|error| Problem::writing(parent, &error))
}

/// Deletes those that a killed Quinze has left behind.
pub fn sweep(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_staging = entry
            .file_name()
            .as_encoded_bytes()
            .starts_with(PREFIX.as_bytes());
        // An empty one may be just about to be locked.
        if is_staging && fs::read_dir(entry.path()).is_ok_and(|mut inside| inside.next().is_some())
        {
            let is_free = |folder| flock(folder, FlockOperation::NonBlockingLockExclusive).is_ok();
            if File::open(entry.path()).is_ok_and(is_free) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}
