//! Recording a game that is won, and what is said of it.

use super::{Cue, Onward, Play, Playback};
use crate::app::sound::Sound;
use crate::game::Help;
use crate::game::goals::Goal;
use crate::game::record::{Outcome, Record, SavedGame, Score};
use crate::game::statistics::Rank;
use crate::page::Challenge;
use crate::solver::Solution;
use crate::store::Change;
use crate::store::settings::Switch;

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
    /// The highest that it has reached.
    pub goal: Option<Goal>,
    /// The name of the one that it has finished.
    pub album: Option<String>,
    /// The sent puzzle that it answers.
    pub challenge: Option<Challenge>,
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

        current.hints.take_over();
        current.teaching = None;
        let (pack, score, progress) = (
            current.pack.clone(),
            record.score(),
            record.game.progress.clone(),
        );
        // The search for a hint may be for the same position, and have ended.
        self.stop_solver();
        self.dismiss_all();
        self.withdraw_challenge();
        let is_rival =
            |earlier: &Score| earlier.category == score.category && earlier.is_ranked_win();
        let is_for_time = !self.is_on(Switch::HideClock) && self.history().scores().any(is_rival);
        self.note_daily_win(&progress);
        self.store(Change::Game(Box::new(record)));
        let win = Win {
            score,
            is_par_proven: false,
            rank: None,
            is_for_time,
            onward: self.onward_from(&progress),
            goal: None,
            album: self.album_finished_by(&pack),
            challenge: self.challenge_of(&pack, &progress.deal).cloned(),
            ranked_at: None,
        };
        self.current
            .iter_mut()
            .for_each(|current| current.win = Some(win.clone()));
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

    pub(super) fn take_earlier_par(&mut self, record: Box<Record>) {
        if self
            .history()
            .score(record.id)
            .is_some_and(|score| score.par.is_none())
        {
            self.store(Change::Game(record));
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
