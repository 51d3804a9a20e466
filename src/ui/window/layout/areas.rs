//! Where everything goes, on any screen. No notice ever moves or resizes the board.

use gtk::Allocation;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;

use super::Shown;
use crate::pack::artwork::TILE_SIDE;
use crate::ui::widgets::card_column::CardColumn;

const MARGIN: i32 = 18;
const SPACING: i32 = 12;
const TIGHT: i32 = 6;
/// The sidebar folds away unless it is this tall and leaves the board this wide.
const UNFOLDED_HEIGHT: i32 = 420;
const UNFOLDED_BOARD: i32 = 340;
const WIDEST_COLUMN: i32 = 2 * TILE_SIDE;
/// A window of 360×294, less its header bar and border.
const MINIMUM: (i32, i32) = (340, 232);
/// Two rows of buttons, so that the board stays put when the second appears.
const CONTROLS_HEIGHT: i32 = 78;
/// The list can do with one row, but gives its second to nothing except a card.
const LIST_ROW: i32 = 42;
/// The thumbnail grows past its own size only once the list shows this many rows.
const ROWS_BEFORE_GROWING: i32 = 4;
/// In less than this, a card could not be read even by scrolling.
const LEAST_HEIGHT: i32 = 64;
const LEAST_THUMBNAIL: i32 = 48;
/// In pixels: 11 points.
const USUAL_FONT: i32 = 15;
/// In a narrow window the board gives way to the teacher's step, but no further than this.
const LEAST_TAUGHT_BOARD: i32 = 150;

/// The children, in the order that the template gives them, which is also back to front.
pub struct Parts {
    pub board: gtk::Widget,
    pub buttons: gtk::Widget,
    pub readouts: gtk::Widget,
    pub scroller: gtk::Widget,
    pub cards: CardColumn,
    pub chooser: gtk::Widget,
    pub preview: gtk::Widget,
    pub shown: Shown,
    pub tallest_step: i32,
    pub is_drawer_open: bool,
}

/// What has no room is `None`.
#[derive(Default)]
pub struct Layout {
    pub board: Option<Allocation>,
    pub buttons: Option<Allocation>,
    pub readouts: Option<Allocation>,
    pub cards: Option<Allocation>,
    pub chooser: Option<Allocation>,
    pub preview: Option<Allocation>,
    pub is_folded: bool,
    pub tallest_step: i32,
}

impl Parts {
    /// The least and the natural length.
    pub fn measure(&self, orientation: gtk::Orientation) -> (i32, i32) {
        let board = self.board.measure(orientation, -1).1;
        let (minimum, natural) = match orientation {
            Horizontal => (MINIMUM.0, board + self.column_width() + 3 * MARGIN),
            _ => (MINIMUM.1, board + 2 * MARGIN),
        };
        (minimum, natural.max(minimum))
    }

    pub fn lay_out(&self, width: i32, height: i32) -> Layout {
        self.wide(width, height)
            .unwrap_or_else(|| self.folded(width, height))
    }

    /// The largest rectangle of the board's shape within these lengths.
    fn fit(&self, width: i32, height: i32) -> (i32, i32) {
        let (columns, rows) = (
            self.shown.shape.columns() as i32,
            self.shown.shape.rows() as i32,
        );
        // The seam after the last tile is not drawn.
        let across = width.min((height + 1) * columns / rows - 1).max(0);
        (
            across,
            ((across + 1) * rows / columns - 1).clamp(0, height.max(0)),
        )
    }

    fn controls_width(&self) -> i32 {
        least_width(&self.buttons).max(least_width(&self.readouts))
    }

    fn is_choice_locked(&self) -> bool {
        self.shown.is_playing && !self.shown.is_racing
    }

    /// It grows with the text.
    fn column_width(&self) -> i32 {
        let font = self.chooser.pango_context().font_description();
        let pixels = font
            .filter(|font| font.is_size_absolute())
            .map_or(0, |font| font.size() / pango::SCALE);
        (TILE_SIDE * pixels.max(USUAL_FONT) / USUAL_FONT).max(self.controls_width())
    }

    /// On a low screen with width to spare, the chooser has a column to itself. On a large one the
    /// sidebar widens, and the thumbnail with it.
    fn wide(&self, width: i32, height: i32) -> Option<Layout> {
        let (narrowest, room) = (self.column_width(), height - 2 * MARGIN);
        let beside = width - narrowest - 3 * MARGIN;
        if room < UNFOLDED_HEIGHT || beside < UNFOLDED_BOARD {
            return None;
        }
        let ((across, down), natural) =
            (self.fit(beside, room), self.board.measure(Vertical, -1).1);
        let is_split = room < natural && across + narrowest + MARGIN <= beside;
        let grown = (narrowest + beside - across)
            .min(WIDEST_COLUMN)
            .min(room * 2 / 5);
        let (columns, column) = if is_split {
            (2, narrowest)
        } else {
            (1, narrowest.max(grown))
        };
        let (pitch, tall) = (MARGIN + column, down.max(room.min(natural)));
        let left = (width - across - columns * pitch) / 2;
        let nth_column = |nth| {
            Allocation::new(
                left + across + nth * pitch - column,
                (height - tall) / 2,
                column,
                tall,
            )
        };

        let mut layout = Layout {
            board: Some(Allocation::new(left, (height - down) / 2, across, down)),
            ..Layout::default()
        };
        let mut rest = self.place_controls(&mut layout, nth_column(columns), SPACING);
        // A session's figures matter more than its list.
        let kept = match (is_split || self.shown.is_racing, self.is_choice_locked()) {
            (true, _) => 0,
            (false, true) => self.fit(column, column).1 + SPACING,
            (false, false) => self.chooser_height(column) + LIST_ROW + SPACING,
        };
        self.place_cards(&mut layout, &mut rest, kept);
        self.place_choice(
            &mut layout,
            if is_split { nth_column(1) } else { rest },
            column,
        );
        Some(layout)
    }

    /// The controls go below the board or beside it, whichever leaves the board larger.
    fn folded(&self, width: i32, height: i32) -> Layout {
        let buttons = self
            .buttons
            .measure(
                Vertical,
                self.abreast(width).0.max(least_width(&self.buttons)),
            )
            .1;
        let row = CONTROLS_HEIGHT
            .max(natural_height(&self.readouts))
            .max(buttons);
        let above = self.fit(width - 2 * SPACING, height - row - 3 * SPACING);
        let beside = self.fit(
            width - self.controls_width() - 3 * TIGHT,
            height - 2 * TIGHT,
        );
        let step = if self.shown.is_taught {
            self.cards.height_within(width - 2 * SPACING, 0)
        } else {
            0
        };
        let mut layout = Layout {
            is_folded: true,
            tallest_step: step.max(self.tallest_step),
            ..Layout::default()
        };
        let above_step =
            (height - row - 2 * (SPACING + TIGHT) - layout.tallest_step).max(LEAST_TAUGHT_BOARD);
        let (mut spare, over_board) = if above >= beside {
            let board = if self.shown.is_taught {
                above.min(self.fit(above.0, above_step))
            } else {
                above
            };
            self.upright(&mut layout, (width, height), board, row)
        } else {
            self.sideways(&mut layout, (width, height), beside)
        };
        if self.is_drawer_open {
            layout.board = None;
            self.place_choice(&mut layout, over_board, TILE_SIDE);
            return layout;
        }
        let needed = self.cards.height_within(spare.width(), 0);
        let fits =
            needed <= spare.height() && least_width(self.cards.upcast_ref()) <= spare.width();
        if fits || self.shown.is_playing && spare.height() >= LEAST_HEIGHT {
            self.place_cards(&mut layout, &mut spare, 0);
            layout.preview = self.preview_within(spare, spare.height());
        } else {
            let needed = self.cards.height_within(over_board.width(), 0);
            self.place_cards(
                &mut layout,
                &mut over_board.clone(),
                over_board.height() - needed,
            );
        }
        if self.shown.is_blank {
            layout.preview = layout
                .board
                .and_then(|board| self.preview_on(board, layout.cards));
        }
        layout
    }

    /// In the middle of what the cards leave of a board that has nothing to show yet.
    fn preview_on(&self, mut board: Allocation, cards: Option<Allocation>) -> Option<Allocation> {
        if let Some(cards) = cards.filter(|cards| cards.intersect(&board).is_some()) {
            board.set_height((cards.y() - board.y()).max(0));
        }
        let mut area = self.preview_within(board, board.height() * 2 / 3)?;
        area.set_y(board.y() + (board.height() - area.height()) / 2);
        Some(area)
    }

    /// Returns the room that is spare, and the room that there is if the board is covered.
    fn upright(
        &self,
        layout: &mut Layout,
        (width, height): (i32, i32),
        (across, down): (i32, i32),
        row: i32,
    ) -> (Allocation, Allocation) {
        let (inner, top) = (width - 2 * SPACING, height - SPACING - row);
        let (buttons, readouts) = self.abreast(width);
        layout.board = Some(Allocation::new((width - across) / 2, SPACING, across, down));
        layout.buttons = Some(Allocation::new(SPACING, top, buttons, row));
        layout.readouts = Some(Allocation::new(
            width - SPACING - readouts,
            top,
            readouts,
            row,
        ));
        let down_to_controls =
            |y: i32| Allocation::new(SPACING, y, inner, (top - TIGHT - y).max(0));
        (
            down_to_controls(SPACING + down + TIGHT),
            down_to_controls(SPACING),
        )
    }

    /// The widths of the buttons and of the readouts, side by side below the board.
    fn abreast(&self, width: i32) -> (i32, i32) {
        let readouts = least_width(&self.readouts).max((width - 3 * SPACING) / 2);
        (width - 3 * SPACING - readouts, readouts)
    }

    fn sideways(
        &self,
        layout: &mut Layout,
        (width, height): (i32, i32),
        (across, down): (i32, i32),
    ) -> (Allocation, Allocation) {
        let column = (width - across - 3 * TIGHT).min(WIDEST_COLUMN);
        let left = (width - across - TIGHT - column) / 2;
        layout.board = Some(Allocation::new(left, (height - down) / 2, across, down));
        let column = Allocation::new(left + across + TIGHT, TIGHT, column, height - 2 * TIGHT);
        let over_board = Allocation::new(
            TIGHT,
            TIGHT,
            (column.x() - 2 * TIGHT).max(TILE_SIDE),
            column.height(),
        );
        (self.place_controls(layout, column, TIGHT), over_board)
    }

    /// At the foot of `column`. Returns what is left above them.
    fn place_controls(
        &self,
        layout: &mut Layout,
        mut column: Allocation,
        spacing: i32,
    ) -> Allocation {
        layout.readouts = Some(cut_foot(
            &mut column,
            natural_height(&self.readouts),
            spacing,
        ));
        layout.buttons = Some(cut_foot(
            &mut column,
            natural_height(&self.buttons),
            spacing,
        ));
        column
    }

    /// At the foot of `room`. Only the first card may take of the height that is `kept`.
    fn place_cards(&self, layout: &mut Layout, room: &mut Allocation, kept: i32) {
        let needed = self.cards.height_within(room.width(), room.height() - kept);
        if needed > 0 {
            let height = needed
                .max(self.scroller.measure(Vertical, -1).0)
                .min(room.height());
            layout.cards = Some(cut_foot(room, height, TIGHT));
        }
    }

    /// The thumbnail above the chooser. With room for only one, the chooser wins unless it is locked.
    fn place_choice(&self, layout: &mut Layout, mut room: Allocation, highest: i32) {
        let least = self.chooser_height(room.width());
        let leaving = |rows: i32| room.height() - least - (rows - 1) * LIST_ROW - SPACING;
        let height = match self.is_choice_locked() {
            true => room.height(),
            false => leaving(2).min(TILE_SIDE).max(leaving(ROWS_BEFORE_GROWING)),
        };
        layout.preview = self.preview_within(room, height.min(highest));
        if let Some(preview) = layout.preview {
            room.set_y(preview.y() + preview.height() + SPACING);
            room.set_height(room.height() - preview.height() - SPACING);
        }
        layout.chooser = Some(room).filter(|room| room.height() >= least);
    }

    /// At the top of `room`, and no higher than `height`.
    fn preview_within(&self, room: Allocation, height: i32) -> Option<Allocation> {
        let (across, down) = self.fit(room.width(), height);
        let area = Allocation::new(
            room.x() + (room.width() - across) / 2,
            room.y(),
            across,
            down,
        );
        (across.max(down) >= LEAST_THUMBNAIL && self.preview.get_visible()).then_some(area)
    }

    fn chooser_height(&self, width: i32) -> i32 {
        self.chooser
            .measure(Vertical, width.max(least_width(&self.chooser)))
            .0
    }
}

fn cut_foot(room: &mut Allocation, height: i32, spacing: i32) -> Allocation {
    let foot = Allocation::new(
        room.x(),
        room.y() + room.height() - height,
        room.width(),
        height,
    );
    room.set_height((room.height() - height - spacing).max(0));
    foot
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Horizontal, -1).0
}

fn natural_height(widget: &gtk::Widget) -> i32 {
    widget.measure(Vertical, -1).1
}
