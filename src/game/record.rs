//! One game as the history keeps it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::daily::{Daily, DailyResult, Day};

use super::{Help, Mode, Progress};
use crate::board::deal::Shuffle;
use crate::board::{Frame, Size};

/// A beginner's method takes a little over twice as many moves as the solver.
const TIDY: usize = 3;

/// A game's identity, which also orders the games by their first moves. It counts the nanoseconds
/// since 1970, so it can be made without asking the store.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub i64);

impl GameId {
    /// A later one, even if the clock has been set back.
    pub fn next(self, now: SystemTime) -> Self {
        let since = since_1970(now);
        // The fraction keeps apart two processes that both count on from the same game.
        let step = 1 + i64::from(since.subsec_nanos());
        Self((since.as_nanos() as i64).max(self.0.saturating_add(step)))
    }

    pub(super) fn seconds(self) -> i64 {
        self.0 / 1_000_000_000
    }
}

pub fn since_1970(now: SystemTime) -> Duration {
    now.duration_since(SystemTime::UNIX_EPOCH)
        .unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackName {
    pub id: String,
    /// Kept because the pack may be gone by the time the game is looked at.
    pub name: String,
}

/// A game with the pack that it is played in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub pack: PackName,
    /// The part of the picture that it is played with.
    pub frame: Frame,
    pub progress: Progress,
}

/// Games are ranked against those of the same category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Category {
    pub size: Size,
    pub shuffle: Shuffle,
    pub league: League,
}

/// A [`Mode`] without its particulars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum League {
    #[default]
    Classic,
    Speed,
    Daily,
}

impl League {
    pub const NAMES: [(&str, Self); 3] = [
        ("classic", Self::Classic),
        ("speed", Self::Speed),
        ("daily", Self::Daily),
    ];
}

/// Pictures take longer than numbers, so the two never share a speed session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Series {
    Numbers,
    Pictures,
}

impl Series {
    pub const NAMES: [(&str, Self); 2] = [("numbers", Self::Numbers), ("pictures", Self::Pictures)];
}

/// Where an unfinished game waits to be resumed, still ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Resume,
    Daily(Daily),
}

impl Progress {
    pub fn category(&self) -> Category {
        Category {
            size: self.deal.size(),
            shuffle: self.shuffle,
            league: self.mode.league(),
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        match self.mode {
            Mode::Daily { day, .. } => Some(Daily {
                day,
                size: self.deal.size(),
            }),
            _ => None,
        }
    }

    /// For a game that is won `today`. One that runs past midnight is still its own day's.
    pub fn daily_result(&self, today: Day) -> Option<(Daily, DailyResult)> {
        let Mode::Daily { day, is_punctual } = self.mode else {
            return None;
        };
        let result = DailyResult {
            time: self.time,
            moves: self.moves.len(),
            was_helped: !self.is_ranked(),
            is_punctual: is_punctual && today <= day.plus(1),
        };
        Some((self.daily()?, result))
    }

    /// A speed solve cannot be paused, so it cannot be resumed either.
    pub fn slot(&self) -> Option<Slot> {
        match self.mode {
            Mode::Classic => Some(Slot::Resume),
            _ => self.daily().map(Slot::Daily),
        }
    }
}

impl Mode {
    pub fn league(self) -> League {
        match self {
            Self::Classic => League::Classic,
            Self::Speed => League::Speed,
            Self::Daily { .. } => League::Daily,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// A speed solve counts as given up until it is won.
    Dnf,
    Unfinished,
}

impl Outcome {
    pub const NAMES: [(&str, Self); 3] = [
        ("won", Self::Won),
        ("dnf", Self::Dnf),
        ("unfinished", Self::Unfinished),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub outcome: Outcome,
    /// When it was last played, in seconds since 1970. Older releases kept that for wins alone.
    pub played: Option<i64>,
    /// It waits in its slot, having been neither stopped nor replaced.
    pub is_resumable: bool,
    /// Of an attempt that counts towards a speed session.
    pub series: Option<Series>,
    /// The solver's number of moves for a game that was won, once it is known.
    pub par: Option<usize>,
    pub game: SavedGame,
}

impl Record {
    /// With no par and in no session.
    pub fn new(id: GameId, outcome: Outcome, now: SystemTime, game: SavedGame) -> Self {
        Self {
            id,
            outcome,
            played: Some(since_1970(now).as_secs() as i64),
            is_resumable: outcome == Outcome::Unfinished,
            series: None,
            par: None,
            game,
        }
    }

    pub fn score(&self) -> Score {
        let progress = &self.game.progress;
        Score {
            id: self.id,
            outcome: self.outcome,
            played: self.played,
            category: progress.category(),
            series: self.series,
            pack: Some(Arc::new(self.game.pack.clone())),
            // As it is stored, so that no figure changes at the next launch.
            time: Duration::from_millis(progress.time.as_millis() as u64),
            moves: progress.moves.len(),
            par: self.par,
            help: progress.help,
            is_ranked: progress.is_ranked(),
            undo_used: progress.undo_used,
            is_deleted: false,
        }
    }
}

/// A record without its moves: all that lists and figures need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: GameId,
    pub outcome: Outcome,
    pub played: Option<i64>,
    pub category: Category,
    pub series: Option<Series>,
    /// `None` for an attempt of which release 1.1 kept only the result. It counts only in its session.
    pub pack: Option<Arc<PackName>>,
    pub time: Duration,
    pub moves: usize,
    pub par: Option<usize>,
    pub help: Help,
    pub is_ranked: bool,
    pub undo_used: bool,
    pub is_deleted: bool,
}

impl Score {
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::Won && self.pack.is_some()
    }

    pub fn is_ranked_win(&self) -> bool {
        self.is_win() && self.is_ranked
    }

    /// One for finishing, one for needing no help, and one for tidy play.
    pub fn stars(&self) -> usize {
        if !self.is_win() || self.help == Help::Watched {
            return 0;
        }
        let is_tidy = self.par.is_some_and(|par| self.moves <= TIDY * par);
        1 + usize::from(self.help == Help::None) + usize::from(is_tidy)
    }
}
