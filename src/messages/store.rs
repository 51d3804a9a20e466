//! Trouble with the settings and the games database.

use std::path::Path;

use super::{mistake, path, printable};
use crate::base::i18n::{fill, gettext};
use crate::store;

pub fn error(error: &store::Error) -> String {
    use store::Error::*;
    let about = |sentence, file: &Path, cause: &str| {
        fill(
            sentence,
            &[("file", &path(file)), ("cause", &printable(cause))],
        )
    };
    match error {
        NewerDatabase(file) => about(
            gettext(
                "{file} is from a newer version of Quinze and was left untouched. Games are not saved until you update.",
            ),
            file,
            "",
        ),
        DamagedDatabase(file) => about(gettext("The games database {file} is damaged."), file, ""),
        CannotUpgrade(file) => about(
            gettext(
                "{file} could not be brought up to date without changing your records, so it was left untouched.",
            ),
            file,
            "",
        ),
        DatabaseKeptAside(file) => about(
            gettext(
                "The games database was damaged, so what could be read was copied to a new one. The old one is kept as {file}.",
            ),
            file,
            "",
        ),
        BadSavedGame => {
            gettext("The saved game has a move that is not allowed, so it cannot be resumed.")
        }
        BadSetting { path, error } => about(
            fill(
                // Translators: {cause} is one or two whole sentences.
                gettext("Line {line} of {file} was ignored: {cause}"),
                &[("line", &error.line)],
            ),
            path,
            &mistake(&error.mistake),
        ),
        SettingsKeptAside { path, error } => about(
            fill(
                gettext(
                    // Translators: {cause} is one or two whole sentences.
                    "The preferences could not be read and are kept as {file}. Line {line}: {cause}",
                ),
                &[("line", &error.line)],
            ),
            path,
            &mistake(&error.mistake),
        ),
        CannotRead { path, cause } => about(gettext("Cannot read {file}: {cause}."), path, cause),
        CannotSave { path, cause } => about(
            gettext("Cannot save to {file}: {cause}. You can still play."),
            path,
            cause,
        ),
    }
}
