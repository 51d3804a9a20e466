//! Every game that the player has played. Every figure about the past is derived from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::SystemTime;

use super::Progress;
use super::daily::{Daily, DailyResults, Day};
use super::record::{GameId, Outcome, Record, Score, Slot};
use super::speed::{Event, Session};

/// Besides the game for Resume and the daily ones.
const UNFINISHED_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    /// In the order of their IDs, and with the deleted ones, which may yet be put back.
    scores: Vec<Score>,
    /// Only these are held with their moves.
    unfinished: BTreeMap<GameId, Record>,
    /// An attempt belongs to the last session of its event that began before it.
    pub session_starts: BTreeMap<GameId, Event>,
    /// Apart from the games, so that deleting one breaks no streak.
    pub dailies: DailyResults,
}

impl History {
    pub fn new(mut scores: Vec<Score>, unfinished: Vec<Record>) -> Self {
        scores.sort_by_key(|score| score.id);
        Self {
            scores,
            unfinished: unfinished
                .into_iter()
                .map(|record| (record.id, record))
                .collect(),
            ..Self::default()
        }
    }

    /// For a game or for the start of a session.
    pub fn next_id(&self, now: SystemTime) -> GameId {
        let last_game = self.scores.last().map(|score| score.id);
        let last_start = self.session_starts.keys().next_back().copied();
        last_game.max(last_start).unwrap_or_default().next(now)
    }

    /// In place of what was known of the same game.
    pub fn save(&mut self, record: &Record) {
        match self.position(record.id) {
            Ok(at) => {
                let is_deleted = self.scores[at].is_deleted;
                self.scores[at] = Score {
                    is_deleted,
                    ..record.score()
                };
            }
            Err(at) => self.scores.insert(at, record.score()),
        }
        if record.outcome == Outcome::Unfinished {
            self.unfinished.insert(record.id, record.clone());
        } else {
            self.unfinished.remove(&record.id);
        }
    }

    pub fn set_deleted(&mut self, id: GameId, is_deleted: bool) {
        if let Ok(at) = self.position(id) {
            self.scores[at].is_deleted = is_deleted;
        }
    }

    /// Oldest first.
    pub fn scores(&self) -> impl DoubleEndedIterator<Item = &Score> + Clone {
        self.scores.iter().filter(|score| !score.is_deleted)
    }

    pub fn score(&self, id: GameId) -> Option<&Score> {
        Some(&self.scores[self.position(id).ok()?]).filter(|score| !score.is_deleted)
    }

    fn position(&self, id: GameId) -> Result<usize, usize> {
        self.scores.binary_search_by_key(&id, |score| score.id)
    }

    pub fn unfinished_game(&self, id: GameId) -> Option<&Record> {
        self.score(id).and(self.unfinished.get(&id))
    }

    pub fn unfinished_games(&self) -> impl Iterator<Item = &Record> {
        self.unfinished
            .keys()
            .filter_map(|&id| self.unfinished_game(id))
    }

    /// A slot holds more than one only if a game was begun while the store could not be read.
    pub fn waiting_in(&self, slot: Slot) -> impl Iterator<Item = &Record> {
        self.unfinished_games()
            .filter(move |record| record.is_resumable && record.game.progress.slot() == Some(slot))
    }

    /// Of two games of one daily puzzle, the first is the one that is still ranked.
    pub fn resumable(&self, slot: Slot) -> Option<&Record> {
        match slot {
            Slot::Resume => self.waiting_in(slot).last(),
            Slot::Daily(_) => self.waiting_in(slot).next(),
        }
    }

    /// The other games that wait in the slot of this one.
    pub fn rivals_of(&self, id: Option<GameId>, game: &Progress) -> impl Iterator<Item = &Record> {
        let waiting = game
            .slot()
            .into_iter()
            .flat_map(|slot| self.waiting_in(slot));
        waiting.filter(move |other| Some(other.id) != id)
    }

    /// Whether the last game is unfinished, and the rules have rejected its moves.
    pub fn ends_in_rejected_game(&self) -> bool {
        let last = self.scores().next_back();
        last.is_some_and(|last| {
            last.outcome == Outcome::Unfinished && self.unfinished_game(last.id).is_none()
        })
    }

    pub fn is_daily_begun(&self, daily: Daily) -> bool {
        self.resumable(Slot::Daily(daily)).is_some()
    }

    pub fn has_seen(&self, daily: Daily) -> bool {
        let is_of_it = |record: &Record| record.game.progress.daily() == Some(daily);
        self.dailies.contains_key(&daily) || self.unfinished_games().any(is_of_it)
    }

    /// At either size.
    pub fn is_day_solved(&self, day: Day) -> bool {
        Daily::both(day)
            .iter()
            .any(|daily| self.dailies.contains_key(daily))
    }

    /// The unfinished games that are too old to keep.
    pub fn surplus(&self) -> Vec<GameId> {
        let is_put_away =
            |record: &&Record| !record.is_resumable && record.game.progress.daily().is_none();
        let mut games = Vec::from_iter(self.unfinished_games().filter(is_put_away));
        // An ID never goes back with the clock.
        games.sort_by_key(|game| Reverse((game.played.max(Some(game.id.seconds())), game.id)));
        games
            .iter()
            .skip(UNFINISHED_KEPT)
            .map(|game| game.id)
            .collect()
    }

    /// Oldest first, without those that are empty.
    pub fn sessions(&self, event: Event) -> Vec<Session> {
        let starts = self
            .session_starts
            .iter()
            .filter(|&(_, &each)| each == event);
        let starts = Vec::from_iter(starts.map(|(&start, _)| start));
        let mut sessions = vec![Session::default(); starts.len() + 1];
        for score in self
            .scores()
            .filter(|score| Event::of(score) == Some(event))
        {
            let begun = starts.partition_point(|&start| start < score.id);
            sessions[begun].attempts.push(score.clone());
        }

        sessions.retain(|session| !session.attempts.is_empty());

        sessions
    }

    pub fn current_session(&self, event: Event) -> Session {
        let start = self
            .session_starts
            .iter()
            .rfind(|&(_, &each)| each == event);
        let first = start.map_or(0, |(&start, _)| {
            self.scores.partition_point(|score| score.id < start)
        });
        let is_attempt = |score: &&Score| !score.is_deleted && Event::of(score) == Some(event);
        Session {
            attempts: self.scores[first..]
                .iter()
                .filter(is_attempt)
                .cloned()
                .collect(),
        }
    }
}
