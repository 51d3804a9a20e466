//! Each test runs itself again as a writer, and kills that.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::board::Direction;
use crate::support::desktop::Process;
use crate::support::wait_until;

const WRITER: &str = "QUINZE_TEST_WRITER";
const PLAYED: [Direction; 6] = [Down, Down, Up, Up, Left, Left];

/// Kills the writer when `choose_moment` returns, and gives the lines that it printed once ready.
fn kill_writer(test: &str, home: &Home, path: &Path, choose_moment: impl FnOnce()) -> Vec<String> {
    let mut command = home.command(std::env::current_exe().unwrap());
    command.args([test, "--nocapture"]).env(WRITER, path);
    let mut writer = Process::spawn(command.stdout(Stdio::piped()));
    let output = BufReader::new(writer.0.stdout.take().unwrap());
    let mut lines = output.lines().map_while(Result::ok);
    lines.find(|line| line.ends_with("ready")).unwrap();
    choose_moment();
    writer.0.kill().unwrap();
    writer.0.wait().unwrap();
    lines.collect()
}

/// Game N lasts N seconds. Each is saved after every move and then won.
fn play_for_ever(path: &Path) {
    let (store, _errors) = StoreWorker::start(path);
    let history = wait(store.read(|database| database.history(category())));
    println!("ready");
    for number in history.unwrap().scores.len() as u64.. {
        let mut record = record("pets", number);
        for moves in 0..PLAYED.len() {
            record.game.progress.moves = PLAYED[..moves].to_vec();
            store.change(save(record.game.clone()));
            wait(store.remembered());
        }
        record.game.progress.moves = PLAYED.to_vec();
        wait(store.record(record, Some(Slot::Main))).unwrap();
        println!("{}", number + 1);
    }
}

#[test]
fn a_writer_killed_at_any_moment_loses_and_doubles_no_game() {
    if let Some(path) = std::env::var_os(WRITER) {
        return play_for_ever(path.as_ref());
    }
    let (home, path) = games_db();
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let (mut finished, mut saves_seen) = (0, 0);
    for _ in 0..100 {
        let pause = || std::thread::sleep(Duration::from_micros(random.random_range(0..40_000)));
        let printed = kill_writer("a_writer_killed_at_any_moment", &home, &path, pause);
        let promised = printed
            .last()
            .map_or(finished, |line| line.parse().unwrap());

        let saved = remembered(&path).games.remove(&Slot::Main);
        let times = seconds(&path);
        finished = times.len() as u64;
        assert!(finished >= promised && times.into_iter().eq(0..finished));
        if let Some(SavedGame { progress, .. }) = saved {
            assert!(PLAYED.starts_with(&progress.moves) && progress.time.as_secs() == finished);
            saves_seen += 1;
        }
    }
    assert!(finished > 0 && saves_seen > 0, "{finished} {saves_seen}");
}

#[test]
fn a_migration_killed_at_any_moment_loses_nothing() {
    const RECORDS: u64 = 20_000;
    if let Some(path) = std::env::var_os(WRITER) {
        let (store, _errors) = StoreWorker::start(path.as_ref());
        drop(store.record(record("pets", RECORDS + 1), None));
        println!("ready");
        loop {
            std::thread::park();
        }
    }
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let mut interrupted = 0;
    for attempt in 0..8 {
        let (home, path) = games_db();
        write_many_of_version_1(&path, RECORDS);
        let (journal, length) = (
            path.with_extension("db-journal"),
            path.metadata().unwrap().len(),
        );
        let has_begun = || journal.exists() || path.metadata().unwrap().len() != length;
        kill_writer("a_migration_killed_at_any_moment", &home, &path, || {
            wait_until("the migration", has_begun);
            std::thread::sleep(attempt * Duration::from_micros(random.random_range(0..12_000)));
        });
        interrupted += usize::from(journal.exists());
        assert_eq!(remembered(&path).games[&Slot::Main], unfinished());
        assert!(seconds(&path).into_iter().eq(1..=RECORDS + 1));
    }
    assert!(interrupted > 0);
}
