//! Records for other programs, the same in every locale.

use std::io::{self, Write};

use serde::Serialize;

use super::Error;
use super::database::Database;
use crate::board::deal::Shuffle;
use crate::game::record::League;
use crate::names::named;
use crate::text::disturbs_display;

#[derive(Clone, Debug, Serialize)]
pub struct Exported {
    /// RFC 3339, in UTC.
    pub finished: String,
    pub pack: String,
    pub pack_name: String,
    /// The side of a square, and 0 for any other shape.
    pub size: i64,
    pub milliseconds: i64,
    pub moves: i64,
    pub deal: String,
    pub solution: String,
    pub ranked: bool,
    pub undo_used: bool,
    pub columns: i64,
    pub rows: i64,
    mode: String,
    shuffle: String,
    /// Milliseconds on the clock. Not in CSV.
    move_times: Option<Vec<i64>>,
}

impl Exported {
    pub fn league(&self) -> Option<League> {
        named(&League::NAMES, &self.mode)
    }

    pub fn shuffle(&self) -> Option<Shuffle> {
        named(&Shuffle::NAMES, &self.shuffle)
    }
}

const COLUMNS: [&str; 14] = [
    "finished",
    "pack",
    "pack_name",
    "size",
    "milliseconds",
    "moves",
    "deal",
    "solution",
    "ranked",
    "undo_used",
    "columns",
    "rows",
    "mode",
    "shuffle",
];

/// Every record, oldest first.
pub fn records(database: &Database) -> Result<Vec<Exported>, Error> {
    database.rows(
        "SELECT coalesce(strftime('%Y-%m-%dT%H:%M:%SZ', finished, 'unixepoch'), ''), pack,
                pack_name, iif(column_count = row_count, column_count, 0), milliseconds,
                move_count, deal, moves, ranked, undo_used, column_count, row_count, mode, shuffle,
                move_times
         FROM records ORDER BY finished, id",
        |row| {
            let move_times: Option<String> = row.get(14)?;
            Ok(Exported {
                finished: row.get(0)?,
                pack: row.get(1)?,
                pack_name: row.get(2)?,
                size: row.get(3)?,
                milliseconds: row.get(4)?,
                moves: row.get(5)?,
                deal: row.get(6)?,
                solution: row.get(7)?,
                ranked: row.get(8)?,
                undo_used: row.get(9)?,
                columns: row.get(10)?,
                rows: row.get(11)?,
                mode: row.get(12)?,
                shuffle: row.get(13)?,
                move_times: move_times.and_then(|times| serde_json::from_str(&times).ok()),
            })
        },
    )
}

pub fn write_csv(records: &[Exported], mut out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for record in records {
        csv.write_record([
            record.finished.clone(),
            inert(&record.pack),
            inert(&record.pack_name),
            record.size.to_string(),
            record.milliseconds.to_string(),
            record.moves.to_string(),
            inert(&record.deal),
            inert(&record.solution),
            record.ranked.to_string(),
            record.undo_used.to_string(),
            record.columns.to_string(),
            record.rows.to_string(),
            inert(&record.mode),
            inert(&record.shuffle),
        ])?;
    }
    out.write_all(&csv.into_inner().map_err(io::Error::other)?)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let cell = cell.replace(disturbs_display, " ");
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let apostrophe = if is_formula { "'" } else { "" };
    format!("{apostrophe}{cell}")
}
