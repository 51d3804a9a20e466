//! Every released format, and one from the future.

use std::fs;

use super::*;
use crate::board::Frame;
use crate::board::deal::Shuffle;
use crate::game::daily::{DailyResult, Day};
use crate::game::speed::Solve;
use crate::game::{Help, Mode};
use crate::store::PackChoices;
use crate::support::home::write;

const PLAYED: &[u8] = include_bytes!("../../../tests/fixtures/games-1-played.db");

fn day() -> Day {
    "2026-12-25".parse().unwrap()
}

/// With every field away from its default, and a run of eleven moves.
pub(super) fn wide_record() -> Record {
    let deal = "1 2 3 4 5 6 7 8 9 10 11 12/0 13 14 15 16 17 18 19 20 21 22 23";
    let mut record = record("user:Quay.jpg", 9);
    record.game.frame = Frame::new((0.1234, 0.7), 1.5);
    record.game.progress = Progress {
        shuffle: Shuffle::Light,
        mode: Mode::Speed,
        help: Help::Teacher,
        moves: vec![Left; 11],
        move_times: Some((0..11).map(|n| Duration::from_millis(n * 250)).collect()),
        time: Duration::from_millis(2500),
        undo_used: true,
        ..Progress::new(deal.parse().unwrap(), Provenance::Repeated)
    };
    record
}

/// Something in every table.
fn everything() -> Remembered {
    let mut daily = unfinished();
    daily.progress.mode = Mode::Daily {
        day: day(),
        is_punctual: true,
    };
    let mut wide = wide_record().game;
    wide.progress.undone.extend(wide.progress.moves.pop());
    wide.progress.move_times.as_mut().unwrap().pop();
    let result = DailyResult {
        time: Duration::from_millis(61_500),
        moves: 80,
        was_helped: true,
        is_punctual: false,
    };
    let solves = vec![Solve::Time(Duration::from_secs(9)), Solve::Dnf];
    let choices = PackChoices {
        name: Some("Kai für alle".into()),
        frame: Some(wide.frame),
        is_hidden: true,
    };
    Remembered {
        sessions: [(wide.progress.category(), solves)].into(),
        games: [(Slot::Main, wide), (Slot::Daily(day()), daily)].into(),
        dailies: [(day().plus(-1), result)].into(),
        packs: [("lego".into(), choices)].into(),
        lessons: [("trap".into(), 3)].into(),
    }
}

fn store_everything(store: &StoreWorker) {
    let all = everything();
    drop(store.record(wide_record(), None));
    for (slot, game) in all.games {
        store.change(Change::Save(slot, Some(game)));
    }
    for (day, result) in all.dailies {
        store.change(Change::Daily(day, result));
    }
    for (category, solves) in all.sessions {
        store.change(Change::NewSession(category));
        for solve in solves {
            store.change(Change::Solve(category, solve));
        }
    }
    for (pack, choices) in all.packs {
        store.change(Change::Pack(pack, choices));
    }
    for (lesson, rounds) in all.lessons {
        store.change(Change::Lesson(lesson, rounds));
    }
    store.change(Change::DeleteRecord(2));
}

fn assert_has_everything(path: &Path) {
    assert_eq!(remembered(path), everything());
    assert_eq!(Database::new(path).record(1), Ok(Some(wide_record())));
    assert_eq!(spooled(path), 0);
}

#[test]
fn everything_that_is_stored_comes_back() {
    let (_home, path) = games_db();
    assert_eq!(run(&path, store_everything), []);
    assert_has_everything(&path);
}

#[test]
fn a_database_of_version_2_opens_whole() {
    let (_home, path) = games_db();
    write(&path, include_bytes!("../../../tests/fixtures/games-2.db"));
    assert_has_everything(&path);
}

#[test]
fn a_spool_of_version_2_is_taken_whole() {
    let (_home, path) = games_db();
    let files = include_str!("../../../tests/fixtures/pending-2.jsonl").lines();
    for (number, file) in (1..).zip(files) {
        let name = format!("games.pending/{number:024x}.json");
        write(path.with_file_name(name), file);
    }
    assert_has_everything(&path);
}

#[test]
fn version_1_is_read_without_a_byte_changing_and_reads_the_same_once_migrated() {
    let (_home, path) = games_db();
    let database = Database::new(&path);
    let read = || {
        let exported = crate::store::export::records(&database).unwrap();
        (
            remembered(&path),
            [1, 2, 3].map(|id| database.record(id).unwrap()),
            database.history(category()).unwrap().scores,
            database.categories().unwrap(),
            database.best_times(category().size).unwrap(),
            serde_json::to_value(exported).unwrap(),
        )
    };
    for released in [VERSION_1, PLAYED] {
        write(&path, released);
        let before = read();
        assert_eq!(fs::read(&path).unwrap(), released);
        assert_eq!(
            run(&path, |store| store.change(Change::DeleteRecord(9))),
            []
        );
        execute(&path, "SELECT * FROM saved_games");
        assert_eq!(read(), before);
    }
}

#[test]
fn a_ranked_game_of_version_1_is_a_dealt_one_and_is_ranked_against() {
    let (_home, path) = games_db();
    write(&path, VERSION_1);
    assert_eq!(remembered(&path).games, [(Slot::Main, unfinished())].into());
    assert_eq!(Database::new(&path).record(1), Ok(Some(record("pets", 12))));
    let (store, _errors) = StoreWorker::start(&path);
    let rank = wait(store.record(record("pets", 5), None)).unwrap();
    assert_eq!((rank.place, rank.of), (1, 2));
}

#[test]
fn an_unranked_game_of_version_1_is_a_given_one_with_the_default_frame_and_no_times() {
    let (_home, path) = games_db();
    write(&path, PLAYED);
    let record = Database::new(&path).record(3).unwrap().unwrap();
    for game in [&record.game, &remembered(&path).games[&Slot::Main]] {
        let progress = &game.progress;
        assert_eq!(
            (progress.provenance, game.frame, &progress.move_times),
            (Provenance::Given, Frame::default(), &None)
        );
    }
}

#[test]
fn migrating_frees_no_id_of_a_deleted_record() {
    let (_home, path) = games_db();
    write(&path, PLAYED);
    execute(&path, "DELETE FROM records WHERE id = 3");
    add_records(&path, [record("pets", 1)]);
    assert_eq!(Database::new(&path).record(4), Ok(Some(record("pets", 1))));
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let (_home, path) = games_db();
    write(&path, VERSION_1);
    execute(&path, "PRAGMA user_version = 99; DROP TABLE saved_game");
    let bytes = fs::read(&path).unwrap();
    let errors = run(&path, |store| drop(store.record(record("pets", 1), None)));
    assert_eq!(errors, [Error::NewerDatabase(path.clone())]);
    assert_eq!(fs::read(&path).unwrap(), bytes);
}
