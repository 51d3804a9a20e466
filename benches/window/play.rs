//! The cost of an input, of doing nothing, and of playing for a long time.

use std::time::Duration;

use crate::probe::{QUINZE, Remote, Running, command, percentile, press};
use crate::support::desktop::Desktop;

pub fn run() {
    let desktop = Desktop::default();
    let press = |keys: &str| press(&desktop, 20, keys);
    let rest = |game: &Running, state: &str| {
        // GTK's own timers, such as the one that hides the focus ring, run out first.
        std::thread::sleep(Duration::from_secs(20));
        println!(
            "CPU in 10 s, {state}: {:.2} ms",
            game.cpu_ms_over(Duration::from_secs(10))
        );
    };
    let game = Running::quinze(&desktop, &["--size", "8"]);
    rest(&game, "just opened");
    press("Return");
    game.timings("deal", 1);
    press(&"Left Up Right Down ".repeat(250));
    let timings = game.timings("input", 1000);
    println!(
        "input to widgets on 8×8: median {:.2} ms, 99th percentile {:.2} ms",
        percentile(timings.clone(), 50),
        percentile(timings, 99)
    );
    press("p");
    rest(&game, "paused");

    let remote = Remote::new(&desktop);
    remote.activate("start-stop");
    for round in 1..=1000 {
        let pack = ["pets", "scenery", "lego", "numbers"][round % 4];
        let mut launch = command(&desktop, QUINZE);
        assert!(
            launch
                .args([
                    "--pack",
                    pack,
                    "--position",
                    "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"
                ])
                .status()
                .unwrap()
                .success()
        );
        game.timings("deal", round + 1);
        press("Left");
        game.timings("input", 1000 + round);
        if round == 100 || round == 1000 {
            println!(
                "after {round} games won, each in another pack: {:.1} MB",
                game.megabytes()
            );
        }
    }
}
