//! A camera's RAW files. Most pass for TIFF pictures, but a loader finds only their tiny preview.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;

const EXTENSIONS: [&str; 24] = [
    "3fr", "arw", "cr2", "cr3", "crw", "dcr", "dng", "erf", "iiq", "kdc", "mef", "mos", "mrw",
    "nef", "nrw", "orf", "pef", "raf", "rw2", "rwl", "sr2", "srf", "srw", "x3f",
];
/// What a camera saves beside a RAW file.
const DEVELOPED: [&str; 5] = ["heic", "heif", "hif", "jpeg", "jpg"];

pub fn is_raw(name: &Path) -> bool {
    has_extension(name, &EXTENSIONS)
}

fn has_extension(name: &Path, extensions: &[&str]) -> bool {
    let own = name.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|extension| own.eq_ignore_ascii_case(extension))
}

fn stem(name: impl AsRef<Path>) -> OsString {
    name.as_ref()
        .with_extension("")
        .into_os_string()
        .to_ascii_lowercase()
}

pub fn developed_stems(names: &[impl AsRef<Path>]) -> HashSet<OsString> {
    let developed = names
        .iter()
        .filter(|name| has_extension(name.as_ref(), &DEVELOPED));
    developed.map(stem).collect()
}

/// Then nothing is missed by passing it over in silence.
pub fn has_twin(raw: &OsStr, developed_stems: &HashSet<OsString>) -> bool {
    developed_stems.contains(&stem(raw))
}
