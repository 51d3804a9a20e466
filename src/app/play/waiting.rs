//! Games that are not on the board: the one on its way to it, the one that is offered back, and the last.

use std::time::Duration;

use crate::board::deal::Shuffle;
use crate::board::{Board, Frame, Size};
use crate::game::Progress;
use crate::game::record::{GameId, Record, SavedGame};

pub enum Upcoming {
    /// With the pack of this ID, or else the selected one.
    New(Option<String>, NewGame),
    /// With Numbers, if its pack has gone or its picture is broken.
    Resumed(Box<PutAway>),
}

pub enum NewGame {
    /// Dealt at the last moment, because the pack says which tile is held back.
    Deal {
        size: Size,
        shuffle: Shuffle,
        seed: Option<u64>,
    },
    Ready(Box<Progress>, Option<Frame>),
}

/// A game off the board. One that was never touched has no identity, and is not in the history.
#[derive(Clone, Debug)]
pub struct PutAway {
    pub id: Option<GameId>,
    pub game: SavedGame,
}

impl From<&Record> for PutAway {
    fn from(record: &Record) -> Self {
        Self {
            id: Some(record.id),
            game: record.game.clone(),
        }
    }
}

/// The game that a notice offers back.
#[derive(Default)]
pub struct Offer(Option<PutAway>);

impl Offer {
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_of(&self, id: GameId) -> bool {
        self.0
            .as_ref()
            .is_some_and(|offered| offered.id == Some(id))
    }

    pub fn is_of_a_played_game(&self) -> bool {
        self.0.as_ref().is_some_and(|offered| offered.id.is_some())
    }

    /// Says whether it is now on offer. An untouched deal never takes the place of a played game.
    pub fn make(&mut self, game: PutAway) -> bool {
        let is_taken = game.id.is_some() || !self.is_of_a_played_game();
        if is_taken {
            self.0 = Some(game);
        }
        is_taken
    }

    pub fn take(&mut self) -> Option<PutAway> {
        self.0.take()
    }

    pub fn make_practice(&mut self, deal: Board) {
        let games = self.0.iter_mut().map(|offered| &mut offered.game.progress);
        games
            .filter(|game| game.deal == deal && game.is_ranked())
            .for_each(Progress::make_practice);
    }
}

/// What stays of the game that was begun last.
#[derive(Default)]
pub struct LastGame {
    game: Option<SavedGame>,
    stopped_at: (Duration, usize),
}

impl LastGame {
    pub fn begun(game: SavedGame) -> Self {
        Self {
            game: Some(game),
            stopped_at: Default::default(),
        }
    }

    /// What Restart plays.
    pub fn game(&self) -> Option<&SavedGame> {
        self.game.as_ref()
    }

    /// The time and the moves that stay on show after Stop.
    pub fn readings(&self) -> (Duration, usize) {
        self.stopped_at
    }

    pub fn set_readings(&mut self, readings: (Duration, usize)) {
        self.stopped_at = readings;
    }
}
