//! One round of a lesson, as a plain state machine.

use super::positions::Recipe;
use super::{Guidance, Lesson};
use crate::board::deal::Dealer;
use crate::board::{Board, Direction};
use crate::teaching::step::are_met;
use crate::teaching::{News, Placement, Teacher};

#[derive(Clone, Debug)]
pub struct Exercise {
    lesson: Lesson,
    round: usize,
    start: Board,
    teacher: Teacher,
}

impl Exercise {
    /// On a fresh position. Round 0 is the demonstration.
    pub fn new(lesson: Lesson, round: usize, dealer: &mut Dealer) -> Self {
        let start = Recipe::of(lesson, round).deal(dealer);
        Self {
            lesson,
            round,
            start,
            teacher: Teacher::new(start),
        }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn round(&self) -> usize {
        self.round
    }

    /// A round beyond the lesson's last is done alone.
    pub fn guidance(&self) -> Guidance {
        let rounds = self.lesson.guidance();
        rounds.get(self.round).copied().unwrap_or(Guidance::Alone)
    }

    pub fn is_column_trap(&self) -> bool {
        self.lesson.is_column_trap(self.round)
    }

    pub fn board(&self) -> &Board {
        self.teacher.board()
    }

    pub fn teacher(&self) -> &Teacher {
        &self.teacher
    }

    pub fn is_done(&self) -> bool {
        are_met(&Recipe::of(self.lesson, self.round).goal(), self.board())
    }

    /// What the round asks for, less the tiles that the lesson starts with at home.
    pub fn goal(&self) -> Vec<Placement> {
        let recipe = Recipe::of(self.lesson, self.round);
        let mut goal = recipe.goal();
        goal.retain(|placement| !recipe.starts_finished(placement.tile));
        goal
    }

    /// `None` if no tile can travel that way, or the round is over.
    pub fn slide(&mut self, direction: Direction) -> Option<News> {
        let board = self.board().moved(direction).filter(|_| !self.is_done())?;
        Some(self.teacher.follow(board))
    }

    /// For the demonstration, and for a hint.
    pub fn next_move(&self) -> Option<Direction> {
        (self.teacher.moves().first().copied()).filter(|_| !self.is_done())
    }

    /// Takes back the moves that broke finished work, if there are any.
    pub fn take_back(&mut self) {
        if self.teacher.moves_to_take_back() > 0 {
            self.teacher.play_moves();
        }
    }

    /// The same position again.
    pub fn restart(&mut self) {
        self.teacher = Teacher::new(self.start);
    }
}
