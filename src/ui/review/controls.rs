//! The slider, and the buttons that step and play.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{ControlFlow, clone};

use super::ReviewWindow;
use crate::i18n::{gettext, pgettext};
use crate::ui::speech::{announce, focus_when_shown};
use crate::ui::widgets::{icon_button, set_play_or_pause};

/// From one move to the next.
const BEAT: Duration = Duration::from_millis(280);

impl ReviewWindow {
    pub(super) fn set_up_controls(&self, moves: usize) {
        let imp = self.imp();
        imp.slider.set_range(0.0, moves.max(1) as f64);
        imp.slider.set_increments(1.0, 10.0);
        imp.slider.connect_value_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.refresh()
        ));
        imp.play.connect_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                let is_playing = window.imp().metronome.borrow().is_some();
                window.set_playing(!is_playing);
            }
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
        focus_when_shown(&*imp.slider);
    }

    /// From the start again, if the end has been reached.
    pub(super) fn set_playing(&self, should_play: bool) {
        let imp = self.imp();
        if let Some(running) = imp.metronome.take() {
            running.remove();
        }
        let play = pgettext("verb: show the moves one after another", "Play");
        set_play_or_pause(&imp.play, should_play, &play, &gettext("Pause"));
        if !should_play {
            return;
        }
        if self.is_at_end() {
            imp.slider.set_value(0.0);
        }
        let beat = clone!(
            #[weak(rename_to = window)]
            self,
            #[upgrade_or]
            ControlFlow::Break,
            move || {
                window.step(1.0);
                if window.is_at_end() {
                    window.set_playing(false);
                }
                ControlFlow::Continue
            }
        );
        imp.metronome
            .replace(Some(glib::timeout_add_local(BEAT, beat)));
    }

    fn stepper(&self, icon: &str, name: &str, moves: f64) -> gtk::Button {
        let button = icon_button(icon, name);
        button.connect_clicked(clone!(
            #[weak(rename_to = window)]
            self,
            move |button| {
                window.set_playing(false);
                window.step(moves);
                announce(button, &window.imp().status.text());
            }
        ));
        button
    }

    fn step(&self, moves: f64) {
        let slider = &self.imp().slider;
        slider.set_value(slider.value() + moves);
    }

    fn is_at_end(&self) -> bool {
        let slider = &self.imp().slider;
        slider.value() >= slider.adjustment().upper()
    }
}
