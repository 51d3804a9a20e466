//! `games.db`: opening it, bringing it up to date, and moving it aside when it is damaged.

mod queries;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::Error;
use crate::files;

/// Step N takes the schema from version N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

/// Each call opens the file anew, so another process may write, move or replace it in between.
/// The journal is SQLite's default: with a write-ahead log, a read-only folder cannot be read.
pub struct Database {
    path: PathBuf,
    /// Told where a damaged file went. Without it, a damaged file stays and is an error.
    on_kept_aside: Option<Box<dyn Fn(Error) + Send>>,
}

enum Failure {
    Newer,
    Damaged,
    Other(String),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // The statements are fixed, so one that does not fit means a spoiled schema.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
            | None => Self::Damaged,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Database {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            on_kept_aside: None,
        }
    }

    pub fn recovering(path: &Path, on_kept_aside: impl Fn(Error) + Send + 'static) -> Self {
        Self {
            on_kept_aside: Some(Box::new(on_kept_aside)),
            ..Self::new(path)
        }
    }

    /// Reading never creates the file.
    fn read<T: Default>(
        &self,
        job: impl Fn(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let attempt = || {
            if fs::metadata(&self.path).is_err_and(|error| files::is_absent(&error)) {
                return Ok(T::default());
            }
            self.transact(OpenFlags::empty(), TransactionBehavior::Deferred, &job)
        };
        self.recover(attempt, |path, cause| Error::CannotRead { path, cause })
    }

    fn write<T: Default>(
        &self,
        job: impl Fn(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let attempt = || {
            let folder = self.path.parent().map_or(Ok(()), files::create_own_folder);
            folder.map_err(|error| Failure::Other(files::cause(&error)))?;
            self.transact(
                OpenFlags::SQLITE_OPEN_CREATE,
                TransactionBehavior::Immediate,
                &job,
            )
        };
        self.recover(attempt, |path, cause| Error::CannotSave { path, cause })
    }

    fn transact<T: Default>(
        &self,
        flags: OpenFlags,
        behavior: TransactionBehavior,
        job: impl Fn(&Transaction) -> rusqlite::Result<T>,
    ) -> Result<T, Failure> {
        // Even a reader must be able to write, to roll back what a killed writer left.
        let mut connection = Connection::open_with_flags(
            &self.path,
            flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX,
        )?;
        connection.busy_timeout(Duration::from_secs(5))?;
        let db = connection.transaction_with_behavior(behavior)?;
        let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let version = usize::try_from(version).map_err(|_| Failure::Damaged)?;
        let steps = MIGRATIONS.get(version..).ok_or(Failure::Newer)?;
        if version == 0 && db.prepare("SELECT 1 FROM sqlite_master")?.exists([])? {
            return Err(Failure::Damaged);
        } else if version == 0 && flags.is_empty() {
            return Ok(T::default());
        }
        for step in steps {
            db.execute_batch(step)?;
            db.pragma_update(None, "user_version", MIGRATIONS.len())?;
        }
        let result = job(&db)?;
        db.commit()?;
        Ok(result)
    }

    fn recover<T>(
        &self,
        attempt: impl Fn() -> Result<T, Failure>,
        other: impl Fn(PathBuf, String) -> Error,
    ) -> Result<T, Error> {
        let mut result = attempt();
        let tell = self
            .on_kept_aside
            .as_ref()
            .filter(|_| matches!(result, Err(Failure::Damaged)));
        if let Some((tell, Ok(aside))) = tell.map(|tell| (tell, files::keep_aside(&self.path))) {
            // Left behind, these would be applied to the new file.
            for suffix in ["-journal", "-wal"] {
                let _ = fs::rename(
                    files::suffixed(&self.path, suffix),
                    files::suffixed(&aside, suffix),
                );
            }
            tell(Error::DatabaseKeptAside(aside));
            result = attempt();
        }
        result.map_err(|failure| match failure {
            Failure::Newer => Error::NewerDatabase(self.path.clone()),
            Failure::Damaged => Error::DamagedDatabase(self.path.clone()),
            Failure::Other(cause) => other(self.path.clone(), cause),
        })
    }
}
