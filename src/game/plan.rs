//! The way to the goal that hints follow.

use std::collections::VecDeque;

use crate::board::{Board, Direction};

/// Kept from hint to hint and replaced only by a shorter one, or hints could go in circles.
#[derive(Clone, Debug)]
pub struct Plan {
    from: Board,
    moves: VecDeque<Direction>,
    optimal: bool,
}

impl Plan {
    pub fn new(from: Board, moves: Vec<Direction>, optimal: bool) -> Self {
        Self {
            from,
            moves: moves.into(),
            optimal,
        }
    }

    pub fn next_move(&self) -> Option<Direction> {
        self.moves.front().copied()
    }

    pub fn remaining(&self) -> usize {
        self.moves.len()
    }

    pub fn is_optimal(&self) -> bool {
        self.optimal
    }

    /// What is left of the plan at `board`, if that is where it starts or its next move leads.
    pub fn followed_to(mut self, board: &Board) -> Option<Self> {
        if self.from != *board {
            self.from = self.from.moved(self.moves.pop_front()?)?;
        }
        (self.from == *board).then_some(self)
    }

    /// The better of two plans for one position.
    pub fn or_shorter(self, other: Self) -> Self {
        if other.remaining() < self.remaining() {
            return other;
        }
        Self {
            optimal: self.optimal || other.optimal,
            ..self
        }
    }
}
