//! What outlasts the window: `settings.toml` and `games.db`.

pub mod database;
pub mod export;
pub mod settings;
#[cfg(test)]
pub mod tests;
pub mod worker;

use std::path::PathBuf;

use crate::lenient_toml;

/// None of these stops the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    NewerDatabase(PathBuf),
    DamagedDatabase(PathBuf),
    /// A damaged database was moved here.
    DatabaseKeptAside(PathBuf),
    /// The rules reject the saved game.
    BadSavedGame,
    SettingsKeptAside {
        path: PathBuf,
        error: lenient_toml::Error,
    },
    /// The cause is in the system's own words.
    CannotRead {
        path: PathBuf,
        cause: String,
    },
    CannotSave {
        path: PathBuf,
        cause: String,
    },
}
