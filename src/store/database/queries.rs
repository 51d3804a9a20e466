//! Reading and writing the game in progress and the finished ones.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Row, Transaction, params, params_from_iter};

use super::Database;
use crate::board::Size;
use crate::board::notation::{read_moves, write_moves};
use crate::game::record::{History, PackName, Rank, Record, SavedGame, Score};
use crate::game::{Progress, Provenance};
use crate::store::Error;

/// The columns that both tables have, in the order of `game_values` and `read_game`.
const GAME: &str = "pack, pack_name, deal, moves, milliseconds, ranked, undo_used";

impl Database {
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
                .is_ranked()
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
            let mut rows = scores.query([size.columns()])?;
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

    pub(in crate::store) fn rows<T>(
        &self,
        sql: &str,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|db| db.prepare(sql)?.query_map([], &read)?.collect())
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
        progress.is_ranked().into(),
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
        moves,
        move_times: None,
        undone,
        time,
        undo_used,
        ..Progress::new(
            deal,
            if ranked {
                Provenance::Dealt
            } else {
                Provenance::Given
            },
        )
    };
    Ok(Some(SavedGame {
        pack: PackName {
            id: text(0)?,
            name: text(1)?,
        },
        frame: Default::default(),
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
        progress.deal.size().columns() as i64,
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
        params![milliseconds(progress), progress.deal.size().columns()],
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
