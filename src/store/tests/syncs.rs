//! How often the disk is synced, counted by strace on a worker that is fed as in real play.

use std::thread::sleep;

use super::*;

const PLAYER: &str = "QUINZE_TEST_PLAYER";
const SECONDS: u64 = 60;

/// Five moves a second, then only the clock, then a win. Each part ends with a line on the output.
fn play(path: &Path) {
    let (store, _errors) = StoreWorker::start(path);
    let mut game = unfinished();
    for direction in [Up, Down].into_iter().cycle().take(5 * SECONDS as usize) {
        game.progress.moves.push(direction);
        store.change(save(game.clone()));
        sleep(Duration::from_millis(200));
    }
    println!("end of part");
    for _ in 0..SECONDS {
        game.progress.time += Duration::from_secs(1);
        store.change(save(game.clone()));
        sleep(Duration::from_secs(1));
    }
    println!("end of part");
    wait(store.record(record("pets", 1), Some(Slot::Main)));
    println!("end of part");
}

#[test]
#[ignore = "takes two minutes, and needs strace"]
fn syncs_are_rare_in_play_and_absent_while_the_player_thinks() {
    if let Some(path) = std::env::var_os(PLAYER) {
        return play(path.as_ref());
    }
    let (home, path) = games_db();
    let mut strace = home.command("strace");
    strace
        .args(["-f", "-e", "trace=write,/sync"])
        .arg(std::env::current_exe().unwrap())
        .args(["syncs_are_rare", "--ignored", "--nocapture"])
        .env(PLAYER, path);
    let trace = String::from_utf8(strace.output().unwrap().stderr).unwrap();
    let parts = trace.split("end of part");
    let syncs: Vec<_> = parts
        .map(|part| part.matches("sync(").count() as u64)
        .collect();
    let [playing, thinking, winning, _] = syncs[..] else {
        panic!("{trace}");
    };
    println!("Syncs: {playing} in {SECONDS} s of play, {thinking} in thought, {winning} for a win");
    assert!(playing <= SECONDS && thinking == 0 && winning > 0);
}
