//! Unfinished games: saving the one on the board, and bringing another back.

use std::time::Duration;

use super::waiting::{PutAway, Upcoming};
use super::ways::Leaving;
use super::{Play, Topic};
use crate::base::i18n::gettext;
use crate::board::Board;
use crate::game::record::{GameId, Outcome, Record, SavedGame, Slot};
use crate::game::{Mode, Phase, Progress};
use crate::store::Change;
use crate::store::settings::Switch;

/// While only the clock moves. A save costs a few syncs, and a kill the time since the last one.
const BETWEEN_SAVES: Duration = Duration::from_secs(3);

fn is_as_good(saved: &Progress, now: &Progress) -> bool {
    now.time < saved.time + BETWEEN_SAVES
        && *now
            == Progress {
                time: now.time,
                ..saved.clone()
            }
}

impl Play {
    /// The game that Resume would go on with.
    pub fn saved_game(&self) -> Option<&Record> {
        let is_wanted = !self.is_under_way() && self.mode() == Mode::Classic;
        let saved = is_wanted.then(|| self.history().resumable(Slot::Resume))?;
        saved.filter(|saved| Some(saved.id) != self.id_in_play())
    }

    /// Of the unfinished game that is on the board, or on its way back to it.
    pub fn id_in_play(&self) -> Option<GameId> {
        match &self.upcoming {
            Some(Upcoming::Resumed(resumed)) => resumed.id,
            _ => self.game_under_way()?.id,
        }
    }

    pub(super) fn resume_saved(&mut self) {
        if let Some(saved) = self.saved_game() {
            self.take_up(saved.into());
        }
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(offered) = self.offered.take() {
            self.dismiss(Topic::Discarded);
            self.take_up(offered);
        }
    }

    /// From Records, where its deal may have been studied at leisure.
    pub(super) fn continue_game(&mut self, id: GameId) {
        let record = self
            .history()
            .unfinished_game(id)
            .filter(|_| Some(id) != self.id_in_play());
        if let Some(mut game) = record.map(PutAway::from) {
            game.game.progress.make_practice();
            self.take_up(game);
        }
    }

    /// From now on it is the player's game, whatever happens while its picture loads.
    pub(super) fn take_up(&mut self, resumed: PutAway) {
        let (id, progress) = (resumed.id, &resumed.game.progress);
        if id.is_some_and(|id| self.offered.is_of(id)) {
            self.dismiss(Topic::Discarded);
        }
        if progress.mode == Mode::Classic {
            self.settings.set(Switch::SpeedSolving, false);
        }
        self.clear_board(Leaving::to(progress.mode));
        // Undo is not worth offering for the deal that nobody had touched.
        if !self.offered.is_of_a_played_game() {
            self.dismiss(Topic::Discarded);
        }
        if let Some(id) = id {
            self.offer_displaced(progress, Some(id));
            self.fill_slot(id, progress);
            let record = Record::new(id, Outcome::Unfinished, self.now.wall, resumed.game.clone());
            self.store(Change::Game(Box::new(record)));
        }
        self.upcoming = Some(Upcoming::Resumed(Box::new(resumed)));
    }

    /// The game that waits in the slot of this one is offered back, as one on the board would be.
    pub(super) fn offer_displaced(&mut self, progress: &Progress, own_id: Option<GameId>) {
        let waiting = progress
            .slot()
            .and_then(|slot| self.history().resumable(slot));
        let Some(waiting) = waiting.filter(|waiting| Some(waiting.id) != own_id) else {
            return;
        };
        let is_offered = self.offered.is_of(waiting.id);
        // An untouched daily puzzle is the same as the one that takes its place.
        let is_same = waiting.game.progress.is_untouched() && progress.daily().is_some();
        if !is_offered && !is_same {
            let is_restart = waiting.game.progress.deal == progress.deal;
            self.offer_back(
                waiting.into(),
                if is_restart {
                    Leaving::Restarted
                } else {
                    Leaving::Replaced
                },
            );
        }
    }

    fn offer_back(&mut self, game: PutAway, leaving: Leaving) {
        let text = match leaving {
            Leaving::Stopped => gettext("Game stopped"),
            Leaving::Restarted => gettext("Game restarted"),
            Leaving::Replaced => gettext("Game replaced"),
            Leaving::SetAside => return,
        };
        if self.offered.make(game) {
            self.tell(Topic::Discarded, text);
        }
    }

    /// Takes the game under way off the board.
    pub(super) fn put_away(&mut self, leaving: Leaving) {
        self.save_progress();
        let Some(current) = self
            .current
            .take()
            .filter(|current| current.game.phase() != Phase::Solved)
        else {
            return;
        };
        let (game, mode) = (current.to_saved(self.now.instant), current.game.mode());
        if let Some(mut record) = current.record(self.now) {
            // Even Stop keeps a daily puzzle, or its clock could be set back to zero.
            record.is_resumable &= leaving != Leaving::Stopped || mode != Mode::Classic;
            self.store(Change::Game(Box::new(record)));
            self.delete_surplus();
        }
        match (mode, leaving) {
            (Mode::Classic, _) => self.offer_back(
                PutAway {
                    id: current.id,
                    game,
                },
                leaving,
            ),
            (Mode::Daily { .. }, Leaving::Stopped | Leaving::Replaced) => {
                self.tell(Topic::Done, gettext("Kept for later in Today’s Puzzle"));
            }
            _ => {}
        }
    }

    /// Whatever has been played of this deal is no longer ranked, since it is being played again.
    pub(super) fn make_practice(&mut self, deal: Board) {
        let is_affected =
            |game: &SavedGame| game.progress.deal == deal && game.progress.is_ranked();
        self.offered.make_practice(deal);
        let affected = self
            .history()
            .unfinished_games()
            .filter(|record| is_affected(&record.game));
        for mut record in affected.cloned().collect::<Vec<_>>() {
            record.game.progress.make_practice();
            self.store(Change::Game(Box::new(record)));
        }
    }

    /// The game on the board gets its identity with its first move, or once it is shown if it is a
    /// daily puzzle.
    pub(super) fn identify_game(&mut self) {
        let id = self.history().next_id(self.now.wall);
        let Some(current) = self.current.as_mut().filter(|current| current.id.is_none()) else {
            return;
        };
        let progress = current.game.progress(self.now.instant);
        if !progress.is_untouched() || progress.daily().is_some() {
            current.id = Some(id);
            self.fill_slot(id, &progress);
        }
    }

    pub(super) fn save_progress(&mut self) {
        self.identify_game();
        let (now, is_under_way) = (self.now, self.is_under_way());
        let Some(current) = self.current.as_mut().filter(|_| is_under_way) else {
            return;
        };
        let Some(record) = current.record(now) else {
            return;
        };
        let progress = &record.game.progress;
        let is_saved = current.saved.as_ref().is_some_and(|saved| {
            saved == progress || current.game.is_clock_running() && is_as_good(saved, progress)
        });
        if !is_saved {
            current.saved = Some(progress.clone());
            self.keeper.note_progress(record);
        }
    }

    /// The games that waited in its slot stay in Records, unless they were never touched.
    fn fill_slot(&mut self, id: GameId, progress: &Progress) {
        let waiting = progress
            .slot()
            .into_iter()
            .flat_map(|slot| self.history().waiting_in(slot));
        for other in waiting
            .filter(|other| other.id != id)
            .cloned()
            .collect::<Vec<_>>()
        {
            if other.game.progress.is_untouched() {
                self.delete_game(other.id);
            } else {
                self.store(Change::Game(Box::new(Record {
                    is_resumable: false,
                    ..other
                })));
            }
        }
        self.delete_surplus();
    }

    fn delete_surplus(&mut self) {
        for id in self.history().surplus() {
            self.delete_game(id);
        }
    }

    pub(super) fn delete_game(&mut self, id: GameId) {
        if self.offered.is_of(id) {
            self.dismiss(Topic::Discarded);
        }
        self.store(Change::Deleted(id, true));
    }

    pub(super) fn restore_game(&mut self, id: GameId) {
        self.store(Change::Deleted(id, false));
    }

    /// Once the store has been read, which may be after a game has begun.
    pub(super) fn meet_saved_games(&mut self) {
        let Some(current) = self.game_under_way() else {
            return;
        };
        let (id, progress) = (current.id, current.game.progress(self.now.instant));
        let waiting = progress
            .slot()
            .into_iter()
            .flat_map(|slot| self.history().waiting_in(slot));
        let earlier = waiting
            .filter(|other| Some(other.id) != id)
            .last()
            .map(PutAway::from);
        let is_solved = progress
            .daily()
            .is_some_and(|daily| self.history().dailies.contains_key(&daily));
        if progress.daily().is_some() && (is_solved || earlier.is_some()) {
            self.current
                .iter_mut()
                .for_each(|current| current.game.make_practice());
        }
        match (earlier, id) {
            (Some(earlier), _) if progress.daily().is_some() && progress.is_untouched() => {
                self.take_up(earlier)
            }
            (Some(earlier), id) => {
                self.offer_back(earlier, Leaving::Replaced);
                id.filter(|_| progress.daily().is_none())
                    .inspect(|&id| self.fill_slot(id, &progress));
            }
            (None, _) => {}
        }
    }
}
