//! Teach Me: a teacher who follows the game, shows a step and takes it back.

use std::time::Duration;

use super::Play;
use super::moving::Mover;
use crate::board::Board;
use crate::game::Help;
use crate::teaching::{News, Teacher};

/// From one move of a shown step to the next: slow enough to follow.
pub const SLOW_BEAT: Duration = Duration::from_millis(900);

#[derive(Debug)]
pub struct Teaching {
    pub teacher: Teacher,
    /// What the last turn brought about.
    news: News,
    /// Until the learner moves.
    shown: Option<ShownStep>,
}

#[derive(Debug)]
struct ShownStep {
    /// As the teacher was before it.
    teacher: Teacher,
    moves: usize,
    is_playing: bool,
}

impl Teaching {
    /// Broken work is news until it is mended, and a step that was shown earns no praise.
    pub fn news(&self) -> News {
        match self.shown {
            _ if self.is_broken() => News::Broken,
            Some(_) => News::Nothing,
            None => self.news,
        }
    }

    pub fn is_broken(&self) -> bool {
        self.teacher.moves_to_take_back() > 0
    }

    pub(super) fn can_show(&self) -> bool {
        !self.is_broken() && self.beat().is_none()
    }

    pub(super) fn can_rewind(&self) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.moves > 0)
    }

    pub(super) fn beat(&self) -> Option<Duration> {
        self.shown
            .as_ref()
            .filter(|shown| shown.is_playing)
            .map(|_| SLOW_BEAT)
    }

    /// The later moves of a turn do not wipe out the news of its first.
    pub(super) fn follow(&mut self, board: Board, mover: Mover, starts_turn: bool) {
        let news = self.teacher.follow(board);
        if starts_turn || news != News::Nothing {
            self.news = news;
        }
        self.shown = self.shown.take().filter(|_| mover == Mover::Machine);
        if let Some(shown) = &mut self.shown {
            shown.moves += 1;
            shown.is_playing &= news == News::Nothing;
        }
    }
}

impl Play {
    pub(super) fn set_teaching(&mut self, is_on: bool) {
        if is_on {
            self.note_help(Help::Teacher);
        }
        if let Some(current) = self.running() {
            current.hints.take_over();
            current.teaching = is_on.then(|| Teaching {
                teacher: Teacher::new(*current.game.board()),
                news: News::Nothing,
                shown: None,
            });
        }
    }

    pub(super) fn show_step(&mut self) {
        if let Some(teaching) = self.teaching() {
            teaching.shown = Some(ShownStep {
                teacher: teaching.teacher.clone(),
                moves: 0,
                is_playing: true,
            });
        }
    }

    /// The winning move is left to the learner, since a win cannot be rewound.
    pub(super) fn show_next_move_of_step(&mut self) {
        let Some(current) = self.running() else {
            return;
        };
        let (next, board) = (current.advice(), *current.game.board());
        let shown = current
            .teaching
            .as_mut()
            .and_then(|teaching| teaching.shown.as_mut());
        let Some(shown) = shown.filter(|shown| shown.is_playing) else {
            return;
        };
        match next.filter(|&next| board.moved(next).is_some_and(|board| !board.is_solved())) {
            Some(next) => self.take_turn(Mover::Machine, 1, |game, now| {
                game.slide(next, now).then_some(next)
            }),
            None => {
                shown.is_playing = false;
                current.hints.is_marked = true;
            }
        }
    }

    pub(super) fn rewind_step(&mut self) {
        let Some(shown) = self.teaching().and_then(|teaching| teaching.shown.take()) else {
            return;
        };
        self.take_turn(Mover::Button, shown.moves, |game, _| game.undo());
        if let Some(teaching) = self.teaching() {
            (teaching.teacher, teaching.news) = (shown.teacher, News::Nothing);
        }
    }

    /// As Undo would, unless it was Undo that broke the finished work.
    pub(super) fn take_back(&mut self) {
        let Some(Teaching { teacher, .. }) = self.teaching() else {
            return;
        };
        let way_back: Vec<_> = teacher
            .moves()
            .iter()
            .copied()
            .take(teacher.moves_to_take_back())
            .collect();
        let mut moves = way_back.iter().copied();
        self.take_turn(Mover::Button, way_back.len(), |game, now| {
            let back = moves.next()?;
            if game.moves().last() == Some(&back.opposite()) {
                game.undo()
            } else {
                game.slide(back, now).then_some(back)
            }
        });
    }

    fn teaching(&mut self) -> Option<&mut Teaching> {
        self.running()?.teaching.as_mut()
    }
}
