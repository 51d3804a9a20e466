//! Today's Puzzle. Each keeps its own game in progress, and only its first finish counts.

use std::rc::Rc;

use crate::app::play::waiting::NewGame;
use crate::app::play::{Action, Cue, Onward, Play};
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::game::daily::{self, Daily, DailyResult, DailyResults, Day};
use crate::game::record::Slot;
use crate::game::{Mode, Progress, Provenance};
use crate::messages;
use crate::pack::{Origin, Pack};
use crate::store::Change;

impl Play {
    pub fn dailies(&self) -> &DailyResults {
        &self.history().dailies
    }

    pub fn is_daily_begun(&self, daily: Daily) -> bool {
        self.history().resumable(Slot::Daily(daily)).is_some()
    }

    /// The built-in pictures take turns, hidden or not, so that everyone has the same one. A game
    /// that has been begun keeps its own.
    pub fn daily_pack(&self, daily: Daily) -> Option<&Rc<Pack>> {
        if let Some(begun) = self.history().resumable(Slot::Daily(daily)) {
            return self.packs.with_id(&begun.game.pack.id);
        }
        let is_picture = |pack: &&Rc<Pack>| pack.origin == Origin::BuiltIn && !pack.is_numbers();
        let mut pictures = Vec::from_iter(self.packs.all().filter(is_picture));
        pictures.sort_by_key(|pack| &pack.id);
        // The easy puzzle is half a round ahead, and so has another picture.
        let ahead = if daily.size == Daily::EASY {
            pictures.len() / 2
        } else {
            0
        };
        daily.day.plus(ahead as i32).pick(&pictures).copied()
    }

    pub fn today(&self) -> Day {
        self.now.today
    }

    pub fn is_today_solved(&self) -> bool {
        Daily::both(self.now.today)
            .iter()
            .any(|daily| self.dailies().contains_key(daily))
    }

    pub fn streak(&self) -> usize {
        daily::streak(self.dailies(), self.now.today)
    }

    pub(in crate::app::play) fn open_today(&mut self) {
        self.open_daily(self.suitable_daily().size);
    }

    /// Once it is solved, there is the calendar to look at.
    pub(in crate::app::play) fn open_daily(&mut self, size: Size) {
        let daily = Daily {
            day: self.now.today,
            size,
        };
        if self.dailies().contains_key(&daily) {
            self.cue(Cue::OpenCalendar(daily));
        } else {
            self.play_daily(daily);
        }
    }

    pub(in crate::app::play) fn play_daily(&mut self, daily: Daily) {
        let Daily { day, .. } = daily;
        let is_in_play = |id| Some(id) == self.id_in_play();
        if self
            .history()
            .waiting_in(Slot::Daily(daily))
            .any(|begun| is_in_play(begun.id))
        {
            self.perform(Action::Resume);
        } else if let Some(begun) = self.history().resumable(Slot::Daily(daily)) {
            self.take_up(begun.into());
        } else if day <= self.now.today {
            let mut progress = Progress {
                mode: Mode::Daily {
                    day,
                    is_punctual: day == self.now.today,
                },
                ..Progress::new(daily.deal(), Provenance::Dealt)
            };
            if self.has_seen(daily) {
                progress.make_practice();
            }
            let pack = self.daily_pack(daily).map(|pack| pack.id.clone());
            self.start(pack, NewGame::Ready(Box::new(progress), None));
        }
    }

    /// Of the daily puzzle that has just been won.
    pub(in crate::app::play) fn share_daily(&mut self) {
        let text = self.current().and_then(|current| {
            let daily = current.game.progress(self.now.instant).daily()?;
            let best = current
                .win
                .as_ref()
                .filter(|win| win.is_par_proven)
                .and_then(|win| win.score.par);
            Some(messages::games::shared_result(
                daily,
                self.dailies().get(&daily)?,
                best,
            ))
        });
        if let Some(text) = text {
            self.cue(Cue::Copy(text));
            self.cue(Cue::Announce(gettext("Copied")));
            let win = self
                .current
                .as_mut()
                .and_then(|current| current.win.as_mut());
            win.into_iter().for_each(|win| win.onward = Onward::Shared);
        }
    }

    fn has_seen(&self, daily: Daily) -> bool {
        let mut unfinished = self.history().unfinished_games();
        self.dailies().contains_key(&daily)
            || unfinished.any(|record| record.game.progress.daily() == Some(daily))
    }

    /// A game that runs past midnight is still its own day's.
    pub(in crate::app::play) fn note_daily_win(&mut self, progress: &Progress) {
        let Some(daily) = progress
            .daily()
            .filter(|daily| !self.dailies().contains_key(daily))
        else {
            return;
        };
        let was_begun_in_time = matches!(
            progress.mode,
            Mode::Daily {
                is_punctual: true,
                ..
            }
        );
        let result = DailyResult {
            time: progress.time,
            moves: progress.moves.len(),
            was_helped: !progress.is_ranked(),
            is_punctual: was_begun_in_time && self.now.today <= daily.day.plus(1),
        };
        self.store(Change::Daily(daily, result));
    }
}
