//! Lays out a child's puzzle: the board as large as it can be, and the goal beside it or above it.
//! Its children are the board, the goal, and the button that takes the goal's place after a win.

use std::cell::{Cell, OnceCell};

use adw::prelude::*;
use glib::clone;
use gtk::subclass::prelude::*;

use super::confetti;
use crate::board::Size;
use crate::ui::widgets::{children, set_class};

const MARGIN: i32 = 12;
/// What a button in a corner takes up, with its margins.
const CORNER: i32 = 88;
const CONFETTI_MILLISECONDS: u32 = 3500;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Stage {
        pub shape: Cell<Size>,
        pub confetti: OnceCell<adw::TimedAnimation>,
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

    impl ObjectImpl for Stage {
        fn dispose(&self) {
            Vec::from_iter(children(&*self.obj()))
                .iter()
                .for_each(WidgetExt::unparent);
        }
    }

    impl WidgetImpl for Stage {
        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let (board, beside) = rooms(width, height);
            let (shape, onward) = (
                self.shape.get(),
                beside.width().min(beside.height()).min(200),
            );
            let areas = [
                fitted(board, shape, i32::MAX),
                fitted(beside, shape, i32::MAX),
                fitted(beside, Size::of(2, 2), onward),
            ];
            for (child, area) in children(&*self.obj()).zip(areas) {
                child.preferred_size();
                child.size_allocate(&area, -1);
            }
        }

        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            self.parent_snapshot(snapshot);
            let falling = self
                .confetti
                .get()
                .filter(|each| each.state() == adw::AnimationState::Playing);
            if let Some(animation) = falling {
                let stage = self.obj();
                confetti::draw(
                    snapshot,
                    stage.width() as f32,
                    stage.height() as f32,
                    animation.value() as f32,
                );
            }
        }
    }
}

glib::wrapper! {
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    pub fn set_shape(&self, shape: Size) {
        self.imp().shape.set(shape);
        self.imp()
            .confetti
            .get()
            .inspect(|confetti| confetti.reset());
        self.queue_allocate();
    }

    pub fn set_won(&self, is_won: bool) {
        set_class(self, "won", is_won);
        for (child, is_shown) in children(self).zip([true, !is_won, is_won]) {
            child.set_visible(is_shown);
        }
    }

    /// It ends at once where the system has animations off.
    pub fn throw_confetti(&self) {
        let confetti = self.imp().confetti.get_or_init(|| {
            let draw = clone!(
                #[weak(rename_to = stage)]
                self,
                move |_| stage.queue_draw()
            );
            let target = adw::CallbackAnimationTarget::new(draw);
            adw::TimedAnimation::new(self, 0.0, 1.0, CONFETTI_MILLISECONDS, target)
        });
        confetti.set_easing(adw::Easing::Linear);
        confetti.play();
    }
}

/// For the board, and for what is beside it. Both keep clear of the buttons in the top corners.
fn rooms(width: i32, height: i32) -> (gtk::Allocation, gtk::Allocation) {
    let room =
        |x, y, width: i32, height: i32| gtk::Allocation::new(x, y, width.max(1), height.max(1));
    if width > height {
        let beside = (width / 4).min(height / 2);
        let board = room(
            CORNER,
            MARGIN,
            width - CORNER - beside - 3 * MARGIN,
            height - 2 * MARGIN,
        );
        (
            board,
            room(
                width - beside - 2 * MARGIN,
                CORNER,
                beside,
                height - 2 * CORNER,
            ),
        )
    } else {
        let above = (height / 4)
            .max(height - width - MARGIN)
            .min(width - 2 * CORNER)
            .max(CORNER);
        let board = room(
            MARGIN,
            above + 2 * MARGIN,
            width - 2 * MARGIN,
            height - above - 3 * MARGIN,
        );
        (board, room(CORNER, MARGIN, width - 2 * CORNER, above))
    }
}

/// The largest of this shape in the middle of `room`, up to a width of `most`.
fn fitted(room: gtk::Allocation, shape: Size, most: i32) -> gtk::Allocation {
    let (columns, rows) = (shape.columns() as i32, shape.rows() as i32);
    let tile = (room.width().min(most) / columns).min(room.height() / rows);
    let (width, height) = (tile * columns, tile * rows);
    gtk::Allocation::new(
        room.x() + (room.width() - width) / 2,
        room.y() + (room.height() - height) / 2,
        width,
        height,
    )
}
