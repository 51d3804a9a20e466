//! A change in the form that is stored: the contents of a spooled file, and of a row.

use serde::{Deserialize, Serialize};

use super::stored::{
    StoredCategory, StoredGame, read_frame, read_slot, read_time, write_frame, write_slot,
    write_time,
};
use super::{Change, PackChoices, Remembered, Slot};
use crate::game::daily::DailyResult;
use crate::game::record::Record;
use crate::game::speed::Solve;

/// The names are a stored format: a spooled file may wait for a later release.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Save {
        slot: String,
        game: Option<StoredGame>,
    },
    Record {
        /// Only for one that is put back.
        id: Option<i64>,
        /// The slot that it leaves empty.
        ends: Option<String>,
        finished: i64,
        columns: usize,
        rows: usize,
        move_count: usize,
        ranked: bool,
        game: StoredGame,
    },
    DeleteRecord {
        id: i64,
    },
    Daily {
        day: String,
        milliseconds: i64,
        move_count: usize,
        helped: bool,
        punctual: bool,
    },
    Solve {
        category: StoredCategory,
        /// `None` is a DNF.
        milliseconds: Option<i64>,
    },
    NewSession {
        category: StoredCategory,
    },
    Pack {
        pack: String,
        name: Option<String>,
        frame: Option<String>,
        hidden: bool,
    },
    Lesson {
        lesson: String,
        rounds: usize,
    },
}

impl Edit {
    pub fn win(record: &Record, ends: Option<Slot>) -> Self {
        Self::record(None, record, ends)
    }

    fn record(id: Option<i64>, record: &Record, ends: Option<Slot>) -> Self {
        let progress = &record.game.progress;
        Self::Record {
            id,
            ends: ends.map(write_slot),
            finished: record.finished,
            columns: progress.deal.size().columns(),
            rows: progress.deal.size().rows(),
            move_count: progress.moves.len(),
            ranked: progress.is_ranked(),
            game: StoredGame::new(&record.game),
        }
    }

    /// Does to `remembered` what it does to the database. `None` if it makes no sense.
    pub fn apply_to(self, remembered: &mut Remembered) -> Option<()> {
        match self {
            Self::Save { slot, game } => {
                let slot = read_slot(&slot)?;
                remembered.games.remove(&slot);
                if let Some(game) = game {
                    remembered.games.insert(slot, game.unfinished()?);
                }
            }
            Self::Record {
                ends: Some(slot), ..
            } => {
                remembered.games.remove(&read_slot(&slot)?);
            }
            Self::Record { ends: None, .. } | Self::DeleteRecord { .. } => {}
            Self::Daily {
                day,
                milliseconds,
                move_count,
                helped,
                punctual,
            } => {
                let result = DailyResult {
                    time: read_time(milliseconds)?,
                    moves: move_count,
                    was_helped: helped,
                    is_punctual: punctual,
                };
                remembered
                    .dailies
                    .entry(day.parse().ok()?)
                    .or_insert(result);
            }
            Self::Solve {
                category,
                milliseconds,
            } => {
                let solve = match milliseconds {
                    Some(milliseconds) => Solve::Time(read_time(milliseconds)?),
                    None => Solve::Dnf,
                };
                let session = remembered.sessions.entry(category.read()?);
                session.or_default().push(solve);
            }
            Self::NewSession { category } => {
                remembered.sessions.remove(&category.read()?);
            }
            Self::Pack {
                pack,
                name,
                frame,
                hidden,
            } => {
                let choices = PackChoices {
                    name,
                    frame: frame.as_deref().and_then(read_frame),
                    is_hidden: hidden,
                };
                if choices == PackChoices::default() {
                    remembered.packs.remove(&pack);
                } else {
                    remembered.packs.insert(pack, choices);
                }
            }
            Self::Lesson { lesson, rounds } => {
                let finished = remembered.lessons.entry(lesson).or_default();
                *finished = rounds.max(*finished);
            }
        }
        Some(())
    }
}

impl From<&Change> for Edit {
    fn from(change: &Change) -> Self {
        match change {
            Change::Save(slot, game) => Self::Save {
                slot: write_slot(*slot),
                game: game.as_ref().map(StoredGame::new),
            },
            Change::Daily(day, result) => Self::Daily {
                day: day.to_string(),
                milliseconds: write_time(result.time),
                move_count: result.moves,
                helped: result.was_helped,
                punctual: result.is_punctual,
            },
            Change::Solve(category, solve) => Self::Solve {
                category: StoredCategory::new(*category),
                milliseconds: match solve {
                    Solve::Time(time) => Some(write_time(*time)),
                    Solve::Dnf => None,
                },
            },
            Change::NewSession(category) => Self::NewSession {
                category: StoredCategory::new(*category),
            },
            Change::Pack(pack, choices) => Self::Pack {
                pack: pack.clone(),
                name: choices.name.clone(),
                frame: choices.frame.map(write_frame),
                hidden: choices.is_hidden,
            },
            Change::Lesson(lesson, rounds) => Self::Lesson {
                lesson: lesson.clone(),
                rounds: *rounds,
            },
            Change::DeleteRecord(id) => Self::DeleteRecord { id: *id },
            Change::RestoreRecord(id, record) => Self::record(Some(*id), record, None),
        }
    }
}
