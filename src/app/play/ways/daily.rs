//! Today's Puzzle. Each day keeps its own game in progress, and only its first finish counts.

use std::rc::Rc;

use super::{Leaving, Way};
use crate::app::play::starting::{NewGame, Upcoming};
use crate::app::play::{Action, Cue, Play, Topic};
use crate::game::daily::{DailyResult, DailyResults, Day};
use crate::game::record::SavedGame;
use crate::game::{Mode, Progress, Provenance};
use crate::i18n::gettext;
use crate::pack::{Origin, Pack, Source};
use crate::store::{Change, Slot};

pub struct Daily {
    pub day: Day,
    pub is_punctual: bool,
}

impl Way for Daily {
    fn slot(&self) -> Option<Slot> {
        Some(Slot::Daily(self.day))
    }

    fn prescribed_pack(&self, play: &Play) -> Option<String> {
        play.daily_pack(self.day).map(|pack| pack.id.clone())
    }

    fn begin(&self, play: &mut Play, _: &Progress) {
        play.offer_displaced(Slot::Daily(self.day), gettext("Game restarted"));
    }

    /// Even Stop keeps it, or the clock could be set back to zero on a deal that has been seen.
    fn leave(&self, play: &mut Play, game: SavedGame, leaving: Leaving) {
        let (kept, slot) = (&mut play.saved.kept, Slot::Daily(self.day));
        if !game.progress.is_untouched() || !kept.contains_key(&slot) {
            kept.insert(slot, game);
        }
        if matches!(leaving, Leaving::Stopped | Leaving::Replaced) {
            play.tell(Topic::Done, gettext("Kept for later in Today’s Puzzle"));
        }
    }

    /// A game that runs past midnight is still its own day's.
    fn win(&self, play: &mut Play, progress: &Progress) {
        if !play.dailies.contains_key(&self.day) {
            let result = DailyResult {
                time: progress.time,
                moves: progress.moves.len(),
                was_helped: !progress.is_ranked(),
                is_punctual: self.is_punctual && play.now.today <= self.day.plus(1),
            };
            play.dailies.insert(self.day, result);
            play.store(Change::Daily(self.day, result));
        }
    }
}

impl Play {
    pub fn dailies(&self) -> &DailyResults {
        &self.dailies
    }

    pub fn is_daily_begun(&self, day: Day) -> bool {
        self.saved.kept.contains_key(&Slot::Daily(day)) || self.is_daily_under_way(day)
    }

    /// The built-in pictures take turns, hidden or not, so that everyone has the same one.
    pub fn daily_pack(&self, day: Day) -> Option<&Rc<Pack>> {
        let is_picture = |pack: &Pack| {
            pack.origin == Origin::BuiltIn && !matches!(pack.source, Source::Numbers(_))
        };
        let mut pictures: Vec<_> = self.packs.all().filter(|pack| is_picture(pack)).collect();
        pictures.sort_by_key(|pack| &pack.id);
        day.pick(&pictures).copied()
    }

    /// Once it is solved, there is the calendar to look at.
    pub(in crate::app::play) fn open_daily(&mut self) {
        if self.dailies.contains_key(&self.now.today) {
            self.cue(Cue::OpenCalendar);
        } else {
            self.play_daily(self.now.today);
        }
    }

    pub(in crate::app::play) fn play_daily(&mut self, day: Day) {
        if self.is_daily_under_way(day) {
            self.perform(Action::Resume);
        } else if let Some(game) = self.saved.kept.remove(&Slot::Daily(day)) {
            self.take_up(game);
        } else if day <= self.now.today {
            let is_solved = self.dailies.contains_key(&day);
            let progress = Progress {
                mode: Mode::Daily {
                    day,
                    is_punctual: day == self.now.today,
                },
                ..Progress::new(
                    day.deal(),
                    if is_solved {
                        Provenance::Repeated
                    } else {
                        Provenance::Dealt
                    },
                )
            };
            let pack = self.daily_pack(day).map(|pack| pack.id.clone());
            self.start(pack, NewGame::Ready(Box::new(progress), None));
        }
    }

    /// Or on its way back to the board.
    fn is_daily_under_way(&self, day: Day) -> bool {
        let mode = match &self.upcoming {
            Some(Upcoming::Resumed(game)) => Some(game.progress.mode),
            _ => self.game_under_way().map(|current| current.game.mode()),
        };
        mode.is_some_and(|mode| super::of(mode).slot() == Some(Slot::Daily(day)))
    }
}
