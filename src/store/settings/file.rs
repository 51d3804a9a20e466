//! `settings.toml`: reading what can be read of it, and writing only what changed.

use std::fs;
use std::io::{self, Read};
use std::path::Path;

use toml_edit::{DocumentMut, Item};

use super::{Settings, own_spelling};
use crate::base::files;
use crate::base::lenient_toml::{self, Entry, Mistake};
use crate::store::Error;

/// A file with more lines that are not TOML is something else than settings.
const MOST_UNREADABLE_LINES: usize = 30;

struct Contents {
    /// With each unreadable line made a comment.
    document: DocumentMut,
    entries: Vec<Entry>,
    mistakes: Vec<lenient_toml::Error>,
}

impl Settings {
    /// A bad line costs only itself. A file that makes no sense at all is moved aside, so that
    /// saving never overwrites it.
    pub fn load(path: &Path) -> (Self, Vec<Error>) {
        let contents = read(path)
            .map_err(|error| Error::CannotRead {
                path: path.into(),
                cause: files::cause(&error),
            })
            .and_then(|text| {
                parse(&text).map_err(|error| Error::SettingsKeptAside {
                    path: files::keep_aside(path).unwrap_or_else(|_| path.into()),
                    error,
                })
            });
        let mut settings = Self::default();
        let (entries, mut mistakes) = match contents {
            Ok(contents) => (contents.entries, contents.mistakes),
            Err(error) => return (settings, vec![error]),
        };
        for entry in entries.iter().filter(|entry| entry.text() != Ok("")) {
            mistakes.extend(settings.take(entry).err());
        }
        mistakes.sort_by_key(|mistake| mistake.line);
        let errors = mistakes.into_iter().map(|error| Error::BadSetting {
            path: path.into(),
            error,
        });
        (settings, errors.collect())
    }

    /// Writes what differs from `earlier`, atomically. Comments and other keys stay.
    pub(in crate::store) fn save(
        &self,
        earlier: &Self,
        path: &Path,
        on_kept_aside: impl FnOnce(Error),
    ) -> Result<(), Error> {
        let cannot_save = |cause| Error::CannotSave {
            path: path.into(),
            cause,
        };
        let failed = |error| cannot_save(files::cause(&error));
        let mut document = match parse(&read(path).map_err(failed)?) {
            Ok(contents) => contents.document,
            // It was spoiled while the game was open.
            Err(error) => {
                on_kept_aside(Error::SettingsKeptAside {
                    path: files::keep_aside(path).map_err(failed)?,
                    error,
                });
                DocumentMut::new()
            }
        };
        self.write_into(&mut document, earlier);
        // A file that is a link into the player's dotfiles stays one.
        let target = files::link_target(path);
        let folder = target.parent().map_or(Ok(()), files::create_own_folder);
        folder.map_err(failed)?;
        glib::file_set_contents(target, document.to_string().as_bytes())
            .map_err(|error| cannot_save(error.message().to_owned()))
    }

    fn write_into(&self, document: &mut DocumentMut, earlier: &Self) {
        for ((key, mut value), (_, before)) in self.values().into_iter().zip(earlier.values()) {
            let written = document
                .iter_mut()
                .filter(|(name, _)| own_spelling(&lenient_toml::normal_key(name)) == key)
                .last();
            match written {
                Some(_) if value.to_string() == before.to_string() => {}
                Some((_, item)) => {
                    if let Some(old) = item.as_value() {
                        value.decor_mut().clone_from(old.decor());
                    }
                    *item = Item::Value(value);
                }
                None => {
                    document.insert(key, Item::Value(value));
                }
            }
        }
    }
}

/// Passes over one unreadable line after another. The error is the first of too many.
fn parse(text: &str) -> Result<Contents, lenient_toml::Error> {
    let whole_file = |mistake| lenient_toml::Error { line: 1, mistake };
    if text.len() as u64 > lenient_toml::MAX_BYTES {
        return Err(whole_file(Mistake::TooLarge));
    }
    let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
    let mut mistakes = Vec::new();
    while mistakes.len() <= MOST_UNREADABLE_LINES {
        let text = lines.concat();
        match lenient_toml::parse(&text) {
            Ok(entries) => {
                let document = text.parse().map_err(|error: toml_edit::TomlError| {
                    whole_file(Mistake::Syntax(error.message().into()))
                })?;
                return Ok(Contents {
                    document,
                    entries,
                    mistakes,
                });
            }
            Err(mistake) => {
                if let Some(line) = lines.get_mut(mistake.line - 1) {
                    line.insert_str(0, "# ");
                }
                mistakes.push(mistake);
            }
        }
    }
    Err(mistakes.swap_remove(0))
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
