//! Ranks, bests and averages, derived from the history.

use std::collections::HashMap;
use std::time::Duration;

use super::Help;
use super::history::History;
use super::record::{Category, GameId, League, Outcome, Score, Series};
use super::speed::{self, AVERAGES, Event, Session, Solve};
use crate::board::Size;

/// Where a ranked game stands among the ranked games of its category, itself included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    pub place: usize,
    pub of: usize,
    /// It took fewer moves than every other game that counts for moves.
    pub fewest_moves: bool,
}

impl Rank {
    /// A game that only equals another comes after it.
    pub fn of(won: &Score, history: &History) -> Option<Self> {
        won.is_ranked_win().then_some(())?;
        let is_rival = |score: &&Score| score.category == won.category && score.is_ranked_win();
        let rivals = history
            .scores()
            .filter(is_rival)
            .filter(|score| score.id != won.id);
        let fewest = rivals
            .clone()
            .filter(|score| !score.undo_used)
            .map(|score| score.moves)
            .min();
        Some(Self {
            place: 1 + rivals
                .clone()
                .filter(|score| score.time <= won.time)
                .count(),
            of: 1 + rivals.count(),
            fewest_moves: !won.undo_used && fewest.is_some_and(|fewest| won.moves < fewest),
        })
    }

    pub fn is_best_time(self) -> bool {
        self.place == 1 && self.of > 1
    }
}

/// What the player has made of a puzzle that they have solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The most that one game has earned.
    pub stars: usize,
    /// In a ranked, ordinary game of one size, fully shuffled.
    pub best: Option<Duration>,
}

/// By the ID of each pack that has been solved.
pub type Standings = HashMap<String, Standing>;

pub fn standings(history: &History, size: Size) -> Standings {
    let category = Category {
        size,
        ..Category::default()
    };
    let mut all = HashMap::<&str, Standing>::new();
    for score in history.scores().filter(|score| score.is_win()) {
        let Some(pack) = &score.pack else { continue };
        let standing = all.entry(&pack.id).or_default();
        standing.stars = standing.stars.max(score.stars());
        if score.is_ranked && score.category == category {
            standing.best = Some(
                standing
                    .best
                    .map_or(score.time, |best| best.min(score.time)),
            );
        }
    }
    all.into_iter()
        .map(|(id, standing)| (id.to_owned(), standing))
        .collect()
}

/// Older releases kept no par, which the third star needs. For each puzzle and size that lacks that
/// star, this is the win that is most likely to have earned it.
pub fn wins_needing_par(history: &History) -> Vec<GameId> {
    let mut likeliest = HashMap::<_, &Score>::new();
    let unaided = history
        .scores()
        .filter(|score| score.is_win() && score.help == Help::None);
    for score in unaided.filter(|score| score.par.is_none() || score.stars() == 3) {
        let key = (
            score.pack.as_ref().map(|pack| &pack.id),
            score.category.size,
            score.category.shuffle,
            score.is_ranked,
        );
        let known = likeliest.entry(key).or_insert(score);
        if (score.par.is_none(), score.moves) < (known.par.is_none(), known.moves) {
            *known = score;
        }
    }
    likeliest
        .into_values()
        .filter(|score| score.par.is_none())
        .map(|score| score.id)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Average {
    pub games: usize,
    pub current: Option<Solve>,
    pub best: Option<Solve>,
}

impl Average {
    /// No average reaches from one run of solves into the next. The last run is the current one.
    pub fn all(runs: &[Vec<Solve>]) -> [Self; 3] {
        AVERAGES.map(|games| Self {
            games,
            current: runs
                .last()
                .and_then(|run| speed::current_average(run, games)),
            best: runs
                .iter()
                .filter_map(|run| speed::best_average(run, games))
                .min(),
        })
    }
}

/// What Records shows of one category.
#[derive(Clone, Debug)]
pub struct Statistics {
    /// The games that are over and in no session, oldest first.
    pub games: Vec<Score>,
    /// Oldest first, and none empty.
    pub sessions: Vec<Session>,
    /// The times of the ranked wins, oldest first.
    pub times: Vec<Duration>,
    pub best_times: Vec<Score>,
    pub fewest_moves: Vec<Score>,
    pub averages: [Average; 3],
}

impl Statistics {
    /// Of the games that are `wanted`, and of the whole of each session that has one. The game
    /// `in_play` is not over yet, whatever the history says.
    pub fn new(
        history: &History,
        category: Category,
        in_play: Option<GameId>,
        wanted: impl Fn(&Score) -> bool,
    ) -> Self {
        let is_over = |score: &&Score| {
            score.category == category
                && score.outcome != Outcome::Unfinished
                && Some(score.id) != in_play
        };
        let mut games = Vec::from_iter(
            history
                .scores()
                .filter(is_over)
                .filter(|score| wanted(score)),
        );
        games.sort_by_key(|score| score.played);
        let ranked = || games.iter().copied().filter(|score| score.is_ranked_win());
        let times = Vec::from_iter(ranked().map(|score| score.time));
        let mut sessions = sessions(history, category);
        sessions.retain_mut(|session| {
            session
                .attempts
                .retain(|attempt| Some(attempt.id) != in_play);
            session.attempts.iter().any(&wanted)
        });
        let runs = match category.league {
            League::Speed => sessions.iter().map(Session::solves).collect(),
            _ => vec![times.iter().copied().map(Solve::Time).collect()],
        };
        Self {
            best_times: leaders(ranked(), |score| score.time),
            fewest_moves: leaders(ranked().filter(|score| !score.undo_used), |score| {
                score.moves
            }),
            averages: Average::all(&runs),
            games: games
                .into_iter()
                .filter(|score| score.series.is_none())
                .cloned()
                .collect(),
            times,
            sessions,
        }
    }
}

/// Those of numbers and those of pictures, in the order in which they were last played.
fn sessions(
    history: &History,
    Category {
        size,
        shuffle,
        league,
    }: Category,
) -> Vec<Session> {
    let series = Series::NAMES
        .into_iter()
        .filter(|_| league == League::Speed);
    let of_series = |(_, series)| {
        history.sessions(Event {
            size,
            shuffle,
            series,
        })
    };
    let mut sessions = Vec::from_iter(series.flat_map(of_series));
    sessions.sort_by_key(|session| session.attempts.last().map(|attempt| attempt.id));
    sessions
}

/// The lowest few; of equals, the one that came first.
fn leaders<'a, Key: Ord>(
    scores: impl Iterator<Item = &'a Score>,
    key: impl Fn(&Score) -> Key,
) -> Vec<Score> {
    const SHOWN: usize = 5;
    let mut leaders = Vec::<&Score>::new();
    for score in scores {
        let place = leaders.partition_point(|leader| key(leader) <= key(score));
        leaders.insert(place, score);
        leaders.truncate(SHOWN);
    }
    leaders.into_iter().cloned().collect()
}
