use super::Action::*;
use super::*;
use crate::app::albums::{Albums, Entry, Place};
use crate::pack::removal::Removal;

fn choose(table: &mut Table, pack: &Pack) {
    table.send(Command::ChoosePack(pack.id.clone()));
}

fn is_listed(table: &Table, pack: &Pack) -> bool {
    table
        .play
        .packs()
        .listed()
        .iter()
        .any(|listed| listed.id == pack.id)
}

#[test]
fn a_game_under_way_locks_the_choice_and_a_finished_one_gives_way_to_it() {
    let mut table = Table::at(TWO_FROM_THE_GOAL);
    let choice = |table: &mut Table| {
        table.send(Command::ChoosePack("lego".into()));
        table.set(|settings| settings.size = Size::of(6, 4));
        (
            table.selected().to_owned(),
            table.play.settings().size,
            table.play.current().is_some(),
        )
    };
    assert_eq!(choice(&mut table), ("pets".into(), Size::of(3, 3), true));
    table.solve();
    assert_eq!(choice(&mut table), ("lego".into(), Size::of(6, 4), false));
}

#[test]
fn the_picture_of_an_earlier_choice_does_not_start_a_later_ones_game() {
    let mut table = Table::new();
    table.is_quick = false;
    table.send(Command::ChoosePack("lego".into()));
    let late = table.loading.take().unwrap();
    table.send(Command::ChoosePack("scenery".into()));
    table.send(StartOrStop);
    table.send(Command::ArtworkLoaded(
        late,
        Ok(Artwork::Numbers(Order::Rows)),
    ));
    assert!(table.play.current().is_none());
    table.load_picture();
    assert_eq!(table.current().pack.id, "scenery");
}

#[test]
fn play_again_on_a_broken_picture_leaves_the_running_game_its_pack_and_its_restart() {
    let (mut table, broken) = (Table::at(TWO_FROM_THE_GOAL), photo("Broken.png"));
    table.find(&[&broken]);
    let mut record = table.current().to_saved(table.now.instant);
    record.pack.id = broken.id.clone();
    table.is_quick = false;
    table.send(Command::PlayAgain(record));
    table.fail_to_load_picture();
    assert!(table.selected() == "pets" && table.notice(Topic::Refused).is_some());
    table.send(NewDeal);
    assert!(table.progress().is_ranked());
    table.send(Restart);
    assert!(!table.progress().is_ranked() && table.notice(Topic::Refused).is_none());
}

#[test]
fn a_record_is_played_with_the_pack_of_its_id_and_never_with_one_of_that_name() {
    let (mut table, namesake) = (Table::at(TWO_FROM_THE_GOAL), photo("user:Gone.png"));
    table.find(&[&namesake]);
    let mut record: SavedGame = table.current().to_saved(table.now.instant);
    record.pack.id = namesake.name.clone();
    assert!(table.play.packs().with_id(&record.pack.id).is_none());
    table.send(Command::PlayAgain(record));
    assert_eq!(table.selected(), "numbers");
}

#[test]
fn a_launch_waits_for_the_pack_that_it_names_and_refuses_one_that_is_not_found() {
    for (name, is_known) in [("BEACH", true), ("Lake", false)] {
        let mut table = Table::launching(Settings::default(), Remembered::default());
        table.send(Command::Launch(Launch {
            pack: Some(name.into()),
            start: Some(Start::Seed(1)),
            ..Launch::default()
        }));
        assert!(table.play.current().is_none() && table.play.notices().is_empty());
        table.find(&[&photo("Beach.png")]);
        assert_eq!(
            (
                table.play.is_under_way(),
                table.notice(Topic::Refused).is_none()
            ),
            (is_known, is_known)
        );
    }
}

#[test]
fn a_game_outlives_its_pack_and_the_first_pack_stands_in_until_that_comes_back() {
    let (mut table, beach) = (Table::new(), photo("Beach.png"));
    table.find(&[&beach]);
    choose(&mut table, &beach);
    table.send(StartOrStop);
    table.find(&[]);
    table.is_quick = false;
    table.all(&[Restart, NewDeal]);
    assert!(table.selected() == beach.id && !table.play.is_starting());
    table.solve();
    assert_eq!(table.selected(), "pets");
    table.find(&[&beach]);
    assert_eq!(table.selected(), beach.id);
}

#[test]
fn next_puzzle_goes_round_its_folder_to_a_picture_that_is_unsolved() {
    let [a, b, other, c] = ["Trip/a.png", "Trip/b.png", "Zoo/b.png", "Trip/c.png"].map(photo);
    for (solved, next) in [(vec![&b], &c), (vec![&b, &c], &a), (vec![&a, &b, &c], &c)] {
        let mut table = Table::new();
        table.find(&[&a, &b, &other, &c]);
        for pack in solved.into_iter().chain([&b]) {
            choose(&mut table, pack);
            table.send(StartOrStop);
            table.solve();
        }
        table.send(NextPuzzle);
        assert_eq!(table.current().pack.id, next.id);
    }
}

#[test]
fn a_removed_puzzle_goes_to_the_trash_only_once_that_can_no_longer_be_undone() {
    let (mut table, beach) = (Table::new(), photo("Beach.png"));
    table.find(&[&beach]);
    choose(&mut table, &beach);
    let paths = vec![beach.path().to_owned()];
    let remove = Command::Remove(
        beach.name.clone(),
        vec![beach.id.clone()],
        Removal::Trash {
            paths: paths.clone(),
            others: Vec::new(),
        },
    );
    table.send(remove.clone());
    assert!(!is_listed(&table, &beach) && table.selected() == "pets");
    table.send(Reverse(Topic::Removed));
    assert!(table.selected() == beach.id && table.trashed.is_empty());
    table.send(remove.clone());
    table.send(Command::Dismiss(Topic::Removed));
    let refused = table.trashed.pop().unwrap();
    table.send(Command::Trashed(refused.clone()));
    assert!(is_listed(&table, &beach) && table.cues.contains(&Cue::AskToDelete(refused)));
    let choices = crate::store::PackChoices {
        name: Some("Us".into()),
        ..Default::default()
    };
    table.send(Command::ChangePack(beach.id.clone(), choices));
    table.send(remove);
    table.send(Command::Quit);
    assert_eq!(table.stored.packs[&beach.id], Default::default());
    assert_eq!(table.trashed[0].paths, paths);
}

#[test]
fn what_lies_elsewhere_is_hidden_for_good_and_never_trashed() {
    let (mut table, original) = (Table::new(), photo("Pictures/Us.png"));
    table.find(&[&original]);
    table.send(Command::Remove(
        original.name.clone(),
        vec![original.id.clone()],
        Removal::Hide,
    ));
    table.send(Command::Quit);
    assert!(table.trashed.is_empty());
    let mut table = table.relaunched();
    table.find(&[&original]);
    assert!(!is_listed(&table, &original) && table.play.packs().hidden()[0].id == original.id);
}

#[test]
fn the_gallery_has_an_album_for_each_folder_and_surprises_with_what_is_unsolved() {
    let listed = ["Trip/a.png", "Loose.png", "Zoo/b.png", "Trip/c.png"].map(photo);
    let (hidden, standings) = (
        [photo("Old.png")],
        [(listed[0].id.clone(), Default::default())].into(),
    );
    let albums = Albums {
        listed: &listed,
        hidden: &hidden,
        standings: &standings,
    };
    let names = |entries: Vec<Entry>| {
        let name = |entry| match entry {
            Entry::Puzzle { pack, standing } => format!("{} {}", pack.name, standing.is_some()),
            Entry::Album {
                place,
                puzzles,
                solved,
                ..
            } => format!("{place:?} {solved}/{puzzles}"),
        };
        Vec::from_iter(entries.into_iter().map(name)).join(", ")
    };
    let trip = Place::of(&listed[0]);
    assert_eq!(
        names(albums.entries(&Place::Top)),
        r#"Folder("Trip") 1/2, Folder("Zoo") 0/1, Loose false, Hidden 0/1"#
    );
    assert_eq!(names(albums.entries(&trip)), "a true, c false");
    assert_eq!(albums.surprises(&trip, |_| true), [&listed[3]]);
    assert_eq!(
        albums.surprises(&trip, |pack| pack.name == "a"),
        [&listed[0]]
    );
}

#[test]
fn a_copy_shows_its_progress_and_adding_what_is_there_already_keeps_its_name() {
    let (mut table, beach) = (Table::new(), photo("Beach.png"));
    table.find(&[&beach]);
    let choices = crate::store::PackChoices {
        name: Some("Us".into()),
        ..Default::default()
    };
    table.send(Command::ChangePack(beach.id.clone(), choices));
    table.send(Command::Adding(0.5));
    assert_eq!(table.play.notices()[0].progress, Some(0.5));
    table.send(Command::Added(vec![Ok(beach.path().into())], Vec::new()));
    assert_eq!(
        (
            table.play.selected_pack().unwrap().name.as_str(),
            table.notice(Topic::Adding)
        ),
        ("Us", None)
    );
}

#[test]
fn an_update_is_not_called_an_addition_and_a_failed_one_is_not_called_done() {
    let (mut table, wren) = (Table::new(), photo("Birds/wren.png"));
    table.find(&[&wren]);
    let failed = Fault::CannotUpdate("No trash".into()).at("Birds".as_ref());
    table.send(Command::Added(vec![Err(failed)], vec!["Birds".into()]));
    assert_eq!(table.notice(Topic::Done), None);
    table.send(Command::Added(
        vec![Ok("Birds".into())],
        vec!["Birds".into()],
    ));
    assert_eq!(table.notice(Topic::Done), Some("Updated: Birds"));
}
