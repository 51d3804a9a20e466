//! The game line by line, and its longest pauses. Each row leads to its place in the replay.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::ReviewWindow;
use crate::game::splits::{longest_pauses, splits};
use crate::i18n::{fill, gettext};
use crate::messages::{play, review};
use crate::ui::dialogs::reading_window;

impl ReviewWindow {
    pub(super) fn list_splits(&self) {
        let progress = &self.replay().progress;
        let pauses = longest_pauses(progress);
        for split in splits(progress) {
            self.add_row(
                &review::line(split.line),
                &figures(split.moves.len(), split.time),
                split.moves.start,
            );
            for &(index, time) in pauses
                .iter()
                .filter(|(index, _)| split.moves.contains(index))
            {
                let title = fill(
                    gettext("A pause before move {number}"),
                    &[("number", &(index + 1))],
                );
                self.add_row(&title, &play::exact_time(time), index)
                    .add_css_class("pause");
                self.imp()
                    .slider
                    .add_mark(index as f64, gtk::PositionType::Bottom, None);
            }
        }
        self.add_row(
            &gettext("Whole Game"),
            &figures(self.total(), Some(progress.time)),
            0,
        );
    }

    fn add_row(&self, title: &str, figures: &str, index: usize) -> adw::ActionRow {
        let row = reading_window::row(title, figures);
        row.set_subtitle(figures);
        row.set_activatable(true);
        row.connect_activated(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                window.set_playing(false);
                window.imp().slider.set_value(index as f64);
                window.imp().play.grab_focus();
            }
        ));
        self.imp().splits.append(&row);
        row
    }
}

fn figures(moves: usize, time: Option<Duration>) -> String {
    let pace = time
        .filter(|time| !time.is_zero())
        .map(|time| play::moves_per_second(moves, time));
    let parts = [time.map(play::exact_time), Some(play::moves(moves)), pace];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
