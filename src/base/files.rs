//! Small tools for files. None of them ever replaces one.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// Moves `from` to the first of `candidates` that nothing occupies.
pub fn move_to_free_name(
    from: &Path,
    candidates: impl IntoIterator<Item = PathBuf>,
) -> io::Result<PathBuf> {
    let is_folder = from.symlink_metadata()?.is_dir();
    for target in candidates {
        // Creating the name claims it, even against another process. The move replaces the claim.
        let claim = if is_folder {
            fs::create_dir(&target)
        } else {
            File::create_new(&target).map(drop)
        };
        match claim {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
            claim => claim?,
        }
        return match fs::rename(from, &target) {
            Ok(()) => Ok(target),
            Err(error) => {
                let _ = fs::remove_dir(&target).or_else(|_| fs::remove_file(&target));
                Err(error)
            }
        };
    }
    Err(io::ErrorKind::AlreadyExists.into())
}

/// Renames a file that cannot be read, so that a fresh one can take its place. A link stays.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let path = &link_target(path);
    move_to_free_name(
        path,
        (1..).map(|copy| suffixed(path, format!(".damaged-{copy}"))),
    )
}

/// Where links lead, even to a file that is not there yet, which `canonicalize` refuses.
pub fn link_target(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MOST_LINKS + 1).last().unwrap_or_default()
}

/// With the folders on the way to it, for its owner alone, as the XDG specification asks.
pub fn create_own_folder(path: &Path) -> io::Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(path)
}

pub fn suffixed(path: &Path, suffix: impl AsRef<OsStr>) -> PathBuf {
    let mut name = OsString::from(path);
    name.push(suffix);
    name.into()
}

/// The system's words for an error, without Rust's "(os error 2)".
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error")
        .next()
        .unwrap_or_default()
        .to_owned()
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}
