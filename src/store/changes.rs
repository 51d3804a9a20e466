//! What the game asks to have stored, and what it gets back at the next launch.

use std::collections::{BTreeMap, HashMap};

use crate::board::Frame;
use crate::game::daily::{DailyResult, DailyResults, Day};
use crate::game::record::{Category, Record, SavedGame};
use crate::game::speed::Solve;

/// A place for one game in progress. Each day's puzzle has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Main,
    Daily(Day),
}

/// What the player has changed about a pack. The default is not stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PackChoices {
    pub name: Option<String>,
    pub frame: Option<Frame>,
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Cheap enough for every move and every second.
    Save(Slot, Option<SavedGame>),
    /// The first for a day stays.
    Daily(Day, DailyResult),
    /// Appended to that category's speed session.
    Solve(Category, Solve),
    NewSession(Category),
    /// By the pack's ID.
    Pack(String, PackChoices),
    /// A lesson's ID and the rounds finished, which only ever rise.
    Lesson(String, usize),
    DeleteRecord(i64),
    RestoreRecord(i64, Record),
}

/// Everything but the records, which are too many to read at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub games: BTreeMap<Slot, SavedGame>,
    pub dailies: DailyResults,
    pub sessions: HashMap<Category, Vec<Solve>>,
    pub packs: HashMap<String, PackChoices>,
    pub lessons: HashMap<String, usize>,
}
