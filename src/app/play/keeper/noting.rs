//! Noting what has been won and learned.

use std::time::SystemTime;

use super::Keeper;
use crate::game::daily::Day;
use crate::game::record::{Outcome, Record, SavedGame};
use crate::store::Change;
use crate::teaching::drills::DrillResult;
use crate::teaching::lessons::Lesson;

impl Keeper {
    pub fn save(&mut self, record: Record) {
        self.change(Change::Game(Box::new(record)));
    }

    /// Only the first finish of a daily puzzle counts for its day.
    pub fn note_win(&mut self, record: Record, today: Day) {
        let result = record.game.progress.daily_result(today);
        if let Some((daily, result)) =
            result.filter(|(daily, _)| !self.history().dailies.contains_key(daily))
        {
            self.change(Change::Daily(daily, result));
        }
        self.save(record);
    }

    /// For a game that was played on another board.
    pub fn note_other_win(&mut self, game: SavedGame, now: SystemTime) {
        self.save(Record::new(
            self.history().next_id(now),
            Outcome::Won,
            now,
            game,
        ));
    }

    /// For a win from before par was kept.
    pub fn note_earlier_par(&mut self, record: Record) {
        if self
            .history()
            .score(record.id)
            .is_some_and(|score| score.par.is_none())
        {
            self.save(record);
        }
    }

    pub fn note_lesson(&mut self, lesson: Lesson, rounds: usize) {
        if rounds > self.remembered.rounds_finished(lesson) {
            self.change(Change::Lesson(lesson.id().to_owned(), rounds));
        }
    }

    pub fn note_drill(&mut self, result: DrillResult, now: SystemTime) {
        let last = self.remembered.drills.keys().next_back().copied();
        self.change(Change::Drill(last.unwrap_or_default().next(now), result));
    }
}
