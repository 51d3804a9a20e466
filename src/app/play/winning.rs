//! Recording a game that is won, and what is said of it.

use super::{Cue, Effect, Play, Playback};
use crate::app::sound::Sound;
use crate::game::Help;
use crate::game::record::{Outcome, Record, SavedGame, Score};
use crate::game::statistics::Rank;
use crate::solver::Solution;
use crate::store::Change;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// Its par arrives a moment after the win.
    pub score: Score,
    pub is_par_proven: bool,
    /// Once the history has been read.
    pub rank: Option<Rank>,
    /// The history's revision that the rank is for.
    ranked_at: Option<u64>,
}

impl Win {
    pub fn was_watched(&self) -> bool {
        self.score.help == Help::Watched
    }
}

impl Play {
    pub(super) fn win(&mut self) {
        self.identify_game();
        let Some(current) = &mut self.current else {
            return;
        };
        let was_watched = current.hints.playback != Playback::Off;
        if was_watched {
            current.game.note_help(Help::Watched);
        }
        let Some(record) = current.record(self.now) else {
            return;
        };
        current.win = Some(Win {
            score: record.score(),
            is_par_proven: false,
            rank: None,
            ranked_at: None,
        });
        current.hints.take_over();
        current.teaching = None;
        // The search for a hint may be for the same position, and have ended.
        self.solving = None;
        self.effects.push(Effect::Solve(None));
        self.dismiss_all();
        self.note_daily_win(&record.game.progress);
        self.store(Change::Game(Box::new(record)));
        self.sound(if was_watched {
            Sound::Slide
        } else {
            Sound::Win
        });
        self.cue(Cue::Won);
    }

    /// For a game that was played on another board.
    pub(super) fn record_win(&mut self, game: SavedGame) {
        let id = self.history().next_id(self.now.wall);
        self.store(Change::Game(Box::new(Record::new(
            id,
            Outcome::Won,
            self.now.wall,
            game,
        ))));
    }

    pub(super) fn take_par(&mut self, solution: &Solution) {
        let Some(current) = &mut self.current else {
            return;
        };
        let (record, par) = (current.record(self.now), solution.moves.len());
        let Some((win, record)) = current.win.as_mut().zip(record) else {
            return;
        };
        win.is_par_proven |= solution.optimal;
        if win.score.par.is_none_or(|known| par < known) {
            win.score.par = Some(par);
            let record = Record {
                par: Some(par),
                played: win.score.played,
                ..record
            };
            self.store(Change::Game(Box::new(record)));
        }
    }

    pub(super) fn follow_rank(&mut self) {
        let revision = self.keeper.is_read().then(|| self.keeper.revision());
        let win = self
            .current
            .as_mut()
            .and_then(|current| current.win.as_mut());
        if let Some(win) = win.filter(|win| win.ranked_at != revision) {
            let history = self.keeper.history();
            win.rank = history
                .score(win.score.id)
                .and_then(|score| Rank::of(score, history));
            win.ranked_at = revision;
        }
    }

    pub(super) fn dismiss_result(&mut self) {
        if let Some(current) = &mut self.current {
            current.win = None;
        }
    }
}
