//! Timings for the benchmarks, printed only with `G_MESSAGES_DEBUG=quinze`.

use std::cell::Cell;
use std::time::Instant;

use gtk::prelude::*;

/// Reports when it is dropped.
pub struct Stopwatch(&'static str, Instant);

impl Stopwatch {
    pub fn start(what: &'static str) -> Self {
        Self(what, Instant::now())
    }

    pub fn stop_when_drawn(self, widget: &impl IsA<gtk::Widget>) {
        let stopwatch = Cell::new(Some(self));
        widget.add_tick_callback(move |_, _| {
            let stopwatch = stopwatch.take();
            glib::idle_add_local_once(move || drop(stopwatch));
            glib::ControlFlow::Break
        });
    }
}

impl Drop for Stopwatch {
    fn drop(&mut self) {
        glib::g_debug!(
            "quinze",
            "{} took {} us",
            self.0,
            self.1.elapsed().as_micros()
        );
    }
}
