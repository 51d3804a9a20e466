//! Spoiled rows, pages and files.

use std::fs;

use super::*;
use crate::game::daily::Day;
use crate::store::export;
use crate::support::home::write;

const PAGE: usize = 4096;

/// Uses the database as the game does, and returns what is reported.
fn launch_and_win(path: &Path) -> Vec<Error> {
    run(path, |store| {
        wait(store.remembered()).unwrap();
        wait(store.record(record("pets", 0), None)).unwrap();
        wait(store.read(export::records)).unwrap();
    })
}

fn assert_is_replaced(path: &Path, damaged: &[u8]) {
    write(path, damaged);
    let aside = path.with_extension("db.damaged-1");
    assert_eq!(
        launch_and_win(path),
        [Error::DatabaseKeptAside(aside.clone())]
    );
    assert_eq!(fs::read(&aside).unwrap(), damaged);
    fs::remove_file(aside).unwrap();
}

/// The file with the page zeroed on which `text` first stands.
fn without_page_of(path: &Path, text: &str) -> Vec<u8> {
    let mut bytes = fs::read(path).unwrap();
    let has_text = |page: &&mut [u8]| page.windows(text.len()).any(|each| each == text.as_bytes());
    bytes.chunks_mut(PAGE).find(has_text).unwrap().fill(0);
    bytes
}

#[test]
fn a_saved_game_that_the_rules_reject_is_reported_and_costs_only_itself() {
    let (_home, path) = games_db();
    let daily = Slot::Daily(Day::today());
    for change in [
        "moves = 'R'",
        "moves = 'L2', undone = ''",
        "undone = '?'",
        "deal = '1 2 3/4 5 6/8 7 0'",
        "milliseconds = -1",
        "mode = 'daily'",
        "help = 'much'",
    ] {
        run(&path, |store| {
            store.change(save(unfinished()));
            store.change(Change::Save(daily, Some(unfinished())));
        });
        execute(
            &path,
            &format!("UPDATE saved_games SET {change} WHERE slot = 'main'"),
        );
        let errors = run(&path, |store| {
            let games = wait(store.remembered()).unwrap().games;
            assert_eq!(games, [(daily, unfinished())].into());
        });
        assert_eq!(errors, [Error::BadSavedGame], "{change}");
    }
}

#[test]
fn a_spoiled_frame_or_timing_does_not_cost_the_game() {
    let (_home, path) = games_db();
    run(&path, |store| store.change(save(unfinished())));
    execute(
        &path,
        "UPDATE saved_games SET frame = '?', move_times = '[1, 2]'",
    );
    assert_eq!(remembered(&path).games[&Slot::Main], unfinished());
}

#[test]
fn a_row_that_cannot_be_converted_is_no_damage() {
    let (_home, path) = games_db();
    add_records(&path, [record("lego", 1), record("pets", 2)]);
    execute(
        &path,
        "UPDATE records SET pack = CAST(x'ff' AS TEXT) WHERE id = 1",
    );
    assert_eq!(
        (launch_and_win(&path), seconds(&path)),
        (vec![], vec![2, 0])
    );
}

#[test]
fn a_migration_that_fails_is_no_damage_and_changes_nothing() {
    let (_home, path) = games_db();
    write(&path, VERSION_1);
    execute(&path, "CREATE TABLE lessons (in_the_way)");
    let bytes = fs::read(&path).unwrap();
    let errors = run(&path, |store| drop(store.record(record("pets", 1), None)));
    assert!(
        matches!(errors[..], [Error::CannotSave { .. }]),
        "{errors:?}"
    );
    assert_eq!((fs::read(&path).unwrap(), spooled(&path)), (bytes, 1));
}

#[test]
fn a_damaged_database_is_moved_aside_byte_for_byte_but_not_by_the_command_line() {
    let (_home, path) = games_db();
    add_records(&path, [record("pets", 1)]);
    let sound = fs::read(&path).unwrap();
    execute(&path, "DROP TABLE records");
    let column = sound
        .windows(9)
        .position(|each| each == b"finished ")
        .unwrap();
    for damaged in [
        fs::read(&path).unwrap(),
        b"hello".repeat(99),
        sound[..5000].to_vec(),
        [&sound[..PAGE], &vec![0xab; sound.len() - PAGE]].concat(),
        [&sound[..column], &[0xff], &sound[column + 1..]].concat(),
        // The header's schema format.
        [&sound[..47], &[9], &sound[48..]].concat(),
    ] {
        write(&path, &damaged);
        let error = export::records(&Database::new(&path)).err();
        assert_eq!(error, Some(Error::DamagedDatabase(path.clone())));
        assert_is_replaced(&path, &damaged);
        assert_eq!(seconds(&path).last(), Some(&0));
    }
}

#[test]
fn a_zeroed_page_of_the_saved_game_costs_no_record_in_either_version() {
    let (_home, path) = games_db();
    for is_migrated in [false, true] {
        write_many_of_version_1(&path, 2000);
        if is_migrated {
            run(&path, |store| store.change(Change::DeleteRecord(0)));
            execute(&path, "VACUUM");
        }
        assert_is_replaced(&path, &without_page_of(&path, "lego"));
        assert!(seconds(&path).into_iter().eq((1..=2000).chain([0])));
    }
}

#[test]
fn a_zeroed_page_of_records_costs_only_the_records_on_it() {
    let (_home, path) = games_db();
    write_many_of_version_1(&path, 2000);
    execute(
        &path,
        "UPDATE records SET pack_name = 'lost' WHERE id = 1000",
    );
    assert_is_replaced(&path, &without_page_of(&path, "lost"));
    let kept = seconds(&path);
    let lost: Vec<_> = (1..=2000).filter(|id| !kept.contains(id)).collect();
    let is_one_page = lost.last().unwrap() - lost[0] < 100;
    assert!(lost.contains(&1000) && is_one_page, "{lost:?}");
    assert_eq!(remembered(&path).games[&Slot::Main], unfinished());
}

#[test]
fn a_file_that_is_cut_short_or_has_lost_its_version_keeps_what_is_there() {
    let (_home, path) = games_db();
    write_many_of_version_1(&path, 2000);
    let sound = fs::read(&path).unwrap();
    execute(&path, "PRAGMA user_version = 0");
    assert_is_replaced(&path, &fs::read(&path).unwrap());
    assert_eq!(seconds(&path).len(), 2001);
    assert_is_replaced(&path, &sound[..sound.len() / 2]);
    assert!((900..1100).contains(&seconds(&path).len()));
}

#[test]
fn a_link_to_a_damaged_database_stays_a_link() {
    let (home, path) = games_db();
    let target = home.path().join("synced.db");
    write(&target, b"hello".repeat(99));
    fs::create_dir(path.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&target, &path).unwrap();
    let aside = target.with_extension("db.damaged-1");
    assert_eq!(launch_and_win(&path), [Error::DatabaseKeptAside(aside)]);
    assert!(path.is_symlink() && seconds(&target) == [0]);
}
