//! Games to store, and ways to store and read them, for these tests and others.

mod damage;
mod export;
mod kills;
mod records;
mod settings;
mod syncs;
mod versions;
mod worker;

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::database::Database;
use super::spool::Spool;
use super::worker::StoreWorker;
use super::{Change, Error, Remembered, Slot};
use crate::board::Direction::*;
use crate::game::record::{Category, PackName, Record, SavedGame};
use crate::game::{Progress, Provenance};
use crate::support::home::Home;

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/games-1.db");

/// A ranked 3×3 of two moves.
pub fn record(pack: &str, seconds: u64) -> Record {
    let deal = Progress::new("1 2 3/4 5 6/0 7 8".parse().unwrap(), Provenance::Dealt);
    let progress = Progress {
        move_times: None,
        moves: vec![Left, Left],
        time: Duration::from_secs(seconds),
        ..deal
    };
    let pack = PackName {
        id: pack.into(),
        name: pack.into(),
    };
    Record {
        finished: 1_798_156_800,
        game: SavedGame {
            pack,
            frame: Default::default(),
            progress,
        },
    }
}

pub fn unfinished() -> SavedGame {
    let game = record("lego", 7).game;
    let progress = Progress {
        moves: vec![Down],
        undone: vec![Up, Left],
        undo_used: true,
        ..game.progress
    };
    SavedGame { progress, ..game }
}

/// Does what `play` asks as one run of the game, and returns all that was reported.
pub fn run(path: &Path, play: impl FnOnce(&StoreWorker)) -> Vec<Error> {
    let (store, errors) = StoreWorker::start(path);
    play(&store);
    drop(store);
    std::iter::from_fn(|| errors.try_recv().ok()).collect()
}

pub fn add_records(path: &Path, records: impl IntoIterator<Item = Record>) {
    let add = |store: &StoreWorker| {
        for record in records {
            drop(store.record(record, None));
        }
    };
    assert_eq!(run(path, add), []);
}

/// What the next launch finds.
pub fn remembered(path: &Path) -> Remembered {
    let (store, errors) = StoreWorker::start(path);
    let remembered = wait(store.remembered());
    assert_eq!(errors.try_recv().ok(), None);
    remembered.unwrap()
}

fn wait<T>(future: impl Future<Output = T>) -> T {
    glib::MainContext::new().block_on(future)
}

fn save(game: SavedGame) -> Change {
    Change::Save(Slot::Main, Some(game))
}

/// That of [`record`].
fn category() -> Category {
    record("", 0).game.progress.category()
}

/// The times of the records in that category, oldest first.
fn seconds(path: &Path) -> Vec<u64> {
    let scores = Database::new(path).history(category()).unwrap().scores;
    scores.iter().map(|score| score.time.as_secs()).collect()
}

fn spooled(path: &Path) -> usize {
    Spool::beside(path).stamps().unwrap().len()
}

fn games_db() -> (Home, PathBuf) {
    let home = Home::default();
    let path = home.path().join("data/quinze/games.db");
    (home, path)
}

/// A lock that the statements take lasts as long as the connection.
fn execute(path: &Path, sql: &str) -> rusqlite::Connection {
    let connection = rusqlite::Connection::open(path).unwrap();
    connection.execute_batch(sql).unwrap();
    connection
}

/// Version 1 with the records 1 to `count`, of which record N took N seconds.
fn write_many_of_version_1(path: &Path, count: u64) {
    crate::support::home::write(path, VERSION_1);
    let sql = format!(
        "UPDATE records SET milliseconds = 1000;
         WITH RECURSIVE game(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM game WHERE n < {count})
         INSERT INTO records SELECT n, pack, pack_name, deal, moves, n * 1000, 1, 0, finished, 3, 2
         FROM game, records WHERE id = 1"
    );
    execute(path, &sql);
}
