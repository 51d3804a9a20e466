use std::fs;

use gtk::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, run};
use crate::board::Direction::{self, *};
use crate::board::Size;
use crate::pack::tests::pictures::photo;
use crate::store::database::Database;
use crate::store::tests::record;
use crate::support::home::write;
use crate::ui::records::RecordsWindow;

/// For each stored 3×3 game, whether it is ranked and whether Undo was used.
fn stored(ui: &Ui, count: usize) -> Vec<(bool, bool)> {
    let scores = || {
        Database::new(&ui.places.games)
            .history(Size::CLASSIC[0])
            .unwrap()
            .scores
    };
    ui.wait_until("the records", || scores().len() == count);
    scores()
        .iter()
        .map(|score| (score.ranked, score.undo_used))
        .collect()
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
        ui.choose_size(3);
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
            ui.choose_size(5);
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
        assert_eq!(Database::new(&ui.places.games).saved_game(), Ok(None));
    });
}

#[test]
fn a_saved_game_whose_pack_has_gone_resumes_with_numbers() {
    run(|ui| {
        write(ui.places.packs.join("Beach.png"), photo());
        ui.open();
        ui.find("Beach");
        ui.choose("Beach");
        ui.start();
        let cells = ui.cells();
        fs::remove_dir_all(&ui.places.packs).unwrap();
        ui.open();
        ui.click("Resume");
        ui.wait_until("the game", || ui.cells() == cells);
        assert_eq!(ui.selected_pack().as_deref(), Some("Numbers"));
    });
}

#[test]
fn whatever_discards_a_game_can_be_undone() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.play(&[Down, Left]);
        let cells = ui.cells();
        for actions in [
            &["start-stop"][..],
            &["restart"],
            &["new-deal", "new-deal"],
            &["reopen", "start-stop"],
        ] {
            for action in actions {
                if *action == "reopen" {
                    ui.open();
                    ui.find("Resume");
                } else {
                    ui.act(action);
                }
            }
            ui.find("Game ");
            ui.click("Undo");
            ui.wait_until("the game", || {
                ui.cells() == cells && ui.field("Moves") == "2"
            });
        }
    });
}

#[test]
fn a_second_discard_leaves_the_first_game_its_undo() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.play(&[Down]);
        let first = ui.cells();
        ui.act("new-deal");
        any_move(ui);
        ui.act("new-deal");
        assert_eq!(ui.labels().matches("Game replaced").count(), 2);
        ui.click("Undo");
        ui.wait_until("the first game", || ui.cells() == first);
    });
}

#[test]
fn only_a_fresh_deal_solved_alone_is_ranked() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.solve();
        ui.wait_for_text("Not ranked");
        for actions in [
            &[][..],
            &["undo"],
            &["restart"],
            &["hint"],
            &["show-solution", "take-over"],
        ] {
            ui.start();
            any_move(ui);
            actions.iter().for_each(|action| ui.act(action));
            ui.solve();
        }
        let [ranked, undone, unranked] = [(true, false), (true, true), (false, false)];
        assert_eq!(
            stored(ui, 6),
            [unranked, ranked, undone, unranked, unranked, unranked]
        );
    });
}

#[test]
fn the_win_shows_its_rank_and_celebrates_a_personal_best() {
    run(|ui| {
        Database::new(&ui.places.games)
            .add(None, &record("pets", 3600))
            .unwrap();
        ui.open();
        ui.choose_size(3);
        ui.start();
        ui.solve();
        for text in ["Personal best!", "Rank 1 of 2", " moves a second"] {
            ui.wait_for_text(text);
        }
    });
}

#[test]
fn the_records_window_sums_up_filters_deletes_exports_and_replays() {
    run(|ui| {
        let database = Database::new(&ui.places.games);
        for (pack, seconds) in [
            ("pets", 50),
            ("=1+1", 10),
            ("pets", 20),
            ("pets", 30),
            ("pets", 40),
        ] {
            database.add(None, &record(pack, seconds)).unwrap();
        }
        ui.open();
        ui.act("records");
        ui.find("No Records Yet");
        ui.choose_size(3);
        ui.wait_for_text("Average of 5\nCurrent 0:30.00, best 0:30.00");
        ui.wait_for_text("Best Times\n0:10.00 · 2 moves");
        ui.find("Puzzle").set_property("selected", 2u32);
        ui.wait_for_text("Best Times\n0:20.00 · 2 moves");

        ui.click("Delete");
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

        ui.all::<gtk::StackSwitcher>()[0]
            .stack()
            .unwrap()
            .set_visible_child_name("history");
        ui.wait_until("the history", || ui.find("History").is_mapped());
        ui.click("Review");
        ui.wait_for_text("Move 0 of 2");
        ui.click("Play");
        ui.wait_for_text("Move 2 of 2");
        ui.find("Play");
        ui.top_window().close();
        ui.click("Play Again");
        ui.wait_until("the deal", || {
            ui.position() == TWO_FROM_THE_GOAL.parse().ok()
        });
    });
}

#[test]
fn one_quick_undo_brings_back_records_deleted_one_after_another() {
    run(|ui| {
        let database = Database::new(&ui.places.games);
        for seconds in [10, 20, 30] {
            database.add(None, &record("pets", seconds)).unwrap();
        }
        ui.open();
        ui.choose_size(3);
        ui.act("records");
        for best in ["0:10.00", "0:20.00"] {
            ui.wait_for_text(&format!("Best Times\n{best}"));
            ui.click("Delete");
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
fn where_nothing_can_be_saved_the_game_plays_on_and_says_so_once() {
    run(|ui| {
        write(
            ui.places.games.parent().unwrap(),
            "a file in the way of the folder",
        );
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.wait_for_text("Cannot save");
        ui.solve();
        ui.wait_for_text("the best possible");
        ui.pass(std::time::Duration::from_millis(200));
        assert_eq!(ui.labels().matches("Cannot save").count(), 1);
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
        ui.wait_for_text("games.db: ");
    });
}

#[test]
fn the_window_closes_at_once_on_a_busy_database_and_the_game_is_saved_afterwards() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        let database = Database::new(&ui.places.games);
        ui.wait_until("the save", || matches!(database.saved_game(), Ok(Some(_))));
        let other = rusqlite::Connection::open(&ui.places.games).unwrap();
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        ui.play(&[Down]);
        ui.window().close();
        assert!(!ui.window().is_visible());
        drop(other);
        ui.close();
        assert_eq!(
            database.saved_game().unwrap().unwrap().progress.moves,
            [Down]
        );
    });
}

#[test]
fn a_ranked_game_in_the_fewest_possible_moves_is_praised() {
    run(|ui| {
        ui.open();
        ui.choose_size(3);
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
        Database::new(&ui.places.games).add(None, &record).unwrap();
        ui.open();
        ui.choose_size(3);
        ui.act("records");
        ui.wait_for_text(" · Pets");
    });
}
