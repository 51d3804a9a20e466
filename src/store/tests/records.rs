//! Ranks, lists and deletion.

use super::versions::wide_record;
use super::*;
use crate::board::Size;
use crate::board::deal::Shuffle;
use crate::game::record::Rank;
use crate::game::{Help, Mode};

fn changed(mut record: Record, change: impl FnOnce(&mut Progress)) -> Record {
    change(&mut record.game.progress);
    record
}

#[test]
fn a_win_is_ranked_within_its_category_among_those_before_it() {
    let (_home, path) = games_db();
    let (store, _errors) = StoreWorker::start(&path);
    let detour = |progress: &mut Progress| progress.moves = vec![Down, Up, Left, Left];
    let rank = |place, of, fewest_moves| {
        Some(Rank {
            place,
            of,
            fewest_moves,
        })
    };
    let wins = [
        (changed(record("pets", 9), detour), rank(1, 1, false)),
        (
            changed(record("pets", 1), |game| game.help = Help::Hints),
            None,
        ),
        (
            changed(record("pets", 1), |game| game.mode = Mode::Speed),
            rank(1, 1, false),
        ),
        (
            changed(record("pets", 1), |game| game.shuffle = Shuffle::Light),
            rank(1, 1, false),
        ),
        (
            changed(record("pets", 8), |game| game.undo_used = true),
            rank(1, 2, false),
        ),
        (record("lego", 9), rank(3, 3, true)),
        (record("lego", 2), rank(1, 4, false)),
    ];
    let asked = wins.map(|(record, rank)| (store.record(record, None), rank));
    for (answer, rank) in asked {
        assert_eq!(wait(answer), rank);
    }
}

#[test]
fn lists_keep_categories_apart_and_every_solved_pack_is_known() {
    let (_home, path) = games_db();
    let helped = changed(record("pets", 1), |game| game.help = Help::Hints);
    let speedy = changed(record("pets", 2), |game| game.mode = Mode::Speed);
    let categories = [&helped, &speedy, &wide_record()].map(|won| won.game.progress.category());
    let mut renamed = record("pets", 7);
    renamed.game.pack.name = "Tiere".into();
    add_records(
        &path,
        [record("pets", 5), helped, speedy, renamed, wide_record()],
    );

    let database = Database::new(&path);
    assert_eq!(seconds(&path), [5, 1, 7]);
    assert_eq!(database.history(category()).unwrap().packs[0].name, "Tiere");
    assert_eq!(database.categories().unwrap(), categories);
    let times = |pets| [("pets".into(), pets), ("user:Quay.jpg".into(), None)].into();
    let best = Some(Duration::from_secs(5));
    assert_eq!(database.best_times(Size::of(3, 3)), Ok(times(best)));
    assert_eq!(database.best_times(Size::of(12, 2)), Ok(times(None)));
}

#[test]
fn a_deleted_record_is_put_back_in_its_place() {
    let (_home, path) = games_db();
    add_records(&path, [record("pets", 1), record("pets", 2)]);
    let (store, _errors) = StoreWorker::start(&path);
    let deleted = store.read(|database| database.record(2));
    store.change(Change::DeleteRecord(2));
    wait(store.record(record("pets", 3), None));
    assert_eq!(seconds(&path), [1, 3]);
    store.change(Change::RestoreRecord(2, wait(deleted).flatten().unwrap()));
    drop(store);
    assert_eq!(seconds(&path), [1, 2, 3]);
}
