//! The slider, and the buttons that step and play.

use std::ops::Range;
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{ReviewWindow, Track};
use crate::base::i18n::{gettext, pgettext};

use crate::ui::widgets::speech::{announce, focus_when_shown};
use crate::ui::widgets::{after_next_frame, icon_button, labels_in, set_play_or_pause};

/// From one move to the next.
const BEAT: Duration = Duration::from_millis(280);
const FRAME: Duration = Duration::from_millis(16);

impl ReviewWindow {
    pub(super) fn set_up_controls(&self) {
        let imp = self.imp();
        imp.slider.set_range(0.0, self.total().max(1) as f64);
        imp.slider.set_increments(1.0, 10.0);
        imp.slider.connect_value_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.refresh()
        ));
        imp.play.connect_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.set_playing(!window.imp().is_playing.get())
        ));
        imp.slider.connect_change_value(clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            glib::Propagation::Proceed,
            move |_, _, _| {
                window.set_playing(false);
                glib::Propagation::Proceed
            }
        ));

        imp.as_played.connect_toggled(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.set_playing(window.imp().is_playing.get())
        ));
        self.set_playing(false);
        let previous = self.stepper("go-previous-symbolic", &gettext("Previous Move"), -1.0);
        let next = self.stepper("go-next-symbolic", &gettext("Next Move"), 1.0);
        imp.controls.insert_child_after(&previous, Some(&*imp.play));
        imp.controls.append(&next);
        // The game runs from left to right, as in the chart, in every language.
        imp.controls.set_direction(gtk::TextDirection::Ltr);
        imp.slider.set_direction(gtk::TextDirection::Ltr);
        for icon in [&*imp.play, &previous, &next]
            .into_iter()
            .filter_map(ButtonExt::child)
        {
            icon.set_direction(gtk::TextDirection::Ltr);
        }
        labels_in(imp.as_played.upcast_ref()).for_each(|label| label.set_wrap(true));
        focus_when_shown(&*imp.slider);
        // With large text, that would scroll the coach's sentence out of view.
        let page = imp.scroller.vadjustment();
        after_next_frame(self, move || page.set_value(0.0));
    }

    /// Plays these moves of the game, or of another way that takes its place on the board.
    pub(super) fn watch(&self, other: Option<Track>, moves: Range<usize>) {
        let imp = self.imp();
        imp.other_way.replace(other);
        imp.slider.set_range(0.0, self.total().max(1) as f64);
        imp.slider.set_value(moves.start as f64);
        self.refresh();
        imp.play.grab_focus();
        // In a narrow window, the board is far above the table.
        let page = imp.scroller.vadjustment();
        if let Some(board) = imp
            .board
            .compute_bounds(&*imp.scroller)
            .filter(|board| board.y() < 0.0)
        {
            page.set_value(page.value() + f64::from(board.y()));
        }
        self.play_until(Some(moves.end));
    }

    pub(super) fn set_playing(&self, should_play: bool) {
        self.play_until(should_play.then(|| self.total()));
    }

    /// From the start again, if the end has been reached.
    fn play_until(&self, end: Option<usize>) {
        let (imp, should_play, end) = (self.imp(), end.is_some(), end.unwrap_or_default());
        imp.player.stop();
        imp.is_playing.set(should_play);
        let play = pgettext("verb: show the moves one after another", "Play");
        set_play_or_pause(&imp.play, should_play, &play, &gettext("Pause"));
        if should_play && self.index() == self.total() {
            imp.slider.set_value(0.0);
        }
        let (times, started) = (self.timeline(), Instant::now());
        let from = times[..self.index()].last().copied().unwrap_or_default();
        let advance = clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                let now = from + started.elapsed();
                window
                    .imp()
                    .slider
                    .set_value(times.partition_point(|&time| time <= now).min(end) as f64);
                if window.index() == end {
                    window.set_playing(false);
                }
            }
        );
        imp.player.repeat(should_play.then_some(FRAME), advance);
    }

    /// When each move is shown.
    fn timeline(&self) -> Vec<Duration> {
        let real = self.replay().progress.move_times.clone();
        let real = real.filter(|times| {
            self.imp().as_played.is_active()
                && self.imp().other_way.borrow().is_none()
                && times.len() == self.total()
        });
        real.unwrap_or_else(|| {
            (1..=self.total() as u32)
                .map(|count| BEAT * count)
                .collect()
        })
    }

    fn stepper(&self, icon: &str, name: &str, moves: f64) -> gtk::Button {
        let button = icon_button(icon, name);
        button.connect_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                window.set_playing(false);
                window.imp().slider.set_value(window.index() as f64 + moves);
                announce(button, &window.imp().status.text());
            }
        ));
        button
    }
}
