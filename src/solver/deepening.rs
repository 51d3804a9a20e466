//! Iterative deepening (Korf, 1985), the outer loop of both exact searches.

use super::effort::{Effort, Stopped};
use crate::board::Direction;

/// A depth-first search from one position, pruned by an estimate that is never too high.
pub trait Search {
    /// A lower bound with the parity of the true distance.
    fn estimate(&self) -> usize;

    /// A solution of `length` moves, if there is one. The caller knows that none is shorter, and
    /// that `length` has the right parity.
    fn of_length(
        &mut self,
        length: usize,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped>;

    /// A shortest solution. `progress` is told each new lower bound on its length.
    fn shortest(
        &mut self,
        effort: &mut Effort,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<Direction>, Stopped> {
        let mut length = self.estimate();
        loop {
            progress(length);
            if let Some(moves) = self.of_length(length, effort)? {
                return Ok(moves);
            }
            // The gap changes colour on a chessboard with every move.
            length += 2;
        }
    }
}
