//! Recording a game that is won, and what is said of it.

use std::time::Duration;

use super::{Cue, Effect, GameId, Play, Playback, ways};
use crate::app::sound::Sound;
use crate::game::record::{Rank, Record};
use crate::game::{Help, Mode};
use crate::solver::Solution;

/// A beginner's method takes a little over twice as many moves as the solver.
const TIDY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub mode: Mode,
    pub time: Duration,
    pub moves: usize,
    pub help: Help,
    pub is_ranked: bool,
    /// It ended while the solution was being shown.
    pub was_watched: bool,
    /// This and par arrive a moment after the win.
    pub rank: Option<Rank>,
    pub par: Option<Par>,
}

/// The solver's number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    pub is_proven: bool,
}

impl Outcome {
    /// One for finishing, one for needing no help, and one for tidy play.
    pub fn stars(&self) -> usize {
        let is_tidy = self.par.is_some_and(|par| self.moves <= TIDY * par.moves);
        let earned = 1 + usize::from(self.help == Help::None) + usize::from(is_tidy);
        if self.was_watched { 0 } else { earned }
    }

    pub(super) fn wants_par(&self) -> bool {
        ways::of(self.mode).rules().has_ceremony && !self.par.is_some_and(|par| par.is_proven)
    }

    pub(super) fn take_par(&mut self, solution: &Solution) {
        let (moves, is_proven) = (solution.moves.len(), solution.optimal);
        if is_proven || self.par.is_none_or(|par| moves < par.moves) {
            self.par = Some(Par { moves, is_proven });
        }
    }
}

impl Play {
    pub(super) fn win(&mut self) {
        let Some(current) = &mut self.current else {
            return;
        };
        let game = current.to_saved(self.now.instant);
        let (progress, was_watched) = (&game.progress, current.hints.playback != Playback::Off);
        current.outcome = Some(Outcome {
            mode: progress.mode,
            time: progress.time,
            moves: progress.moves.len(),
            help: progress.help,
            is_ranked: progress.is_ranked(),
            was_watched,
            rank: None,
            par: None,
        });
        current.hints.take_over();
        current.teaching = None;
        // The search for a hint may be for the same position, and have ended.
        self.solving = None;
        self.effects.push(Effect::Solve(None));

        self.charge_originals(progress);
        self.dismiss_all();
        let way = ways::of(progress.mode);
        way.win(self, progress);
        // The record ends the saved game in the same transaction.
        let ends = way.slot();
        if let Some(slot) = &ends {
            self.saved.kept.remove(slot);
            self.saved.stored.remove(slot);
        }
        let record = Record::finished_at(self.now.wall, game);
        self.effects.push(Effect::Record {
            game: self.last_game,
            record,
            ends,
        });
        self.sound(if was_watched {
            Sound::Slide
        } else {
            Sound::Win
        });
        self.cue(Cue::Won);
    }

    pub(super) fn take_rank(&mut self, game: GameId, rank: Option<Rank>) {
        let outcome = self
            .current
            .as_mut()
            .and_then(|current| current.outcome.as_mut());
        if let Some(outcome) = outcome.filter(|_| game == self.last_game) {
            outcome.rank = rank;
        }
    }

    pub(super) fn dismiss_result(&mut self) {
        if let Some(current) = &mut self.current {
            current.outcome = None;
        }
    }
}
