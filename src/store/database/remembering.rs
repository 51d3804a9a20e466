//! Reading everything but the records.

use rusqlite::{Connection, Result, Row};

use super::{Database, rows};
use crate::store::Error;
use crate::store::edit::Edit;
use crate::store::spool::{Spool, Stamp};

/// Each query, with the edit that would store one of its rows.
type Table = (&'static str, fn(&Row) -> Result<Edit>);

const TABLES: [Table; 5] = [
    ("SELECT * FROM saved_games", |row| {
        Ok(Edit::Save {
            slot: row.get("slot")?,
            game: Some(rows::game(row)?),
        })
    }),
    ("SELECT * FROM dailies", |row| {
        Ok(Edit::Daily {
            day: row.get("day")?,
            milliseconds: row.get("milliseconds")?,
            move_count: row.get("move_count")?,
            helped: row.get("helped")?,
            punctual: row.get("punctual")?,
        })
    }),
    ("SELECT * FROM solves ORDER BY id", |row| {
        Ok(Edit::Solve {
            category: rows::category(row)?,
            milliseconds: row.get("milliseconds")?,
        })
    }),
    ("SELECT * FROM packs", |row| {
        Ok(Edit::Pack {
            pack: row.get("pack")?,
            name: row.get("name")?,
            frame: row.get("frame")?,
            hidden: row.get("hidden")?,
        })
    }),
    ("SELECT * FROM lessons", |row| {
        Ok(Edit::Lesson {
            lesson: row.get("lesson")?,
            rounds: row.get("rounds")?,
        })
    }),
];

impl Database {
    /// The edits that lead from nothing to what is stored, and on through the spool up to `last`.
    pub(in crate::store) fn remembered(
        &self,
        spool: &Spool,
        last: Stamp,
    ) -> Result<Vec<Edit>, Error> {
        self.read(|db| {
            let mut edits = Vec::new();
            for (sql, read) in TABLES {
                edits.extend(rows::all(db, sql, [], read)?);
            }
            for (stamp, edit) in spool.edits(last)? {
                if !has_receipt(db, stamp)? {
                    edits.push(edit);
                }
            }
            Ok(edits)
        })
    }
}

fn has_receipt(db: &Connection, stamp: Stamp) -> Result<bool> {
    db.prepare("SELECT 1 FROM receipts WHERE file = ?")?
        .exists([stamp.file_name()])
}
