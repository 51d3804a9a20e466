//! Changes as rows. The same JSON fills a statement and makes a line of the rescue file.

use std::time::Duration;

use rusqlite::{Connection, Result};
use serde_json::{Value, json};

use super::rows;
use crate::base::names::name_of;
use crate::board::Frame;
use crate::board::deal::Shuffle;
use crate::board::notation::write_moves;
use crate::game::record::{League, Outcome, Record, Series};
use crate::game::{Help, Mode, Provenance};
use crate::store::Change;
use crate::teaching::drills::Skill;

/// By the kind of change. A win is final, and a deleted game stays deleted when it is saved again.
const STATEMENTS: [(&str, &str); 9] = [
    ("game",
     "INSERT INTO games VALUES (:id, :outcome, :column_count, :row_count, :shuffle, :mode, :ranked,
          :series, :resumable, NULL, :played, :milliseconds, :move_count, :par, :pack, :pack_name,
          :frame, :day, :punctual, :provenance, :help, :undo_used, :deal, :undone, :moves, :move_times)
      ON CONFLICT (id) DO UPDATE SET outcome = :outcome, ranked = :ranked, resumable = :resumable,
          played = :played, milliseconds = :milliseconds, move_count = :move_count, par = :par,
          pack = :pack, pack_name = :pack_name, provenance = :provenance, help = :help,
          undo_used = :undo_used, undone = :undone, moves = :moves, move_times = :move_times
      WHERE outcome != 'won' OR :par IS NOT NULL"),
    ("deleted", "UPDATE games SET deleted = iif(:deleted, strftime('%s'), NULL) WHERE id = :id"),
    ("session", "REPLACE INTO sessions VALUES (:start, :column_count, :row_count, :shuffle, :series)"),
    ("no_session", "DELETE FROM sessions WHERE start = :start"),
    ("day", "INSERT OR IGNORE INTO days VALUES (:day, :side, :milliseconds, :move_count, :helped, :punctual)"),
    ("challenge", "REPLACE INTO challenges VALUES (:pack, :deal, :milliseconds, :message)"),
    ("drill", "REPLACE INTO drills VALUES (:id, :skill, :side, :milliseconds, :move_count)"),
("pack", "REPLACE INTO packs VALUES (:pack, :name, :frame, :hidden)"),
    ("lesson",
     "INSERT INTO lessons VALUES (:lesson, :rounds)
      ON CONFLICT DO UPDATE SET rounds = max(rounds, :rounds)"),
];

pub fn apply(db: &Connection, change: &Value) -> Result<usize> {
    let statement = STATEMENTS.iter().find(|(kind, _)| change["kind"] == *kind);
    statement.map_or(Ok(0), |(_, sql)| rows::execute(db, sql, &[change]))
}

/// Once nobody can still be offered to put them back.
pub fn erase_deleted_games(db: &Connection) -> Result<usize> {
    db.execute(
        "DELETE FROM games WHERE deleted < strftime('%s', 'now', '-1 day') + 0",
        [],
    )
}

pub fn to_json(change: &Change) -> Value {
    match change {
        Change::Game(record) => game(record),
        Change::Deleted(id, is_deleted) => {
            json!({"kind": "deleted", "id": id.0, "deleted": is_deleted})
        }
        Change::SessionStart(start, None) => json!({"kind": "no_session", "start": start.0}),
        Change::SessionStart(start, Some(event)) => json!({
            "kind": "session",
            "start": start.0,
            "column_count": event.size.columns(),
            "row_count": event.size.rows(),
            "shuffle": name_of(&Shuffle::NAMES, event.shuffle),
            "series": name_of(&Series::NAMES, event.series),
        }),
        Change::Daily(daily, result) => json!({
            "kind": "day",
            "day": daily.day.to_string(),
            "side": daily.size.columns(),
            "milliseconds": milliseconds(result.time),
            "move_count": result.moves,
            "helped": result.was_helped,
            "punctual": result.is_punctual,
        }),
        Change::Pack(pack, choices) => json!({
            "kind": "pack",
            "pack": pack,
            "name": choices.name,
            "frame": choices.frame.map(frame),
            "hidden": choices.is_hidden,
        }),
        Change::Drill(id, result) => json!({
            "kind": "drill",
            "id": id.0,
            "skill": name_of(&Skill::NAMES, result.drill.skill),
            "side": result.drill.size.columns(),
            "milliseconds": milliseconds(result.time),
            "move_count": result.moves,
        }),
        Change::Challenge(pack, sent) => json!({
            "kind": "challenge",
            "pack": pack,
            "deal": sent.deal.to_string(),
            "milliseconds": sent.time_to_beat.map(milliseconds),
            "message": sent.message,
        }),
        Change::Lesson(lesson, rounds) => {
            json!({"kind": "lesson", "lesson": lesson, "rounds": rounds})
        }
    }
}

fn game(record: &Record) -> Value {
    let (game, progress) = (&record.game, &record.game.progress);
    let redo = Vec::from_iter(progress.undone.iter().rev().copied());
    let times =
        |times: &Vec<_>| Value::from_iter(times.iter().copied().map(milliseconds)).to_string();
    json!({
        "kind": "game",
        "id": record.id.0,
        "outcome": name_of(&Outcome::NAMES, record.outcome),
        "column_count": progress.deal.size().columns(),
        "row_count": progress.deal.size().rows(),
        "shuffle": name_of(&Shuffle::NAMES, progress.shuffle),
        "mode": name_of(&League::NAMES, progress.mode.league()),
        "ranked": progress.is_ranked(),
        "series": record.series.map(|series| name_of(&Series::NAMES, series)),
        "resumable": record.is_resumable,
        "played": record.played,
        "milliseconds": milliseconds(progress.time),
        "move_count": progress.moves.len(),
        "par": record.par,
        "pack": game.pack.id,
        "pack_name": game.pack.name,
        "frame": frame(game.frame),
        "day": progress.daily().map(|daily| daily.day.to_string()),
        "punctual": matches!(progress.mode, Mode::Daily { is_punctual: true, .. }),
        "provenance": name_of(&Provenance::NAMES, progress.provenance),
        "help": name_of(&Help::NAMES, progress.help),
        "undo_used": progress.undo_used,
        "deal": progress.deal.to_string(),
        "undone": write_moves(&redo),
        "moves": write_moves(&progress.moves),
        "move_times": progress.move_times.as_ref().map(times),
    })
}

fn frame(frame: Frame) -> String {
    let (x, y) = frame.focus();
    json!([x, y, frame.zoom()]).to_string()
}

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}
