//! What one name in a folder is. Only the header of a file is read, and only once.

use std::collections::BTreeMap;
use std::ffi::OsString;

use crate::pack::location::Facts;
use crate::pack::{Location, Problem, archive, format};

#[derive(Debug, PartialEq, Eq)]
pub enum Entry {
    Folder {
        is_link: bool,
    },
    /// A file that has not been opened, since it may never matter.
    Unexamined,
    Picture(Facts),
    Archive,
    Broken(Box<Problem>),
    Other,
}

impl Entry {
    pub fn of(location: &Location) -> Self {
        match location.facts() {
            Ok(facts) if facts.is_folder => Self::Folder {
                is_link: location.path().is_symlink(),
            },
            _ => Self::Unexamined,
        }
    }

    /// Finds out what an unexamined file is.
    pub fn examine(&mut self, file: &Location) {
        if *self != Self::Unexamined {
            return;
        }
        // The facts come first, so that a change while it is being read counts as a change.
        *self = match file
            .facts()
            .and_then(|facts| Ok((facts, format::examine(file)?)))
        {
            Ok((facts, Some(_))) => Self::Picture(facts),
            Ok(_) if archive::is_zip_file(file) => Self::Archive,
            Ok(_) => Self::Other,
            Err(problem) => Self::Broken(problem.into()),
        };
    }
}

pub type Entries = BTreeMap<OsString, Entry>;
