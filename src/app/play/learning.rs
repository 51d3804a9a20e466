//! What is kept of the lessons and the drills, which are played on boards of their own.

use std::time::Duration;

use super::Play;
use crate::store::Change;
use crate::teaching::drills::{Drill, DrillResult, Skill};
use crate::teaching::lessons::Lesson;

impl Play {
    pub fn rounds_finished(&self, lesson: Lesson) -> usize {
        self.keeper
            .remembered()
            .lessons
            .get(lesson.id())
            .copied()
            .unwrap_or(0)
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.rounds_finished(lesson) >= lesson.rounds()
    }

    /// The number of its latest rounds, with their mean time and moves.
    pub fn drill_average(&self, drill: Drill) -> Option<(usize, Duration, usize)> {
        drill.average(self.keeper.remembered().drills.values())
    }

    /// The one that was practised last, or else the first at the chosen size.
    pub fn usual_drill(&self) -> Drill {
        let last = self.keeper.remembered().drills.values().next_back();
        last.map_or(Drill::near(Skill::FirstRow, self.settings.size), |result| {
            result.drill
        })
    }

    pub(super) fn note_lesson(&mut self, lesson: Lesson, rounds: usize) {
        if rounds > self.rounds_finished(lesson) {
            self.store(Change::Lesson(lesson.id().to_owned(), rounds));
        }
    }

    pub(super) fn note_drill(&mut self, result: DrillResult) {
        let last = self.keeper.remembered().drills.keys().next_back().copied();
        self.store(Change::Drill(
            last.unwrap_or_default().next(self.now.wall),
            result,
        ));
    }
}
