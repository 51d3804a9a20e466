//! One thing for the learner to do, and how it is chosen.

use super::route::route;
use super::stage::{Stage, stages};
use crate::board::{Board, Cell, Direction};

/// Once a tile is farther than this from the corner, the trap is over and the plain steps apply.
/// That also spares a search for two tiles across the whole of a large board.
const TRAP_REACH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One tile goes home.
    Home,
    /// The last but one of a line waits in the last one's home.
    Park,
    /// The last of a line comes next to the parked tile.
    Queue,
    /// The two go in together.
    Turn,
    /// The last of a line is shut in beside the parked tile: it comes out, and both queue again.
    Free,
    /// The last three tiles go round.
    Finish,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Park => "park",
            Self::Queue => "queue",
            Self::Turn => "turn",
            Self::Free => "free",
            Self::Finish => "finish",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Its home.
    pub tile: Cell,
    pub cell: Cell,
}

impl Placement {
    pub(super) fn home(tile: Cell) -> Self {
        Self { tile, cell: tile }
    }

    pub fn is_met(&self, board: &Board) -> bool {
        board.tile(self.cell) == Some(self.tile)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: Kind,
    /// Three at most, in the order in which they get there.
    pub place: Vec<Placement>,
    /// The cells to leave alone: those that are finished, and that of a parked tile.
    pub keep: Vec<Cell>,
    /// From the line in hand to the rest of the board: `Down` for a top row.
    pub inward: Direction,
    stage: Stage,
    /// The position in which it was set.
    start: Board,
}

impl Step {
    /// What to do next, unless it is solved.
    pub(super) fn at(board: &Board) -> Option<Self> {
        Self::among(&stages(board), board)
    }

    /// What to do next, unless all of these are finished.
    pub(super) fn among(stages: &[(Stage, Direction)], board: &Board) -> Option<Self> {
        let finished = (stages.iter()).position(|(stage, _)| !stage.is_finished(board))?;
        let (stage, inward) = stages[finished];
        let kept = stages[..finished].iter().flat_map(|(done, _)| done.tiles());
        let step = Self {
            kind: Kind::Home,
            place: stage.tiles().iter().copied().map(Placement::home).collect(),
            keep: kept.copied().collect(),
            inward,
            stage,
            start: *board,
        };
        let mut step = match stage {
            Stage::One(_) => step,
            Stage::Pair(pair) => step.for_line_end(pair)?,
            Stage::Last(_) => Self {
                kind: Kind::Finish,
                ..step
            },
        };
        step.keep.sort();
        Some(step)
    }

    fn for_line_end(self, [first, last]: [Cell; 2]) -> Option<Self> {
        let board = self.start;
        // By luck the two may already wait the other way round, which serves as well.
        for [leader, follower] in [[first, last], [last, first]] {
            let homes = [leader, follower].map(Placement::home);
            if self.is_queued(&board, leader, follower) {
                return Some(self.asking(Kind::Turn, &homes, None));
            } else if self.is_half_turned(&board, leader, follower) {
                return Some(self.asking(Kind::Home, &homes[1..], Some(leader)));
            }
        }
        let [parked, queued] = self.queue(first, last)?;
        if !parked.is_met(&board) {
            return Some(self.asking(Kind::Park, &[parked], None));
        }
        let queue = self.asking(Kind::Queue, &[queued], Some(parked.cell));
        Some(match queue.moves(&board) {
            Some(_) => queue,
            // Anything short of the whole queue could lead straight back into the trap.
            None => self.asking(Kind::Free, &[parked, queued], None),
        })
    }

    fn asking(&self, kind: Kind, place: &[Placement], also_keep: Option<Cell>) -> Self {
        Self {
            kind,
            place: place.to_vec(),
            keep: self.keep.iter().copied().chain(also_keep).collect(),
            ..*self
        }
    }

    /// Where two tiles wait to go in together.
    fn queue(&self, leader: Cell, follower: Cell) -> Option<[Placement; 2]> {
        let inside = self.start.size().neighbour(follower, self.inward)?;
        let places = [(leader, follower), (follower, inside)];
        Some(places.map(|(tile, cell)| Placement { tile, cell }))
    }

    fn is_queued(&self, board: &Board, leader: Cell, follower: Cell) -> bool {
        (self.queue(leader, follower)).is_some_and(|queue| are_met(&queue, board))
    }

    fn is_half_turned(&self, board: &Board, leader: Cell, follower: Cell) -> bool {
        let before = (board.slide_from(leader)).and_then(|slide| board.moved(slide.direction));
        board.gap() == follower
            && before.is_some_and(|before| self.is_queued(&before, leader, follower))
    }

    /// Whether it is one of the steps for the last two tiles of a line.
    pub fn is_at_line_end(&self) -> bool {
        matches!(self.stage, Stage::Pair(_))
    }

    /// Whether the work that it builds on still stands.
    pub(super) fn is_intact(&self, board: &Board) -> bool {
        let is_kept = |&cell: &Cell| board.tile(cell) == self.start.tile(cell);
        self.keep.iter().all(is_kept)
            && match (self.kind, &self.place[..]) {
                (Kind::Turn, [leader, follower]) => {
                    self.is_queued(board, leader.tile, follower.tile)
                        || self.is_half_turned(board, leader.tile, follower.tile)
                }
                _ => true,
            }
    }

    /// A learner who finishes the line some other way has done the step too.
    pub(super) fn is_done(&self, board: &Board) -> bool {
        self.has_finished_stage(board) || (self.is_intact(board) && are_met(&self.place, board))
    }

    pub(super) fn has_finished_stage(&self, board: &Board) -> bool {
        let is_later = |cell: &&Cell| self.stage.tiles().contains(cell);
        let mut earlier = self.keep.iter().filter(|cell| !is_later(cell));
        self.stage.is_finished(board) && earlier.all(|&home| board.tile(home) == Some(home))
    }

    /// The shortest way to do it from `board`, which is intact, unless it no longer applies.
    pub(super) fn moves(&self, board: &Board) -> Option<Vec<Direction>> {
        let is_far = |placement: &Placement| {
            let from = board.cell_of(placement.tile);
            board.size().distance(from, placement.cell) > TRAP_REACH
        };
        if self.kind == Kind::Free && self.place.iter().any(is_far) {
            return None;
        }
        route(board, &self.place, &self.keep)
    }
}

pub(super) fn are_met(place: &[Placement], board: &Board) -> bool {
    place.iter().all(|placement| placement.is_met(board))
}
