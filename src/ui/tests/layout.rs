use gtk::prelude::*;

use super::harness::{Ui, run};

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
            for side in [3, 4, 7, 8] {
                ui.choose_size(side);
                ui.start();
                let tiles: Vec<_> = ui.tiles().iter().map(|tile| ui.area(tile)).collect();
                assert!(
                    tiles
                        .iter()
                        .all(|tile| (tile.width, tile.height) == (tiles[0].width, tiles[0].width))
                );
                assert_eq!(tiles[1].x - tiles[0].x, tiles[0].width + 1);
                assert!(
                    tiles[0].width * side as i32 > width.min(height) * 2 / 3,
                    "{width} {tiles:?}"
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
                assert!(!ui.area(&ui.find("Game stopped")).overlaps(areas[0]));
            }
        }
    });
}

#[test]
fn a_folded_sidebar_opens_as_a_drawer_and_start_closes_it() {
    run(|ui| {
        ui.open();
        resize(ui, 360, 640);
        ui.click("Choose Puzzle");
        ui.wait_until("the drawer", || ui.find("Puzzles").is_mapped());
        assert!(
            !ui.area(&ui.find("Puzzles"))
                .overlaps(ui.area(&ui.find("Start")))
        );
        ui.start();
        assert!(!ui.find("Puzzles").is_mapped());
    });
}
