//! Turning input into moves.

use std::time::Instant;

use adw::subclass::prelude::*;

use super::Window;
use super::coaching::{Help, Playback};
use crate::board::{Direction, Slide};
use crate::game::{Game, Phase};
use crate::messages;
use crate::store::settings::Switch;
use crate::ui::board::Input;
use crate::ui::face::Face;
use crate::ui::notices::Topic;
use crate::ui::sound::Effect;
use crate::ui::speech::{announce, focus_when_shown};
use crate::ui::stopwatch::Stopwatch;

impl Window {
    pub(super) fn handle_input(&self, input: Input) {
        let Some(board) = self.position() else { return };
        let reaches = |slide: &Slide| slide.tiles == 1 || self.profile().is_on(Switch::SlideRows);
        match input {
            Input::Push(cell) if cell == board.gap() => {}
            Input::Push(cell) => self.slide(board.slide_from(cell).filter(reaches)),
            // A quick pointer skips cells, so hovering always takes the whole row.
            Input::Hover(cell) => {
                let slide = board.slide_from(cell);
                if slide.is_some() && self.profile().is_on(Switch::HoverSlides) {
                    self.slide(slide);
                }
            }
            Input::Swipe(cell, direction) => {
                let row = board
                    .slide_from(cell)
                    .filter(|slide| slide.direction == direction);
                self.slide(row.filter(reaches).or(Some(Slide {
                    direction,
                    tiles: 1,
                })));
            }
        }
    }

    pub(super) fn slide_by_key(&self, key: Direction) {
        let moves_gap = self.profile().is_on(Switch::ArrowsMoveGap);
        self.slide(Some(Slide {
            direction: if moves_gap { key.opposite() } else { key },
            tiles: 1,
        }));
    }

    /// `None` is a move that the rules refuse.
    fn slide(&self, slide: Option<Slide>) {
        if self.phase() != Some(Phase::Running) {
            return;
        }
        let _stopwatch = Stopwatch::start("input");
        let moved = self.take_turn(true, |game, now| {
            let slide = slide?;
            let moved = (0..slide.tiles)
                .filter(|_| game.slide(slide.direction, now))
                .count();
            (moved > 0).then_some(slide.direction)
        });
        if !moved {
            self.profile().play(Effect::Refused);
            announce(self, &messages::play::refused_move());
        }
    }

    pub(super) fn undo(&self) {
        self.take_turn(self.imp().board.has_focused_cell(), |game, _| game.undo());
    }

    pub(super) fn redo(&self) {
        self.take_turn(self.imp().board.has_focused_cell(), Game::redo);
    }

    /// A move by the player, which takes over from a solution that is being shown.
    fn take_turn(
        &self,
        moves_focus: bool,
        change: impl FnOnce(&mut Game<Face>, Instant) -> Option<Direction>,
    ) -> bool {
        let travel = self.with_session(|session| {
            let travel = change(&mut session.game, Instant::now())?;
            session.help = Help::default();
            Some(travel)
        });
        let Some(travel) = travel.flatten() else {
            return false;
        };
        self.after_move(travel, moves_focus);
        true
    }

    /// With `moves_focus`, the focus follows the tile. Either way, a screen reader says where it went.
    pub(super) fn after_move(&self, travel: Direction, moves_focus: bool) {
        let (imp, Some(board)) = (self.imp(), self.position()) else {
            return;
        };
        imp.coach.follow(Some(&board));
        if moves_focus {
            imp.board.follow_next_slide();
        } else if let Some(news) = messages::play::last_move(&board, travel) {
            announce(self, &news);
        }
        if board.is_solved() {
            self.profile().play(Effect::Win);
            self.with_session(|session| session.help.playback = Playback::Off);
            self.record_win();
            self.follow_library();
            focus_when_shown(&*imp.result);
        } else {
            self.profile().play(Effect::Slide);
            self.save();
            self.refresh();
            imp.notices.dismiss(Topic::Refused);
        }
    }
}
