//! Random actions, with the widgets checked against the model after each.
//! `QUINZE_TEST_ACTIONS` sets how many.

use std::fs;

use adw::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::harness::{TWO_FROM_THE_GOAL, Ui, name, run};
use crate::game::Phase;
use crate::launch::{Launch, Start};
use crate::pack::tests::pictures::photo;
use crate::support::home::write;

/// These hand over to other programs, or to dialogs that are not ours.
const OUTSIDE: [&str; 3] = ["add", "add-folder", "open-folder"];
const KEYS: [&str; 16] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "w",
    "a",
    "s",
    "d",
    "p",
    "h",
    "Tab",
    "Escape",
    "ctrl+Left",
    "ctrl+Down",
    "ctrl+z",
    "shift+ctrl+z",
];

#[test]
fn the_widgets_match_the_model_whatever_the_player_does() {
    run(|ui| {
        let actions =
            std::env::var("QUINZE_TEST_ACTIONS").map_or(600, |count| count.parse().unwrap());
        let mut random = ChaCha8Rng::seed_from_u64(15);
        ui.open();
        for _ in 0..actions {
            act(ui, &mut random);
            if random.random_ratio(1, 4) {
                ui.settle();
            }
            if ui.top_window() == *ui.window() {
                check(ui);
            }
        }
    });
}

fn act(ui: &Ui, random: &mut ChaCha8Rng) {
    let (top, in_dialog) = (ui.top_window(), ui.top_window() != *ui.window());
    let pack = ui
        .places
        .packs
        .join(format!("{}.png", random.random_range(0..12)));
    match random.random_range(0..20) {
        0..=3 if in_dialog => top.close(),
        0..=2 => {
            let mut actions = ui.window().list_actions();
            actions.sort();
            actions.retain(|action| !OUTSIDE.contains(&action.as_str()));
            ui.act(actions.choose(random).unwrap());
        }
        3 => ui.window().launch(Launch {
            start: TWO_FROM_THE_GOAL.parse().ok().map(Start::Position),
            ..Launch::default()
        }),
        4 => write(pack, photo()),
        5 => drop(fs::remove_file(pack)),
        6 => top.set_default_size(
            random.random_range(360..1300),
            random.random_range(294..1000),
        ),
        7 | 8 => drop(
            std::process::Command::new("xdotool")
                .args(["key", KEYS.choose(random).unwrap()])
                .output(),
        ),
        9..=11
            if !in_dialog
                && ui
                    .window()
                    .game()
                    .is_some_and(|game| game.phase() == Phase::Running) =>
        {
            let position = ui.position().unwrap();
            let legal: Vec<_> = crate::board::Direction::ALL
                .into_iter()
                .filter(|&way| position.mover(way).is_some())
                .collect();
            ui.play(&[*legal.choose(random).unwrap()]);
        }
        _ => operate(ui, random),
    }
}

/// Any control of the top window but the window's own buttons and menus.
fn operate(ui: &Ui, random: &mut ChaCha8Rng) {
    let is_control = |widget: &gtk::Widget| {
        let is_framing = [
            gtk::WindowControls::static_type(),
            gtk::MenuButton::static_type(),
        ]
        .iter()
        .any(|&kind| widget.ancestor(kind).is_some());
        let is_button =
            widget.is::<gtk::Button>() && widget.ancestor(gtk::DropDown::static_type()).is_none();
        let is_chooser = widget.is::<gtk::DropDown>()
            || widget.is::<adw::ComboRow>()
            || widget.is::<gtk::ListView>();
        let is_other =
            widget.is::<gtk::Switch>() || widget.is::<gtk::Scale>() || widget.is::<gtk::Entry>();
        widget.is_sensitive()
            && widget.is_mapped()
            && !is_framing
            && (is_button || is_chooser || is_other)
    };
    let mut controls: Vec<_> = ui.widgets().into_iter().filter(is_control).collect();
    // The tiles would otherwise be most of the choice.
    controls.retain(|control| !name(control).contains(", row ") || random.random_ratio(1, 8));
    let Some(control) = controls.choose(random) else {
        return;
    };
    if let Some(button) = control.downcast_ref::<gtk::Button>() {
        button.emit_clicked();
    } else if let Some(switch) = control.downcast_ref::<gtk::Switch>() {
        switch.set_active(!switch.is_active());
    } else if let Some(scale) = control.downcast_ref::<gtk::Scale>() {
        scale.set_value(random.random_range(0.0..=scale.adjustment().upper()));
    } else if let Some(field) = control
        .downcast_ref::<gtk::Entry>()
        .filter(|field| field.is_editable())
    {
        field.set_text(&random.random_range(2..10).to_string());
        field.emit_by_name::<()>("activate", &[]);
    } else if let Some(list) = control
        .downcast_ref::<gtk::ListView>()
        .and_then(gtk::ListView::model)
    {
        list.select_item(random.random_range(0..list.n_items().max(1)), true);
    } else if control.find_property("selected").is_some() {
        let choices = control.property::<gio::ListModel>("model").n_items();
        control.set_property("selected", random.random_range(0..choices));
    }
}

fn check(ui: &Ui) {
    let game = ui.window().game();
    let phase = game.as_ref().map(|game| game.phase());
    let is_under_way = matches!(phase, Some(Phase::Running | Phase::Paused));
    let is_enabled = |name| {
        ui.look_for(name)
            .is_some_and(|widget| widget.is_sensitive())
    };
    assert_eq!(
        [
            is_enabled("Stop"),
            !is_enabled("Start"),
            !is_enabled("Puzzles")
        ],
        [is_under_way; 3]
    );
    assert_eq!(is_enabled("Hint"), phase == Some(Phase::Running));
    assert_eq!(
        is_enabled("Redo"),
        game.as_ref().is_some_and(|game| game.can_redo())
    );
    assert!(ui.look_for("Congratulations").is_none() || phase == Some(Phase::Solved));
    assert!(
        ui.tiles()
            .iter()
            .all(|tile| tile.is_sensitive() == (phase != Some(Phase::Solved)))
    );

    let Some(game) = game else {
        return assert!(ui.is_blank());
    };
    let board = game.board();
    let expected = board
        .size()
        .cells()
        .map(|cell| match (game.phase(), board.tile(cell)) {
            (Phase::Paused, _) => "Blank".to_owned(),
            (Phase::Running, None) => "Gap".to_owned(),
            (_, home) => format!("Tile {}", home.unwrap_or(cell).number()),
        });
    assert_eq!(ui.cells(), expected.collect::<Vec<_>>());
    if ui.look_for("Moves").is_some() {
        assert_eq!(ui.field("Moves"), game.moves().len().to_string());
    }
}
