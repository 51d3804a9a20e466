//! A hundred thousand finished games.

use crate::probe::{QUINZE, Remote, Running, command, compare, percentile};
use crate::support::desktop::Desktop;
use crate::support::home::write;

pub fn run() {
    let (few, many) = (Desktop::default(), Desktop::default());
    let [_, path] = [&few, &many].map(|desktop| {
        let path = desktop.home.path().join("data/quinze/games.db");
        write(&path, include_bytes!("../../tests/fixtures/games-1.db"));
        path
    });
    let fill = "WITH RECURSIVE game(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM game WHERE n < 100000)
                INSERT INTO records SELECT NULL, pack, pack_name, deal, printf('%.150c', 'L'),
                    20000 + n * 7919 % 90000, 1, 0, finished + n, 4, 150 FROM game, records WHERE id = 1";
    rusqlite::Connection::open(path)
        .unwrap()
        .execute_batch(fill)
        .unwrap();
    // The first launch upgrades the file.
    for desktop in [&many, &few] {
        let game = Running::quinze(desktop, &[]);
        println!(
            "upgraded and read after {:.0} ms",
            game.timings("store", 1)[0]
        );
    }
    compare([
        ("100,000 records", &many, command(&many, QUINZE)),
        ("1 record", &few, command(&few, QUINZE)),
    ]);

    let open = |_| {
        let game = Running::quinze(&many, &[]);
        game.megabytes();
        println!("history read after {:.0} ms", game.timings("store", 1)[0]);
        Remote::new(&many).activate("records");
        game.timings("records", 1)[0]
    };
    println!(
        "Records window drawn, with its figures, after {:.0} ms",
        percentile((0..7).map(open).collect(), 50)
    );
}
