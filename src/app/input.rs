//! What a player does to a board, whichever board it is.

use crate::board::{Board, Cell, Direction, Slide};
use crate::store::settings::{Settings, Switch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Push(Cell),
    /// All the way into the gap, with the tiles before it.
    Drag(Cell),
    Hover(Cell),
    /// Anywhere on the board.
    Swipe(Direction),
    Key(Direction),
}

impl Input {
    /// With a key turned round, for a player who steers the gap.
    pub fn steered(self, settings: &Settings) -> Self {
        match self {
            Self::Key(key) if settings.is_on(Switch::ArrowsMoveGap) => Self::Key(key.opposite()),
            input => input,
        }
    }

    /// The slide that it asks for, if the rules allow that.
    pub fn slide(self, board: &Board, slides_rows: bool) -> Option<Slide> {
        match self {
            Self::Push(cell) => board
                .slide_from(cell)
                .filter(|slide| slide.tiles == 1 || slides_rows),
            // A quick pointer skips cells, so hovering too takes the whole row.
            Self::Drag(cell) | Self::Hover(cell) => board.slide_from(cell),
            Self::Swipe(direction) | Self::Key(direction) => {
                board.mover(direction).map(|_| Slide {
                    direction,
                    tiles: 1,
                })
            }
        }
    }

    /// The cell that it is aimed at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Push(cell) | Self::Drag(cell) | Self::Hover(cell) => Some(cell),
            Self::Swipe(_) | Self::Key(_) => None,
        }
    }

    /// Whether it was meant to move a tile, so that a refusal is worth telling of.
    pub fn is_deliberate(self, board: &Board) -> bool {
        !matches!(self, Self::Hover(_)) && self != Self::Push(board.gap())
    }
}
