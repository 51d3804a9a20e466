use std::fs;

use gtk::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, name, run};
use crate::app::play::{Command, Topic};
use crate::board::Direction;
use crate::game::Mode;

use crate::store::tests::{add_records, record, remembered, saved_game, seconds};
use crate::support::home::write;
use crate::ui::dialogs::records::RecordsWindow;

/// For each stored win, whether it is ranked and whether Undo was used.
fn stored(ui: &Ui, count: usize) -> Vec<(bool, bool)> {
    ui.wait_until("the records", || seconds(&ui.places.games).len() == count);
    let history = remembered(&ui.places.games).history;
    let wins = history.scores().filter(|score| score.is_win());
    wins.map(|score| (score.is_ranked, score.undo_used))
        .collect()
}

fn turn_to(ui: &Ui, page: &str) {
    ui.all::<adw::ViewStack>()[0].set_visible_child_name(page);
    ui.settle();
}

fn choose_from_first_menu(ui: &Ui, wanted: &str) {
    let is_a_rows =
        |button: &gtk::MenuButton| button.is_mapped() && name(button).starts_with("Menu for");
    let first = || ui.all().into_iter().find(is_a_rows);
    ui.wait_until("a row", || first().is_some());
    let button = first().unwrap();
    button.popup();
    ui.choose_item(&button.popover().unwrap(), wanted);
}

fn any_move(ui: &Ui) {
    ui.play(&[Direction::ALL
        .into_iter()
        .find(|&way| ui.position().unwrap().mover(way).is_some())
        .unwrap()]);
}

#[test]
fn the_next_launch_opens_blank_and_resumes_on_request_still_ranked() {
    run(|ui| {
        ui.open();
        ui.choose("Lego");
        ui.choose_size(3, 3);
        ui.start();
        any_move(ui);
        ui.wait_until("a second", || ui.field("Time") != "0:00");
        let (cells, time) = (ui.cells(), ui.field("Time"));
        for _ in 0..2 {
            ui.open();
            ui.find("Resume");
            ui.wait_for_text(" · 1 move\n");
            assert!(ui.is_blank() && ui.field("Time") == "0:00");
            ui.choose("Pets");
            ui.choose_size(5, 5);
        }
        ui.click("Resume");
        ui.wait_until("the game", || ui.cells() == cells);
        assert!(
            ui.field("Time") >= time && ui.field("Moves") == "1" && ui.find("Undo").is_sensitive()
        );
        assert!(ui.selected_pack().as_deref() == Some("Lego") && ui.look_for("Resume").is_none());
        assert!(ui.look_for("Game replaced").is_none());
        ui.solve();
        assert_eq!(stored(ui, 1), [(true, false)]);
        ui.close();
        assert!(saved_game(&ui.places.games).is_none());
    });
}

#[test]
fn a_win_celebrates_a_personal_best_and_leads_to_the_next_puzzle() {
    run(|ui| {
        add_records(&ui.places.games, [record("pets", 3600)]);
        ui.open();
        ui.choose_size(3, 3);
        ui.start();
        ui.solve();
        ui.wait_for_text("Personal best!");
        ui.click("Next Puzzle");
        ui.find("Stop");
        assert_eq!(ui.selected_pack().as_deref(), Some("Scenery"));
    });
}

#[test]
fn the_records_window_sums_up_filters_deletes_exports_and_replays() {
    run(|ui| {
        for (pack, seconds) in [
            ("pets", 50),
            ("=1+1", 10),
            ("pets", 20),
            ("pets", 30),
            ("pets", 40),
        ] {
            add_records(&ui.places.games, [record(pack, seconds)]);
        }
        ui.open();
        ui.act("records");
        ui.find("No Records Yet");
        ui.find("Size").set_property("selected", 0u32);
        ui.wait_for_text("Average of 5\n0:30.00\nBest: 0:30.00");
        ui.wait_for_text("Needs 12 ranked games\nTime over Games");
        ui.wait_for_text("Best Times\n0:10.00 · 2 moves");
        ui.find("Puzzle").set_property("selected", 2u32);
        ui.wait_for_text("Best Times\n0:20.00 · 2 moves");
        assert!(!ui.labels().contains("Average"));

        choose_from_first_menu(ui, "Delete");
        ui.wait_for_text("Best Times\n0:30.00");
        ui.click("Undo");
        ui.wait_for_text("Best Times\n0:20.00");

        let (window, file) = (
            ui.top_window().downcast::<RecordsWindow>().unwrap(),
            glib::home_dir().join("out"),
        );
        glib::MainContext::default()
            .block_on(window.write_export(&gio::File::for_path(&file), "csv".into()));
        assert!(
            fs::read_to_string(file)
                .unwrap()
                .lines()
                .nth(2)
                .unwrap()
                .contains(",'=1+1,")
        );

        turn_to(ui, "history");

        choose_from_first_menu(ui, "Review");
        ui.wait_for_text("Move 0 of 2");
        ui.click("Play");
        ui.wait_for_text("Move 2 of 2");
        ui.find("Play");
        ui.top_window().close();
        choose_from_first_menu(ui, "Play Again");
        ui.wait_until("the deal", || {
            ui.position() == TWO_FROM_THE_GOAL.parse().ok()
        });
    });
}

#[test]
fn one_quick_undo_brings_back_records_deleted_one_after_another() {
    run(|ui| {
        for seconds in [10, 20, 30] {
            add_records(&ui.places.games, [record("pets", seconds)]);
        }
        ui.open();
        ui.choose_size(3, 3);
        ui.act("records");
        for best in ["0:10.00", "0:20.00"] {
            ui.wait_for_text(&format!("Best Times\n{best}"));
            choose_from_first_menu(ui, "Delete");
        }
        ui.wait_for_text("Best Times\n0:30.00");
        ui.click("Undo");
        ui.wait_for_text("Best Times\n0:10.00");
        assert_eq!(stored(ui, 3).len(), 3);
    });
}

#[test]
fn a_damaged_database_is_kept_and_a_game_can_still_be_won() {
    run(|ui| {
        write(&ui.places.games, [7; 5000]);
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.wait_for_text("games.db.damaged-1");
        ui.solve();
        assert_eq!(stored(ui, 1).len(), 1);
    });
}

#[test]
fn where_nothing_can_be_saved_quitting_asks_and_the_window_closes_once_a_try_succeeds() {
    run(|ui| {
        write(
            ui.places.games.parent().unwrap(),
            "a file in the way of the folder",
        );
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.solve();
        ui.wait_for_text("Cannot save");
        ui.rest();
        assert!(ui.look_for("Congratulations").is_some());
        assert_eq!(ui.labels().matches("Cannot save").count(), 1);
        ui.window().close();
        ui.find("Quit Without Saving?");
        fs::remove_file(ui.places.games.parent().unwrap()).unwrap();
        ui.wait_until("the window to close", || {
            ui.window().application().is_none()
        });
        assert_eq!(seconds(&ui.places.games).len(), 1);
    });
}

#[test]
fn trouble_with_the_settings_does_not_hide_trouble_with_the_games() {
    run(|ui| {
        for file in [&ui.places.settings, &ui.places.games] {
            write(file.parent().unwrap(), "a file in the way of the folder");
        }
        ui.open();
        ui.choose("Lego");
        ui.wait_for_text("settings.toml: ");
        ui.start();
        any_move(ui);
        ui.wait_for_text("/games.");
    });
}

#[test]
fn a_win_on_a_locked_database_reaches_the_records_at_the_next_launch() {
    run(|ui| {
        add_records(&ui.places.games, [record("pets", 10)]);
        ui.open_at(TWO_FROM_THE_GOAL);
        let other = rusqlite::Connection::open(&ui.places.games).unwrap();
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        ui.solve();
        ui.close();
        drop(other);
        ui.open();
        assert_eq!(stored(ui, 2), [(true, false), (false, false)]);
    });
}

#[test]
fn a_ranked_game_in_the_fewest_possible_moves_is_praised() {
    run(|ui| {
        ui.open();
        ui.choose_size(3, 3);
        ui.start();
        ui.solve();
        ui.wait_for_text("A perfect game!");
    });
}

#[test]
fn a_built_in_pack_is_listed_by_its_present_name() {
    run(|ui| {
        let mut record = record("pets", 10);
        record.game.pack.name = "Haustiere".into();
        add_records(&ui.places.games, [record]);
        ui.open();
        ui.choose_size(3, 3);
        ui.act("records");
        ui.wait_for_text(" · Pets");
    });
}

#[test]
fn a_speed_session_shows_its_times_its_averages_and_a_personal_best_and_has_its_own_records() {
    run(|ui| {
        let mut earlier = record("pets", 60);
        earlier.game.progress.mode = Mode::Speed;
        add_records(&ui.places.games, [earlier, record("pets", 0)]);
        ui.open();
        ui.choose("Numbers");
        ui.choose_size(3, 3);
        ui.act("speed");
        ui.act("next-deal");
        any_move(ui);
        for count in 2..=5 {
            ui.act("next-deal");
            ui.solve();
            if count == 2 {
                ui.wait_for_text("Personal best!");
            }
        }
        ui.wait_for_text("Average of 5\n0.");
        ui.find("Average of 12: –");
        ui.find("Best of 5");
        assert!(ui.labels().contains("\n1\nDNF\n1 move\n") && ui.look_for("Puzzles").is_none());
        ui.act("copy");
        assert_eq!(ui.clipboard(), ui.game().unwrap().deal().to_string());
        ui.find("Attempts").emit_by_name::<()>("activate", &[&4u32]);
        ui.wait_for_text("Move 0 of 1");
        ui.top_window().close();
        ui.act("restart");
        ui.find("Practice: you have seen");
        ui.act("records");
        ui.wait_for_text("3×3 · Speed Solving");
        ui.wait_for_text("\n1:00.000 · 2 moves");
        turn_to(ui, "history");
        for text in [
            "Numbers · 5 attempts",
            "Best average of 5: 0.",
            "\n1. DNF · 1 move",
            "Not in a Session",
        ] {
            ui.wait_for_text(text);
        }
    });
}

#[test]
fn todays_puzzle_is_played_from_the_calendar_which_then_has_its_result_and_the_streak() {
    run(|ui| {
        ui.open();
        ui.act("daily");
        ui.click("Start");
        ui.rest();
        ui.act("resume");
        ui.find("Today’s Puzzle");
        ui.solve();
        let moves = ui.field("Moves");
        ui.wait_for_text("Best possible");
        ui.click("Copy Result");
        let from_the_card = ui.clipboard();
        ui.act("daily");
        ui.wait_for_text("Best possible");
        ui.find("1 day in a row");
        assert_eq!(
            ui.widgets()
                .iter()
                .filter(|day| day.has_css_class("solved"))
                .count(),
            1
        );
        ui.click("Copy Result");
        let copied = ui.clipboard();
        assert_eq!(copied, from_the_card);
        assert!(
            copied.starts_with("Quinze 2")
                && copied.contains(&format!(" · {moves} moves · Best possible: ")),
            "{copied}"
        );
    });
}

#[test]
fn a_game_whose_undo_had_no_room_and_has_gone_is_continued_from_records() {
    run(|ui| {
        ui.open();
        super::layout::resize(ui, 900, 600);
        ui.start();
        any_move(ui);
        let cells = ui.cells();
        ui.send(Command::Tell(Topic::Storage, "Another notice. ".repeat(20)));
        ui.click("Stop");
        ui.send(Command::Dismiss(Topic::Discarded));
        ui.act("records");
        ui.wait_for_text("4×4 · 0:0");
        ui.click("Continue");
        ui.wait_until("the game", || {
            ui.top_window() == *ui.window() && ui.cells() == cells
        });
        ui.solve();
        assert_eq!(stored(ui, 1), [(false, false)]);
    });
}
