//! The preferences, and what the window remembers.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use toml_edit::{DocumentMut, Item, Value};

use super::Error;
use crate::board::Size;
use crate::files;
use crate::lenient_toml::{self, Entry, Expected, Mistake};
use crate::pack::numbers::Colours;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Animation {
    None,
    Fast,
    #[default]
    Normal,
    Slow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Sound,
    TileNumbers,
    Highlight,
    SlideRows,
    HoverSlides,
    ArrowsMoveGap,
    HideClock,
    PauseOnLeave,
    Maximized,
}

/// Each with its key and its default, in the order of the enum.
const SWITCHES: [(&str, bool); 9] = [
    ("sound", true),
    ("tile-numbers", false),
    ("highlight", true),
    ("slide-rows", false),
    ("hover-slides", false),
    ("arrows-move-gap", false),
    ("hide-clock", false),
    ("pause-on-leave", true),
    ("window-maximized", false),
];

const ANIMATIONS: [(&str, Animation); 4] = [
    ("none", Animation::None),
    ("fast", Animation::Fast),
    ("normal", Animation::Normal),
    ("slow", Animation::Slow),
];

const COLOURS: [(&str, Colours); 3] = [
    ("plain", Colours::Plain),
    ("rows", Colours::Rows),
    ("fringe", Colours::Fringe),
];

const TRUTHS: [(&str, bool); 8] = [
    ("true", true),
    ("false", false),
    ("yes", true),
    ("no", false),
    ("on", true),
    ("off", false),
    ("1", true),
    ("0", false),
];

/// X11 has no larger window.
const LONGEST_WINDOW: u64 = 32_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    switches: [bool; SWITCHES.len()],
    pub animation: Animation,
    pub colours: Colours,
    pub pack: String,
    pub size: Size,
    /// Width and height; zero lets the window choose.
    pub window: (i32, i32),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            switches: SWITCHES.map(|(_, default)| default),
            animation: Animation::default(),
            colours: Colours::default(),
            pack: String::new(),
            size: Size::default(),
            window: (0, 0),
        }
    }
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    /// A file that makes no sense is moved aside, so that saving never overwrites it.
    pub fn load(path: &Path) -> Result<Self, Error> {
        let cannot_read = |error| Error::CannotRead {
            path: path.into(),
            cause: files::cause(&error),
        };
        Self::parse(&read(path).map_err(cannot_read)?).map_err(|error| {
            let path = files::keep_aside(path).unwrap_or_else(|_| path.into());
            Error::SettingsKeptAside { path, error }
        })
    }

    fn parse(text: &str) -> Result<Self, lenient_toml::Error> {
        if text.len() as u64 > lenient_toml::MAX_BYTES {
            return Err(lenient_toml::Error {
                line: 1,
                mistake: Mistake::TooLarge,
            });
        }
        let mut settings = Self::default();
        for entry in lenient_toml::parse(text)?
            .iter()
            .filter(|entry| entry.text() != Ok(""))
        {
            settings.take(entry)?;
        }
        Ok(settings)
    }

    /// Unknown keys may be a newer version's, and are left alone.
    fn take(&mut self, entry: &Entry) -> Result<(), lenient_toml::Error> {
        let length = || Ok(entry.number()?.min(LONGEST_WINDOW) as i32);
        match own_spelling(&entry.key) {
            "animation" => self.animation = entry.one_of(&ANIMATIONS)?,
            "number-colors" => self.colours = entry.one_of(&COLOURS)?,
            "pack" => self.pack = entry.text()?.to_owned(),
            "size" => {
                let sizes = Size::CLASSIC
                    .map(|size| size.columns().to_string())
                    .to_vec();
                let size = entry
                    .number()
                    .ok()
                    .and_then(|side| Size::square(side as usize));
                self.size = size.ok_or_else(|| entry.expected(Expected::OneOf(sizes)))?;
            }
            "window-width" => self.window.0 = length()?,
            "window-height" => self.window.1 = length()?,
            key => {
                if let Some(index) = SWITCHES.iter().position(|(name, _)| *name == key) {
                    self.switches[index] = entry.one_of(&TRUTHS).or(entry.one_of(&TRUTHS[..2]))?;
                }
            }
        }
        Ok(())
    }

    fn values(&self) -> Vec<(&'static str, Value)> {
        let switches = SWITCHES
            .iter()
            .zip(self.switches)
            .map(|((key, _), on)| (*key, on.into()));
        let others = [
            (
                "animation",
                lenient_toml::name_of(&ANIMATIONS, self.animation).into(),
            ),
            (
                "number-colors",
                lenient_toml::name_of(&COLOURS, self.colours).into(),
            ),
            ("pack", self.pack.as_str().into()),
            ("size", (self.size.columns() as i64).into()),
            ("window-width", i64::from(self.window.0).into()),
            ("window-height", i64::from(self.window.1).into()),
        ];
        switches.chain(others).collect()
    }

    /// Writes what differs from `earlier`, atomically. Comments and other keys stay.
    pub fn save(&self, earlier: &Self, path: &Path) -> Result<(), Error> {
        let cannot_save = |cause| Error::CannotSave {
            path: path.into(),
            cause,
        };
        let failed = |error| cannot_save(files::cause(&error));
        let text = read(path).map_err(failed)?;
        let mut file = match (Self::parse(&text), text.parse::<DocumentMut>()) {
            (Ok(_), Ok(file)) => file,
            // It was spoiled while the game was open.
            _ => {
                let spoiled = Self::load(path).map(drop);
                return if path.exists() {
                    spoiled
                } else {
                    self.save(earlier, path).and(spoiled)
                };
            }
        };
        for ((key, mut value), (_, before)) in self.values().into_iter().zip(earlier.values()) {
            let written = file
                .iter_mut()
                .find(|(name, _)| own_spelling(&lenient_toml::normal_key(name)) == key);
            match written.and_then(|(_, item)| item.as_value_mut()) {
                Some(old) if value.to_string() != before.to_string() => {
                    value.decor_mut().clone_from(old.decor());
                    *old = value;
                }
                Some(_) => {}
                None => {
                    file.insert(key, Item::Value(value));
                }
            }
        }
        // A file that is a link into the player's dotfiles stays one.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        target
            .parent()
            .map_or(Ok(()), files::create_own_folder)
            .map_err(failed)?;
        glib::file_set_contents(target, file.to_string().as_bytes())
            .map_err(|error| cannot_save(error.message().to_owned()))
    }
}

fn own_spelling(key: &str) -> &str {
    if key == "number-colours" {
        "number-colors"
    } else {
        key
    }
}

/// A file that is not there is an empty one.
fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => return Err(io::ErrorKind::InvalidInput.into()),
        Err(error) if files::is_absent(&error) => {}
        // Well past the limit, since UTF-16 halves when it is decoded.
        _ => {
            fs::File::open(path)?
                .take(4 * lenient_toml::MAX_BYTES)
                .read_to_end(&mut bytes)?;
        }
    }
    Ok(lenient_toml::decode(&bytes))
}
