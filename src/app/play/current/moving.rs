//! Turning input into moves.

use std::rc::Rc;
use std::time::Instant;

use super::CurrentGame;
use crate::app::input::Input;
use crate::app::play::command::Cue;
use crate::app::tiles::Image;
use crate::board::{Direction, Slide};
use crate::game::Game;
use crate::messages;

/// Who makes a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mover {
    /// With the pointer or a movement key.
    Hand,
    /// With Undo, Redo or the like.
    Button,
    /// A hint, or something that is being shown.
    Machine,
}

impl CurrentGame {
    pub fn take_input(&mut self, input: Input, slides_rows: bool, now: Instant) {
        let board = *self.game.board();
        if !self.is_running() {
            return;
        }
        // The tiles cannot be seen, so a click means only that the player has seen enough.
        if input.cell().is_some() && self.is_peeking {
            return self.peek(matches!(input, Input::Hover(_)));
        }
        if let Some(slide) = input.slide(&board, slides_rows) {
            self.slide(Mover::Hand, slide, now);
        } else if input.is_deliberate(&board) {
            self.cues.extend([
                Cue::Stuck(input.cell()),
                Cue::Announce(messages::play::refused_move()),
            ]);
        }
    }

    /// For the player.
    pub(super) fn make_move(&mut self, direction: Direction, now: Instant) {
        self.slide(
            Mover::Machine,
            Slide {
                direction,
                tiles: 1,
            },
            now,
        );
    }

    fn slide(&mut self, mover: Mover, Slide { direction, tiles }: Slide, now: Instant) {
        self.take_turn(mover, tiles, |game| {
            game.slide(direction, now).then_some(direction)
        });
    }

    pub(super) fn undo(&mut self, moves: usize) {
        self.take_turn(Mover::Button, moves, Game::undo);
    }

    pub(super) fn redo(&mut self, now: Instant) {
        self.take_turn(Mover::Button, 1, |game| game.redo(now));
    }

    /// Makes up to `count` single moves, which are heard and seen as one.
    pub(super) fn take_turn(
        &mut self,
        mover: Mover,
        count: usize,
        mut make_move: impl FnMut(&mut Game<Rc<Image>>) -> Option<Direction>,
    ) {
        let mut travel = None;
        for index in 0..count {
            let Some(direction) = make_move(&mut self.game) else {
                break;
            };
            travel = Some(direction);
            self.hints.follow(self.game.board());
            if let Some(teaching) = &mut self.teaching {
                teaching.follow(*self.game.board(), mover == Mover::Machine, index == 0);
            }
        }
        let Some(travel) = travel else { return };
        self.is_peeking = false;
        if mover != Mover::Machine {
            self.hints.take_over();
        }
        self.cues.push(Cue::Moved {
            travel,
            is_by_hand: mover == Mover::Hand,
        });
    }
}
