//! What the board widget is handed.

use super::tile::{Arrow, Content, Look};
use crate::board::{Board, Cell, Direction, Slide};
use crate::store::settings::Animation;
use crate::ui::face::Face;

/// A position, and how to show it.
pub struct Scene<'a> {
    pub board: Board,
    /// By home cell.
    pub faces: &'a [Face],
    pub is_numbered: bool,
    pub arrows: Arrow,
    /// Whether every tile in line with the gap can slide, not only those beside it.
    pub slides_rows: bool,
    pub hint: Option<Direction>,
    pub animation: Animation,
}

impl<'a> Scene<'a> {
    /// With no marks on the tiles.
    pub fn plain(board: Board, faces: &'a [Face], animation: Animation) -> Self {
        Self {
            board,
            faces,
            is_numbered: false,
            arrows: Arrow::None,
            slides_rows: false,
            hint: None,
            animation,
        }
    }

    pub(super) fn look(&self, cell: Cell) -> Look {
        let (home, is_solved) = (
            self.board.coordinates()[cell.index()],
            self.board.is_solved(),
        );
        let content = match self.faces.get(home.index()) {
            Some(face) if is_solved || cell != self.board.gap() => Content::Tile {
                home,
                face: face.clone(),
            },
            _ => Content::Gap,
        };
        let is_allowed = |slide: &Slide| !is_solved && (slide.tiles == 1 || self.slides_rows);
        let slide = self.board.slide_from(cell).filter(is_allowed);
        let arrow = match slide {
            Some(slide) if slide.tiles == 1 && self.hint == Some(slide.direction) => Arrow::Hint,
            Some(_) => self.arrows,
            None => Arrow::None,
        };
        Look {
            content,
            travel: slide.map(|slide| slide.direction),
            arrow,
            is_numbered: self.is_numbered && !is_solved,
        }
    }
}
