use std::fs;

use crate::support::app::App;
use crate::support::desktop::{Desktop, Process};
use crate::support::{wait_for, wait_until};
use crate::{TWO_FROM_THE_GOAL, launch, position, written};

/// Slowly enough not to be a click.
fn drag(app: &App, tile: &str, right: i32) {
    let (x, y) = app.area(&app.find(tile)).centre();
    app.perform(&format!(
        "mousemove {x} {y} mousedown 1 sleep 0.3 mousemove {} {y} sleep 0.1 mouseup 1",
        x + right
    ));
}

#[test]
fn a_dragged_tile_pushes_its_row_if_it_gets_half_way_and_never_follows_a_drag_from_the_gap() {
    let desktop = Desktop::default();
    let app = launch(&desktop, &["--position", "1 2 3/4 8 6/0 5 7"]);
    drag(&app, "Tile 5", 200);
    drag(&app, "Tile 5", -60);
    drag(&app, "Tile 7", -150);
    app.find("Gap, row 3, column 3");
    assert_eq!(
        (written(&position(&app)), app.text(&app.find("Moves"))),
        ("1 2 3 4 8 6 5 7 0".into(), "2".into())
    );
}

#[test]
fn a_quick_click_counts_although_the_pointer_has_left_the_tile() {
    let desktop = Desktop::default();
    let app = launch(&desktop, &["--position", TWO_FROM_THE_GOAL]);
    let [(x, y), (next_x, _)] = ["Tile 7", "Tile 8"].map(|tile| app.area(&app.find(tile)).centre());
    app.perform(&format!(
        "mousemove {x} {y} mousedown 1 mousemove {next_x} {y} mouseup 1"
    ));
    app.find("Gap, row 3, column 2");
    app.perform("click 1");
    app.find("Congratulations");
}

#[test]
fn a_double_click_on_start_starts_one_game() {
    let desktop = Desktop::default();
    let app = launch(&desktop, &["--pack", "numbers"]);
    app.click_at(&[app.area(&app.find("Start")).centre(); 2], 0.1);
    app.press("p");
    app.find("Paused");
}

#[test]
fn peek_lasts_as_long_as_v_or_the_thumbnail_is_held() {
    let desktop = Desktop::default();
    let app = launch(&desktop, &["--position", TWO_FROM_THE_GOAL]);
    app.find("Gap");
    let (x, y) = app.area(&app.find("Preview")).centre();
    let is_peeking = || app.nodes().iter().any(|node| node.name == "Goal");
    for (press, release) in [
        ("keydown v".to_owned(), "keyup v"),
        (format!("mousemove {x} {y} mousedown 1"), "mouseup 1"),
    ] {
        app.perform(&press);
        wait_until("the goal", is_peeking);
        app.perform(release);
        wait_until("the tiles", || !is_peeking());
    }
}

#[test]
fn files_dragged_from_another_program_are_added_and_one_that_is_no_picture_is_refused() {
    let desktop = Desktop::default();
    let app = launch(&desktop, &[]);
    let (x, y) = app.area(&app.find("Board")).centre();
    let [photo, notes] = ["Quay.jpg", "notes.txt"].map(|name| desktop.home.path().join(name));
    fs::copy(
        concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles/lego/lego.jpg"),
        &photo,
    )
    .unwrap();
    fs::write(&notes, "milk").unwrap();
    let mut source = desktop.command("/usr/bin/python3");
    source.arg(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/support/drag_source.py"
    ));
    let _source = Process::spawn(source.args([photo, notes]));
    let window = wait_for("the other program", || {
        desktop.xdotool(&["search", "--onlyvisible", "--name", "^Drag source$"])
    });
    app.perform(&format!("windowmove --sync {window} 0 0 windowactivate --sync {window} mousemove --window {window} 60 60"));
    app.perform("sleep 0.3 mousedown 1 sleep 0.2");
    for step in 1..=10 {
        app.perform(&format!(
            "mousemove {} {} sleep 0.1",
            60 + (x - 60) * step / 10,
            60 + (y - 60) * step / 10
        ));
    }
    app.perform("mouseup 1");
    app.find("notes.txt: This is not a picture.");
    app.find("Quay");
}
