//! The goals that are met. They are derived from the history, but not again with every move.

use super::keeper::Keeper;
use crate::game::daily::{Daily, Day};
use crate::game::goals::{Goal, LADDER};
use crate::game::history::History;
use crate::teaching::lessons::Lesson;

#[derive(Default)]
pub struct Ladder {
    met: Vec<Goal>,
    revision: Option<u64>,
}

impl Ladder {
    pub fn has_met(&self, goal: Goal) -> bool {
        self.met.contains(&goal)
    }

    /// The lowest that can be worked on today. `None` also until the history has been read.
    pub fn next_goal(&self, history: &History, today: Day) -> Option<Goal> {
        let must_wait =
            |goal: Goal| matches!(goal, Goal::Streak(_)) && history.is_day_solved(today);
        self.revision.and(
            LADDER
                .into_iter()
                .find(|&goal| !self.has_met(goal) && !must_wait(goal)),
        )
    }

    /// The easy one, until the player has solved a 4×4 or has begun today's.
    pub fn suitable_daily(&self, history: &History, today: Day) -> Daily {
        let [easy, full] = Daily::both(today);
        let is_begun =
            |daily: &Daily| history.is_daily_begun(*daily) || history.dailies.contains_key(daily);
        let usual = if self.has_met(Goal::Unaided(Daily::FULL)) {
            full
        } else {
            easy
        };
        [full, easy].into_iter().find(is_begun).unwrap_or(usual)
    }

    /// Returns the goals that have just been reached. Those that are found met at launch are not new.
    pub fn follow(&mut self, keeper: &Keeper) -> Vec<Goal> {
        let earlier_revision = std::mem::replace(&mut self.revision, keeper.read_revision());
        if earlier_revision == self.revision {
            return Vec::new();
        }
        let has_learned = keeper.remembered().has_finished(Lesson::Whole);
        let met = LADDER
            .into_iter()
            .filter(|goal| goal.is_met(keeper.history(), has_learned));
        let earlier = std::mem::replace(&mut self.met, met.collect());
        let is_new = |goal: &Goal| earlier_revision.is_some() && !earlier.contains(goal);
        self.met.iter().copied().filter(is_new).collect()
    }
}
