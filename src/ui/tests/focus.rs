use gtk::DirectionType::{TabBackward, TabForward};
use gtk::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, name, run};
use super::layout::resize;
use crate::pack::tests::pictures::photo;
use crate::support::home::write;

/// Tab must come back to where it started, both ways, and pass each of `wanted` once.
#[track_caller]
fn assert_tab_goes_round(ui: &Ui, wanted: &[&str]) {
    ui.settle();
    let stop = || {
        let focus = GtkWindowExt::focus(ui.window()).unwrap();
        let names = std::iter::successors(Some(focus), WidgetExt::parent).map(|each| name(&each));
        names.filter(|name| wanted.contains(&name.as_str())).last()
    };
    for direction in [TabForward, TabBackward] {
        let mut stops = std::iter::repeat_with(|| {
            ui.window().emit_move_focus(direction);
            stop()
        })
        .take(80)
        .flatten();
        let first = stops.next().unwrap();
        let mut round: Vec<_> = stops.take_while(|stop| *stop != first).collect();
        round.push(first);
        round.sort();
        assert_eq!(round, wanted, "{direction:?}");
    }
}

#[test]
fn tab_goes_round_the_window_in_every_phase_and_the_list_is_one_stop() {
    run(|ui| {
        ui.open();
        assert_tab_goes_round(
            ui,
            &["Board", "Gallery", "Puzzles", "Size", "Start", "Time"],
        );
        for (width, height) in [(1024, 600), (1000, 850), (360, 640)] {
            resize(ui, width, height);
            ui.launch(TWO_FROM_THE_GOAL);
            assert_tab_goes_round(ui, &["Board", "Hint", "Peek", "Stop", "Teach Me", "Time"]);
            ui.act("pause");
            assert_tab_goes_round(ui, &["Board", "Restart", "Stop", "Time"]);
            ui.act("pause");
            ui.solve();
            assert_tab_goes_round(ui, &["More", "Start", "Time"]);
        }
    });
}

#[test]
fn the_search_field_hears_that_it_has_lost_the_focus_before_a_game_locks_it() {
    run(|ui| {
        for day in 1..=7 {
            write(ui.places.packs.join(format!("Day {day}.png")), photo());
        }
        ui.open();
        ui.find("Search").grab_focus();
        let (text, focus) = (
            GtkWindowExt::focus(ui.window()).unwrap(),
            gtk::EventControllerFocus::new(),
        );
        text.add_controller(focus.clone());
        ui.find("Start").grab_focus();
        text.grab_focus();
        ui.wait_until("the focus", || focus.is_focus());
        ui.launch(TWO_FROM_THE_GOAL);
        assert!(!focus.is_focus() && ui.board().has_focused_cell());
    });
}
