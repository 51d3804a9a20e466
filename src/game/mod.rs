//! One game: its phase, its moves and its clock. Time is handed in, never read.

pub mod guided;
pub mod plan;
pub mod record;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use crate::board::{Board, Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Running,
    Paused,
    Solved,
}

/// Everything about a game that is worth storing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub deal: Board,
    pub moves: Vec<Direction>,
    /// What Redo would play, the next move last.
    pub undone: Vec<Direction>,
    pub time: Duration,
    pub ranked: bool,
    pub undo_used: bool,
}

impl Progress {
    pub fn new(deal: Board, ranked: bool) -> Self {
        Self {
            deal,
            moves: Vec::new(),
            undone: Vec::new(),
            time: Duration::ZERO,
            ranked,
            undo_used: false,
        }
    }

    /// Whether it has yet to be started, as opposed to resumed.
    pub fn is_fresh(&self) -> bool {
        self.time.is_zero() && self.moves.is_empty()
    }

    /// The position reached, if the rules allow every move and none came after a win.
    pub fn replay(&self) -> Option<Board> {
        let step = |board: Board, &direction| board.moved(direction).filter(|_| !board.is_solved());
        let board = self.moves.iter().try_fold(self.deal, step)?;
        self.undone.iter().try_rfold(board, step).and(Some(board))
    }
}

#[derive(Clone, Debug)]
pub struct Game<Image> {
    /// The image array: the picture of each tile, by home cell.
    images: Vec<Image>,
    /// Holds the coordinate array and the missing tile.
    board: Board,
    /// Its time leaves out what has passed since `running_since`.
    progress: Progress,
    running_since: Option<Instant>,
}

impl<Image> Game<Image> {
    /// Starts or resumes a game, unless the rules reject `progress`.
    pub fn start(progress: Progress, image: impl Fn(Cell) -> Image, now: Instant) -> Option<Self> {
        let board = progress.replay()?;
        Some(Self {
            images: board.size().cells().map(image).collect(),
            board,
            progress,
            running_since: (!board.is_solved()).then_some(now),
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn images(&self) -> &[Image] {
        &self.images
    }

    pub fn repaint(&mut self, image: impl Fn(Cell) -> Image) {
        self.images = self.board.size().cells().map(image).collect();
    }

    pub fn phase(&self) -> Phase {
        match self.running_since {
            Some(_) => Phase::Running,
            None if self.board.is_solved() => Phase::Solved,
            None => Phase::Paused,
        }
    }

    pub fn moves(&self) -> &[Direction] {
        &self.progress.moves
    }

    pub fn time(&self, now: Instant) -> Duration {
        let running = self
            .running_since
            .map(|since| now.saturating_duration_since(since));
        self.progress.time + running.unwrap_or_default()
    }

    pub fn progress(&self, now: Instant) -> Progress {
        Progress {
            time: self.time(now),
            ..self.progress.clone()
        }
    }

    /// Whether a tile moved.
    pub fn slide(&mut self, direction: Direction, now: Instant) -> bool {
        let moved = self.advance(direction, now);
        if moved {
            self.progress.undone.clear();
        }
        moved
    }

    pub fn can_undo(&self) -> bool {
        self.phase() == Phase::Running && !self.progress.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.phase() == Phase::Running && !self.progress.undone.is_empty()
    }

    /// The way that the tile travelled back.
    pub fn undo(&mut self) -> Option<Direction> {
        self.running_since?;
        let last = self.progress.moves.pop()?;
        self.board = self.board.moved(last.opposite())?;
        self.progress.undone.push(last);
        self.progress.undo_used = true;
        Some(last.opposite())
    }

    pub fn redo(&mut self, now: Instant) -> Option<Direction> {
        self.running_since?;
        let next = self.progress.undone.pop()?;
        self.advance(next, now).then_some(next)
    }

    pub fn pause(&mut self, now: Instant) {
        self.progress.time = self.time(now);
        self.running_since = None;
    }

    pub fn resume(&mut self, now: Instant) {
        if self.phase() == Phase::Paused {
            self.running_since = Some(now);
        }
    }

    /// For a game that the solver has helped with.
    pub fn unrank(&mut self) {
        self.progress.ranked = false;
    }

    fn advance(&mut self, direction: Direction, now: Instant) -> bool {
        let Some(board) = self.running_since.and(self.board.moved(direction)) else {
            return false;
        };
        self.board = board;
        self.progress.moves.push(direction);
        if board.is_solved() {
            self.pause(now);
        }
        true
    }
}
