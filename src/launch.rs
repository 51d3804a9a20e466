//! What a command line asks of the window.

use std::path::PathBuf;

use gio::prelude::FileExt;

use crate::board::{Board, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Seed(u64),
    Position(Board),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// An ID or a name.
    pub pack: Option<String>,
    pub size: Option<Size>,
    pub start: Option<Start>,
    /// Absolute, since the open window may have another working folder.
    pub files: Vec<PathBuf>,
}

impl Launch {
    /// A file with no path, such as a web address, is then refused by its name.
    pub fn opening(files: &[gio::File]) -> Self {
        let path = |file: &gio::File| file.path().unwrap_or_else(|| file.uri().into());
        Self {
            files: files.iter().map(path).collect(),
            ..Self::default()
        }
    }
}
