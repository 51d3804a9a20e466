//! Finished games, and the figures drawn from them.

use std::time::{Duration, SystemTime};

use super::{Mode, Progress, speed};
use crate::board::deal::Shuffle;
use crate::board::{Frame, Size};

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

impl Progress {
    pub fn category(&self) -> Category {
        Category {
            size: self.deal.size(),
            shuffle: self.shuffle,
            league: self.mode.league(),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Seconds since 1970, in UTC.
    pub finished: i64,
    pub game: SavedGame,
}

impl Record {
    pub fn finished_at(now: SystemTime, game: SavedGame) -> Self {
        let since = now
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        Self {
            finished: since.as_secs() as i64,
            game,
        }
    }
}

/// What lists and charts need of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub id: i64,
    /// An index into its history's packs.
    pub pack: usize,
    pub finished: i64,
    pub time: Duration,
    pub moves: usize,
    pub ranked: bool,
    pub undo_used: bool,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    pub packs: Vec<PackName>,
    /// Oldest first.
    pub scores: Vec<Score>,
}

/// Where a ranked game stands among the ranked games of its category, itself included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub place: usize,
    pub of: usize,
    /// It took fewer moves than every earlier game that counts for moves.
    pub fewest_moves: bool,
}

impl Rank {
    pub fn is_best_time(self) -> bool {
        self.place == 1 && self.of > 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub games: usize,
    pub current: Option<Duration>,
    pub best: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct Statistics {
    /// Every game, oldest first.
    pub history: Vec<Score>,
    /// The times of the ranked games, oldest first.
    pub times: Vec<Duration>,
    pub best_times: Vec<Score>,
    pub fewest_moves: Vec<Score>,
    pub averages: [Average; 3],
}

impl Statistics {
    pub fn new(history: Vec<Score>) -> Self {
        let ranked = || history.iter().filter(|score| score.ranked);
        let times: Vec<_> = ranked().map(|score| score.time).collect();
        Self {
            best_times: leaders(ranked(), |score| score.time),
            fewest_moves: leaders(ranked().filter(|score| !score.undo_used), |score| {
                score.moves
            }),
            averages: speed::AVERAGES.map(|games| average(&times, games)),
            times,
            history,
        }
    }
}

/// The lowest few; of equals, the one that came first.
fn leaders<'a, Key: Ord>(
    scores: impl Iterator<Item = &'a Score>,
    key: impl Fn(&Score) -> Key,
) -> Vec<Score> {
    const SHOWN: usize = 5;
    let mut leaders = Vec::new();
    for score in scores {
        let place = leaders.partition_point(|leader| key(leader) <= key(score));
        leaders.insert(place, *score);
        leaders.truncate(SHOWN);
    }
    leaders
}

/// As speed solvers count: the best and the worst 5%, rounded up, are dropped.
fn average(times: &[Duration], games: usize) -> Average {
    let dropped = speed::trimmed(games);
    let milliseconds = |index: usize| times[index].as_millis() as u64;
    let (mut current, mut best) = (None, None::<u64>);
    let mut window = Vec::with_capacity(games);
    for index in 0..times.len() {
        if let Some(oldest) = index.checked_sub(games).map(milliseconds) {
            window.remove(window.partition_point(|&time| time < oldest));
        }
        let newest = milliseconds(index);
        window.insert(window.partition_point(|&time| time < newest), newest);
        if window.len() == games {
            let sum: u64 = window[dropped..games - dropped].iter().sum();
            current = Some(sum);
            best = Some(best.map_or(sum, |best| best.min(sum)));
        }
    }
    let mean = |sum| Duration::from_millis(sum) / (games - 2 * dropped) as u32;
    Average {
        games,
        current: current.map(mean),
        best: best.map(mean),
    }
}
