//! The board's geometry as plain numbers and tables, for inner loops.

use crate::board::{Board, Cell, Direction, Size};

pub const MAX_AREA: usize = Size::LARGEST.area();

/// For each cell, the home of the tile in it.
pub type Tiles = [u8; MAX_AREA];

pub fn tiles(board: &Board) -> Tiles {
    let mut tiles = [0; MAX_AREA];
    for (tile, home) in tiles.iter_mut().zip(board.coordinates()) {
        *tile = home.index() as u8;
    }
    tiles
}

/// A legal move: the tile in `from` travels into the gap, which is left in `from`.
#[derive(Clone, Copy)]
pub struct Step {
    pub direction: Direction,
    pub from: usize,
}

/// For each cell, the moves that are legal while the gap is in it.
pub fn steps(size: Size) -> Vec<Vec<Step>> {
    let step = |gap: Cell, direction: Direction| {
        let from = size.neighbour(gap, direction.opposite())?.index();
        Some(Step { direction, from })
    };
    let around = |gap| {
        Direction::ALL
            .into_iter()
            .filter_map(move |to| step(gap, to))
    };
    size.cells().map(|gap| around(gap).collect()).collect()
}
