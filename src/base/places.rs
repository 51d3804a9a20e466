//! Where the player's files are.

use std::io;
use std::path::PathBuf;

use directories::BaseDirs;

const FOLDER: &str = "quinze";
const PACKS: &str = "puzzles";

#[derive(Clone, Debug)]
pub struct Places {
    pub packs: PathBuf,
    pub system_packs: Vec<PathBuf>,
    pub settings: PathBuf,
    pub games: PathBuf,
    pub children: PathBuf,
    pub thumbnails: PathBuf,
}

impl Places {
    /// Fails only for an account that has no home folder.
    pub fn find() -> io::Result<Self> {
        let base = BaseDirs::new().ok_or(io::ErrorKind::NotFound)?;
        let data = base.data_dir().join(FOLDER);
        // The XDG specification says to pass over relative entries; GLib does not.
        let system = glib::system_data_dirs()
            .into_iter()
            .filter(|folder| folder.is_absolute());
        Ok(Self {
            packs: data.join(PACKS),
            system_packs: system
                .map(|folder| folder.join(FOLDER).join(PACKS))
                .collect(),
            settings: base.config_dir().join(FOLDER).join("settings.toml"),
            games: data.join("games.db"),
            children: data.join("children.toml"),
            thumbnails: base.cache_dir().join(FOLDER).join("thumbnails"),
        })
    }

    /// The player's, then the system's.
    pub fn pack_folders(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.packs).chain(&self.system_packs)
    }
}
