//! A deal that someone has sent.

use std::time::Duration;

use crate::board::Board;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub deal: Board,
    pub time_to_beat: Option<Duration>,
    /// Shown once the picture is whole. It may be empty.
    pub message: String,
}
