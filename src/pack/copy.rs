//! Copying a file or a folder without following a link out of it.

use std::fs;
use std::path::{Path, PathBuf};

use super::location::is_hidden;
use super::{Fault, Location, Problem, format, limits};

/// A licence or a note comes along with a folder's pictures, but a holiday's videos do not.
const LARGEST_OTHER_FILE: u64 = 1 << 20;

pub fn copy(from: &Path, to: &Path) -> Result<(), Problem> {
    let root = Location::Disk(from.to_owned());
    let mut files = Vec::new();
    list(&root, &root, to, limits::DEPTH, &mut files)?;
    for (file, target) in files {
        let mut source = fs::File::open(file.path()).map_err(|error| file.unreadable(&error))?;
        // Unlike `fs::copy`, this leaves a file from a read-only disc writable.
        (target.parent().map_or(Ok(()), fs::create_dir_all))
            .and_then(|()| std::io::copy(&mut source, &mut fs::File::create_new(&target)?))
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
