use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use rand::{Rng, SeedableRng};

use super::database::Database;
use super::settings::{Animation, Settings, Switch};
use super::worker::StoreWorker;
use super::{Error, export};
use crate::board::Direction::*;
use crate::board::Size;
use crate::game::Progress;
use crate::game::Provenance;
use crate::game::record::{PackName, Rank, Record, SavedGame};
use crate::support::desktop::Process;
use crate::support::home::{Home, write};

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

fn unfinished() -> SavedGame {
    let game = record("lego", 7).game;
    let progress = Progress {
        move_times: None,
        moves: vec![Down],
        undone: vec![Up, Left],
        undo_used: true,
        ..game.progress
    };
    SavedGame { progress, ..game }
}

fn database() -> (Home, std::path::PathBuf, Database) {
    let home = Home::default();
    let path = home.path().join("data/quinze/games.db");
    let database = Database::new(&path);
    (home, path, database)
}

fn execute(path: &Path, sql: &str) {
    rusqlite::Connection::open(path)
        .unwrap()
        .execute_batch(sql)
        .unwrap();
}

#[test]
fn a_database_of_version_1_opens_whole() {
    let (_home, path, database) = database();
    write(&path, include_bytes!("../../tests/fixtures/games-1.db"));
    assert_eq!(database.saved_game(), Ok(Some(unfinished())));
    assert_eq!(database.record(1), Ok(Some(record("pets", 12))));
    assert_eq!(
        database.finish(&record("pets", 5)),
        Ok(Some(Rank {
            place: 1,
            of: 2,
            fewest_moves: false
        }))
    );
}

#[test]
fn reading_creates_nothing_and_finishing_ends_the_saved_game() {
    let (_home, path, database) = database();
    assert_eq!((database.saved_game(), path.exists()), (Ok(None), false));
    database.set_saved_game(Some(&unfinished())).unwrap();
    database.add(None, &record("guided", 9)).unwrap();
    assert_eq!(database.saved_game(), Ok(Some(unfinished())));
    assert_eq!(
        database.finish(&record("pets", 9)),
        Ok(Some(Rank {
            place: 2,
            of: 2,
            fewest_moves: false
        }))
    );
    assert_eq!(database.saved_game(), Ok(None));
}

#[test]
fn a_saved_game_that_the_rules_reject_is_not_trusted() {
    let (_home, path, database) = database();
    for change in [
        "moves = 'R'",
        "moves = 'L2', undone = ''",
        "undone = '?'",
        "deal = '1 2 3/4 5 6/8 7 0'",
        "milliseconds = -1",
    ] {
        database.set_saved_game(Some(&unfinished())).unwrap();
        execute(&path, &format!("UPDATE saved_game SET {change}"));
        assert_eq!(database.saved_game(), Err(Error::BadSavedGame), "{change}");
    }
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let (_home, path, database) = database();
    database.add(None, &record("pets", 1)).unwrap();
    execute(&path, "PRAGMA user_version = 99; DROP TABLE saved_game");
    let (bytes, database) = (
        fs::read(&path).unwrap(),
        Database::recovering(&path, |_| panic!()),
    );
    assert_eq!(
        database.finish(&record("pets", 1)),
        Err(Error::NewerDatabase(path.clone()))
    );
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_damaged_database_is_moved_aside_byte_for_byte() {
    let (_home, path, database) = database();
    database.add(None, &record("pets", 1)).unwrap();
    let sound = fs::read(&path).unwrap();
    execute(&path, "DROP TABLE records");
    let scribbled = [&sound[..4096], &vec![0xab; sound.len() - 4096]].concat();
    for (copy, bytes) in (1..).zip([
        b"hello".repeat(99),
        sound[..5000].to_vec(),
        scribbled,
        fs::read(&path).unwrap(),
    ]) {
        write(&path, &bytes);
        assert_eq!(
            export::records(&database).err(),
            Some(Error::DamagedDatabase(path.clone()))
        );
        let (store, errors) = StoreWorker::start(&path);
        store.tell(|database| database.finish(&record("pets", 1)).map(drop));
        drop(store);
        let aside = path.with_extension(format!("db.damaged-{copy}"));
        assert_eq!(fs::read(&aside).unwrap(), bytes);
        assert_eq!(errors.try_recv(), Ok(Error::DatabaseKeptAside(aside)));
        assert_eq!(export::records(&database).unwrap().len(), 1);
    }
}

#[test]
fn a_win_that_cannot_be_stored_at_once_is_stored_when_it_can_be() {
    let (_home, path, database) = database();
    write(path.parent().unwrap(), "a file in the way of the folder");
    let (store, errors) = StoreWorker::start(&path);
    drop(store.record(record("pets", 1), true));
    assert!(matches!(
        errors.recv_blocking(),
        Ok(Error::CannotSave { .. })
    ));
    fs::remove_file(path.parent().unwrap()).unwrap();
    store.save(Some(unfinished()));
    drop(store);
    assert_eq!(
        (database.record(1), database.saved_game()),
        (Ok(Some(record("pets", 1))), Ok(Some(unfinished())))
    );
}

#[test]
fn two_writers_and_a_reader_share_the_database() {
    let (_home, path, reader) = database();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                (0..25).for_each(|_| Database::new(&path).add(None, &record("pets", 1)).unwrap())
            });
        }
        let counts: Vec<_> = (0..50)
            .map(|_| export::records(&reader).unwrap().len())
            .collect();
        assert!(counts.is_sorted());
    });
    assert_eq!(export::records(&reader).unwrap().len(), 50);
}

/// Game N lasts N seconds. Each is saved after every move and then finished.
fn write_for_ever(path: &Path, played: &[crate::board::Direction]) -> ! {
    let (store, _errors) = StoreWorker::start(path);
    let finished = Database::new(path)
        .history(Size::CLASSIC[0])
        .unwrap()
        .scores
        .len() as u64;
    println!("ready");
    for number in finished.. {
        let mut record = record("pets", number);
        for moves in 0..played.len() {
            record.game.progress.moves = played[..moves].to_vec();
            store.save(Some(record.game.clone()));
            if moves % 2 == 1 {
                store.tell(|_| Ok(()));
            }
        }
        record.game.progress.moves = played.to_vec();
        glib::MainContext::new()
            .block_on(store.run(move |database| database.finish(&record)))
            .unwrap();
        println!("finished {}", number + 1);
    }
    unreachable!()
}

#[test]
fn a_writer_killed_at_any_moment_loses_and_doubles_no_game() {
    const WRITER: &str = "QUINZE_TEST_WRITER";
    let played = [Down, Down, Up, Up, Left, Left];
    if let Some(path) = std::env::var_os(WRITER) {
        write_for_ever(path.as_ref(), &played);
    }
    let (home, path, database) = database();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(8);
    let (mut finished, mut saves_seen) = (0, 0);
    for _ in 0..200 {
        let mut command = home.command(std::env::current_exe().unwrap());
        command
            .args(["a_writer_killed_at_any_moment", "--nocapture"])
            .env(WRITER, &path);
        let mut writer = Process::spawn(command.stdout(Stdio::piped()));
        let mut lines = BufReader::new(writer.0.stdout.take().unwrap())
            .lines()
            .map_while(Result::ok);
        lines.find(|line| line.ends_with("ready")).unwrap();
        std::thread::sleep(Duration::from_micros(random.random_range(0..40_000)));
        writer.0.kill().unwrap();
        writer.0.wait().unwrap();
        let promised = lines
            .filter_map(|line| line.strip_prefix("finished ")?.parse().ok())
            .last();

        let scores = database.history(Size::CLASSIC[0]).unwrap().scores;
        assert!(scores.len() >= promised.unwrap_or(finished));
        finished = scores.len();
        assert!(
            scores
                .iter()
                .map(|score| score.time.as_secs())
                .eq(0..finished as u64)
        );
        if let Some(SavedGame { progress, .. }) = database.saved_game().unwrap() {
            assert!(
                played.starts_with(&progress.moves) && progress.time.as_secs() == finished as u64
            );
            saves_seen += 1;
        }
    }
    assert!(finished > 0 && saves_seen > 0, "{finished} {saves_seen}");
}

#[test]
fn exports_keep_names_as_text() {
    let (_home, _, database) = database();
    database
        .add(None, &record("=1+1,\"\u{1b}\u{9b}", 12))
        .unwrap();
    let (records, mut csv, mut json) =
        (export::records(&database).unwrap(), Vec::new(), Vec::new());
    export::write_csv(&records, &mut csv).unwrap();
    assert_eq!(
        String::from_utf8(csv).unwrap(),
        "finished,pack,pack_name,size,milliseconds,moves,deal,solution,ranked,undo_used\n\
         2026-12-25T00:00:00Z,\"'=1+1,\"\"  \",\"'=1+1,\"\"  \",3,12000,2,1 2 3/4 5 6/0 7 8,L2,true,false\n"
    );
    crate::json::write(&records, &mut json).unwrap();
    assert!(
        String::from_utf8(json)
            .unwrap()
            .contains(r#""pack":"=1+1,\"\u001b\u009b""#)
    );
}

#[test]
fn settings_of_version_1_open_whole() {
    let home = Home::default();
    let path = home.path().join("settings.toml");
    let fixture = include_str!("../../tests/fixtures/settings-1.toml");
    write(&path, fixture);
    let (settings, fresh) = (
        Settings::load(&path).unwrap(),
        home.path().join("fresh.toml"),
    );
    settings.save(&Settings::default(), &fresh).unwrap();
    assert!(fs::read_to_string(fresh).unwrap().contains(fixture));
}

#[test]
fn settings_are_read_forgivingly_and_saving_keeps_comments_and_unknown_keys() {
    let home = Home::default();
    let path = home.path().join("settings.toml");
    write(
        &path,
        "\u{feff}# Mine\r\nSound = False # shh\r\nSIZE = \"5\"\r\nslide_rows = 'yes'\r\nfuture = [1]\r\nanimation = ''\r\n",
    );
    let earlier = Settings::load(&path).unwrap();
    assert_eq!(
        (
            earlier.is_on(Switch::Sound),
            earlier.is_on(Switch::SlideRows),
            earlier.size.columns()
        ),
        (false, true, 5)
    );

    let mut later = earlier.clone();
    later.set(Switch::Sound, true);
    later.animation = Animation::None;
    later.save(&earlier, &path).unwrap();
    assert_eq!(Settings::load(&path), Ok(later));
    let saved = fs::read_to_string(&path).unwrap();
    assert!(
        saved.starts_with("# Mine\nSound = true # shh\n") && saved.contains("future = [1]"),
        "{saved}"
    );
}

#[test]
fn settings_that_are_spoiled_while_the_game_is_open_are_kept_too() {
    let home = Home::default();
    let path = home.path().join("settings.toml");
    write(&path, "size = 12");
    let Err(Error::SettingsKeptAside { path: aside, .. }) =
        Settings::default().save(&Settings::default(), &path)
    else {
        panic!();
    };
    assert_eq!(
        (fs::read(aside).unwrap(), Settings::load(&path)),
        (b"size = 12".into(), Ok(Settings::default()))
    );
}

#[test]
fn folders_that_saving_creates_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let (home, path, database) = database();
    let settings = home.path().join("config/quinze/settings.toml");
    database.add(None, &record("pets", 1)).unwrap();
    Settings::default()
        .save(&Settings::default(), &settings)
        .unwrap();
    for file in [path, settings] {
        let folder = fs::metadata(file.parent().unwrap()).unwrap();
        assert_eq!(folder.permissions().mode() & 0o777, 0o700);
    }
}
