//! A timer that repeats for as long as it is wanted.

use std::cell::RefCell;
use std::time::Duration;

use glib::{ControlFlow, SourceId};

#[derive(Debug, Default)]
pub struct Timer(RefCell<Option<(Duration, SourceId)>>);

impl Timer {
    /// `None` stops it. Asking again for the same `interval` leaves it running as it is.
    pub fn repeat(&self, interval: Option<Duration>, act: impl Fn() + 'static) {
        if self.0.borrow().as_ref().map(|(running, _)| *running) == interval {
            return;
        }
        self.stop();
        let repeat = move || {
            act();
            ControlFlow::Continue
        };
        self.0.replace(
            interval.map(|interval| (interval, glib::timeout_add_local(interval, repeat))),
        );
    }

    pub fn stop(&self) {
        if let Some((_, source)) = self.0.take() {
            source.remove();
        }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        self.stop();
    }
}
