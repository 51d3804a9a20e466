//! Unfinished games: saving the one on the board, and bringing another back.

use super::Play;
use crate::app::play::command::Effect;
use crate::app::play::current::CurrentGame;
use crate::app::play::notices::Topic;
use crate::app::play::waiting::{Leaving, PutAway};
use crate::base::i18n::gettext;
use crate::game::record::{GameId, Outcome, Record};
use crate::game::{Mode, Progress, statistics};
use crate::store::Error;
use crate::store::settings::Switch;
use crate::store::worker::Answer;

impl Play {
    /// The game on the board gets its identity with its first move, or once it is shown if it is a
    /// daily puzzle.
    pub(super) fn identify_game(&mut self) {
        let Some(current) = self.current.as_mut().filter(|current| current.id.is_none()) else {
            return;
        };
        let progress = current.game.progress(self.now.instant);
        if !progress.is_untouched() || progress.daily().is_some() {
            let id = current
                .id
                .insert(self.keeper.history().next_id(self.now.wall));
            self.keeper.fill_slot(*id, &progress);
        }
    }

    pub(super) fn save_progress(&mut self) {
        self.identify_game();
        if let Some(record) = self
            .current
            .as_mut()
            .and_then(|current| current.take_unsaved(self.now))
        {
            self.keeper.note_progress(record);
        }
    }

    pub(super) fn clear_board(&mut self, leaving: Leaving) {
        self.starter.cancel();
        self.last.readings = Default::default();
        self.identify_game();
        let Some(current) = self.current.take().filter(CurrentGame::is_under_way) else {
            return;
        };
        let (game, mode) = (current.to_saved(self.now.instant), current.game.mode());
        if let Some(mut record) = current.record(self.now) {
            // Even Stop keeps a daily puzzle, or its clock could be set back to zero.
            record.is_resumable &= leaving != Leaving::Stopped || mode != Mode::Classic;
            self.keeper.save(record);
        }
        match (mode, leaving) {
            (Mode::Classic, _) => self.notices.offer_back(
                PutAway {
                    id: current.id,
                    game,
                },
                leaving,
            ),
            (Mode::Daily { .. }, Leaving::Stopped | Leaving::Replaced) => {
                self.notices
                    .tell(Topic::Done, gettext("Kept for later in Today’s Puzzle"));
            }
            _ => {}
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
        if progress.mode == Mode::Classic {
            self.settings.set(Switch::SpeedSolving, false);
        }
        self.clear_board(Leaving::to(progress.mode));
        // Undo is not worth offering for this very game, or for a deal that nobody had touched.
        if [None, id].contains(&self.notices.offered_id()) {
            self.notices.dismiss(Topic::Discarded);
        }
        if let Some(id) = id {
            self.offer_displaced(progress, Some(id));
            self.keeper.fill_slot(id, progress);
            self.keeper.save(Record::new(
                id,
                Outcome::Unfinished,
                self.now.wall,
                resumed.game.clone(),
            ));
        }
        self.starter.resume(resumed);
    }

    /// The game that waits in the slot of this one is offered back, as one on the board would be.
    pub(super) fn offer_displaced(&mut self, progress: &Progress, own_id: Option<GameId>) {
        let waiting = progress
            .slot()
            .and_then(|slot| self.keeper.history().resumable(slot));
        let Some(waiting) = waiting.filter(|waiting| Some(waiting.id) != own_id) else {
            return;
        };
        // An untouched daily puzzle is the same as the one that takes its place.
        let is_same = waiting.game.progress.is_untouched() && progress.daily().is_some();
        if self.notices.offered_id() != Some(waiting.id) && !is_same {
            let is_restart = waiting.game.progress.deal == progress.deal;
            self.notices.offer_back(
                waiting.into(),
                if is_restart {
                    Leaving::Restarted
                } else {
                    Leaving::Replaced
                },
            );
        }
    }

    pub(super) fn take_answer(&mut self, mut answer: Answer) {
        for remark in std::mem::take(&mut answer.remarks) {
            self.notices.tell_of_trouble(&remark);
        }
        let (was_read, is_news) = (self.keeper.is_read(), self.keeper.take_answer(answer));
        self.notices
            .tell_of_unstored(self.keeper.trouble(), is_news);
        if self.keeper.is_read() && !was_read {
            self.packs
                .set_choices(self.keeper.remembered().packs.clone());
            if self.history().ends_in_rejected_game() {
                self.notices.tell_of_trouble(&Error::BadSavedGame);
            }
            self.meet_saved_games();
            self.effects
                .push(Effect::FindPars(statistics::wins_needing_par(
                    self.history(),
                )));
        }
    }

    /// Once the store has been read, which may be after a game has begun.
    fn meet_saved_games(&mut self) {
        let Some(current) = self
            .current
            .as_mut()
            .filter(|current| current.is_under_way())
        else {
            return;
        };
        let (history, progress) = (
            self.keeper.history(),
            current.game.progress(self.now.instant),
        );
        let earlier = history
            .rivals_of(current.id, &progress)
            .last()
            .map(PutAway::from);
        if progress
            .daily()
            .is_some_and(|daily| earlier.is_some() || history.dailies.contains_key(&daily))
        {
            current.game.make_practice();
        }
        let Some(earlier) = earlier else { return };
        if progress.daily().is_some() && progress.is_untouched() {
            return self.take_up(earlier);
        }
        self.notices.offer_back(earlier, Leaving::Replaced);
        if let Some(id) = current.id.filter(|_| progress.daily().is_none()) {
            self.keeper.fill_slot(id, &progress);
        }
    }
}
