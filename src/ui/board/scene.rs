//! What the board widget is handed.

use std::rc::Rc;

use super::guide::Guide;
use super::marks::Arrow;
use super::tile::{Content, Look, Role};
use crate::app::tiles::{Image, TileSet};
use crate::board::{Board, Cell, Direction, Slide};
use crate::store::settings::{Animation, Settings, Switch};
use crate::ui::widgets::paintable::ImagePaintable;

/// A position, and how to show it.
pub struct Scene<'a> {
    pub board: Board,
    /// By home cell.
    pub images: &'a [Rc<Image>],
    pub tiles: &'a TileSet,
    pub is_numbered: bool,
    pub arrows: Arrow,
    /// Whether a click slides every tile in line with the gap, not only those beside it.
    pub slides_rows: bool,
    pub slides_on_press: bool,
    /// Whether tiles that were face down are seen to turn.
    pub turns_over: bool,
    pub hint: Option<Direction>,
    pub guide: Guide,
    pub animation: Animation,
}

impl<'a> Scene<'a> {
    /// With no arrows, hint or step.
    pub fn plain(board: Board, tiles: &'a TileSet, settings: &Settings) -> Self {
        Self {
            board,
            images: tiles.images(),
            tiles,
            is_numbered: tiles.needs_badges(settings.is_on(Switch::TileNumbers)),
            arrows: Arrow::None,
            slides_rows: false,
            slides_on_press: false,
            turns_over: false,
            hint: None,
            guide: Guide::default(),
            animation: settings.animation,
        }
    }

    pub(super) fn look(&self, cell: Cell, paintables: &[ImagePaintable]) -> Look {
        let (home, is_solved) = (
            self.board.coordinates()[cell.index()],
            self.board.is_solved(),
        );
        let content = match paintables.get(home.index()) {
            Some(paintable) if is_solved || cell != self.board.gap() => Content::Tile {
                home,
                number: self.tiles.numbers[home.index()],
                paintable: paintable.clone(),
            },
            _ => Content::Gap,
        };
        let is_allowed = |slide: &Slide| !is_solved && (slide.tiles == 1 || self.slides_rows);
        let slide = self.board.slide_from(cell).filter(is_allowed);
        let arrow = match slide {
            Some(slide) if slide.tiles == 1 && self.hint == Some(slide.direction) => Arrow::Hint,
            Some(_) if self.guide.first_mover() == Some(cell) => Arrow::Bold,
            Some(slide) if slide.tiles > 1 && self.arrows != Arrow::None => Arrow::Within,
            Some(_) => self.arrows,
            None => Arrow::None,
        };
        let role = match arrow {
            Arrow::Hint if !self.guide.has_rings() => Role::Hinted,
            _ => self.guide.role(&self.board, cell),
        };
        // The words of a step name its tiles by their numbers, which a picture lacks.
        let is_named = self.tiles.needs_badges(true) && matches!(role, Role::Bound(_));
        Look {
            content,
            travel: slide.map(|slide| slide.direction),
            arrow,
            is_numbered: (self.is_numbered || is_named) && !is_solved,
            role,
        }
    }
}
