//! Turning input into moves.

use std::rc::Rc;
use std::time::Instant;

use super::{Cue, Input, Play, Topic};
use crate::app::sound::Sound;
use crate::app::tiles::Image;
use crate::board::{Board, Cell, Direction, Slide};
use crate::game::{Game, Phase};
use crate::messages;
use crate::store::settings::{Settings, Switch};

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

impl Input {
    /// With a key turned round, for a player who steers the gap.
    pub fn steered(self, settings: &Settings) -> Self {
        match self {
            Self::Key(key) if settings.is_on(Switch::ArrowsMoveGap) => Self::Key(key.opposite()),
            input => input,
        }
    }

    /// The slide that it asks for, if the rules allow that.
    pub fn slide(self, board: &Board, slides_rows: bool) -> Option<Slide> {
        match self {
            Self::Push(cell) => board
                .slide_from(cell)
                .filter(|slide| slide.tiles == 1 || slides_rows),
            // A quick pointer skips cells, so hovering too takes the whole row.
            Self::Drag(cell) | Self::Hover(cell) => board.slide_from(cell),
            Self::Swipe(direction) | Self::Key(direction) => {
                board.mover(direction).map(|_| Slide {
                    direction,
                    tiles: 1,
                })
            }
        }
    }

    /// The cell that it is aimed at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Push(cell) | Self::Drag(cell) | Self::Hover(cell) => Some(cell),
            Self::Swipe(_) | Self::Key(_) => None,
        }
    }

    /// Whether it was meant to move a tile, so that a refusal is worth telling of.
    pub fn is_deliberate(self, board: &Board) -> bool {
        !matches!(self, Self::Hover(_)) && self != Self::Push(board.gap())
    }
}

impl Play {
    /// Whether a click moves every tile between it and the gap.
    pub fn slides_rows(&self) -> bool {
        self.is_on(Switch::SlideRows) || self.rules().slides_rows
    }

    pub(super) fn take_input(&mut self, input: Input) {
        if matches!(input, Input::Hover(_)) && !self.is_on(Switch::HoverSlides) {
            return;
        }
        let input = input.steered(&self.settings);
        let Some(board) = self.running().map(|current| *current.game.board()) else {
            if matches!(input, Input::Push(_)) && self.current.is_none() {
                self.cue(Cue::PointAtStart);
            }
            return;
        };
        // The tiles cannot be seen, so a click means only that the player has seen enough.
        if input.cell().is_some() && self.current().is_some_and(|current| current.is_peeking) {
            return self.peek(matches!(input, Input::Hover(_)));
        }
        if let Some(Slide { direction, tiles }) = input.slide(&board, self.slides_rows()) {
            self.take_turn(Mover::Hand, tiles, |game, now| {
                game.slide(direction, now).then_some(direction)
            });
        } else if input.is_deliberate(&board) {
            self.sound(Sound::Refused);
            self.cue(Cue::Stuck(input.cell()));
            self.cue(Cue::Announce(messages::play::refused_move()));
        }
    }

    pub(super) fn undo(&mut self) {
        self.take_turn(Mover::Button, 1, |game, _| game.undo());
    }

    pub(super) fn redo(&mut self) {
        self.take_turn(Mover::Button, 1, Game::redo);
    }

    /// Makes up to `count` single moves, which are heard and seen as one.
    pub(super) fn take_turn(
        &mut self,
        mover: Mover,
        count: usize,
        mut make_move: impl FnMut(&mut Game<Rc<Image>>, Instant) -> Option<Direction>,
    ) {
        let now = self.now.instant;
        let Some(current) = self.running() else {
            return;
        };
        let mut travel = None;
        for index in 0..count {
            let Some(direction) = make_move(&mut current.game, now) else {
                break;
            };
            travel = Some(direction);
            current.hints.follow(current.game.board());
            if let Some(teaching) = &mut current.teaching {
                teaching.follow(*current.game.board(), mover, index == 0);
            }
        }
        let Some(travel) = travel else { return };
        current.is_peeking = false;
        if mover != Mover::Machine {
            current.hints.take_over();
        }
        let is_won = current.game.phase() == Phase::Solved;
        self.cue(Cue::Moved {
            travel,
            is_by_hand: mover == Mover::Hand,
        });
        self.dismiss(Topic::Refused);
        if is_won {
            self.win();
        } else {
            self.sound(Sound::Slide);
        }
    }
}
