//! Starting positions.

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Board, Size};

/// Which tile a deal holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Missing {
    Last,
    Random,
}

impl Missing {
    pub const NAMES: [(&str, Self); 2] = [("last", Self::Last), ("random", Self::Random)];
}

/// Deals positions. A seed gives the same ones on every machine and in every release.
pub struct Dealer(ChaCha8Rng);

impl Dealer {
    pub fn seeded(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn unpredictable() -> Self {
        Self(ChaCha8Rng::from_os_rng())
    }

    /// Any solvable position that is at least two moves from the goal, all equally likely.
    pub fn deal(&mut self, size: Size, missing: Missing) -> Board {
        let mut homes: Vec<_> = size.cells().collect();
        let missing = match missing {
            Missing::Last => size.last_cell(),
            Missing::Random => homes[self.below(size.area())],
        };
        loop {
            for last in (1..homes.len()).rev() {
                homes.swap(last, self.below(last + 1));
            }
            let board = Board::arranged(size, missing, homes.iter().copied()).made_solvable();
            if !is_trivial(&board) {
                return board;
            }
        }
    }

    /// `rand` may change how it samples ranges between versions, which would change every seed.
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let unbiased = u32::MAX - u32::MAX % bound;
        loop {
            let drawn = self.0.next_u32();
            if drawn < unbiased {
                return (drawn % bound) as usize;
            }
        }
    }
}

/// Solved, or one move from it.
pub(super) fn is_trivial(board: &Board) -> bool {
    board.manhattan_distance() <= 1
}

/// The gap first and the tiles in order after it, the last two swapped if it is otherwise
/// unsolvable. The flag says whether they were.
pub fn gap_first(size: Size) -> (Board, bool) {
    let missing = size.last_cell();
    let in_order = Board::arranged(size, missing, std::iter::once(missing).chain(size.cells()));
    (in_order.made_solvable(), !in_order.is_solvable())
}
