//! `games.db`: the game in progress and every finished one.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::types::Value;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, Row, Transaction};
use rusqlite::{TransactionBehavior, params, params_from_iter};

use super::Error;
use crate::board::Size;
use crate::board::notation::{read_moves, write_moves};
use crate::files;
use crate::game::Progress;
use crate::game::record::{History, PackName, Rank, Record, SavedGame, Score};

/// Step N takes the schema from version N to N + 1. A released step never changes.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

/// The columns that both tables have, in the order of `game_values` and `read_game`.
const GAME: &str = "pack, pack_name, deal, moves, milliseconds, ranked, undo_used";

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

    pub fn saved_game(&self) -> Result<Option<SavedGame>, Error> {
        let sql = format!("SELECT {GAME}, undone FROM saved_game");
        let row = self.read(|db| db.query_row(&sql, [], read_game).optional())?;
        let unfinished =
            |game: &SavedGame| game.progress.replay().is_some_and(|end| !end.is_solved());
        row.map(|game| game.filter(unfinished).ok_or(Error::BadSavedGame))
            .transpose()
    }

    pub fn set_saved_game(&self, game: Option<&SavedGame>) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM saved_game", [])?;
            if let Some(game) = game {
                let redo: Vec<_> = game.progress.undone.iter().rev().copied().collect();
                let sql = format!(
                    "INSERT INTO saved_game ({GAME}, undone) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                );
                let values = game_values(game)
                    .into_iter()
                    .chain([write_moves(&redo).into()]);
                db.execute(&sql, params_from_iter(values))?;
            }
            Ok(())
        })
    }

    /// Stores the record and ends the saved game, both or neither. An unranked game has no rank.
    pub fn finish(&self, record: &Record) -> Result<Option<Rank>, Error> {
        self.write(|db| {
            let rank = record
                .game
                .progress
                .ranked
                .then(|| rank(db, &record.game.progress));
            insert(db, None, record)?;
            db.execute("DELETE FROM saved_game", [])?;
            rank.transpose()
        })
    }

    /// Leaves the saved game alone. With an `id`, puts a deleted record back.
    pub fn add(&self, id: Option<i64>, record: &Record) -> Result<(), Error> {
        self.write(|db| insert(db, id, record))
    }

    pub fn delete(&self, id: i64) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM records WHERE id = ?", [id])
                .map(drop)
        })
    }

    pub fn record(&self, id: i64) -> Result<Option<Record>, Error> {
        let sql = format!("SELECT {GAME}, '', finished FROM records WHERE id = ?");
        let read = |row: &Row| Ok((read_game(row)?, row.get("finished")?));
        let row = self.read(|db| db.query_row(&sql, [id], read).optional())?;
        let won = |game: &SavedGame| game.progress.replay().is_some_and(|end| end.is_solved());
        Ok(row.and_then(|(game, finished)| {
            Some(Record {
                finished,
                game: game.filter(won)?,
            })
        }))
    }

    /// The scores at one size, oldest first, and the packs that they were made in.
    pub fn history(&self, size: Size) -> Result<History, Error> {
        self.read(|db| {
            let mut history = History::default();
            let mut known: HashMap<String, usize> = HashMap::new();
            let mut name = db.prepare("SELECT pack_name FROM records WHERE id = ?")?;
            let mut scores = db.prepare(
                "SELECT id, pack, finished, milliseconds, move_count, ranked, undo_used
                 FROM records WHERE size = ? ORDER BY id DESC",
            )?;
            let mut rows = scores.query([size.side()])?;
            while let Some(row) = rows.next()? {
                let (id, pack) = (row.get(0)?, row.get_ref(1)?.as_str()?);
                let index = known.get(pack).copied().unwrap_or(history.packs.len());
                if index == history.packs.len() {
                    known.insert(pack.to_owned(), index);
                    let name = name.query_row([id], |row| row.get(0))?;
                    history.packs.push(PackName {
                        id: pack.to_owned(),
                        name,
                    });
                }
                history.scores.push(Score {
                    id,
                    pack: index,
                    finished: row.get(2)?,
                    time: Duration::from_millis(row.get::<_, i64>(3)?.unsigned_abs()),
                    moves: row.get::<_, i64>(4)?.unsigned_abs() as usize,
                    ranked: row.get(5)?,
                    undo_used: row.get(6)?,
                });
            }
            history.scores.reverse();
            Ok(history)
        })
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|db| db.prepare(sql)?.query_map([], &read)?.collect())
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
            let folder = self.path.parent().map_or(Ok(()), fs::create_dir_all);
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

fn milliseconds(progress: &Progress) -> i64 {
    progress.time.as_millis().try_into().unwrap_or(i64::MAX)
}

fn game_values(game: &SavedGame) -> [Value; 7] {
    let progress = &game.progress;
    [
        game.pack.id.clone().into(),
        game.pack.name.clone().into(),
        progress.deal.to_string().into(),
        write_moves(&progress.moves).into(),
        milliseconds(progress).into(),
        progress.ranked.into(),
        progress.undo_used.into(),
    ]
}

/// `None` for a row that is well stored but holds no game.
fn read_game(row: &Row) -> rusqlite::Result<Option<SavedGame>> {
    let text = |column: usize| row.get::<_, String>(column);
    let time = u64::try_from(row.get::<_, i64>(4)?);
    let (Ok(deal), Some(moves), Ok(time), Some(mut undone)) = (
        text(2)?.parse(),
        read_moves(&text(3)?),
        time,
        read_moves(&text(7)?),
    ) else {
        return Ok(None);
    };
    undone.reverse();
    let (time, ranked, undo_used) = (Duration::from_millis(time), row.get(5)?, row.get(6)?);
    let progress = Progress {
        deal,
        moves,
        undone,
        time,
        ranked,
        undo_used,
    };
    Ok(Some(SavedGame {
        pack: PackName {
            id: text(0)?,
            name: text(1)?,
        },
        progress,
    }))
}

fn insert(db: &Transaction, id: Option<i64>, record: &Record) -> rusqlite::Result<()> {
    let progress = &record.game.progress;
    let sql = format!(
        "INSERT OR IGNORE INTO records ({GAME}, id, finished, size, move_count)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    );
    let (size, moves) = (
        progress.deal.size().side() as i64,
        progress.moves.len() as i64,
    );
    let own = [id.into(), record.finished.into(), size.into(), moves.into()];
    db.execute(
        &sql,
        params_from_iter(game_values(&record.game).into_iter().chain(own)),
    )
    .map(drop)
}

fn rank(db: &Transaction, progress: &Progress) -> rusqlite::Result<Rank> {
    db.query_row(
        "SELECT count(*) FILTER (WHERE milliseconds <= ?), count(*),
                min(move_count) FILTER (WHERE NOT undo_used)
         FROM records WHERE size = ? AND ranked",
        params![milliseconds(progress), progress.deal.size().side()],
        |row| {
            let fewest: Option<i64> = row.get(2)?;
            let beats = |fewest| !progress.undo_used && (progress.moves.len() as i64) < fewest;
            Ok(Rank {
                place: row.get::<_, usize>(0)? + 1,
                of: row.get::<_, usize>(1)? + 1,
                fewest_moves: fewest.is_some_and(beats),
            })
        },
    )
}
