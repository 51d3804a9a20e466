//! The mean time of each stage, in the latest games and in those before them.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{RecordsWindow, rows};
use crate::app::tasks;
use crate::base::i18n::{fill, gettext};
use crate::game::record::Category;
use crate::game::splits::{RECENT_GAMES, mean_times};
use crate::messages::{play, review};
use crate::ui::dialogs::reading_window;

impl RecordsWindow {
    pub(super) fn show_stage_times(&self, category: Category) {
        let (window, reading) = (
            self.downgrade(),
            self.app().recent_wins(category, 2 * RECENT_GAMES),
        );
        tasks::spawn(async move {
            let games = reading.await;
            let Some(window) = window.upgrade() else {
                return;
            };
            let (latest, earlier) = games.split_at(games.len().min(RECENT_GAMES));
            let (latest, earlier) = (mean_times(latest), mean_times(earlier));
            window.imp().stages_group.set_visible(!latest.is_empty());
            let stages = latest.into_iter().map(|(line, time)| {
                let (time, before) = (
                    play::exact_time(time),
                    earlier.get(&line).copied().map(play::exact_time),
                );
                let row = reading_window::row(&review::line(line), &time);
                // Translators: the mean time of a stage in the games before the latest ones.
                let before = before.map(|time| fill(gettext("Before: {time}"), &[("time", &time)]));
                row.set_subtitle(&before.unwrap_or_default());
                row.add_suffix(
                    &gtk::Label::builder()
                        .label(time)
                        .css_classes(["numeric", "heading"])
                        .build(),
                );
                row.upcast()
            });
            rows::fill_list(&window.imp().stage_times, stages);
        });
    }
}
