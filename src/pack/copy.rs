//! Copying a file or a folder without following a link out of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::format::{Format, HEADER_BYTES};
use super::location::is_hidden;
use super::transfer::Transfer;
use super::{Fault, Location, Problem, limits};

const LARGEST_OTHER_FILE: u64 = 1 << 20;

/// A licence or a note comes along with a folder's pictures, but a holiday's videos do not.
pub fn comes_along(header: &[u8], bytes: u64) -> bool {
    Format::sniff(header).is_some() || bytes <= LARGEST_OTHER_FILE && !is_video(header)
}

pub fn is_video(header: &[u8]) -> bool {
    let (mime_type, _) = gio::content_type_guess(None::<&str>, header);
    mime_type.starts_with("video/")
}

pub fn copy(from: &Path, to: &Path, transfer: &mut Transfer) -> Result<(), Problem> {
    let root = Location::Disk(from.to_owned());
    let mut files = Vec::new();
    list(&root, &root, to, limits::DEPTH, &mut files)?;
    transfer.expect_bytes(files.iter().map(|(_, _, bytes)| bytes).sum());
    for (file, target, _) in files {
        let mut source = fs::File::open(file.path()).map_err(|error| file.unreadable(&error))?;
        // Unlike `fs::copy`, this leaves a file from a read-only disc writable.
        (target.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| transfer.copy(&mut source, &mut fs::File::create_new(&target)?))
            .map_err(|error| Fault::Uncopyable(crate::files::cause(&error)).at(file.path()))?;
    }
    Ok(())
}

/// Lists everything before anything is copied, so that a refusal comes at once.
fn list(
    root: &Location,
    from: &Location,
    to: &Path,
    depth_left: usize,
    files: &mut Vec<(Location, PathBuf, u64)>,
) -> Result<(), Problem> {
    let facts = from.facts()?;
    if !from.lies_within(root)? {
        return Err(Fault::LeavesPack(from.name()).at(from.path()));
    } else if !facts.is_folder {
        if comes_along(&from.read(HEADER_BYTES)?, facts.bytes) {
            files.push((from.clone(), to.to_owned(), facts.bytes));
        }
        return Ok(());
    }
    let depth_left = depth_left
        .checked_sub(1)
        .ok_or_else(|| Fault::TooDeep.at(from.path()))?;
    let mut visible = from.names()?.into_iter().filter(|name| !is_hidden(name));
    visible.try_for_each(|name| list(root, &from.join(&name), &to.join(&name), depth_left, files))
}
