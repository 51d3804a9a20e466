//! `games.db`: opening it, waiting for it, and telling damage from other trouble.

mod committing;
mod records;
mod remembering;
mod rows;
mod salvage;
mod schema;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::Error;
use crate::files;

/// How long another process's lock is waited for. A write can afford to give up: it is spooled.
const READ_PATIENCE: Duration = Duration::from_secs(5);
const WRITE_PATIENCE: Duration = Duration::from_secs(1);
/// For all that is left to do once the game is quitting.
const CLOSING_PATIENCE: Duration = Duration::from_millis(300);
/// SQLite waits this long at a time, so that quitting is noticed.
const ONE_WAIT: Duration = Duration::from_millis(100);

/// Each call opens the file anew, so another process may write, move or replace it in between.
/// The journal is SQLite's default: with a write-ahead log, a read-only folder cannot be read.
pub struct Database {
    path: PathBuf,
    closing: Closing,
    /// Told where a damaged file went. Without it, a damaged file stays and is an error.
    on_kept_aside: Option<Box<dyn Fn(Error) + Send>>,
}

/// Lets another thread cut short the waiting for a lock.
#[derive(Clone, Debug, Default)]
pub(super) struct Closing(Arc<OnceLock<Instant>>);

impl Closing {
    pub fn begin(&self) {
        self.0.get_or_init(Instant::now);
    }

    fn is_overdue(&self) -> bool {
        let began = self.0.get();
        began.is_some_and(|began| began.elapsed() > CLOSING_PATIENCE)
    }
}

enum Failure {
    Newer,
    Damaged,
    Locked(String),
    /// A statement does not fit the schema, which may be the fault of either.
    Misfit(String),
    Other(String),
}

impl From<rusqlite::Error> for Failure {
    fn from(error: rusqlite::Error) -> Self {
        match (error.sqlite_error_code(), &error) {
            (Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase), _) => Self::Damaged,
            (Some(ErrorCode::DatabaseBusy), _) => Self::Locked(error.to_string()),
            (Some(ErrorCode::Unknown), _) | (_, rusqlite::Error::InvalidColumnName(_)) => {
                Self::Misfit(error.to_string())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Other(files::cause(&error))
    }
}

impl Database {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            closing: Closing::default(),
            on_kept_aside: None,
        }
    }

    pub(super) fn recovering(
        path: &Path,
        closing: Closing,
        on_kept_aside: impl Fn(Error) + Send + 'static,
    ) -> Self {
        Self {
            path: path.to_owned(),
            closing,
            on_kept_aside: Some(Box::new(on_kept_aside)),
        }
    }

    /// Reading neither creates the file nor migrates it.
    fn read<T>(&self, job: impl Fn(&Connection) -> Result<T, Failure>) -> Result<T, Error> {
        let attempt = || {
            if fs::metadata(&self.path).is_err_and(|error| files::is_absent(&error)) {
                return job(&schema::blank(schema::CURRENT)?);
            }
            let mut connection = self.open(OpenFlags::empty())?;
            transact(
                &mut connection,
                TransactionBehavior::Deferred,
                |db, version| {
                    if version == 0 {
                        return job(&schema::blank(schema::CURRENT)?);
                    }
                    schema::view_as_current(db, version)?;
                    job(db)
                },
            )
        };
        self.persist(READ_PATIENCE, attempt, |path, cause| Error::CannotRead {
            path,
            cause,
        })
    }

    fn write<T>(&self, job: impl Fn(&Connection) -> Result<T, Failure>) -> Result<T, Error> {
        let attempt = || {
            let mut connection = self.open(OpenFlags::SQLITE_OPEN_CREATE)?;
            // A spooled file is removed once it is committed, so the commit must be final.
            connection.pragma_update(None, "synchronous", "EXTRA")?;
            transact(
                &mut connection,
                TransactionBehavior::Exclusive,
                |db, version| {
                    schema::migrate(db, version, schema::CURRENT)?;
                    job(db)
                },
            )
        };
        self.persist(WRITE_PATIENCE, attempt, |path, cause| Error::CannotSave {
            path,
            cause,
        })
    }

    fn open(&self, flags: OpenFlags) -> rusqlite::Result<Connection> {
        // Even a reader must be able to write, to roll back what a killed writer left.
        let flags = flags | OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection = Connection::open_with_flags(&self.path, flags)?;
        let is_overdue = self.closing.is_overdue();
        connection.busy_timeout(if is_overdue { Duration::ZERO } else { ONE_WAIT })?;
        connection.pragma_update(None, "temp_store", "MEMORY")?;
        Ok(connection)
    }

    /// Whether it has every table and column of the version that it claims to be.
    fn has_its_schema(&self) -> Result<bool, Failure> {
        let check = |db: &Connection, version| {
            let expected = schema::columns(&schema::blank(version)?)?;
            match schema::columns(db).map_err(Failure::from) {
                Err(Failure::Misfit(_)) => Ok(false),
                found => Ok(found?.is_superset(&expected)),
            }
        };
        let mut connection = self.open(OpenFlags::empty())?;
        transact(&mut connection, TransactionBehavior::Deferred, check)
    }

    /// Tries again while the file is locked, and once more after replacing a damaged one.
    fn persist<T>(
        &self,
        patience: Duration,
        attempt: impl Fn() -> Result<T, Failure>,
        other: impl Fn(PathBuf, String) -> Error,
    ) -> Result<T, Error> {
        let began = Instant::now();
        let wait = || loop {
            match attempt() {
                Err(Failure::Locked(_))
                    if began.elapsed() < patience && !self.closing.is_overdue() => {}
                Err(Failure::Misfit(_)) if !self.has_its_schema()? => return Err(Failure::Damaged),
                result => return result,
            }
        };
        let result = match (wait(), &self.on_kept_aside) {
            (Err(Failure::Damaged), Some(tell)) => salvage::replace(&self.path).and_then(|aside| {
                tell(Error::DatabaseKeptAside(aside));
                wait()
            }),
            (result, _) => result,
        };
        result.map_err(|failure| match failure {
            Failure::Newer => Error::NewerDatabase(self.path.clone()),
            Failure::Damaged => Error::DamagedDatabase(self.path.clone()),
            Failure::Locked(cause) | Failure::Misfit(cause) | Failure::Other(cause) => {
                other(self.path.clone(), cause)
            }
        })
    }
}

/// The job is told the file's version, which is not a newer one.
fn transact<T>(
    connection: &mut Connection,
    behavior: TransactionBehavior,
    job: impl FnOnce(&Connection, usize) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let db = connection.transaction_with_behavior(behavior)?;
    let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = usize::try_from(version).map_err(|_| Failure::Damaged)?;
    if version > schema::CURRENT {
        return Err(Failure::Newer);
    } else if version == 0 && db.prepare("SELECT 1 FROM sqlite_master")?.exists([])? {
        return Err(Failure::Damaged);
    }
    let result = job(&db, version)?;
    db.commit()?;
    Ok(result)
}
