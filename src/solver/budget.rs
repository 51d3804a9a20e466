//! The work that an answer may take.

use super::is_exact;
use crate::board::Board;

/// The most positions that the quick beam and the wide beam may keep over a whole search. Each
/// costs four bytes until the beam ends.
const BEAM_POSITIONS: [usize; 2] = [1_400_000, 11_000_000];
/// Small boards need no wider lanes than these.
const WIDEST_LANES: [usize; 2] = [400, 2400];

pub struct Budget {
    /// For the search that would prove a solution optimal.
    pub nodes: u64,
    /// Failing that, a beam is tried for each of these.
    pub lane_widths: Vec<usize>,
    /// A beam that has gone this far is stuck.
    pub max_moves: usize,
}

impl Budget {
    /// On 4×4, enough nodes for about 98 random positions in 100.
    pub fn quick(board: &Board) -> Self {
        let mut budget = Self::best(board);
        budget.lane_widths.truncate(1);
        if !is_exact(board.size()) {
            budget.nodes /= 10;
        }
        budget
    }

    /// The quick beam comes first, so that the best plan is never longer than a hint's.
    pub fn best(board: &Board) -> Self {
        let size = board.size();
        // Tiles cannot pass one another on a thin board, so its plans are long for their distance.
        let thinness = size.columns().abs_diff(size.rows()).pow(2);
        let max_moves = 2 * (board.manhattan_distance() + size.area() + thinness);
        let lane_widths = match (size.columns(), size.rows()) {
            // The common sizes have widths that take about the same time.
            (5, 5) => [180, 2400],
            (6, 6) => [85, 1150],
            (7, 7) => [45, 500],
            (8, 8) => [25, 290],
            _ => {
                let lanes = max_moves * size.area().div_ceil(2);
                [0, 1].map(|beam| (BEAM_POSITIONS[beam] / lanes).min(WIDEST_LANES[beam]))
            }
        };
        Self {
            nodes: 500_000,
            lane_widths: lane_widths.into(),
            max_moves,
        }
    }
}
