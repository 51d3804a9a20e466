//! The chart of the true distance to the goal after each move, where the solver can prove it.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::ReviewWindow;
use crate::app::search::Search;
use crate::i18n::{gettext, ngettext};
use crate::solver;
use crate::ui::widgets::after_next_frame;
use crate::ui::widgets::chart::Series;
use crate::ui::widgets::speech::set_description;

impl ReviewWindow {
    pub(super) fn measure_distances(&self) {
        let (imp, progress) = (self.imp(), self.replay().progress.clone());
        imp.chart
            .set_visible(solver::is_exact(progress.deal.size()));
        imp.distances.replace(vec![None; self.total() + 1]);
        let search = Search::start(
            move |cancel, report| {
                let mut report = |index, distance| report((index, distance));
                solver::distances(&progress.deal, &progress.moves, cancel, &mut report);
            },
            clone!(
                #[weak(rename_to = window)]
                self,
                move |(index, distance)| window.take_distance(index, distance)
            ),
        );
        imp.search.replace(Some(search));
    }

    /// Hundreds may arrive between two frames.
    fn take_distance(&self, index: usize, distance: usize) {
        if let Some(known) = self.imp().distances.borrow_mut().get_mut(index) {
            *known = Some(distance);
        }
        if !self.imp().is_refresh_due.replace(true) {
            let refresh = clone!(
                #[weak(rename_to = window)]
                self,
                move || {
                    window.imp().is_refresh_due.set(false);
                    window.refresh();
                }
            );
            after_next_frame(self, refresh);
        }
    }

    /// Returns the words for the position at `index`, if there is a chart.
    pub(super) fn show_distances(&self, index: usize) -> Option<String> {
        let (chart, distances) = (&self.imp().chart, self.imp().distances.borrow());
        chart.get_visible().then_some(())?;
        let led_away = |&index: &usize| {
            index > 0
                && distances[index - 1]
                    .zip(distances[index])
                    .is_some_and(|(before, after)| after > before)
        };
        let values = distances
            .iter()
            .map(|distance| distance.map(|distance| distance as f64))
            .collect();
        let series = Series::with_levels(values, &[1, 2, 5, 10, 20, 30], |level| level.to_string());
        let marks: Vec<_> = (0..distances.len()).filter(led_away).collect();
        let detours = ngettext(
            "{count} move led away from the goal",
            "{count} moves led away from the goal",
            marks.len(),
        );
        set_description(&**chart, &detours);
        chart.show_series(Series {
            marks,
            cursor: Some(index),
            ..series
        });
        Some(match distances[index] {
            Some(distance) if led_away(&index) => ngettext(
                "A detour: {count} move from the goal",
                "A detour: {count} moves from the goal",
                distance,
            ),
            Some(0) => detours,
            Some(distance) => ngettext(
                "{count} move from the goal",
                "{count} moves from the goal",
                distance,
            ),
            None => gettext("Solving…"),
        })
    }
}
