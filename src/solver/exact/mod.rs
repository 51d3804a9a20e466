//! The shortest solutions on small boards: IDA* on additive pattern databases.

mod automaton;
mod cells;
mod descent;
mod group;
mod guide;
mod memo;
mod orders;
mod partition;
mod placements;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

use super::deepening::Search;
use super::effort::{Cancel, Effort, Stopped};
use super::grid;
use crate::board::{Board, Direction};
use cells::{CELLS, CellSet};
use descent::{Descent, Node};
use guide::Guide;

/// Searching this many nodes takes about as long as building the large tables.
const NODES_BEFORE_LARGE_TABLES: u64 = 20_000_000;

/// Clones share the large tables, which are freed with the last of them.
#[derive(Clone)]
pub struct ExactSearch {
    board: Board,
    small: &'static Guide,
    /// How many more nodes the small tables have to serve for.
    patience: u64,
    large: Arc<OnceLock<Result<Guide, Stopped>>>,
}

impl ExactSearch {
    /// The board is of an [exact](super::is_exact) size. The first call for its missing tile waits
    /// for the tables.
    pub fn new(board: &Board, cancel: &Cancel) -> Result<Self, Stopped> {
        Ok(Self {
            board: *board,
            small: Guide::shared(board.size(), board.missing(), cancel)?,
            patience: match board.size().area() {
                CELLS => NODES_BEFORE_LARGE_TABLES,
                _ => u64::MAX,
            },
            large: Arc::default(),
        })
    }

    /// Turns to another position with the same goal, keeping the tables.
    pub fn start_from(&mut self, board: &Board) {
        self.board = *board;
    }

    /// Like [`Search::of_length`], for a caller who knows that no such solution begins with one of
    /// the `useless` moves.
    pub fn of_length_without(
        &mut self,
        length: usize,
        useless: &[Direction],
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        let movers = useless
            .iter()
            .filter_map(|&direction| self.board.mover(direction));
        let barred = movers.fold(symmetry::mirrored_moves(&self.board), |cells, cell| {
            cells | 1 << cell.index()
        });
        if self.large.get().is_none() {
            let allowed = self.patience.min(effort.nodes_left);
            let mut limited = Effort {
                nodes_left: allowed,
                ..*effort
            };
            let result = self.round(length, barred, &mut limited);
            let is_out_of_patience = result.is_err() && self.patience < effort.nodes_left;
            self.patience -= allowed - limited.nodes_left;
            effort.nodes_left -= allowed - limited.nodes_left;
            if !is_out_of_patience {
                return result;
            }
            effort.cancel.check()?;
            let build = || Guide::large(self.board.missing(), effort.cancel);
            self.large.get_or_init(build).as_ref().or(Err(Stopped))?;
        }
        self.round(length, barred, effort)
    }

    fn guide(&self) -> &Guide {
        match self.large.get() {
            Some(Ok(large)) => large,
            _ => self.small,
        }
    }

    fn round(
        &self,
        length: usize,
        barred: CellSet,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        // Asked for once, since a clone may finish the large tables at any moment.
        let guide = self.guide();
        let root = Node::root(&self.board, guide);
        if length < root.estimate().into() {
            return Ok(None);
        }
        let trail = Descent::run(guide, root, length as u8, barred, effort)?;
        Ok(trail.map(|trail| grid::moves_along(self.board.gap().index(), trail)))
    }
}

impl Search for ExactSearch {
    fn estimate(&self) -> usize {
        Node::root(&self.board, self.guide()).estimate().into()
    }

    fn of_length(
        &mut self,
        length: usize,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        self.of_length_without(length, &[], effort)
    }
}
