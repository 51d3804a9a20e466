//! Where everything goes, on any screen. No notice ever moves or resizes the board.

use gtk::Allocation;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;

use crate::pack::artwork::TILE_SIDE;

const MARGIN: i32 = 18;
const SPACING: i32 = 12;
const TIGHT: i32 = 6;
/// The sidebar folds away unless it is this tall and leaves the board this wide.
const UNFOLDED_HEIGHT: i32 = 420;
const UNFOLDED_BOARD: i32 = 340;
/// The stage of a window of 360×294, less its header bar and border.
const MINIMUM: (i32, i32) = (340, 232);
/// In less than this, a notice could not be read even by scrolling.
const LEAST_NOTICES_HEIGHT: i32 = 64;

/// The children, in the order that the template gives them, which is also back to front.
pub struct Parts {
    pub board: gtk::Widget,
    pub buttons: gtk::Widget,
    pub readouts: gtk::Widget,
    pub notices: gtk::ScrolledWindow,
    pub chooser: gtk::Widget,
}

pub struct Layout {
    pub board: Allocation,
    pub buttons: Allocation,
    pub readouts: Allocation,
    pub notices: Allocation,
    pub chooser: Allocation,
    pub is_folded: bool,
}

impl Parts {
    /// The least and the natural length.
    pub fn measure(&self, orientation: gtk::Orientation) -> (i32, i32) {
        let (least, board, ..) = self.board.measure(orientation, -1);
        let (minimum, natural) = match orientation {
            Horizontal => (
                MINIMUM.0.max(least + self.controls_width() + 3 * TIGHT),
                board + self.column_width() + 3 * MARGIN,
            ),
            _ => (MINIMUM.1, board + 2 * MARGIN),
        };
        (minimum, natural.max(minimum))
    }

    pub fn lay_out(&self, width: i32, height: i32, is_playing: bool) -> Layout {
        let mut layout = self
            .wide(width, height)
            .unwrap_or_else(|| self.folded(width, height, is_playing));
        // The notices rest on the bottom of their room, and take no more of it than they need.
        let room = layout.notices;
        let needed = self.notices_height(room.width()).min(room.height());
        layout.notices = Allocation::new(
            room.x(),
            room.y() + room.height() - needed,
            room.width(),
            needed,
        );
        if layout.chooser == room && needed > 0 {
            layout.chooser.set_height(room.height() - needed - SPACING);
        }
        layout
    }

    fn controls_width(&self) -> i32 {
        least_width(&self.buttons).max(least_width(&self.readouts))
    }

    fn column_width(&self) -> i32 {
        TILE_SIDE.max(self.controls_width())
    }

    /// A scrolled window does not pass a width on to what it holds, so ask that directly.
    fn notices_height(&self, width: i32) -> i32 {
        let content = self
            .notices
            .child()
            .and_then(|viewport| viewport.first_child());
        let height = |content: gtk::Widget| {
            content
                .measure(Vertical, width.max(least_width(&content)))
                .1
        };
        match content.map_or(0, height) {
            0 => 0,
            height => height.max(self.notices.measure(Vertical, -1).0),
        }
    }

    /// The controls at the foot of `column`; the notices and the chooser share the rest.
    fn stacked(&self, board: Allocation, column: Allocation, spacing: i32) -> Layout {
        let (x, width) = (column.x(), column.width());
        let (buttons, readouts) = (
            natural_height(&self.buttons),
            natural_height(&self.readouts),
        );
        let readouts = Allocation::new(x, column.y() + column.height() - readouts, width, readouts);
        let buttons = Allocation::new(x, readouts.y() - spacing - buttons, width, buttons);
        let rest = Allocation::new(
            x,
            column.y(),
            width,
            (buttons.y() - spacing - column.y()).max(0),
        );
        Layout {
            board,
            buttons,
            readouts,
            notices: rest,
            chooser: rest,
            is_folded: false,
        }
    }

    /// On a low screen with width to spare, the chooser has a column to itself.
    fn wide(&self, width: i32, height: i32) -> Option<Layout> {
        let (column, room) = (self.column_width(), height - 2 * MARGIN);
        let side = room.min(width - column - 3 * MARGIN);
        if room < UNFOLDED_HEIGHT || side < UNFOLDED_BOARD {
            return None;
        }
        let natural = self.board.measure(Vertical, -1).1;
        let (pitch, tall) = (MARGIN + column, side.max(room.min(natural)));
        let is_split = room < natural && side + 2 * pitch + 2 * MARGIN <= width;
        let columns = if is_split { 2 } else { 1 };
        let left = (width - side - columns * pitch) / 2;
        let nth_column = |nth| {
            Allocation::new(
                left + side + nth * pitch - column,
                (height - tall) / 2,
                column,
                tall,
            )
        };
        let board = Allocation::new(left, (height - side) / 2, side, side);
        let mut layout = self.stacked(board, nth_column(columns), SPACING);
        if is_split {
            layout.chooser = nth_column(1);
        }
        Some(layout)
    }

    /// The controls go below the board or beside it, whichever leaves the board larger.
    fn folded(&self, width: i32, height: i32, is_playing: bool) -> Layout {
        let row = natural_height(&self.readouts).max(natural_height(&self.buttons));
        let above = (width - 2 * SPACING).min(height - row - 3 * SPACING);
        let beside = (height - 2 * TIGHT).min(width - self.controls_width() - 3 * TIGHT);
        let (mut layout, over_board) = if above >= beside {
            self.upright(width, height, above, row)
        } else {
            self.sideways(width, height, beside)
        };
        let room = layout.notices;
        let can_scroll =
            room.height() >= LEAST_NOTICES_HEIGHT && (is_playing || room.width() >= TILE_SIDE);
        if !can_scroll && self.notices_height(room.width()) > room.height() {
            layout.notices = over_board;
        }
        layout
    }

    /// With the room that notices have if they must cover the board.
    fn upright(&self, width: i32, height: i32, side: i32, row: i32) -> (Layout, Allocation) {
        let (inner, top) = (width - 2 * SPACING, height - SPACING - row);
        let readouts = least_width(&self.readouts).max((inner - SPACING) / 2);
        let down_to_controls =
            |y: i32| Allocation::new(SPACING, y, inner, (top - TIGHT - y).max(0));
        let layout = Layout {
            board: Allocation::new((width - side) / 2, SPACING, side, side),
            buttons: Allocation::new(SPACING, top, inner - SPACING - readouts, row),
            readouts: Allocation::new(width - SPACING - readouts, top, readouts, row),
            notices: down_to_controls(SPACING + side + TIGHT),
            chooser: Allocation::new(0, 0, width, top - SPACING),
            is_folded: true,
        };
        (layout, down_to_controls(SPACING))
    }

    fn sideways(&self, width: i32, height: i32, side: i32) -> (Layout, Allocation) {
        let column = (width - side - 3 * TIGHT).min(2 * TILE_SIDE);
        let left = (width - side - TIGHT - column) / 2;
        let board = Allocation::new(left, (height - side) / 2, side, side);
        let column = Allocation::new(left + side + TIGHT, TIGHT, column, height - 2 * TIGHT);
        let layout = Layout {
            chooser: Allocation::new(0, 0, column.x() - TIGHT / 2, height),
            is_folded: true,
            ..self.stacked(board, column, TIGHT)
        };
        (layout, board)
    }
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Horizontal, -1).0
}

fn natural_height(widget: &gtk::Widget) -> i32 {
    widget.measure(Vertical, -1).1
}
