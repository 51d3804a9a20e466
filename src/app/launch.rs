//! What a command line asks of the window.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;

use gio::prelude::FileExt;
use glib::variant::FromVariant;
use glib::{Variant, VariantDict};

use crate::base::names::{name_of, named};
use crate::board::deal::Shuffle;
use crate::board::{Board, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Seed(u64),
    Position(Board),
}

/// A way to play that the window opens with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Speed,
    Daily,
    Learn,
    Children,
}

impl Opening {
    pub const NAMES: [(&str, Self); 4] = [
        ("speed", Self::Speed),
        ("daily", Self::Daily),
        ("learn", Self::Learn),
        ("children", Self::Children),
    ];
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// An ID or a name.
    pub pack: Option<String>,
    pub size: Option<Size>,
    pub shuffle: Option<Shuffle>,
    pub start: Option<Start>,
    /// Absolute, since the open window may have another working folder.
    pub files: Vec<PathBuf>,
    pub opening: Option<Opening>,
}

impl Launch {
    /// A file with no path, such as a web address, is then refused by its name.
    pub fn with_files(files: &[gio::File]) -> Self {
        let path = |file: &gio::File| file.path().unwrap_or_else(|| file.uri().into());
        Self {
            files: files.iter().map(path).collect(),
            ..Self::default()
        }
    }

    /// For the window that is already open. A dictionary, since D-Bus has no optional values.
    pub fn to_variant(&self) -> Variant {
        let entries = VariantDict::new(None);
        let bytes = |file: &PathBuf| file.as_os_str().as_bytes().to_vec();
        entries.insert("files", self.files.iter().map(bytes).collect::<Vec<_>>());
        for (key, text) in [
            ("pack", self.pack.clone()),
            ("size", self.size.map(|size| size.to_string())),
            (
                "shuffle",
                self.shuffle.map(|how| name_of(&Shuffle::NAMES, how).into()),
            ),
            (
                "opening",
                self.opening.map(|way| name_of(&Opening::NAMES, way).into()),
            ),
        ] {
            if let Some(text) = text {
                entries.insert(key, text);
            }
        }
        match self.start {
            Some(Start::Seed(seed)) => entries.insert("seed", seed),
            Some(Start::Position(board)) => entries.insert("position", board.to_string()),
            None => {}
        }
        entries.end()
    }

    /// `None` unless it is a dictionary. An entry that makes no sense is passed over.
    pub fn from_variant(variant: &Variant) -> Option<Self> {
        fn entry<T: FromVariant>(entries: &VariantDict, key: &str) -> Option<T> {
            entries.lookup(key).ok().flatten()
        }
        let entries = VariantDict::from_variant(variant)?;
        let text = |key| entry::<String>(&entries, key);
        let position = text("position").and_then(|text| text.parse().ok());
        let files = entry::<Vec<Vec<u8>>>(&entries, "files").unwrap_or_default();
        let path = |bytes| OsString::from_vec(bytes).into();
        Some(Self {
            pack: text("pack"),
            size: text("size").and_then(|text| text.parse().ok()),
            shuffle: text("shuffle").and_then(|name| named(&Shuffle::NAMES, &name)),
            start: (position.map(Start::Position)).or(entry(&entries, "seed").map(Start::Seed)),
            files: files.into_iter().map(path).collect(),
            opening: text("opening").and_then(|name| named(&Opening::NAMES, &name)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_launch_reaches_the_open_window_whole() {
        let position = Start::Position("1 2 3/4 0 5".parse().unwrap());
        for start in [Start::Seed(u64::MAX), position] {
            let launch = Launch {
                pack: Some("user:São João".into()),
                size: Some(Size::of(12, 2)),
                shuffle: Some(Shuffle::Light),
                start: Some(start),
                files: vec![OsString::from_vec(b"/caf\xe9.png".into()).into()],
                opening: Some(Opening::Daily),
            };
            assert_eq!(Launch::from_variant(&launch.to_variant()), Some(launch));
        }
        let plain = Launch::default();
        assert_eq!(Launch::from_variant(&plain.to_variant()), Some(plain));
        assert_eq!(Launch::from_variant(&"text".into()), None);
    }
}
