//! A private home and desktop, and a player who uses the real binary on it.

pub mod app;
pub mod desktop;
pub mod ear;
pub mod home;
pub mod mutter;
pub mod screen;

use std::time::{Duration, Instant};

/// Generous, because it only matters when a test is about to fail or the machine is very busy.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}
