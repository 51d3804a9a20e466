//! Speed solving: deal after deal, each timed from its first move and added to a session.

use super::{Leaving, Rules, Way};
use crate::app::play::{Play, Topic};
use crate::game::record::SavedGame;
use crate::game::speed::Solve;
use crate::game::{Mode, Progress};
use crate::i18n::gettext;
use crate::store::{Change, Slot};

pub struct Speed;

impl Way for Speed {
    fn rules(&self) -> Rules {
        Rules {
            allows_help: false,
            allows_pausing: false,
            clock_waits: true,
            slides_on_press: true,
            slides_rows: true,
            has_ceremony: false,
        }
    }

    /// A solve cannot be paused, so it cannot be resumed either.
    fn slot(&self) -> Option<Slot> {
        None
    }

    fn leave(&self, play: &mut Play, game: SavedGame, _: Leaving) {
        if !game.progress.is_untouched() {
            play.add_solve(&game.progress, Solve::Dnf);
        }
    }

    fn win(&self, play: &mut Play, progress: &Progress) {
        play.add_solve(progress, Solve::Time(progress.time));
    }
}

impl Play {
    /// Today's Puzzle is played at leisure, whatever the switch says.
    pub fn is_speed_solving(&self) -> bool {
        self.mode_on_show() == Mode::Speed
    }

    /// At the chosen size and shuffle, oldest first.
    pub fn speed_session(&self) -> &[Solve] {
        self.speed_sessions
            .get(&self.category())
            .map_or(&[], Vec::as_slice)
    }

    pub(in crate::app::play) fn start_new_session(&mut self) {
        let category = self.category();
        self.tell(Topic::SessionEnded, gettext("New session started"));
        self.ended_session = self.speed_sessions.remove_entry(&category);
        self.store(Change::NewSession(category));
    }

    pub(in crate::app::play) fn undo_new_session(&mut self) {
        let Some((category, mut solves)) = self.ended_session.take() else {
            return;
        };
        self.dismiss(Topic::SessionEnded);
        solves.extend(self.speed_sessions.remove(&category).into_iter().flatten());
        self.store(Change::NewSession(category));
        for &solve in &solves {
            self.store(Change::Solve(category, solve));
        }
        self.speed_sessions.insert(category, solves);
    }

    /// Practice on a deal that has been seen is no part of a session.
    fn add_solve(&mut self, progress: &Progress, solve: Solve) {
        if progress.is_ranked() {
            self.speed_sessions
                .entry(progress.category())
                .or_default()
                .push(solve);
            self.store(Change::Solve(progress.category(), solve));
        }
    }
}
