//! Finds short solutions: the shortest on 4×4 and up to 12 cells, and good ones on the rest.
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
    /// Failing that, a beam is tried for each of these.
    lane_widths: Vec<usize>,
}

impl Budget {
    /// On 4×4, enough nodes for about 98 random positions in 100.
    fn quick(size: Size) -> Self {
        Self {
            nodes: if is_exact(size) { 500_000 } else { 50_000 },
            lane_widths: Self::best(size).lane_widths[..1].to_vec(),
        }
    }

    /// The widths take about the same time at every size. The quick beam comes first, so that the
    /// best plan is never longer than a hint's.
    fn best(size: Size) -> Self {
        let effort = size.area().pow(2) * (size.columns() + size.rows());
        let lane_widths = match (size.columns(), size.rows()) {
            (4, 4) => vec![400],
            (5, 5) => vec![180, 2400],
            (6, 6) => vec![85, 1150],
            (7, 7) => vec![45, 500],
            (8, 8) => vec![25, 290],
            _ => vec![
                (3_000_000 / effort).min(200),
                (30_000_000 / effort).min(2000),
            ],
        };
        Self {
            nodes: 500_000,
            lane_widths,
        }
    }
}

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
    let budget = Budget::quick(board.size());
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
        let budget = Budget::best(board.size());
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
    let moves = shortest.or_else(|Stopped| approximate(board, &budget.lane_widths, cancel))?;
    Ok(Solution {
        optimal: moves.len() == lower_bound,
        moves,
    })
}

/// The shortest plan among the beams'.
fn approximate(
    board: &Board,
    lane_widths: &[usize],
    cancel: &Cancel,
) -> Result<Vec<Direction>, Stopped> {
    // A beam that has gone this far is stuck.
    let mut max_moves = 2 * (board.manhattan_distance() + board.size().area());
    let mut shortest = Vec::new();
    for &lane_width in lane_widths {
        let start = beam::search(board, lane_width, max_moves, cancel)?;
        let moves = peel::complete(board, start, cancel)?;
        if shortest.is_empty() || moves.len() < shortest.len() {
            max_moves = max_moves.min(moves.len());
            shortest = moves;
        }
    }
    Ok(shortest)
}
