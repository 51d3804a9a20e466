//! What the game asks to have stored, and what all of it adds up to.

use std::collections::{BTreeMap, HashMap};

use crate::board::{Board, Frame};
use crate::game::daily::{Daily, DailyResult};
use crate::game::history::History;
use crate::game::record::{GameId, Outcome, Record, SavedGame};
use crate::game::speed::Event;
use crate::game::{Challenge, Provenance};
use crate::pack::Pack;
use crate::teaching::drills::DrillResult;
use crate::teaching::lessons::Lesson;

/// What the player has changed about a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackChoices {
    pub name: Option<String>,
    pub frame: Option<Frame>,
    pub is_hidden: bool,
}

impl PackChoices {
    pub fn applied_to(&self, pack: &Pack) -> Pack {
        Pack {
            name: self.name.as_ref().unwrap_or(&pack.name).clone(),
            frame: self.frame.unwrap_or(pack.frame),
            ..pack.clone()
        }
    }
}

/// Making one twice is the same as making it once, so it can always be tried again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(Box<Record>),
    /// Deletes a game, or puts it back.
    Deleted(GameId, bool),
    /// Starts a session at this point among the games, or takes that back.
    SessionStart(GameId, Option<Event>),
    /// The first for a puzzle stays.
    Daily(Daily, DailyResult),
    /// By the pack's ID.
    Pack(String, PackChoices),
    /// A lesson's ID and the rounds finished, which only ever rise.
    Lesson(String, usize),
    Drill(GameId, DrillResult),
    /// With the ID of its pack.
    Challenge(String, Box<Challenge>),
}

impl Change {
    pub fn is_win(&self) -> bool {
        match self {
            Self::Game(record) => record.outcome == Outcome::Won,
            change => matches!(change, Self::Daily(..)),
        }
    }

    /// Whether it makes the `earlier` one needless.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(one), Self::Game(other)) => one.id == other.id,
            (Self::Deleted(one, _), Self::Deleted(other, _))
            | (Self::SessionStart(one, _), Self::SessionStart(other, _)) => one == other,
            (Self::Pack(one, _), Self::Pack(other, _))
            | (Self::Lesson(one, _), Self::Lesson(other, _)) => one == other,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub history: History,
    pub packs: HashMap<String, PackChoices>,
    pub lessons: HashMap<String, usize>,
    pub drills: BTreeMap<GameId, DrillResult>,
    /// By the ID of the pack, and the deal.
    pub(super) challenges: HashMap<(String, Board), Challenge>,
}

impl Remembered {
    pub fn rounds_finished(&self, lesson: Lesson) -> usize {
        self.lessons.get(lesson.id()).copied().unwrap_or(0)
    }

    pub fn has_finished(&self, lesson: Lesson) -> bool {
        self.rounds_finished(lesson) >= lesson.rounds()
    }

    /// The one that a game answers. A small board may be dealt the same way by chance.
    pub fn challenge_of(&self, SavedGame { pack, progress, .. }: &SavedGame) -> Option<&Challenge> {
        let sent = self.challenges.get(&(pack.id.clone(), progress.deal));
        sent.filter(|_| progress.provenance != Provenance::Dealt)
    }

    /// Does what the change does to the database.
    pub fn apply(&mut self, change: &Change) {
        let history = &mut self.history;
        match change {
            Change::Game(record) => history.save(record),
            Change::Deleted(id, is_deleted) => history.set_deleted(*id, *is_deleted),
            Change::SessionStart(id, Some(event)) => _ = history.session_starts.insert(*id, *event),
            Change::SessionStart(id, None) => _ = history.session_starts.remove(id),
            Change::Daily(daily, result) => _ = history.dailies.entry(*daily).or_insert(*result),
            Change::Pack(id, choices) => _ = self.packs.insert(id.clone(), choices.clone()),
            Change::Drill(id, result) => _ = self.drills.insert(*id, *result),
            Change::Challenge(pack, sent) => {
                _ = self
                    .challenges
                    .insert((pack.clone(), sent.deal), *sent.clone())
            }
            Change::Lesson(id, rounds) => {
                let finished = self.lessons.entry(id.clone()).or_default();
                *finished = (*rounds).max(*finished);
            }
        }
    }
}
