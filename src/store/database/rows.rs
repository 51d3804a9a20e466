//! Reading rows so that a spoiled one costs only itself.

use rusqlite::{Connection, Params, Result, Row};

use crate::store::stored::{StoredCategory, StoredGame};

/// Every row that `read` can make sense of.
pub fn all<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    mut read: impl FnMut(&Row) -> Result<T>,
) -> Result<Vec<T>> {
    let mut statement = db.prepare(sql)?;
    let rows = statement.query_map(params, |row| match read(row) {
        Ok(value) => Ok(Some(value)),
        Err(
            rusqlite::Error::FromSqlConversionFailure(..)
            | rusqlite::Error::IntegralValueOutOfRange(..)
            | rusqlite::Error::InvalidColumnType(..),
        ) => Ok(None),
        Err(error) => Err(error),
    })?;
    rows.filter_map(Result::transpose).collect()
}

pub fn game(row: &Row) -> Result<StoredGame> {
    Ok(StoredGame {
        pack: row.get("pack")?,
        pack_name: row.get("pack_name")?,
        frame: row.get("frame")?,
        deal: row.get("deal")?,
        shuffle: row.get("shuffle")?,
        mode: row.get("mode")?,
        day: row.get("day")?,
        punctual: row.get("punctual")?,
        provenance: row.get("provenance")?,
        help: row.get("help")?,
        moves: row.get("moves")?,
        move_times: row.get("move_times")?,
        undone: row.get("undone")?,
        milliseconds: row.get("milliseconds")?,
        undo_used: row.get("undo_used")?,
    })
}

pub fn category(row: &Row) -> Result<StoredCategory> {
    Ok(StoredCategory {
        columns: row.get("column_count")?,
        rows: row.get("row_count")?,
        shuffle: row.get("shuffle")?,
        mode: row.get("mode")?,
    })
}

/// A condition on the first four parameters, which `of_category` gives.
pub const IN_CATEGORY: &str = "column_count = ?1 AND row_count = ?2 AND shuffle = ?3 AND mode = ?4";

pub fn of_category(category: &StoredCategory) -> (usize, usize, &str, &str) {
    (
        category.columns,
        category.rows,
        &category.shuffle,
        &category.mode,
    )
}
