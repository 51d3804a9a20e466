use super::Action::*;
use super::*;
use crate::board::deal::Shuffle;
use crate::game::goals::{Goal, LADDER};
use crate::store::tests::record;
use crate::teaching::lessons::Lesson;

fn win(table: &mut Table, start: Action, help: &[Action]) {
    table.send(start);
    table.all(help);
    table.solve();
}

#[test]
fn a_player_who_only_takes_the_next_goal_reaches_them_all_and_each_is_celebrated_once() {
    let (mut table, mut celebrated) = (Table::new(), Vec::new());
    for _ in 0..100 {
        table.send(Command::ChoosePack(
            table.play.settings().chosen_pack().to_owned(),
        ));
        match table.play.next_goal() {
            None => table.now.today = table.now.today.plus(1),
            Some(Goal::Method) => table.send(Command::Practised(Lesson::Whole, 3)),
            Some(_) => {
                win(&mut table, NextGoal, &[]);
                if table.solving.is_some() {
                    table.answer_solver();
                }
                celebrated.extend(table.win().goals.clone());
            }
        }
    }
    assert!(LADDER.iter().all(|&goal| table.play.ladder().has_met(goal)));
    assert!(
        celebrated.len() > 10
            && celebrated
                .iter()
                .all(|goal| celebrated.iter().filter(|each| *each == goal).count() == 1)
    );
}

#[test]
fn earlier_wins_meet_their_goals_without_a_celebration_and_get_their_third_star() {
    let (mut stored, won) = (Remembered::default(), record("pets", 30));
    stored.history.save(&won);
    let mut table = Table::launching(Settings::default(), stored).opened();
    assert_eq!(
        (table.play.next_goal(), &table.pars_wanted[..]),
        (Some(Goal::Streak(1)), &[won.id][..])
    );
    table.send(Command::ParFound(Box::new(Record {
        par: Some(2),
        ..won
    })));
    assert!(
        table
            .play
            .ladder()
            .has_met(Goal::ThreeStars(Size::of(3, 3)))
            && table.play.standings()["pets"].stars == 3
    );
    let mut table = table.relaunched();
    table.set(|settings| settings.size = Size::of(3, 3));
    win(&mut table, StartOrStop, &[]);
    assert_eq!((table.win().goals.len(), table.pars_wanted.len()), (0, 0));
}

#[test]
fn a_position_that_was_pasted_meets_no_goal_of_skill() {
    let mut table = Table::at("1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15");
    table.solve();
    assert!(
        LADDER
            .into_iter()
            .filter(|&goal| table.play.ladder().has_met(goal))
            .eq([Goal::Puzzles(1)])
    );
}

#[test]
fn the_card_gives_way_to_resume_and_can_be_turned_off() {
    let mut table = Table::new();
    assert!(table.play.shows_path());
    table.send(NextGoal);
    table.any_move();
    let mut table = table.relaunched();
    assert!(!table.play.shows_path());
    table.all(&[ResumeSaved, StartOrStop]);
    assert!(table.play.shows_path());
    table.send(HideGoals);
    assert!(!table.relaunched().play.shows_path());
}

#[test]
fn three_unaided_wins_lead_to_the_next_size_but_not_for_someone_who_has_been_there() {
    let mut table = Table::new();
    for start in [StartOrStop, Onward, Onward] {
        win(&mut table, start, &[]);
        assert_eq!(table.board().size(), Size::of(3, 3));
    }
    assert_eq!(
        table.win().onward,
        super::Onward::Harder(Size::of(4, 3), Shuffle::Full)
    );
    win(&mut table, Onward, &[]);
    assert_eq!(table.board().size(), Size::of(4, 3));
    table.set(|settings| settings.size = Size::of(3, 3));
    win(&mut table, StartOrStop, &[]);
    assert_eq!(table.win().onward, super::Onward::Picture);
}

#[test]
fn three_helped_wins_lead_to_a_lesson_and_once_those_are_finished_to_a_drill() {
    let mut table = Table::new();
    (0..3).for_each(|_| win(&mut table, NewDeal, &[Hint]));
    table.send(Onward);
    assert_eq!(
        table.cues.pop(),
        Some(Cue::OpenLessons(Some(Lesson::OneTile)))
    );
    for lesson in Lesson::ALL {
        table.send(Command::Practised(lesson, lesson.rounds()));
    }
    win(&mut table, NewDeal, &[Hint]);
    assert!(
        matches!(table.win().onward, super::Onward::Drill(drill) if drill.size == Size::of(3, 3))
    );
}

#[test]
fn finishing_an_album_is_celebrated_once() {
    let (mut table, [a, b]) = (Table::new(), ["Trip/a.png", "Trip/b.png"].map(photo));
    table.find(&[&a, &b]);
    table.send(Command::ChoosePack(a.id.clone()));
    let albums = [StartOrStop, NextPuzzle, NextPuzzle, NextPuzzle].map(|start| {
        win(&mut table, start, &[]);
        table.win().album.clone()
    });
    assert_eq!(albums, [None, Some("Trip".into()), None, None]);
}

#[test]
fn either_daily_puzzle_keeps_the_streak_and_today_is_the_day_of_the_click() {
    let mut table = Table::new();
    win(&mut table, Today, &[]);
    assert_eq!(table.board().size(), Size::of(3, 3));
    table.now.today = table.now.today.plus(1);
    table.send(Command::PlayDaily(
        crate::game::daily::Daily::both(table.now.today)[1],
    ));
    table.solve();
    table.now.today = table.now.today.plus(1);
    win(&mut table, Today, &[]);
    assert_eq!(
        (table.play.streak(), table.board().size()),
        (3, Size::of(4, 4))
    );
}

#[test]
fn a_goal_that_the_lessons_reach_is_celebrated_once() {
    let mut table = Table::new();
    table.send(Command::Practised(Lesson::Whole, 3));
    assert_eq!(
        table.notice(Topic::Done),
        Some("Goal reached: Learn the method")
    );
    table.send(Command::Dismiss(Topic::Done));
    table.send(Command::Practised(Lesson::Large, 3));
    assert_eq!(table.notice(Topic::Done), None);
}
