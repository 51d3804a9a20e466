//! Order, locks and disks that take nothing.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::time::SystemTime;

use super::*;
use crate::game::daily::{DailyResult, Day};
use crate::game::speed::Solve;
use crate::store::PackChoices;
use crate::store::settings::Settings;
use crate::support::home::write;
use crate::support::wait_until;

#[test]
fn reading_creates_nothing() {
    let (_home, path) = games_db();
    assert_eq!(remembered(&path), Remembered::default());
    assert!(seconds(&path).is_empty() && !path.parent().unwrap().exists());
}

#[test]
fn a_win_empties_only_the_slot_that_it_ends() {
    let (_home, path) = games_db();
    let daily = Slot::Daily(Day::today());
    run(&path, |store| {
        store.change(save(unfinished()));
        store.change(Change::Save(daily, Some(unfinished())));
        drop(store.record(record("guided", 1), None));
        drop(store.record(record("pets", 2), Some(daily)));
    });
    assert_eq!(remembered(&path).games, [(Slot::Main, unfinished())].into());
    assert_eq!(seconds(&path), [1, 2]);
}

#[test]
fn a_read_sees_the_changes_before_it_and_none_after() {
    let (_home, path) = games_db();
    let (store, _errors) = StoreWorker::start(&path);
    let game = |second| {
        let mut game = unfinished();
        game.progress.time = Duration::from_secs(second);
        game
    };
    let ask = |second| {
        store.change(save(game(second)));
        if second % 5 == 0 {
            store.change(Change::Lesson("trap".into(), 1));
        }
        (second, store.remembered())
    };
    for (second, answer) in (0..30).map(ask).collect::<Vec<_>>() {
        assert_eq!(wait(answer).unwrap().games[&Slot::Main], game(second));
    }
}

#[test]
fn changes_add_up_alike_in_the_spool_and_in_the_database() {
    let (_home, path) = games_db();
    add_records(&path, [record("pets", 1)]);
    let result = |moves| DailyResult {
        time: Duration::ZERO,
        moves,
        was_helped: false,
        is_punctual: true,
    };
    let hidden = PackChoices {
        is_hidden: true,
        ..PackChoices::default()
    };
    let (day, other) = (Day::today(), Category::default());
    let changes = [
        save(unfinished()),
        Change::Save(Slot::Main, None),
        Change::Daily(day, result(80)),
        Change::Daily(day, result(60)),
        Change::Solve(category(), Solve::Dnf),
        Change::Solve(other, Solve::Dnf),
        Change::NewSession(other),
        Change::Solve(category(), Solve::Time(Duration::ZERO)),
        Change::Pack("pets".into(), hidden),
        Change::Pack("pets".into(), PackChoices::default()),
        Change::Lesson("trap".into(), 3),
        Change::Lesson("trap".into(), 2),
    ];
    let expected = Remembered {
        dailies: [(day, result(80))].into(),
        sessions: [(category(), vec![Solve::Dnf, Solve::Time(Duration::ZERO)])].into(),
        lessons: [("trap".into(), 3)].into(),
        ..Remembered::default()
    };
    let writer = execute(&path, "BEGIN IMMEDIATE");
    let (mut store, _errors) = StoreWorker::start(&path);
    changes.into_iter().for_each(|change| store.change(change));
    let from_spool = store.remembered();
    store.finish();
    assert_eq!(wait(from_spool).as_ref(), Some(&expected));
    drop(writer);
    assert_eq!((remembered(&path), spooled(&path)), (expected, 0));
}

#[test]
fn quitting_does_not_wait_for_a_lock_and_the_next_launch_records_the_win_once() {
    let (_home, path) = games_db();
    run(&path, |store| store.change(save(unfinished())));
    let lock = execute(&path, "BEGIN EXCLUSIVE");
    let errors = run(&path, |store| {
        drop(store.record(record("pets", 1), Some(Slot::Main)));
    });
    assert!(matches!(errors[..], [Error::CannotSave { .. }]));
    drop(lock);
    for _launch in 0..2 {
        assert_eq!(remembered(&path), Remembered::default());
        assert_eq!(seconds(&path), [1]);
    }
}

#[test]
fn a_move_is_spooled_while_a_read_is_stuck_and_replaces_the_one_before() {
    let (_home, path) = games_db();
    let (store, _errors) = StoreWorker::start(&path);
    let (_release, stuck) = std::sync::mpsc::channel::<()>();
    drop(store.read(move |_| Ok(stuck.recv())));
    let spool = Spool::beside(&path);
    for _move in 0..3 {
        let before = spool.stamps().unwrap();
        store.change(save(unfinished()));
        let is_replaced = |now: Vec<_>| now.len() == 1 && now != before;
        wait_until("the save", || is_replaced(spool.stamps().unwrap()));
    }
    assert!(!path.exists());
}

#[test]
fn a_spooled_file_that_comes_back_is_not_taken_again() {
    let (_home, path) = games_db();
    add_records(&path, [record("pets", 1)]);
    let lock = execute(&path, "BEGIN EXCLUSIVE");
    run(&path, |store| {
        drop(store.record(record("pets", 2), None));
        store.change(Change::Solve(category(), Solve::Dnf));
    });
    drop(lock);
    let files = fs::read_dir(Spool::beside(&path).folder()).unwrap();
    let files: Vec<_> = files
        .map(|file| file.unwrap().path())
        .map(|file| (fs::read(&file).unwrap(), file))
        .collect();
    for _power_cut in 0..2 {
        files.iter().for_each(|(bytes, file)| write(file, bytes));
        assert_eq!(remembered(&path).sessions[&category()], [Solve::Dnf]);
        assert_eq!((seconds(&path), spooled(&path)), (vec![1, 2], 0));
    }
}

#[test]
fn an_old_torn_file_is_dropped_but_one_being_written_or_from_a_newer_version_stays() {
    let (_home, path) = games_db();
    let file = |number: u8| path.with_file_name(format!("games.pending/{number:024x}.json"));
    for (number, text) in (1..).zip(["", "{\"save\":", "\0\0", "{\"future\":{}}", "{\"save\":"]) {
        write(file(number), text);
    }
    for number in 1..=4 {
        let file = fs::File::open(file(number)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    add_records(&path, [record("pets", 1)]);
    assert!(seconds(&path) == [1] && spooled(&path) == 2 && file(4).exists() && file(5).exists());
}

/// A win, a later game and a setting, none of which could be written until just now.
fn fail_to_store(home: &Home, path: &Path) -> (StoreWorker, PathBuf) {
    let (folder, settings) = (path.parent().unwrap(), home.path().join("config/quinze"));
    for folder in [folder, &settings] {
        write(folder, "a file in the way of the folder");
    }
    let (store, errors) = StoreWorker::start(path);
    assert_eq!(
        wait(store.record(record("pets", 1), Some(Slot::Main))),
        None
    );
    store.change(save(unfinished()));
    let mut changed = Settings::default();
    changed.pack = "lego".into();
    let file = settings.join("settings.toml");
    store.save_settings(changed, Settings::default(), file.clone());
    for folder in [folder, &settings] {
        let error = errors.recv_blocking();
        assert!(matches!(error, Ok(Error::CannotSave { path, .. }) if path.starts_with(folder)));
        fs::remove_file(folder).unwrap();
    }
    (store, file)
}

#[test]
fn what_could_not_be_stored_is_tried_again_unasked() {
    let (home, path) = games_db();
    let (_store, settings) = fail_to_store(&home, &path);
    wait_until("the win", || seconds(&path) == [1]);
    wait_until("the setting", || Settings::load(&settings).0.pack == "lego");
}

#[test]
fn what_could_not_be_stored_is_tried_again_at_exit() {
    let (home, path) = games_db();
    let (store, settings) = fail_to_store(&home, &path);
    drop(store);
    assert_eq!(seconds(&path), [1]);
    assert_eq!(remembered(&path).games, [(Slot::Main, unfinished())].into());
    assert_eq!(Settings::load(&settings).0.pack, "lego");
}

#[test]
fn a_win_is_committed_unasked_once_a_lock_is_gone() {
    let (_home, path) = games_db();
    add_records(&path, [record("pets", 1)]);
    let lock = execute(&path, "BEGIN EXCLUSIVE");
    let (store, _errors) = StoreWorker::start(&path);
    assert_eq!(wait(store.record(record("pets", 2), None)), None);
    drop(lock);
    wait_until("the win", || seconds(&path) == [1, 2]);
}

#[test]
fn two_writers_and_a_reader_share_the_database() {
    let (_home, path) = games_db();
    std::thread::scope(|scope| {
        for first in [0, 25] {
            let win_all = move |store: &StoreWorker| {
                for second in first..first + 25 {
                    drop(store.record(record("pets", second), None));
                }
            };
            let path = &path;
            scope.spawn(move || run(path, win_all));
        }
        assert!((0..50).map(|_| seconds(&path).len()).is_sorted());
    });
    remembered(&path);
    let mut all = seconds(&path);
    all.sort();
    assert!(all.into_iter().eq(0..50));
}

#[test]
fn folders_that_saving_creates_are_for_their_owner_alone() {
    let (home, path) = games_db();
    let settings = home.path().join("config/quinze/settings.toml");
    run(&path, |store| {
        store.change(save(unfinished()));
        store.save_settings(Settings::default(), Settings::default(), settings.clone());
    });
    for file in [path, settings] {
        let folder = fs::metadata(file.parent().unwrap()).unwrap();
        assert_eq!(folder.permissions().mode() & 0o777, 0o700);
    }
}
