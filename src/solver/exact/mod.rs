//! The shortest solutions on small boards: IDA* on additive pattern databases.

mod automaton;
mod cells;
mod descent;
mod guide;
mod memo;
mod orders;
mod partition;
mod placements;
mod table;

use super::deepening::Search;
use super::effort::{Cancel, Effort, Stopped};
use super::grid;
use crate::board::{Board, Direction};
use descent::{Descent, Node};
use guide::Guide;

pub struct ExactSearch {
    board: Board,
    guide: &'static Guide,
    root: Node,
}

impl ExactSearch {
    /// The board is of an [exact](super::is_exact) size. The first call for its missing tile waits for the tables.
    pub fn new(board: &Board, cancel: &Cancel) -> Result<Self, Stopped> {
        let guide = Guide::shared(board.size(), board.missing(), cancel)?;
        Ok(Self {
            board: *board,
            guide,
            root: Node::root(board, guide),
        })
    }
}

impl Search for ExactSearch {
    fn estimate(&self) -> usize {
        self.root.estimate().into()
    }

    fn of_length(
        &self,
        length: usize,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        if length < self.estimate() {
            return Ok(None);
        }
        let trail = Descent::run(self.guide, self.root, length as u8, effort)?;
        Ok(trail.map(|trail| grid::moves_along(self.board.gap().index(), trail)))
    }
}
