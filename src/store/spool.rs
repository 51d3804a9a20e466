//! `games.pending/`: one file for each change that the database has yet to take.
//!
//! Writing a new file needs no lock and no sync, and survives a kill. Whichever process next
//! writes to the database moves the files into it, so none belongs to anyone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::edit::Edit;
use crate::files;

/// A file that is incomplete for this long is not being written: a kill or a power cut left it.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Names a file, and orders it: the nanoseconds since 1970, then 32 bits that part two processes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stamp(u128);

impl Stamp {
    /// Later than this one, even if the clock has been set back.
    pub fn next(self) -> Self {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let nanoseconds = now.as_nanos().max((self.0 >> 32) + 1);
        Self((nanoseconds << 32) | u128::from(glib::random_int()))
    }

    pub fn file_name(self) -> String {
        format!("{:024x}.json", self.0)
    }

    fn from_file_name(name: &str) -> Option<Self> {
        let stamp = Self(u128::from_str_radix(name.strip_suffix(".json")?, 16).ok()?);
        (stamp.file_name() == name).then_some(stamp)
    }
}

#[derive(Clone, Debug)]
pub struct Spool {
    folder: PathBuf,
}

impl Spool {
    pub fn beside(database: &Path) -> Self {
        Self {
            folder: database.with_extension("pending"),
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A record is synced; anything else is left to the system.
    pub fn write(&self, stamp: Stamp, edit: &Edit) -> io::Result<()> {
        files::create_own_folder(&self.folder)?;
        let write = || {
            let mut file = File::create(self.file(stamp))?;
            io::Write::write_all(&mut file, &serde_json::to_vec(edit)?)?;
            if matches!(edit, Edit::Record { .. }) {
                file.sync_all()?;
                // Some file systems cannot sync a folder, and do not need to.
                let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
            }
            Ok(())
        };
        write().inspect_err(|_| self.remove(stamp))
    }

    /// A file that stays does no harm: the database knows which it has taken.
    pub fn remove(&self, stamp: Stamp) {
        let _ = fs::remove_file(self.file(stamp));
    }

    pub fn holds(&self, file_name: &str) -> bool {
        !matches!(self.folder.join(file_name).try_exists(), Ok(false))
    }

    /// Oldest first.
    pub fn stamps(&self) -> io::Result<Vec<Stamp>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if files::is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut stamps = Vec::new();
        for entry in entries {
            stamps.extend(entry?.file_name().to_str().and_then(Stamp::from_file_name));
        }
        stamps.sort();
        Ok(stamps)
    }

    /// The whole edits up to and with `last`, oldest first.
    pub fn edits(&self, last: Stamp) -> io::Result<Vec<(Stamp, Edit)>> {
        let mut edits = Vec::new();
        for stamp in self.stamps()?.into_iter().filter(|&stamp| stamp <= last) {
            let bytes = match fs::read(self.file(stamp)) {
                // A later save has replaced it.
                Err(error) if files::is_absent(&error) => continue,
                bytes => bytes?,
            };
            match serde_json::from_slice(&bytes) {
                Ok(edit) => edits.push((stamp, edit)),
                // A newer release may have written it.
                Err(error) if error.is_data() => {}
                Err(_) => self.remove_if_abandoned(stamp),
            }
        }
        Ok(edits)
    }

    fn remove_if_abandoned(&self, stamp: Stamp) {
        let written = fs::metadata(self.file(stamp)).and_then(|file| file.modified());
        if written.is_ok_and(|written| written.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)) {
            self.remove(stamp);
        }
    }

    fn file(&self, stamp: Stamp) -> PathBuf {
        self.folder.join(stamp.file_name())
    }
}
