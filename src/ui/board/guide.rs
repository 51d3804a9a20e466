//! The marks of a step that lie on the board rather than on a tile.

use gtk::gdk::RGBA;
use gtk::graphene::{Point, Rect};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardView;
use super::marks::{self, Corner, GOLD, SHADE};
use super::tile::Role;
use crate::board::{Board, Cell};
use crate::pack::numbers::rounded_rectangle;
use crate::teaching::{Placement, Teacher};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// Each with its tile's number.
    targets: Vec<(Placement, usize)>,
    keep: Vec<Cell>,
    /// The cells that the gap goes through next, from the one that it is in.
    way: Vec<Cell>,
}

impl Guide {
    /// `numbers` has each tile's number, by home.
    pub fn of_goal(goal: &[Placement], numbers: &[usize]) -> Self {
        Self {
            targets: goal
                .iter()
                .map(|&place| (place, numbers[place.tile.index()]))
                .collect(),
            ..Self::default()
        }
    }

    pub fn of_step(teacher: &Teacher, numbers: &[usize]) -> Self {
        teacher.step().map_or_else(Self::default, |step| Self {
            keep: step.keep.clone(),
            ..Self::of_goal(&step.place, numbers)
        })
    }

    /// As far as the first marked tile that the gap moves. More would be a tangle.
    pub fn with_way(mut self, teacher: &Teacher, board: &Board) -> Self {
        let trail = board.trail(teacher.moves());
        for cell in trail.iter().map(Board::gap) {
            if self.way.contains(&cell) {
                break;
            }
            self.way.push(cell);
            if matches!(self.role(board, cell), Role::Bound(_)) {
                break;
            }
        }
        self
    }

    /// The tile that the way starts with.
    pub(super) fn first_mover(&self) -> Option<Cell> {
        self.way.get(1).copied()
    }

    pub(super) fn role(&self, board: &Board, cell: Cell) -> Role {
        let tile = board.tile(cell);
        match self
            .targets
            .iter()
            .find(|(place, _)| Some(place.tile) == tile)
        {
            Some((place, _)) => Role::Bound(place.cell),
            None if tile == Some(cell) && self.keep.contains(&cell) => Role::Finished,
            None => Role::None,
        }
    }
}

impl BoardView {
    pub(super) fn set_guide(&self, guide: &Guide) {
        if self.imp().guide.replace(guide.clone()) != *guide {
            self.queue_draw();
        }
    }

    pub(super) fn draw_guide(&self, snapshot: &gtk::Snapshot) {
        let (guide, Some(board)) = (self.imp().guide.borrow(), self.imp().shown.get()) else {
            return;
        };
        for (place, number) in guide
            .targets
            .iter()
            .filter(|(place, _)| board.tile(place.cell) != Some(place.tile))
        {
            let bounds = self.cell_bounds(place.cell);
            snapshot.save();
            snapshot.translate(&Point::new(bounds.x(), bounds.y()));
            draw_outline(snapshot, bounds.width());
            marks::badge(
                snapshot,
                bounds.width(),
                self.upcast_ref(),
                *number,
                true,
                Corner::BottomRight,
            );
            snapshot.restore();
        }
        let way: Vec<_> = guide
            .way
            .iter()
            .map(|&cell| self.cell_bounds(cell))
            .collect();
        draw_way(snapshot, &way);
    }
}

/// Dashed, and inside the ring that the tile now in the cell may have.
fn draw_outline(snapshot: &gtk::Snapshot, side: f32) {
    let context = snapshot.append_cairo(&Rect::new(0.0, 0.0, side, side));
    let (width, side) = (f64::from(marks::rim(side)), f64::from(side));
    let inset = 2.0 * width + 1.0;
    rounded_rectangle(
        &context,
        inset,
        inset,
        side - 2.0 * inset,
        side - 2.0 * inset,
        side * 0.06,
    );
    context.set_dash(&[1.6 * width, 2.0 * width], 0.0);
    stroke_on_any_picture(&context, GOLD, 0.8 * width);
}

/// A dotted line through the cells. It has no arrow's head, which would point against the arrow on
/// the tile that is to move first.
fn draw_way(snapshot: &gtk::Snapshot, cells: &[Rect]) {
    let [_, .., before, last] = cells else { return };
    let context =
        snapshot.append_cairo(&cells.iter().fold(*last, |bounds, cell| bounds.union(cell)));
    let width = f64::from(marks::rim(last.width()));
    // It runs from the first tile's edge to just inside the last, clear of the arrow and the figure.
    let towards =
        |from: &Rect, to: &Rect, share: f32| from.center().interpolate(&to.center(), share.into());
    let middles = cells[1..cells.len() - 1].iter().map(Rect::center);
    for point in [towards(&cells[0], &cells[1], 0.7)]
        .into_iter()
        .chain(middles)
        .chain([towards(before, last, 0.75)])
    {
        context.line_to(point.x().into(), point.y().into());
    }
    context.set_dash(&[0.0, 2.4 * width], 0.0);
    stroke_on_any_picture(&context, RGBA::WHITE, 1.1 * width);
}

fn stroke_on_any_picture(context: &cairo::Context, colour: RGBA, width: f64) {
    context.set_line_cap(cairo::LineCap::Round);
    context.set_line_join(cairo::LineJoin::Round);
    for (colour, width) in [(SHADE, width + 3.0), (colour, width)] {
        context.set_source_color(&colour);
        context.set_line_width(width);
        // A failed stroke leaves a mark out, which is no reason to stop.
        let _ = context.stroke_preserve();
    }
    context.new_path();
}
