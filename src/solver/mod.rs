//! Finds short solutions: the shortest on 3×3 and 4×4, and good ones on larger boards.

mod deepening;
mod effort;
mod grid;
mod peel;
mod plain;

pub use effort::Cancel;

use crate::board::{Board, Direction, Size};
use deepening::Search;
use effort::Effort;
use plain::PlainSearch;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
}

/// Whether [`best`] is always optimal at this size.
pub fn is_exact(size: Size) -> bool {
    size.side() <= 4
}

/// A complete plan for bounded work. `None` only when cancelled.
pub fn quick(board: &Board, cancel: &Cancel) -> Option<Solution> {
    let mut effort = Effort {
        cancel,
        nodes_left: 500_000,
    };
    let (moves, optimal) = match PlainSearch::new(board).shortest(&mut effort, &mut |_| ()) {
        Ok(moves) => (moves, true),
        Err(_) => (peel::solve(board, cancel).ok()?, false),
    };
    Some(Solution { moves, optimal })
}

/// The best plan that can be found. `progress` is told each new lower bound on the length.
/// `None` only when cancelled.
pub fn best(board: &Board, cancel: &Cancel, progress: &mut dyn FnMut(usize)) -> Option<Solution> {
    if !is_exact(board.size()) {
        return quick(board, cancel);
    }
    let moves = PlainSearch::new(board)
        .shortest(&mut Effort::unlimited(cancel), progress)
        .ok()?;
    Some(Solution {
        moves,
        optimal: true,
    })
}

/// Reports each index from 0 to `moves.len()` with the distance to the goal after that many moves.
pub fn distances(
    deal: &Board,
    moves: &[Direction],
    cancel: &Cancel,
    report: &mut dyn FnMut(usize, usize),
) {
    for index in (0..=moves.len()).rev() {
        let board = deal.after(&moves[..index]);
        match board.and_then(|board| best(&board, cancel, &mut |_| ())) {
            Some(solution) => report(index, solution.moves.len()),
            None => return,
        }
    }
}
