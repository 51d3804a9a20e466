//! What stops a search: the caller, or a limit on its work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops searches from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), Stopped> {
        if self.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}

/// The search was cancelled or ran out of nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Work is counted in nodes, never in time, so that every machine gives the same answer.
pub struct Effort<'a> {
    pub cancel: &'a Cancel,
    /// How many more positions may be expanded.
    pub nodes_left: u64,
}

impl<'a> Effort<'a> {
    pub fn unlimited(cancel: &'a Cancel) -> Self {
        Self {
            cancel,
            nodes_left: u64::MAX,
        }
    }

    #[inline]
    pub(super) fn spend(&mut self, nodes: usize) -> Result<(), Stopped> {
        self.nodes_left = self.nodes_left.checked_sub(nodes as u64).ok_or(Stopped)?;
        self.cancel.check()
    }
}
