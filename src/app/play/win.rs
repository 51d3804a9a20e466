//! What is said of a game that has been won.

use super::keeper::Keeper;
use super::onward::Onward;
use crate::game::goals::Goal;
use crate::game::record::{Record, Score};
use crate::game::statistics::Rank;
use crate::game::{Challenge, Help};
use crate::solver::Solution;
use crate::store::Remembered;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its par arrives a moment after the win.
    pub score: Score,
    pub is_par_proven: bool,
    /// Once the history has been read.
    pub rank: Option<Rank>,
    /// The player has been timed in such games before, and shows the clock.
    pub is_for_time: bool,
    pub onward: Onward,
    /// Those that it has reached. The ones that need its par come last.
    pub goals: Vec<Goal>,
    /// The name of the one that it has finished.
    pub album: Option<String>,
    /// The sent puzzle that it answers.
    pub challenge: Option<Challenge>,
    /// The history's revision that the rank is for.
    ranked_at: Option<u64>,
}

impl Win {
    /// For a game that has just been added to the history.
    pub(super) fn new(record: &Record, past: &Remembered, has_clock: bool) -> Self {
        let score = record.score();
        let is_rival = |other: &Score| {
            other.id != score.id && other.category == score.category && other.is_ranked_win()
        };
        Self {
            is_for_time: has_clock && past.history.scores().any(is_rival),
            onward: Onward::after(&record.game.progress, past),
            score,
            is_par_proven: false,
            rank: None,
            goals: Vec::new(),
            album: None,
            challenge: past.challenge_of(&record.game).cloned(),
            ranked_at: None,
        }
    }

    pub fn was_watched(&self) -> bool {
        self.score.help == Help::Watched
    }

    /// Says whether it is shorter than any solution before it.
    pub(super) fn take_par(&mut self, solution: &Solution) -> bool {
        let (known, par) = (self.score.par, solution.moves.len());
        self.is_par_proven |= solution.optimal;
        self.score.par = Some(known.map_or(par, |known| known.min(par)));
        self.score.par != known
    }

    pub(super) fn follow_rank(&mut self, keeper: &Keeper) {
        if std::mem::replace(&mut self.ranked_at, keeper.read_revision()) != self.ranked_at {
            let history = keeper.history();
            self.rank = history
                .score(self.score.id)
                .and_then(|score| Rank::of(score, history));
        }
    }
}
