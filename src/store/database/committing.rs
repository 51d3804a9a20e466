//! Moving the spool into the database, each file exactly once.

use rusqlite::{Connection, Result, ToSql, params, params_from_iter};

use super::Database;
use super::rows::{self, IN_CATEGORY, of_category};
use crate::files;
use crate::store::Error;
use crate::store::edit::Edit;
use crate::store::spool::{Spool, Stamp};
use crate::store::stored::StoredGame;

/// Receipts outlast their files by this many, since a power cut can bring a removed file back.
const SPARE_RECEIPTS: usize = 100;

impl Database {
    /// Takes the files up to and with `last`. With none, the database is not even opened.
    pub(in crate::store) fn commit(&self, spool: &Spool, last: Stamp) -> Result<(), Error> {
        let waiting = spool.edits(last).map_err(|error| Error::CannotRead {
            path: spool.folder().into(),
            cause: files::cause(&error),
        })?;
        if waiting.is_empty() {
            return Ok(());
        }
        let taken = self.write(|db| {
            drop_old_receipts(db, spool)?;
            // Read again under the lock: another process may have taken some in the meantime.
            let edits = spool.edits(last)?;
            let mut receipt = db.prepare("INSERT OR IGNORE INTO receipts (file) VALUES (?)")?;
            for (stamp, edit) in &edits {
                if receipt.execute([stamp.file_name()])? == 1 {
                    apply(db, edit)?;
                }
            }
            Ok(edits)
        })?;
        taken.into_iter().for_each(|(stamp, _)| spool.remove(stamp));
        Ok(())
    }
}

fn drop_old_receipts(db: &Connection, spool: &Spool) -> Result<()> {
    let sql = "SELECT file FROM receipts ORDER BY id DESC LIMIT -1 OFFSET ?";
    for file in rows::all(db, sql, [SPARE_RECEIPTS], |row| row.get::<_, String>(0))? {
        if !spool.holds(&file) {
            db.execute("DELETE FROM receipts WHERE file = ?", [file])?;
        }
    }
    Ok(())
}

fn apply(db: &Connection, edit: &Edit) -> Result<usize> {
    let empty = |slot: &str| db.execute("DELETE FROM saved_games WHERE slot = ?", [slot]);
    match edit {
        Edit::Save { slot, game: None } => empty(slot),
        Edit::Save {
            slot,
            game: Some(game),
        } => {
            let own: [Column; 2] = [("slot", slot), ("undone", &game.undone)];
            insert_game(db, "REPLACE INTO saved_games", &own, game)
        }
        Edit::Record {
            id,
            ends,
            finished,
            columns,
            rows,
            move_count,
            ranked,
            game,
        } => {
            ends.as_deref().map(empty).transpose()?;
            let own: [Column; 6] = [
                ("id", id),
                ("finished", finished),
                ("column_count", columns),
                ("row_count", rows),
                ("move_count", move_count),
                ("ranked", ranked),
            ];
            insert_game(db, "INSERT OR IGNORE INTO records", &own, game)
        }
        Edit::DeleteRecord { id } => db.execute("DELETE FROM records WHERE id = ?", [id]),
        Edit::Daily {
            day,
            milliseconds,
            move_count,
            helped,
            punctual,
        } => db.execute(
            "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?, ?, ?)",
            params![day, milliseconds, move_count, helped, punctual],
        ),
        Edit::Solve {
            category,
            milliseconds,
        } => {
            let (columns, rows, shuffle, mode) = of_category(category);
            db.execute(
                "INSERT INTO solves VALUES (NULL, ?, ?, ?, ?, ?)",
                params![columns, rows, shuffle, mode, milliseconds],
            )
        }
        Edit::NewSession { category } => db.execute(
            &format!("DELETE FROM solves WHERE {IN_CATEGORY}"),
            of_category(category),
        ),
        Edit::Pack {
            pack,
            name: None,
            frame: None,
            hidden: false,
        } => db.execute("DELETE FROM packs WHERE pack = ?", [pack]),
        Edit::Pack {
            pack,
            name,
            frame,
            hidden,
        } => db.execute(
            "REPLACE INTO packs VALUES (?, ?, ?, ?)",
            params![pack, name, frame, hidden],
        ),
        Edit::Lesson { lesson, rounds } => db.execute(
            "INSERT INTO lessons VALUES (?1, ?2) ON CONFLICT DO UPDATE SET rounds = max(rounds, ?2)",
            params![lesson, rounds],
        ),
    }
}

type Column<'a> = (&'a str, &'a dyn ToSql);

/// Into either table of games, along with that table's `own` columns.
fn insert_game(db: &Connection, verb: &str, own: &[Column], game: &StoredGame) -> Result<usize> {
    let shared: [Column; 14] = [
        ("pack", &game.pack),
        ("pack_name", &game.pack_name),
        ("frame", &game.frame),
        ("deal", &game.deal),
        ("shuffle", &game.shuffle),
        ("mode", &game.mode),
        ("day", &game.day),
        ("punctual", &game.punctual),
        ("provenance", &game.provenance),
        ("help", &game.help),
        ("moves", &game.moves),
        ("move_times", &game.move_times),
        ("milliseconds", &game.milliseconds),
        ("undo_used", &game.undo_used),
    ];
    let (names, values): (Vec<_>, Vec<_>) = own.iter().chain(&shared).copied().unzip();
    let (names, marks) = (names.join(", "), vec!["?"; values.len()].join(", "));
    let sql = format!("{verb} ({names}) VALUES ({marks})");
    db.execute(&sql, params_from_iter(values))
}
