//! The subcommands, run with no display and no bus.

pub mod support;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use support::home::{Home, write};
use support::screen::Screenshot;

const PHOTO: &[u8] = include_bytes!("../puzzles/lego/lego.jpg");

fn quinze(home: &Home, arguments: &[&str]) -> Command {
    let mut command = home.command(env!("CARGO_BIN_EXE_quinze"));
    command.args(arguments);
    command
}

/// The status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

fn run(home: &Home, arguments: &[&str]) -> (i32, String, String) {
    outcome(&mut quinze(home, arguments))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_seed_gives_the_same_deals_in_every_release() {
    let home = Home::default();
    assert_eq!(
        run(&home, &["deal", "--seed", "1"]).1,
        "6 4 7 8/13 10 5 14/12 15 1 3/2 11 9 0\n"
    );
    let largest = u64::MAX.to_string();
    assert_eq!(
        run(
            &home,
            &[
                "deal",
                "--seed",
                &largest,
                "--size",
                "3",
                "--missing",
                "random",
                "--count",
                "2"
            ]
        )
        .1,
        "3 9 2/1 4 7/0 6 5\n7 6 5/1 2 9/3 0 8\n"
    );
}

#[test]
fn with_no_display_it_says_so_in_one_line_and_exits_1() {
    for arguments in [&[][..], &["--guided"]] {
        let (status, out, error) = run(&Home::default(), arguments);
        assert_eq!((status, out.as_str(), error.lines().count()), (1, "", 1));
        assert!(error.contains("display"));
    }
}

#[test]
fn wrong_usage_exits_2_and_bad_input_1_with_its_cause() {
    let home = Home::default();
    for (arguments, status, cause) in [
        (&["--size", "13"][..], 2, "2 to 12 columns"),
        (&["--seed", "1", "--position", "0"], 2, "--position"),
        (&["--guided", "--size", "3"], 2, "--guided"),
        (&["solve", "--jsno"], 2, "--jsno"),
        (&["records", "--json", "--csv"], 2, "--csv"),
        (&["pack"], 2, "slice"),
        (&["--\x1b]0;title\x07"], 2, "--\u{fffd}]0;title\u{fffd}"),
        (&["--pack", "a\u{2067}b"], 1, "“a\u{fffd}b”"),
        (&["--speed", "--daily"], 2, "--daily"),
        (&["--shuffle", "hard"], 2, "medium"),
        (&["deal", "--daily", "2027-02-29"], 2, "no such date"),
        (&["deal", "--daily", "--seed", "1"], 2, "--daily"),
        (&["solve", "--goal", "snail"], 2, "snake, spiral"),
        (&["solve", "4x4#123"], 1, "random seed"),
        (&["explain", "1 2 3/4 5 6/8 7 0"], 1, "--goal snake"),
        (&["--position", "1 2 3/4 5 6/8 7 0"], 1, "unsolvable"),
        (&["--pack", "nothing\x1b[2J"], 1, "“nothing\u{fffd}[2J”"),
        (&["solve", "1 2 3/4 5 5/7 8 0"], 1, "Tile 5 is repeated"),
        (
            &["pack", "add", "gone.png"],
            1,
            "gone.png: It cannot be read",
        ),
    ] {
        let (actual, out, error) = run(&home, arguments);
        assert!(
            actual == status && out.is_empty() && error.contains(cause),
            "{arguments:?}: {actual} {error}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let home = Home::default();
    let mut command = quinze(&home, &["deal", "--count", "999999999999"]);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn solve_answers_each_line_as_it_comes_and_a_bad_one_stops_no_other() {
    let home = Home::default();
    let mut command = quinze(&home, &["solve", "--json"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut ask = |line: &str| {
        write!(input, "{line}\r\n\r\n").unwrap();
        parsed(&output.next().unwrap().unwrap())
    };
    let first = ask("\u{feff}3x3:8,2,0,4,6,1,3,7,5");
    assert_eq!(
        [&first["position"], &first["length"], &first["optimal"]],
        [&json!("8 2 0/4 6 1/3 7 5"), &json!(24), &json!(true)]
    );
    assert!(
        ask("1 2 3/4 5 6/8 7 0")["error"]
            .as_str()
            .unwrap()
            .contains("unsolvable")
    );
    assert_eq!(ask("1 2 3/4 5 6/0 7 8")["moves"], "L2");
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert_eq!(
        run(&home, &["solve", "- 2 3\n1 5 6\n4 7 8"]).1,
        "U2L2\t4 moves, optimal\n"
    );
}

#[test]
fn a_date_and_an_easy_seed_give_the_same_deal_in_every_release() {
    let home = Home::default();
    let easy = |shuffle| vec!["--seed", "1", "--size", "4x3", "--shuffle", shuffle];
    for (arguments, deal) in [
        (
            vec!["--daily", "1969-12-31"],
            "0 9 5 7/12 13 15 1/2 14 11 6/10 3 8 4",
        ),
        (
            vec!["--daily", "2026-12-25"],
            "3 5 10 6/2 15 8 11/13 1 4 12/9 7 14 0",
        ),
        (
            vec!["--daily", "2028-02-29"],
            "1 10 14 2/7 8 3 5/4 9 11 12/15 0 13 6",
        ),
        (easy("light"), "1 3 4 7/5 2 0 6/9 10 11 8"),
        (easy("medium"), "1 4 6 2/5 3 11 7/9 10 0 8"),
    ] {
        let out = outcome(quinze(&home, &["deal"]).args(arguments)).1;
        assert_eq!(out.trim(), deal);
    }
}

#[test]
fn solve_gathers_rows_and_refuses_only_the_line_that_is_too_long() {
    let home = Home::default();
    let long = "1 ".repeat(100_000);
    let input = home.path().join("input");
    write(
        &input,
        format!("# mine\r3\r1 2 3\r4 x 5\r7 8 6\r{long}\n1 2 3\r\n4 0 5"),
    );
    let (status, out, error) =
        outcome(quinze(&home, &["solve"]).stdin(fs::File::open(input).unwrap()));
    assert_eq!(
        (status, out.as_str()),
        (1, "LU\t2 moves, optimal\nL\t1 move, optimal\n")
    );
    assert!(error.starts_with("quinze: Line 6: ") && error.contains("64 KiB"));
    assert_eq!(error.lines().count(), 1);
}

#[test]
fn solve_takes_another_goal_and_answers_in_its_numbers() {
    let (home, position) = (Home::default(), "3 1 2/4 0 5/6 7 8");
    for goal in ["first", "- 1 2 3 4 5 6 7 8"] {
        assert_eq!(
            parsed(&run(&home, &["solve", position, "--goal", goal, "--json"]).1),
            json!({"position": position, "moves": "RD", "length": 2, "optimal": true})
        );
    }
}

#[test]
fn explain_gives_each_step_with_its_cells_its_moves_and_its_words() {
    let (home, position) = (Home::default(), "0 1 2/4 5 3/7 8 6");
    let mut answer = parsed(&run(&home, &["explain", position, "--json"]).1);
    let text = answer["steps"][1]["text"].take();
    let place = json!([{"tile": 2, "cell": 2}, {"tile": 3, "cell": 3}]);
    assert_eq!(
        answer["steps"][1],
        json!({"kind": "turn", "place": place, "keep": [1], "moves": "LU", "text": null})
    );
    let step = format!("  2. {}\n     LU\n", text.as_str().unwrap());
    assert!(run(&home, &["explain", position]).1.contains(&step));
}

#[test]
fn packs_are_added_listed_checked_and_sliced() {
    let home = Home::default();
    write(home.path().join("Quay.jpg"), PHOTO);
    assert_eq!(
        run(&home, &["pack", "folder"]).1.trim(),
        home.packs().to_str().unwrap()
    );
    assert_eq!(
        run(&home, &["pack", "add", "Quay.jpg"]),
        (0, "user:Quay.jpg\tQuay\n".into(), String::new())
    );
    write(home.packs().join("Broken/pack.toml"), "name = “x”");
    let (status, out, _) = run(&home, &["pack", "list", "--json"]);
    let ids: Vec<_> = parsed(&out)["packs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pack| pack["id"].clone())
        .collect();
    assert_eq!(status, 0);
    assert_eq!(ids[..4], ["pets", "scenery", "lego", "numbers"]);
    assert_eq!(ids[ids.len() - 3..], ["snake", "spiral", "user:Quay.jpg"]);
    assert!(
        parsed(&out)["problems"][0]["message"]
            .as_str()
            .unwrap()
            .starts_with("pack.toml, line 1: ")
    );

    for (source, name) in [("user:Quay.jpg", "Quay"), ("numbers", "Numbers")] {
        assert_eq!(
            run(
                &home,
                &["pack", "slice", source, "--out", name, "--size", "3"]
            )
            .0,
            0
        );
        assert_eq!(fs::read_dir(home.path().join(name)).unwrap().count(), 11);
        for file in ["22", "Thumbnail"] {
            let tile = Screenshot::open(home.path().join(format!("{name}/{name}_{file}.png")));
            assert!((tile.0.width(), tile.0.height()) == (187, 187) && tile.colourfulness() > 20.0);
        }
        assert_eq!(run(&home, &["pack", "check", name]).0, 0);
    }
}

#[test]
fn check_fails_for_a_problem_but_not_for_a_warning() {
    let home = Home::default();
    write(home.path().join("Pack/pack.toml"), "nmae = 'x'");
    write(home.path().join("Pack/quay.jpg"), PHOTO);
    write(home.path().join("cut.jpg"), &PHOTO[..PHOTO.len() / 2]);
    let (status, out, _) = run(&home, &["pack", "check", "Pack", "--json"]);
    assert!(
        status == 0
            && parsed(&out)["warnings"][0]["message"]
                .as_str()
                .unwrap()
                .contains("“name”")
    );
    let (status, out, _) = run(&home, &["pack", "check", "Pack", "cut.jpg", "--json"]);
    assert_eq!(
        (status, &parsed(&out)["problems"][0]["path"]),
        (1, &json!("cut.jpg"))
    );
}

#[test]
fn records_are_printed_for_people_and_for_programs() {
    let home = Home::default();
    assert_eq!(run(&home, &["records", "--json"]).1, "[]\n");
    write(
        home.path().join("data/quinze/games.db"),
        include_bytes!("fixtures/games-1.db"),
    );
    assert_eq!(
        outcome(quinze(&home, &["records"]).env("TZ", "UTC")).1,
        "Finished          Size     Time  Moves  Ranked  Mode     Shuffle  Puzzle\n\
         2026-12-25 00:00  3×3   0:12.00      2  yes     Classic  Full     Pets\n"
    );
    let record = &parsed(&run(&home, &["records", "--json"]).1)[0];
    assert_eq!(
        [&record["finished"], &record["milliseconds"]],
        [&json!("2026-12-25T00:00:00Z"), &json!(12_000)]
    );
}

#[test]
fn released_records_keep_their_fields_and_gain_the_new_ones() {
    let home = Home::default();
    write(
        home.path().join("data/quinze/games.db"),
        include_bytes!("fixtures/games-1-played.db"),
    );
    let mut expected = parsed(include_str!("fixtures/games-1-played.json"));
    for record in expected.as_array_mut().unwrap() {
        record["columns"] = record["size"].clone();
        record["rows"] = record["size"].clone();
        record["mode"] = json!("classic");
        record["shuffle"] = json!("full");
        record["move_times"] = Value::Null;
        record["outcome"] = json!("won");
        record["session"] = Value::Null;
    }
    assert_eq!(parsed(&run(&home, &["records", "--json"]).1), expected);
}

#[test]
fn all_records_are_read_from_a_read_only_folder_which_stays_as_it_is() {
    let home = Home::default();
    let folder = home.path().join("data/quinze");
    write(
        folder.join("games.db"),
        include_bytes!("fixtures/games-2-played.db"),
    );
    let set_mode = |mode| {
        std::fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(mode))
            .unwrap()
    };
    set_mode(0o500);
    let (_, csv, _) = run(&home, &["records", "--all", "--csv"]);
    set_mode(0o700);
    assert!(
        csv.contains("\n,,,3,,,,,true,,3,3,speed,full,dnf,1\n"),
        "{csv}"
    );
    assert_eq!(
        run(&home, &["records", "--all"]).1.matches("DNF").count(),
        2
    );
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_pack_that_the_first_release_sliced_is_still_sound() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pack-1");
    let (status, _, error) = run(&Home::default(), &["pack", "check", pack]);
    assert_eq!(status, 0, "{error}");
}

#[test]
fn words_are_translated_but_what_programs_read_is_not() {
    let home = Home::default();
    write(
        home.packs().join("Own/pack.toml"),
        "style = 'numbers'\n[translations.de]\nname = 'Eigenes'",
    );
    write(
        home.path().join("data/quinze/games.db"),
        include_bytes!("fixtures/games-1.db"),
    );
    let speaking = |language, arguments: &[&str]| {
        outcome(quinze(&home, arguments).env("LANGUAGE", language)).1
    };
    let listed = speaking("de", &["pack", "list"]);
    assert!(listed.contains("numbers\tZahlen\n") && listed.ends_with("user:Own\tEigenes\n"));
    for language in ["de", "fr", "es", "pt_BR", "ar"] {
        assert_ne!(speaking(language, &["--help"]), speaking("en", &["--help"]));
        for arguments in [
            &["pack", "list", "--json"][..],
            &["records", "--csv"],
            &["solve", "--json", "x"],
            &["deal", "--seed", "1"],
        ] {
            assert_eq!(speaking(language, arguments), speaking("en", arguments));
        }
    }
}

#[test]
fn tiles_added_from_their_own_folder_are_named_after_it() {
    let home = Home::default();
    let names = [
        "tile_0_0.jpg",
        "tile_0_1.jpg",
        "tile_1_0.jpg",
        "tile_1_1.jpg",
    ];
    for name in names {
        write(home.path().join("Quay").join(name), PHOTO);
    }
    let mut add = quinze(&home, &["pack", "add"]);
    let (status, out, _) = outcome(add.args(names).current_dir(home.path().join("Quay")));
    assert_eq!((status, out.as_str()), (0, "user:Quay/tile_R_C\tQuay\n"));
}

#[test]
fn review_judges_a_game_from_its_arguments_or_as_it_was_copied() {
    let (home, deal, moves) = (Home::default(), "1 2 3/4 5 6/0 7 8", "DUDUDUDUDUDUL2");
    let stage = |line, moves, least| json!({"line": line, "number": 1, "moves": moves, "method": least, "shortest": least});
    assert_eq!(
        parsed(&run(&home, &["review", deal, moves, "--json"]).1),
        json!({"position": deal, "length": 14, "solved": true, "end": "1 2 3/4 5 6/7 8 0", "weakest": 0,
               "stages": [stage("column", 13, 1), stage("rest", 1, 1)]})
    );
    write(
        home.path().join("game"),
        format!("{deal}\r\n{moves}\r\n4.250\r\n"),
    );
    let copied = std::fs::File::open(home.path().join("game")).unwrap();
    let said = outcome(quinze(&home, &["review"]).stdin(copied)).1;
    assert!(
        said.starts_with("The last two rows took 14 moves; the method takes 2.\n"),
        "{said}"
    );
    let (status, short, _) = run(&home, &["review", deal, "D", "--json"]);
    assert_eq!((status, &parsed(&short)["solved"]), (0, &json!(false)));
    let (status, _, error) = run(&home, &["review", deal, "DUR"]);
    assert!(status == 1 && error.contains("Move 3 "), "{error}");
}

#[test]
fn a_deal_for_a_goal_can_be_solved_and_explained_in_its_numbers() {
    let home = Home::default();
    for goal in ["spiral", "first", "snake", "8 1/0 3/2 5/4 6"] {
        let size = if goal.contains('/') { "2x4" } else { "3" };
        let deal = run(&home, &["deal", "--size", size, "--goal", goal]).1;
        assert_eq!(
            run(&home, &["solve", deal.trim(), "--goal", goal]).0,
            0,
            "{deal}"
        );
    }
    let explained = parsed(
        &run(
            &home,
            &["explain", "1 2 3/0 8 4/7 6 5", "--goal", "spiral", "--json"],
        )
        .1,
    );
    assert_eq!(
        explained["steps"][0]["place"],
        json!([{"tile": 8, "cell": 4}])
    );
}

#[test]
fn a_position_saved_as_indented_json_is_read_flat_or_in_rows() {
    let home = Home::default();
    for position in [
        json!([1, 2, 3, 4, 5, 6, 0, 7, 8]),
        json!([[1, 2, 3], [null, 4, 5]]),
    ] {
        let text = format!("{position:#}\n");
        write(home.path().join("position"), text.repeat(2));
        let saved = std::fs::File::open(home.path().join("position")).unwrap();
        let solved = run(&home, &["solve", &text]).1;
        assert_eq!(solved, "L2\t2 moves, optimal\n");
        assert_eq!(
            outcome(quinze(&home, &["solve"]).stdin(saved)).1,
            solved.repeat(2)
        );
    }
}

#[test]
fn wrong_usage_names_what_is_wrong() {
    for (arguments, blamed) in [
        (&["explain", "--unknown", "x"][..], "'--unknown'"),
        (&["slove", "--json"], "Did you mean “solve”?"),
        (&["deal", "--daily", "--size", "5"], "sizes 3 and 4"),
    ] {
        let (status, _, error) = run(&Home::default(), arguments);
        assert!(status == 2 && error.contains(blamed), "{error}");
    }
}

#[test]
fn send_writes_one_page_of_the_deal_that_the_seed_names_and_replaces_no_file() {
    let home = Home::default();
    let out = home.path().join("gift.html");
    let send = [
        "send",
        "numbers",
        "--seed",
        "7",
        "--time",
        "1:23.4",
        "--out",
        out.to_str().unwrap(),
    ];
    assert_eq!(run(&home, &send), (0, String::new(), String::new()));
    let (page, deal) = (
        fs::read_to_string(&out).unwrap(),
        run(
            &home,
            &["deal", "--seed", "7", "--size", "3", "--shuffle", "medium"],
        )
        .1,
    );
    assert!(page.contains(deal.trim()) && page.contains("Time to beat: 1:23.40"));
    write(&out, "mine");
    let (status, _, error) = run(&home, &send);
    assert!(status == 1 && error.contains("already exists"), "{error}");
    assert_eq!(fs::read_to_string(&out).unwrap(), "mine");
}

#[test]
fn an_update_keeps_the_ids_and_moves_the_old_files_to_the_trash() {
    let home = Home::default();
    let (first, second) = (home.path().join("Birds"), home.path().join("Birds 2"));
    for (folder, pictures) in [
        (&first, ["wren.jpg", "owl.jpg"]),
        (&second, ["wren.jpg", "tit.jpg"]),
    ] {
        write(folder.join("album.toml"), "name = 'Garden Birds'");
        pictures
            .iter()
            .for_each(|name| write(folder.join(name), PHOTO));
    }
    assert_eq!(run(&home, &["pack", "add", first.to_str().unwrap()]).0, 0);
    // Put there by hand, these are one puzzle, though their edges do not continue.
    for folder in [home.packs().join("Birds"), second.clone()] {
        ["1_1", "1_2", "2_1", "2_2"]
            .iter()
            .for_each(|place| write(folder.join(format!("a{place}.jpg")), PHOTO));
    }
    let (status, added, error) = run(
        &home,
        &["pack", "add", "--update", second.to_str().unwrap()],
    );
    assert_eq!(
        (status, added.as_str(), error.as_str()),
        (
            0,
            "user:Birds/aR_C\ta\nuser:Birds/tit.jpg\ttit\nuser:Birds/wren.jpg\twren\n",
            ""
        )
    );
    assert_eq!(fs::read_dir(home.packs()).unwrap().count(), 1);
    assert!(
        home.packs()
            .join("../../Trash/files/Birds 2/owl.jpg")
            .exists()
    );
}

#[test]
fn a_date_fixes_the_easy_daily_puzzle_for_ever() {
    let deal = run(
        &Home::default(),
        &["deal", "--daily", "2026-12-25", "--size", "3"],
    )
    .1;
    assert_eq!(deal, "5 8 0/1 6 4/7 3 2\n");
}
