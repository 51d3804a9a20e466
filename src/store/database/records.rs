//! Reading the finished games.

use std::collections::HashMap;
use std::time::Duration;

use rusqlite::Row;

use super::Database;
use super::rows::{self, IN_CATEGORY, of_category};
use crate::board::Size;
use crate::game::Progress;
use crate::game::record::{Category, History, PackName, Rank, Record, Score};
use crate::store::Error;
use crate::store::stored::{StoredCategory, read_time, write_time};

impl Database {
    /// `None` also for one that the rules reject.
    pub fn record(&self, id: i64) -> Result<Option<Record>, Error> {
        let sql = "SELECT *, '' AS undone FROM records WHERE id = ?";
        let read = |row: &Row| Ok((rows::game(row)?, row.get("finished")?));
        let mut found = self.read(|db| Ok(rows::all(db, sql, [id], read)?))?;
        Ok(found.pop().and_then(|(game, finished)| {
            let game = game.won()?;
            Some(Record { finished, game })
        }))
    }

    /// The scores of one category, oldest first, and the packs that they were made in.
    pub fn history(&self, category: Category) -> Result<History, Error> {
        let category = StoredCategory::new(category);
        // Newest first, so that a pack has its latest name.
        let sql = format!(
            "SELECT id, pack, finished, milliseconds, move_count, ranked, undo_used
             FROM records WHERE {IN_CATEGORY} ORDER BY id DESC"
        );
        self.read(|db| {
            let (mut packs, mut known) = (Vec::new(), HashMap::<String, usize>::new());
            let mut name = db.prepare("SELECT pack_name FROM records WHERE id = ?")?;
            let mut scores = rows::all(db, &sql, of_category(&category), |row| {
                let (id, pack) = (row.get(0)?, row.get_ref(1)?.as_str()?);
                let score = Score {
                    id,
                    pack: known.get(pack).copied().unwrap_or(packs.len()),
                    finished: row.get(2)?,
                    time: Duration::from_millis(row.get(3)?),
                    moves: row.get(4)?,
                    ranked: row.get(5)?,
                    undo_used: row.get(6)?,
                };
                if score.pack == packs.len() {
                    let name = name.query_row([id], |row| row.get(0))?;
                    known.insert(pack.to_owned(), score.pack);
                    let id = pack.to_owned();
                    packs.push(PackName { id, name });
                }
                Ok(score)
            })?;
            scores.reverse();
            Ok(History { packs, scores })
        })
    }

    /// Those that have records, by size.
    pub fn categories(&self) -> Result<Vec<Category>, Error> {
        let found = self.rows(
            "SELECT DISTINCT column_count, row_count, shuffle, mode FROM records
             ORDER BY column_count, row_count, shuffle, mode",
            rows::category,
        )?;
        Ok(found.iter().filter_map(StoredCategory::read).collect())
    }

    /// The ID of every pack that was ever solved, with its best ranked time in a classic, fully
    /// shuffled game of this size.
    pub fn best_times(&self, size: Size) -> Result<HashMap<String, Option<Duration>>, Error> {
        let category = StoredCategory::new(Category {
            size,
            ..Category::default()
        });
        let sql = format!(
            "SELECT pack, min(milliseconds) FILTER (WHERE ranked AND {IN_CATEGORY})
             FROM records GROUP BY pack"
        );
        let read = |row: &Row| Ok((row.get(0)?, row.get::<_, Option<_>>(1)?.and_then(read_time)));
        let times = self.read(|db| Ok(rows::all(db, &sql, of_category(&category), read)?))?;
        Ok(times.into_iter().collect())
    }

    /// For a ranked game that is the newest of the records. Of equals, the earlier is the better.
    pub(in crate::store) fn rank(&self, progress: &Progress) -> Result<Rank, Error> {
        let category = StoredCategory::new(progress.category());
        let (columns, rows, shuffle, mode) = of_category(&category);
        let (time, moves) = (write_time(progress.time), progress.moves.len());
        let sql = format!(
            "SELECT count(*) FILTER (WHERE milliseconds <= ?5), count(*),
                    count(*) FILTER (WHERE NOT undo_used AND move_count <= ?6),
                    count(*) FILTER (WHERE NOT undo_used)
             FROM records WHERE ranked AND {IN_CATEGORY}"
        );
        let (place, of, as_short, without_undo): (_, _, usize, usize) = self.read(|db| {
            let params = (columns, rows, shuffle, mode, time, moves);
            Ok(db.query_row(&sql, params, |row| row.try_into())?)
        })?;
        Ok(Rank {
            place,
            of,
            fewest_moves: !progress.undo_used && as_short == 1 && without_undo > 1,
        })
    }

    pub(in crate::store) fn rows<T>(
        &self,
        sql: &str,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|db| Ok(rows::all(db, sql, [], &read)?))
    }
}
