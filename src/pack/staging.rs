//! Hidden folders in which a pack is put together before anyone sees it.

use std::fs::{self, DirEntry};
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::Problem;
use crate::files;

const PREFIX: &str = ".quinze-adding-";
const STALE: Duration = Duration::from_secs(24 * 60 * 60);

/// Hidden, so that no search sees half a pack, and beside its target, so that one rename ends it.
pub fn create_in(folder: &Path) -> Result<TempDir, Problem> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_abandoned(&entry) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    files::create_own_folder(folder)
        .and_then(|()| tempfile::Builder::new().prefix(PREFIX).tempdir_in(folder))
        .map_err(|error| Problem::writing(folder, &error))
}

/// Whether a killed Quinze left it behind.
fn is_abandoned(entry: &DirEntry) -> bool {
    let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
    let name = entry.file_name();
    name.as_encoded_bytes().starts_with(PREFIX.as_bytes()) && age().is_some_and(|age| age > STALE)
}
