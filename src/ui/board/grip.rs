//! A tile under the pointer or a finger, and what letting go of it means.

use std::time::{Duration, Instant};

use crate::app::input::Input;
use crate::board::{Board, Cell, Direction};

/// A press that ends this soon is a click, wherever the pointer has gone by then.
const CLICK: Duration = Duration::from_millis(160);
/// A swipe this quick sends a tile all the way.
const FLICK: Duration = Duration::from_millis(300);
/// A hand that strays by fewer pixels than this has not meant to.
const SLACK: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Pointer,
    Finger,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    pub cell: Cell,
    pub start: (f64, f64),
    hand: Hand,
    since: Instant,
    /// To the right and down.
    offset: (f64, f64),
    has_strayed: bool,
}

impl Grip {
    pub fn new(hand: Hand, cell: Cell, start: (f64, f64), since: Instant) -> Self {
        Self {
            cell,
            start,
            hand,
            since,
            offset: (0.0, 0.0),
            has_strayed: false,
        }
    }

    pub fn moved_to(self, (x, y): (f64, f64)) -> Self {
        let offset = (x - self.start.0, y - self.start.1);
        Self {
            offset,
            has_strayed: self.has_strayed || offset.0.hypot(offset.1) >= SLACK,
            ..self
        }
    }

    /// How much of the way into the gap the tile has been pushed, from 0 to 1.
    pub fn share(&self, board: &Board, pitch: f32) -> f32 {
        let Some(slide) = board.slide_from(self.cell) else {
            return 0.0;
        };
        let (right, down) = slide.direction.step();
        let along = self.offset.0 * right as f64 + self.offset.1 * down as f64;
        (along as f32 / pitch).clamp(0.0, 1.0)
    }

    /// `None` lets the tile settle back.
    pub fn release(self, board: &Board, pitch: f32, at: Instant) -> Option<Input> {
        let held = at.saturating_duration_since(self.since);
        let free_way = board.slide_from(self.cell).map(|slide| slide.direction);
        if self.share(board, pitch) >= 0.5 {
            return Some(Input::Drag(self.cell));
        }
        match self.hand {
            _ if !self.has_strayed => Some(Input::Push(self.cell)),
            Hand::Pointer => (held < CLICK || free_way.is_none()).then_some(Input::Push(self.cell)),
            Hand::Finger if free_way == Some(self.way()) => {
                (held < FLICK).then_some(Input::Drag(self.cell))
            }
            Hand::Finger if free_way == Some(self.way().opposite()) => None,
            Hand::Finger => Some(Input::Swipe(self.way())),
        }
    }

    fn way(&self) -> Direction {
        let (right, down) = self.offset;
        match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
            (true, true, _) => Direction::Right,
            (true, false, _) => Direction::Left,
            (false, _, true) => Direction::Down,
            (false, _, false) => Direction::Up,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Hand::{Finger, Pointer};
    use super::*;

    /// On tiles of 100 pixels, two cells to the right of the gap.
    fn released(hand: Hand, offset: (f64, f64), milliseconds: u64) -> Option<Input> {
        let (board, now): (Board, _) = ("1 2 3/4 5 6/0 7 8".parse().unwrap(), Instant::now());
        Grip::new(hand, board.size().last_cell(), (0.0, 0.0), now)
            .moved_to(offset)
            .release(&board, 100.0, now + Duration::from_millis(milliseconds))
    }

    #[test]
    fn a_dragged_tile_settles_to_the_nearer_end_and_never_follows_a_drag_away_from_the_gap() {
        for hand in [Pointer, Finger] {
            assert!(matches!(
                released(hand, (-51.0, 9.0), 900),
                Some(Input::Drag(_))
            ));
            assert_eq!(released(hand, (-49.0, 9.0), 900), None);
            assert_eq!(released(hand, (80.0, 0.0), 900), None);
        }
    }

    #[test]
    fn a_click_counts_if_it_is_quick_or_if_it_is_still() {
        assert!(matches!(
            released(Pointer, (300.0, 40.0), 20),
            Some(Input::Push(_))
        ));
        assert!(matches!(
            released(Pointer, (5.0, -5.0), 2000),
            Some(Input::Push(_))
        ));
    }

    #[test]
    fn a_flick_sends_its_tile_and_a_swipe_across_its_way_moves_another() {
        assert!(matches!(
            released(Finger, (-25.0, 3.0), 80),
            Some(Input::Drag(_))
        ));
        assert_eq!(
            released(Finger, (3.0, 60.0), 80),
            Some(Input::Swipe(Direction::Down))
        );
    }
}
