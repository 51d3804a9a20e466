//! When to try a failed write again.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::Reporter;
use crate::store::Error;

const INTERVAL: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Retry {
    /// `None` while all is well.
    due: Option<Instant>,
}

impl Retry {
    /// Only the first of a run of failures is reported.
    pub fn note(&mut self, outcome: Result<(), Error>, reporter: &Reporter) {
        let was_failing = self.is_failing();
        self.due = outcome.is_err().then(|| Instant::now() + INTERVAL);
        if let (Err(error), false) = (outcome, was_failing) {
            reporter.report(error);
        }
    }

    pub fn is_failing(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }
}

/// The next message, or a timeout once any of `retries` is due.
pub fn receive<T>(queue: &Receiver<T>, retries: &[&Retry]) -> Result<T, RecvTimeoutError> {
    match retries.iter().filter_map(|retry| retry.due).min() {
        Some(due) => queue.recv_timeout(due.saturating_duration_since(Instant::now())),
        None => Ok(queue.recv()?),
    }
}
