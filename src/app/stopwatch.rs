//! Timings for the benchmarks, printed only with `G_MESSAGES_DEBUG=quinze`.

use std::time::Instant;

/// Reports when it is dropped.
pub struct Stopwatch(&'static str, Instant);

impl Stopwatch {
    pub fn start(what: &'static str) -> Self {
        Self(what, Instant::now())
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
