//! The clock's tick, and the beat of a solution that is shown.

use std::cell::RefCell;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{ControlFlow, SourceId, clone};

use super::Window;
use super::coaching::Playback;
use crate::game::Phase;

/// From one move of a shown solution to the next.
const BEAT: Duration = Duration::from_millis(400);

/// How much of the clock a kill may lose, in seconds.
const SAVE_EVERY: u64 = 2;

impl Window {
    /// No timer runs unless the game does.
    pub(super) fn update_timers(&self) {
        let (imp, is_running) = (self.imp(), self.phase() == Some(Phase::Running));
        let repeat = |act: fn(&Self)| {
            let window = self.downgrade();
            move || {
                let Some(window) = window.upgrade() else {
                    return ControlFlow::Break;
                };
                act(&window);
                ControlFlow::Continue
            }
        };
        run_while(is_running, &imp.clock, || {
            self.repaint_on_next_second();
            glib::timeout_add_seconds_local(1, repeat(Self::tick))
        });
        run_while(
            is_running && self.playback() == Playback::Playing,
            &imp.metronome,
            || glib::timeout_add_local(BEAT, repeat(Self::advance_playback)),
        );
    }

    fn tick(&self) {
        self.update_readouts();
        self.repaint_on_next_second();
        if self.time_and_moves().0.as_secs() % SAVE_EVERY == 0 {
            self.save();
        }
    }

    /// GLib ticks on the system's seconds, which are not the game's.
    fn repaint_on_next_second(&self) {
        let wait = Duration::from_millis(1001 - u64::from(self.time_and_moves().0.subsec_millis()));
        glib::timeout_add_local_once(
            wait,
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.update_readouts()
            ),
        );
    }
}

fn run_while(
    should_run: bool,
    timer: &RefCell<Option<SourceId>>,
    start: impl FnOnce() -> SourceId,
) {
    if should_run {
        timer.borrow_mut().get_or_insert_with(start);
    } else if let Some(running) = timer.take() {
        running.remove();
    }
}
