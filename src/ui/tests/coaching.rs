use std::time::Duration;

use gtk::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, description, run};
use crate::board::Direction::*;

const TWENTY_FOUR_FROM_THE_GOAL: &str = "8 2 0/4 6 1/3 7 5";

fn hinted(ui: &Ui) -> Vec<usize> {
    (0..)
        .zip(ui.tiles())
        .filter(|(_, tile)| description(tile).starts_with("Hint"))
        .map(|(cell, _)| cell)
        .collect()
}

#[test]
fn a_hint_marks_a_tile_and_the_next_plays_it() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.click("Hint");
        ui.wait_until("the mark", || hinted(ui) == [7]);
        assert_eq!(ui.field("Moves"), "0");
        ui.play(&[Down]);
        assert!(hinted(ui).is_empty());
        ui.click("Hint");
        ui.wait_until("the new mark", || hinted(ui) == [6]);
        ui.click("Hint");
        assert_eq!(ui.position(), TWO_FROM_THE_GOAL.parse().ok());
    });
}

#[test]
fn hints_asked_for_at_once_are_all_answered_and_win_in_the_fewest_moves() {
    run(|ui| {
        ui.open_at(TWENTY_FOUR_FROM_THE_GOAL);
        (0..48).for_each(|_| ui.act("hint"));
        ui.wait_for_text("24 moves; the best possible is 24");
    });
}

#[test]
fn hints_finish_a_large_picture_and_its_figure_is_called_par() {
    run(|ui| {
        ui.open();
        ui.choose_size(6);
        ui.start();
        ui.wait_until("the win", || {
            ui.act("hint");
            ui.position().unwrap().is_solved()
        });
        ui.wait_for_text("; par is ");
    });
}

#[test]
fn a_shown_solution_can_be_held_stepped_and_taken_over() {
    run(|ui| {
        ui.open_at(TWENTY_FOUR_FROM_THE_GOAL);
        let moves = || ui.field("Moves").parse::<usize>().unwrap();
        ui.act("show-solution");
        ui.wait_until("a move", || moves() > 0);
        ui.click("Pause Solution");
        let held = moves();
        ui.click("Step");
        ui.pass(Duration::from_millis(900));
        assert_eq!(moves(), held + 1);
        ui.wait_for_text(&format!("{} moves to go", 23 - held));
        ui.click("Play Solution");
        ui.wait_until("another move", || moves() > held + 1);
        ui.click("Undo");
        let taken_over = moves();
        ui.pass(Duration::from_millis(900));
        assert!(moves() == taken_over && ui.look_for("Step").is_none());
    });
}

#[test]
fn a_review_replays_the_game_and_finds_the_moves_that_led_away() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.play(&[Down, Up, Left, Left]);
        ui.wait_for_text("4 moves; the best possible is 2");
        ui.click("Review");
        ui.wait_for_text("Move 0 of 4\n2 moves from the goal");
        ui.click("Next Move");
        ui.wait_for_text("Move 1 of 4\nA detour: 3 moves from the goal");
        assert_eq!(ui.cells()[3], "Gap");
        ui.all::<gtk::Scale>()[0].set_value(4.0);
        assert_eq!(ui.cells()[8], "Tile 9");
        assert_eq!(
            description(&ui.find("Distance to the goal")),
            "1 move led away from the goal"
        );
    });
}
