//! The slide and the win. The position changes at once; these only catch the picture up.

use adw::prelude::*;
use glib::clone;
use gtk::gdk::RGBA;
use gtk::graphene::{Point, Rect};
use gtk::gsk::ColorStop;
use gtk::subclass::prelude::*;

use super::tile::Pose;
use super::{BoardView, SEAM};
use crate::board::{Board, Cell, Size, Slide};
use crate::store::settings::Animation;

/// The lengths of the win's stages, in slides.
const CLOSING: f32 = 3.5;
const GLEAM: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// With the cell in which the leading tile arrives.
    slide: Option<(Slide, Cell)>,
    /// The missing tile's home, once the game is won.
    won: Option<Cell>,
    /// In slides since it began.
    time: f32,
}

impl Motion {
    fn length(&self) -> f32 {
        if self.won.is_some() {
            1.0 + CLOSING + GLEAM
        } else {
            1.0
        }
    }

    /// From 0 to 1, eased.
    fn stage(&self, start: f32, length: f32) -> f32 {
        1.0 - (1.0 - ((self.time - start) / length).clamp(0.0, 1.0)).powi(3)
    }

    fn closed(&self) -> f32 {
        self.won.map_or(0.0, |_| self.stage(1.0, CLOSING))
    }

    /// How far the tiles of a row or a column have moved in, to close the seams.
    fn shift(&self, size: Size, line: usize) -> f32 {
        let seams = (size.columns() as i32 - 1) / 2 - line as i32;
        ((seams * SEAM) as f32 * self.closed()).round()
    }

    fn pose(&self, size: Size, cell: Cell, pitch: f32) -> Pose {
        let mut pose = Pose {
            x: self.shift(size, size.column(cell)),
            y: self.shift(size, size.row(cell)),
            transparency: if self.won == Some(cell) {
                f64::from(1.0 - self.closed())
            } else {
                0.0
            },
        };
        if let Some((slide, leader)) = self.slide {
            let behind = |&cell: &Cell| size.neighbour(cell, slide.direction.opposite());
            if std::iter::successors(Some(leader), behind)
                .take(slide.tiles)
                .any(|each| each == cell)
            {
                let (right, down) = slide.direction.step();
                let left_to_go = (pitch * (1.0 - self.stage(0.0, 1.0))).round();
                pose.x -= right as f32 * left_to_go;
                pose.y -= down as f32 * left_to_go;
            }
        }
        pose
    }

    /// What the tiles cover, of the grid's `bounds`.
    pub fn bounds(&self, bounds: Rect, size: Size) -> Rect {
        let (first, last) = (self.shift(size, 0), self.shift(size, size.columns() - 1));
        let side = bounds.width() - first + last;
        Rect::new(bounds.x() + first, bounds.y() + first, side, side)
    }

    /// A band of light that crosses the finished picture once.
    pub fn draw_gleam(&self, snapshot: &gtk::Snapshot, bounds: &Rect) {
        let crossed = (self.time - 1.0 - CLOSING) / GLEAM;
        if self.won.is_none() || crossed <= 0.0 || crossed >= 1.0 {
            return;
        }
        const WIDTH: f32 = 0.35;
        let at = |share: f32| {
            Point::new(
                bounds.x() + share * bounds.width(),
                bounds.y() + share * bounds.height(),
            )
        };
        let tail = crossed * (1.0 + WIDTH) - WIDTH;
        let stops = [(0.0, 0.0), (0.5, 0.32), (1.0, 0.0)]
            .map(|(offset, alpha)| ColorStop::new(offset, RGBA::new(1.0, 1.0, 1.0, alpha)));
        snapshot.append_linear_gradient(bounds, &at(tail), &at(tail + WIDTH), &stops);
    }
}

impl BoardView {
    /// Whatever was still moving jumps to its end.
    pub(super) fn animate_to(&self, board: Option<Board>, speed: Animation) {
        let imp = self.imp();
        let earlier = imp.shown.replace(board);
        if earlier == board {
            return;
        }
        let slide = earlier.zip(board).and_then(|(earlier, board)| {
            let slide = earlier
                .size()
                .cell(board.gap().index())
                .and_then(|gap| earlier.slide_from(gap))?;
            let is_that_slide = earlier.after(&vec![slide.direction; slide.tiles]) == Some(board);
            is_that_slide.then_some((slide, earlier.gap()))
        });
        let won = board.filter(Board::is_solved).map(|board| board.missing());
        let motion = Motion {
            slide,
            won,
            time: 0.0,
        };
        imp.motion.set(motion);

        let milliseconds = match (slide, speed) {
            (None, _) | (_, Animation::None) => 0.0,
            (_, Animation::Fast) => 70.0,
            (_, Animation::Normal) => 130.0,
            (_, Animation::Slow) => 260.0,
        };
        let animation = imp.animation.get_or_init(|| {
            let step = clone!(
                #[weak(rename_to = view)]
                self,
                move |time| view.set_time(time as f32)
            );
            let animation = adw::TimedAnimation::new(
                self,
                0.0,
                1.0,
                0,
                adw::CallbackAnimationTarget::new(step),
            );
            animation.set_easing(adw::Easing::Linear);
            animation
        });
        animation.reset();
        self.set_time(0.0);
        animation.set_value_to(motion.length().into());
        animation.set_duration((motion.length() * milliseconds) as u32);
        // Playing skips to the end by itself when the system has animations off.
        if milliseconds == 0.0 {
            animation.skip()
        } else {
            animation.play()
        }
    }

    fn set_time(&self, time: f32) {
        let imp = self.imp();
        let (motion, size, pitch) = (
            Motion {
                time,
                ..imp.motion.get()
            },
            imp.size.get(),
            self.pitch(),
        );
        imp.motion.set(motion);
        for (cell, tile) in size.cells().zip(imp.tiles.borrow().iter()) {
            tile.set_pose(motion.pose(size, cell, pitch));
        }
        self.queue_draw();
    }
}
