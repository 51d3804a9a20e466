//! Inside a Flatpak, Quinze can reach only the files that were chosen in a file chooser.

use std::path::Path;

use super::{Fault, Problem, manifest};
use crate::base::files;

pub fn is_active() -> bool {
    Path::new("/.flatpak-info").exists()
}

/// What a failure to add `given` means inside the sandbox, where a file that seems absent may not be.
pub fn explain(problem: Problem, given: &Path) -> Problem {
    let is_manifest = given.file_name().is_some_and(manifest::is_file_name);
    let is_absent = given
        .metadata()
        .is_err_and(|error| files::is_absent(&error));
    match problem.fault {
        Fault::MissingFiles(_) | Fault::NoPicture if is_manifest => Fault::ManifestAlone.at(given),
        Fault::Unreadable(_) if is_absent && is_manifest => Fault::ManifestAlone.at(given),
        Fault::Unreadable(_) if is_absent => Fault::OutOfReach.at(given),
        _ => problem,
    }
}
