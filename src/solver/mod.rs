//! Finds short solutions: the shortest on 4×4 and up to 12 cells, and good ones on the rest.
//!
//! Every function may be called from several threads at once. Work is bounded in nodes and scored
//! in integers, so a position has the same answer on every machine. Modules are public only for
//! the benchmark, which compiles this source into itself.

mod beam;
mod budget;
pub mod deepening;
pub mod effort;
pub mod exact;
mod grid;
mod peel;
pub mod plain;
mod review;
#[cfg(test)]
mod tests;

pub use effort::Cancel;
pub use review::distances;

use crate::board::{Board, Direction, Size};
use budget::Budget;
use deepening::Search;
use effort::{Effort, Stopped};
use exact::ExactSearch;
use plain::PlainSearch;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Direction>,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
}

/// Whether [`best`] is always optimal at this size.
pub fn is_exact(size: Size) -> bool {
    size.area() <= 12 || size == Size::of(4, 4)
}

/// A complete plan, soon enough for a hint. `None` only when cancelled.
pub fn quick(board: &Board, cancel: &Cancel) -> Option<Solution> {
    let budget = Budget::quick(board);
    let ignore = &mut |_| ();
    if is_exact(board.size()) {
        let mut search = ExactSearch::new(board, cancel).ok()?;
        within(&budget, board, &mut search, cancel, ignore).ok()
    } else {
        within(&budget, board, &mut PlainSearch::new(board), cancel, ignore).ok()
    }
}

/// An optimal plan at the [exact](is_exact) sizes, however long that takes, and otherwise the best
/// that bounded work finds. `progress` is told each new lower bound on the length. `None` only
/// when cancelled.
pub fn best(board: &Board, cancel: &Cancel, progress: &mut dyn FnMut(usize)) -> Option<Solution> {
    if is_exact(board.size()) {
        let mut search = ExactSearch::new(board, cancel).ok()?;
        let moves = search
            .shortest(&mut Effort::unlimited(cancel), progress)
            .ok()?;
        Some(Solution {
            moves,
            optimal: true,
        })
    } else {
        let budget = Budget::best(board);
        within(
            &budget,
            board,
            &mut PlainSearch::new(board),
            cancel,
            progress,
        )
        .ok()
    }
}

/// Searches for the optimum while the budget lasts, and then settles for a beam's plan.
fn within(
    budget: &Budget,
    board: &Board,
    search: &mut impl Search,
    cancel: &Cancel,
    progress: &mut dyn FnMut(usize),
) -> Result<Solution, Stopped> {
    let mut effort = Effort {
        cancel,
        nodes_left: budget.nodes,
    };
    let mut lower_bound = 0;
    let shortest = search.shortest(&mut effort, &mut |bound| {
        lower_bound = bound;
        progress(bound);
    });
    let moves = shortest.or_else(|Stopped| approximate(board, budget, cancel))?;
    Ok(Solution {
        optimal: moves.len() == lower_bound,
        moves,
    })
}

/// The shortest plan among the beams'.
fn approximate(board: &Board, budget: &Budget, cancel: &Cancel) -> Result<Vec<Direction>, Stopped> {
    let mut max_moves = budget.max_moves;
    let mut shortest = Vec::new();
    for &lane_width in &budget.lane_widths {
        let start = beam::search(board, lane_width, max_moves, cancel)?;
        let moves = peel::complete(board, start, cancel)?;
        if shortest.is_empty() || moves.len() < shortest.len() {
            max_moves = max_moves.min(moves.len());
            shortest = moves;
        }
    }
    Ok(shortest)
}
