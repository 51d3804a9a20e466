//! Finds short solutions: the shortest on 3×3 and 4×4, and good ones on larger boards.
//!
//! Every function may be called from several threads at once. Work is bounded in nodes and scored
//! in integers, so a position has the same answer on every machine. Modules are public only for
//! the benchmark, which compiles this source into itself.

mod beam;
pub mod deepening;
pub mod effort;
pub mod exact;
mod grid;
mod peel;
pub mod plain;
mod review;
#[cfg(test)]
pub mod tests;

pub use effort::Cancel;
pub use review::distances;

use crate::board::{Board, Direction, Size};
use deepening::Search;
use effort::{Effort, Stopped};
use exact::ExactSearch;
use plain::PlainSearch;

/// The work that an answer may take.
struct Budget {
    /// For the search that would prove a solution optimal.
    nodes: u64,
    /// Failing that, the beams to try. Each is the width of a lane times the square of the board's
    /// area, which makes the time about the same at every size.
    beams: &'static [usize],
}

const NARROW_BEAM: usize = 110_000;
const WIDE_BEAM: usize = 1_500_000;

/// Enough nodes for about 99 random 4×4 positions in 100.
const QUICK_EXACT: Budget = Budget {
    nodes: 500_000,
    beams: &[NARROW_BEAM],
};
const QUICK_LARGE: Budget = Budget {
    nodes: 50_000,
    beams: &[NARROW_BEAM],
};
/// Includes the narrow beam, so that the best plan is never longer than the quick one.
const BEST_LARGE: Budget = Budget {
    nodes: 500_000,
    beams: &[NARROW_BEAM, WIDE_BEAM],
};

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

/// A complete plan, soon enough for a hint. `None` only when cancelled.
pub fn quick(board: &Board, cancel: &Cancel) -> Option<Solution> {
    let ignore = &mut |_| ();
    if is_exact(board.size()) {
        let search = ExactSearch::new(board, cancel).ok()?;
        within(&QUICK_EXACT, board, &search, cancel, ignore).ok()
    } else {
        within(
            &QUICK_LARGE,
            board,
            &PlainSearch::new(board),
            cancel,
            ignore,
        )
        .ok()
    }
}

/// An optimal plan at the [exact](is_exact) sizes, however long that takes, and otherwise the best
/// that bounded work finds. `progress` is told each new lower bound on the length. `None` only
/// when cancelled.
pub fn best(board: &Board, cancel: &Cancel, progress: &mut dyn FnMut(usize)) -> Option<Solution> {
    if is_exact(board.size()) {
        let search = ExactSearch::new(board, cancel).ok()?;
        let moves = search
            .shortest(&mut Effort::unlimited(cancel), progress)
            .ok()?;
        Some(Solution {
            moves,
            optimal: true,
        })
    } else {
        within(
            &BEST_LARGE,
            board,
            &PlainSearch::new(board),
            cancel,
            progress,
        )
        .ok()
    }
}

fn within(
    budget: &Budget,
    board: &Board,
    search: &impl Search,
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
    let moves = shortest.or_else(|Stopped| approximate(board, budget.beams, cancel))?;
    Ok(Solution {
        optimal: moves.len() == lower_bound,
        moves,
    })
}

/// The shortest plan among the beams'.
fn approximate(board: &Board, beams: &[usize], cancel: &Cancel) -> Result<Vec<Direction>, Stopped> {
    let area = board.size().area();
    // A beam that has gone this far is stuck.
    let mut max_moves = 2 * (board.manhattan_distance() + area);
    let mut shortest = Vec::new();
    for beam in beams {
        let start = beam::search(board, beam / area.pow(2), max_moves, cancel)?;
        let moves = peel::complete(board, start, cancel)?;
        if shortest.is_empty() || moves.len() < shortest.len() {
            max_moves = max_moves.min(moves.len());
            shortest = moves;
        }
    }
    Ok(shortest)
}
