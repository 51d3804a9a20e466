//! The model's values as the text and numbers that are stored. Reading trusts none of them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::board::deal::Shuffle;
use crate::board::notation::{read_moves, write_moves};
use crate::board::{Frame, Size};
use crate::game::record::{Category, League, PackName, SavedGame};
use crate::game::{Help, Mode, Progress, Provenance};
use crate::names::{name_of, named};

/// What a saved game and a record have in common.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredGame {
    pub pack: String,
    pub pack_name: String,
    pub frame: String,
    pub deal: String,
    pub shuffle: String,
    pub mode: String,
    pub day: Option<String>,
    pub punctual: bool,
    pub provenance: String,
    pub help: String,
    pub moves: String,
    pub move_times: Option<String>,
    /// The next move first.
    pub undone: String,
    pub milliseconds: i64,
    pub undo_used: bool,
}

impl StoredGame {
    pub fn new(game: &SavedGame) -> Self {
        let progress = &game.progress;
        let (day, punctual) = match progress.mode {
            Mode::Daily { day, is_punctual } => (Some(day.to_string()), is_punctual),
            _ => (None, false),
        };
        let redo: Vec<_> = progress.undone.iter().rev().copied().collect();
        Self {
            pack: game.pack.id.clone(),
            pack_name: game.pack.name.clone(),
            frame: write_frame(game.frame),
            deal: progress.deal.to_string(),
            shuffle: name_of(&Shuffle::NAMES, progress.shuffle).into(),
            mode: name_of(&League::NAMES, progress.category().league).into(),
            day,
            punctual,
            provenance: name_of(&Provenance::NAMES, progress.provenance).into(),
            help: name_of(&Help::NAMES, progress.help).into(),
            moves: write_moves(&progress.moves),
            move_times: progress.move_times.as_deref().map(write_times),
            undone: write_moves(&redo),
            milliseconds: write_time(progress.time),
            undo_used: progress.undo_used,
        }
    }

    /// The game, if the rules allow it and it is not over.
    pub fn unfinished(self) -> Option<SavedGame> {
        self.read()
            .filter(|game| game.progress.replay().is_some_and(|end| !end.is_solved()))
    }

    /// The game, if the rules allow it and it was won.
    pub fn won(self) -> Option<SavedGame> {
        self.read()
            .filter(|game| game.progress.replay().is_some_and(|end| end.is_solved()))
    }

    /// A spoiled frame or timing is not worth the whole game.
    fn read(self) -> Option<SavedGame> {
        let moves = read_moves(&self.moves)?;
        let move_times = self.move_times.as_deref().and_then(read_times);
        let mode = match named(&League::NAMES, &self.mode)? {
            League::Classic => Mode::Classic,
            League::Speed => Mode::Speed,
            League::Daily => Mode::Daily {
                day: self.day?.parse().ok()?,
                is_punctual: self.punctual,
            },
        };
        let progress = Progress {
            deal: self.deal.parse().ok()?,
            shuffle: named(&Shuffle::NAMES, &self.shuffle)?,
            mode,
            provenance: named(&Provenance::NAMES, &self.provenance)?,
            help: named(&Help::NAMES, &self.help)?,
            move_times: move_times.filter(|times| times.len() == moves.len()),
            moves,
            undone: read_moves(&self.undone)?.into_iter().rev().collect(),
            time: read_time(self.milliseconds)?,
            undo_used: self.undo_used,
        };
        Some(SavedGame {
            pack: PackName {
                id: self.pack,
                name: self.pack_name,
            },
            frame: read_frame(&self.frame).unwrap_or_default(),
            progress,
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredCategory {
    pub columns: usize,
    pub rows: usize,
    pub shuffle: String,
    pub mode: String,
}

impl StoredCategory {
    pub fn new(category: Category) -> Self {
        Self {
            columns: category.size.columns(),
            rows: category.size.rows(),
            shuffle: name_of(&Shuffle::NAMES, category.shuffle).into(),
            mode: name_of(&League::NAMES, category.league).into(),
        }
    }

    pub fn read(&self) -> Option<Category> {
        Some(Category {
            size: Size::new(self.columns, self.rows)?,
            shuffle: named(&Shuffle::NAMES, &self.shuffle)?,
            league: named(&League::NAMES, &self.mode)?,
        })
    }
}

pub fn write_slot(slot: Slot) -> String {
    match slot {
        Slot::Main => "main".into(),
        Slot::Daily(day) => day.to_string(),
    }
}

pub fn read_slot(text: &str) -> Option<Slot> {
    match text {
        "main" => Some(Slot::Main),
        day => day.parse().ok().map(Slot::Daily),
    }
}

pub fn write_frame(frame: Frame) -> String {
    let (x, y) = frame.focus();
    serde_json::json!([x, y, frame.zoom()]).to_string()
}

pub fn read_frame(text: &str) -> Option<Frame> {
    let [x, y, zoom] = serde_json::from_str(text).ok()?;
    Some(Frame::new((x, y), zoom))
}

pub fn write_time(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}

pub fn read_time(milliseconds: i64) -> Option<Duration> {
    milliseconds.try_into().ok().map(Duration::from_millis)
}

fn write_times(times: &[Duration]) -> String {
    serde_json::Value::from_iter(times.iter().copied().map(write_time)).to_string()
}

fn read_times(text: &str) -> Option<Vec<Duration>> {
    let times: Vec<i64> = serde_json::from_str(text).ok()?;
    let is_in_order = times.is_sorted();
    let times = times.into_iter().map(read_time);
    is_in_order.then(|| times.collect())?
}
