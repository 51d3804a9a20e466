//! Records for other programs, the same in every locale.

use std::io::{self, Write};

use serde::Serialize;

use super::Error;
use super::database::Database;

#[derive(Clone, Debug, Serialize)]
pub struct Exported {
    /// RFC 3339, in UTC.
    pub finished: String,
    pub pack: String,
    pub pack_name: String,
    pub size: i64,
    pub milliseconds: i64,
    pub moves: i64,
    pub deal: String,
    pub solution: String,
    pub ranked: bool,
    pub undo_used: bool,
}

const COLUMNS: [&str; 10] = [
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
];

/// Every record, oldest first.
pub fn records(database: &Database) -> Result<Vec<Exported>, Error> {
    database.rows(
        "SELECT coalesce(strftime('%Y-%m-%dT%H:%M:%SZ', finished, 'unixepoch'), ''), pack,
                pack_name, size, milliseconds, move_count, deal, moves, ranked, undo_used
         FROM records ORDER BY finished, id",
        |row| {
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
            })
        },
    )
}

pub fn write_csv(records: &[Exported], mut out: impl Write) -> io::Result<()> {
    // The header is written by hand so that an empty file has one too.
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    csv.write_record(COLUMNS)?;
    for record in records {
        let [pack, pack_name, deal, solution] = [
            &record.pack,
            &record.pack_name,
            &record.deal,
            &record.solution,
        ]
        .map(|cell| inert(cell));
        csv.serialize(Exported {
            pack,
            pack_name,
            deal,
            solution,
            ..record.clone()
        })?;
    }
    out.write_all(&csv.into_inner().map_err(io::Error::other)?)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
fn inert(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let apostrophe = if is_formula { "'" } else { "" };
    format!("{apostrophe}{}", cell.replace(char::is_control, " "))
}
