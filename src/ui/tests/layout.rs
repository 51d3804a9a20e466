use gtk::prelude::*;

use super::harness::{TWO_FROM_THE_GOAL, Ui, run};
use crate::ui::widgets::children;

pub fn resize(ui: &Ui, width: i32, height: i32) {
    // With no compositor, a window has a border inside its size.
    let is_near = |length: i32, wanted: i32| (0..=10).contains(&(wanted - length));
    ui.wait_until(&format!("{width}×{height}"), || {
        ui.window().set_default_size(width, height);
        ui.settle();
        is_near(ui.window().width(), width) && is_near(ui.window().height(), height)
    });
    ui.settle();
}

#[test]
fn on_every_screen_the_tiles_are_equal_squares_and_the_controls_stay_in_view() {
    run(|ui| {
        ui.open();
        for (width, height, is_folded) in [
            (1300, 1000, false),
            (1024, 600, false),
            (360, 640, true),
            (360, 294, true),
        ] {
            resize(ui, width, height);
            ui.wait_until("the sidebar", || {
                ui.find("Puzzles").is_mapped() != is_folded
            });
            for (columns, rows) in [(3, 3), (8, 8), (6, 4), (2, 12), (12, 2)] {
                ui.choose_size(columns, rows);
                ui.start();
                let tiles: Vec<_> = ui.tiles().iter().map(|tile| ui.area(tile)).collect();
                assert!(
                    tiles
                        .iter()
                        .all(|tile| (tile.width, tile.height) == (tiles[0].width, tiles[0].width))
                );
                assert_eq!(tiles[1].x - tiles[0].x, tiles[0].width + 1);
                assert!(
                    tiles[0].width > (width / columns as i32).min(height / rows as i32) / 2,
                    "{width}×{height}: {:?}",
                    tiles[0]
                );
                let areas = ["Board", "Stop", "Time", "Moves"].map(|name| ui.area(&ui.find(name)));
                for area in areas {
                    assert!(
                        area.x >= 0
                            && area.x + area.width <= width
                            && area.y + area.height <= height
                    );
                }
                assert!(areas[1..].iter().all(|area| !area.overlaps(areas[0])));
                ui.click("Stop");
                ui.settle();
                assert_eq!(ui.area(&ui.find("Board")), areas[0]);
                assert!(
                    !ui.area(&ui.find("Game stopped")).overlaps(areas[0]),
                    "{width}×{height}, {columns}×{rows}"
                );
            }
        }
    });
}

#[test]
fn a_folded_sidebar_opens_as_a_drawer_and_a_refusal_or_start_closes_it() {
    run(|ui| {
        ui.open();
        resize(ui, 360, 640);
        ui.click("Choose Puzzle");
        ui.wait_until("the drawer", || ui.find("Puzzles").is_mapped());
        assert!(
            !ui.area(&ui.find("Puzzles"))
                .overlaps(ui.area(&ui.find("Start")))
        );
        ui.act("paste");
        ui.wait_for_text("There is no position");
        ui.wait_until("the drawer to make way", || !ui.find("Puzzles").is_mapped());
        ui.click("Choose Puzzle");
        ui.wait_until("the drawer", || ui.find("Puzzles").is_mapped());
        ui.start();
        assert!(!ui.find("Puzzles").is_mapped());
    });
}

#[test]
fn on_a_low_screen_the_congratulations_leave_the_list_in_view() {
    run(|ui| {
        for (width, is_preview_in_view) in [(1024, true), (800, false)] {
            ui.open_at(TWO_FROM_THE_GOAL);
            resize(ui, width, 600);
            ui.solve();
            ui.rest();
            let is_in_view = ["Preview", "Puzzles", "Size"].map(|name| ui.find(name).is_mapped());
            assert_eq!(is_in_view, [is_preview_in_view, true, true]);
        }
    });
}

#[test]
fn the_congratulations_leave_the_chosen_puzzle_in_view() {
    run(|ui| {
        for pack in ["Fireworks", "Cake", "Lion"] {
            ui.open();
            ui.choose(pack);
            ui.rest();
            ui.launch(TWO_FROM_THE_GOAL);
            ui.solve();
            ui.wait_for_text("Best possible");
            ui.rest();
            let list = ui.find("Puzzles");
            let row = children(&list)
                .find(|row| row.state_flags().contains(gtk::StateFlags::SELECTED))
                .unwrap();
            ui.wait_until(&format!("the whole row of {pack}"), || {
                let [row, list] = [&row, &list].map(|widget| ui.area(widget));
                list.y <= row.y && row.y + row.height <= list.y + list.height
            });
        }
    });
}

#[test]
fn the_thumbnail_grows_on_a_large_screen_and_sits_under_the_board_on_a_phone() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        resize(ui, 1380, 900);
        assert!(ui.area(&ui.find("Preview")).width > 300);
        resize(ui, 360, 640);
        let [board, preview, stop] =
            ["Board", "Preview", "Stop"].map(|name| ui.area(&ui.find(name)));
        assert!(
            board.y + board.height < preview.y
                && preview.y + preview.height < stop.y
                && preview.width > 100
        );
    });
}

#[test]
fn a_notice_that_has_no_room_waits_out_of_sight_rather_than_show_in_part() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        resize(ui, 360, 640);
        ui.act("restart");
        ui.act("teach");
        ui.settle();
        assert!(ui.find("Show Me").is_mapped() && !ui.find("Game restarted").is_mapped());
        ui.act("teach");
        ui.settle();
        assert!(ui.find("Game restarted").is_mapped());
    });
}

#[test]
fn in_a_small_window_no_notice_covers_a_game_under_way_or_leaves_the_window() {
    run(|ui| {
        for height in [640, 294] {
            ui.open_at(TWO_FROM_THE_GOAL);
            resize(ui, 360, height);
            for action in ["new-deal", "show-solution", "toggle-solution", "copy"] {
                ui.act(action);
            }
            ui.settle();
            let scroller = ui
                .find("Step")
                .ancestor(gtk::ScrolledWindow::static_type())
                .unwrap();
            let notices = ui.area(&scroller);
            assert!(notices.height > 0 && notices.x + notices.width <= ui.window().width());
            assert!(!notices.overlaps(ui.area(&ui.find("Board"))));
        }
    });
}

#[test]
fn every_dialog_fits_a_narrow_window() {
    run(|ui| {
        ui.open_at(TWO_FROM_THE_GOAL);
        ui.solve();
        resize(ui, 360, 640);
        for action in [
            "review",
            "records",
            "preferences",
            "shortcuts",
            "help",
            "gallery",
            "daily",
            "learn",
            "practice",
        ] {
            ui.act(action);
            let dialog = ui.top_window();
            assert!(dialog != *ui.window(), "{action}");
            let (least, _) = dialog.child().unwrap().preferred_size();
            assert!(
                least.width() <= 360 && least.height() <= 294,
                "{action}: {least:?}"
            );
            ui.settle();
            assert!(dialog.width() <= 360, "{action}");
            dialog.close();
        }
    });
}

#[test]
fn with_large_text_in_a_narrow_window_the_picture_the_step_and_show_me_are_in_view() {
    run(|ui| {
        gtk::Settings::default()
            .unwrap()
            .set_gtk_font_name(Some("Cantarell 16"));
        ui.open();
        resize(ui, 360, 600);
        assert!(ui.find("Preview").is_mapped() && ui.look_for("Undo").is_none());
        ui.launch("8 2 0/4 6 1/3 7 5");
        ui.act("teach");
        ui.settle();
        let [board, show_me, stop] =
            ["Board", "Show Me", "Stop"].map(|name| ui.area(&ui.find(name)));
        assert!(board.y + board.height < show_me.y && show_me.y + show_me.height < stop.y);
    });
}
