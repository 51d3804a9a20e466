//! A new user's home folder and environment.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

const FOLDERS: [(&str, &str); 5] = [
    ("XDG_DATA_HOME", "data"),
    ("XDG_CONFIG_HOME", "config"),
    ("XDG_CACHE_HOME", "cache"),
    ("XDG_STATE_HOME", "state"),
    ("XDG_RUNTIME_DIR", "run"),
];

/// What a caller may set for a backtrace or a longer run.
const PASSED_ON: [&str; 3] = ["PATH", "RUST_BACKTRACE", "QUINZE_TEST_ACTIONS"];

pub struct Home(TempDir);

impl Default for Home {
    fn default() -> Self {
        let home = tempfile::Builder::new()
            .prefix("quinze-")
            .tempdir()
            .unwrap();
        for (_, folder) in FOLDERS {
            fs::DirBuilder::new()
                .mode(0o700)
                .create(home.path().join(folder))
                .unwrap();
        }
        Self(home)
    }
}

impl Home {
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn packs(&self) -> PathBuf {
        self.path().join("data/quinze/puzzles")
    }

    pub fn system_packs(&self) -> PathBuf {
        self.path().join("system/quinze/puzzles")
    }

    /// With no display, no bus and nothing of the caller's own session.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let passed_on = PASSED_ON
            .iter()
            .filter_map(|name| Some((name, std::env::var_os(name)?)));
        command
            .env_clear()
            .envs(passed_on)
            .envs(FOLDERS.map(|(name, folder)| (name, self.path().join(folder))))
            .env(
                "XDG_DATA_DIRS",
                format!("{}/system:/usr/share", self.path().display()),
            )
            .env("HOME", self.path())
            .env("LC_ALL", "C.UTF-8")
            .env(
                "PULSE_SERVER",
                format!("unix:{}/run/pulse/native", self.path().display()),
            )
            .current_dir(self.path());
        command
    }
}

/// Creates the folders on the way too.
pub fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}
