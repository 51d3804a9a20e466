//! Lays the main window out for any screen. No notice ever moves or resizes the board.

use std::cell::Cell;

use glib::clone;
use gtk::Allocation;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::pack::artwork::TILE_SIDE;

const MARGIN: i32 = 18;
const SPACING: i32 = 12;
const TIGHT: i32 = 6;
/// The sidebar folds away unless it is this tall and leaves the board this wide.
const UNFOLDED_HEIGHT: i32 = 420;
const UNFOLDED_BOARD: i32 = 340;
/// The stage of a window of 360×294, less its header bar and border.
const MINIMUM: (i32, i32) = (340, 232);

/// The children, in the order that the template gives them, which is also back to front.
struct Parts {
    board: gtk::Widget,
    buttons: gtk::Widget,
    readouts: gtk::Widget,
    notices: gtk::ScrolledWindow,
    chooser: gtk::Widget,
}

struct Layout {
    board: Allocation,
    buttons: Allocation,
    readouts: Allocation,
    /// The notices rest on the bottom of this, and take no more of it than they need.
    notices: Allocation,
    chooser: Allocation,
    is_folded: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Stage)]
    pub struct Stage {
        /// Whether the chooser is a drawer over the board, for want of room beside it.
        #[property(get, set)]
        folded: Cell<bool>,
        #[property(get, set = Self::set_drawer_open)]
        drawer_open: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "QuinzeStage";
        type Type = super::Stage;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("stage");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stage {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Stage {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let Some(parts) = self.obj().parts() else {
                return (0, 0, -1, -1);
            };
            let (least, board, ..) = parts.board.measure(orientation, -1);
            let (minimum, natural) = match orientation {
                Horizontal => (
                    MINIMUM.0.max(least + parts.controls_width() + 3 * TIGHT),
                    board + parts.column_width() + 3 * MARGIN,
                ),
                _ => (MINIMUM.1, board + 2 * MARGIN),
            };
            (minimum, natural.max(minimum), -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let stage = self.obj();
            let Some(parts) = stage.parts() else { return };
            let mut layout = parts
                .wide(width, height)
                .unwrap_or_else(|| parts.folded(width, height));
            let needed = parts
                .notices_height(layout.notices.width())
                .min(layout.notices.height());
            layout
                .notices
                .set_y(layout.notices.y() + layout.notices.height() - needed);
            layout.notices.set_height(needed);
            if !layout.is_folded && needed > 0 {
                layout
                    .chooser
                    .set_height(layout.chooser.height() - needed - SPACING);
            }
            parts
                .chooser
                .set_child_visible(!layout.is_folded || self.drawer_open.get());
            parts.notices.set_child_visible(needed > 0);
            for (child, area) in [
                (&parts.board, layout.board),
                (&parts.buttons, layout.buttons),
                (&parts.readouts, layout.readouts),
                (parts.notices.upcast_ref(), layout.notices),
                (&parts.chooser, layout.chooser),
            ] {
                stage.place(child, area, width);
            }
            // Others show and hide widgets on hearing this, which GTK forbids during allocation.
            if layout.is_folded != self.folded.get() {
                glib::idle_add_local_once(clone!(
                    #[weak]
                    stage,
                    move || stage.fold(layout.is_folded)
                ));
            }
        }
    }

    impl Stage {
        fn set_drawer_open(&self, is_open: bool) {
            self.drawer_open.set(is_open);
            self.obj().queue_allocate();
        }
    }
}

glib::wrapper! {
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    fn parts(&self) -> Option<Parts> {
        let mut children = std::iter::successors(self.first_child(), WidgetExt::next_sibling);
        Some(Parts {
            board: children.next()?,
            buttons: children.next()?,
            readouts: children.next()?,
            notices: children.next()?.downcast().ok()?,
            chooser: children.next()?,
        })
    }

    fn fold(&self, is_folded: bool) {
        self.set_css_classes(if is_folded { &["folded"] } else { &[] });
        self.set_drawer_open(false);
        self.set_folded(is_folded);
    }

    /// A child that is not shown is parked outside: GTK 4.8 still tells screen readers where it is.
    fn place(&self, child: &gtk::Widget, area: Allocation, stage_width: i32) {
        let width = area.width().max(child.measure(Horizontal, -1).0);
        let height = area.height().max(child.measure(Vertical, width).0);
        let x = match self.direction() {
            _ if !child.is_child_visible() => 2 * stage_width,
            gtk::TextDirection::Rtl => stage_width - area.x() - width,
            _ => area.x(),
        };
        child.size_allocate(&Allocation::new(x, area.y(), width, height), -1);
    }
}

impl Parts {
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
        content.map_or(0, |content| {
            content
                .measure(Vertical, width.max(least_width(&content)))
                .1
        })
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

    fn wide(&self, width: i32, height: i32) -> Option<Layout> {
        let (column, room) = (self.column_width(), height - 2 * MARGIN);
        let side = room.min(width - column - 3 * MARGIN);
        let tall = side.max(room.min(self.board.measure(Vertical, -1).1));
        let left = (width - side - MARGIN - column) / 2;
        let board = Allocation::new(left, (height - side) / 2, side, side);
        let column = Allocation::new(left + side + MARGIN, (height - tall) / 2, column, tall);
        (room >= UNFOLDED_HEIGHT && side >= UNFOLDED_BOARD)
            .then(|| self.stacked(board, column, SPACING))
    }

    /// The controls go below the board or beside it, whichever leaves the board larger.
    fn folded(&self, width: i32, height: i32) -> Layout {
        let row = natural_height(&self.readouts).max(natural_height(&self.buttons));
        let above = (width - 2 * SPACING).min(height - row - 3 * SPACING);
        let beside = (height - 2 * TIGHT).min(width - self.controls_width() - 3 * TIGHT);
        if above >= beside {
            self.upright(width, height, above, row)
        } else {
            self.sideways(width, height, beside)
        }
    }

    fn upright(&self, width: i32, height: i32, side: i32, row: i32) -> Layout {
        let (inner, top) = (width - 2 * SPACING, height - SPACING - row);
        let readouts = least_width(&self.readouts).max((inner - SPACING) / 2);
        Layout {
            board: Allocation::new((width - side) / 2, SPACING, side, side),
            buttons: Allocation::new(SPACING, top, inner - SPACING - readouts, row),
            readouts: Allocation::new(width - SPACING - readouts, top, readouts, row),
            notices: Allocation::new(SPACING, SPACING, inner, top - 2 * SPACING),
            chooser: Allocation::new(0, 0, width, top - SPACING),
            is_folded: true,
        }
    }

    fn sideways(&self, width: i32, height: i32, side: i32) -> Layout {
        let column = (width - side - 3 * TIGHT).min(2 * TILE_SIDE);
        let left = (width - side - TIGHT - column) / 2;
        let board = Allocation::new(left, (height - side) / 2, side, side);
        let column = Allocation::new(left + side + TIGHT, TIGHT, column, height - 2 * TIGHT);
        let layout = self.stacked(board, column, TIGHT);
        let has_room = column.width() >= TILE_SIDE - 3 * SPACING
            || self.notices_height(column.width()) <= layout.notices.height();
        Layout {
            notices: if has_room { layout.notices } else { board },
            chooser: Allocation::new(0, 0, column.x() - TIGHT / 2, height),
            is_folded: true,
            ..layout
        }
    }
}

fn least_width(widget: &gtk::Widget) -> i32 {
    widget.measure(Horizontal, -1).0
}

fn natural_height(widget: &gtk::Widget) -> i32 {
    widget.measure(Vertical, -1).1
}
