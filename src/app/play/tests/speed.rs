use super::Action::*;
use super::*;
use crate::game::record::League;

fn speed() -> Table {
    let mut table = Table::new();
    table.all(&[SPEED, NextDeal]);
    table
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last_with_no_help_and_no_pause() {
    let mut table = speed();
    table.wait(5000);
    table.any_move();
    table.all(&[Hint, TeachMe, ShowSolution, Pause]);
    table.send(Command::Left);
    table.wait(1234);
    table.solve();
    let progress = &table.records[0].1.game.progress;
    assert!(progress.is_ranked() && progress.category().league == League::Speed);
    assert_eq!(
        table.play.speed_session(),
        [Solve::Time(Duration::from_millis(1234))]
    );
}

#[test]
fn a_solve_is_a_dnf_however_it_is_given_up_but_only_after_its_first_move() {
    for end in [
        NextDeal.into(),
        StartOrStop.into(),
        Restart.into(),
        Larger.into(),
        SPEED.into(),
        Command::Quit,
    ] {
        let mut table = speed();
        table.all(&[NextDeal, NextDeal]);
        table.any_move();
        table.send(end);
        assert_eq!(
            Vec::from_iter(table.stored.sessions.values()),
            [&[Solve::Dnf]]
        );
        assert!(table.play.notices().is_empty());
    }
}

#[test]
fn a_session_survives_a_quit_belongs_to_its_size_and_can_be_started_anew() {
    let mut table = speed();
    table.solve();
    table.all(&[Restart]);
    table.solve();
    let mut table = table.quit_and_relaunched();
    assert_eq!(table.play.speed_session().len(), 1);
    table.all(&[NextDeal, Larger]);
    assert_eq!(
        (table.board().size(), table.play.speed_session()),
        (Size::of(4, 4), &[][..])
    );
    table.all(&[Smaller, NewSession]);
    table.solve();
    table.all(&[NewSession, UndoNewSession]);
    let mut table = table.relaunched();
    assert_eq!(table.play.speed_session().len(), 1);
    table.send(NewSession);
    assert!(table.relaunched().play.speed_session().is_empty());
}

#[test]
fn choosing_the_classic_way_ends_any_other_however_often_it_is_chosen() {
    let mut table = speed();
    for _ in 0..2 {
        table.all(&[Way(Mode::Classic), NewDeal]);
        assert_eq!(table.progress().mode, Mode::Classic);
        assert_eq!(table.play.is_active(SPEED), Some(false));
    }
}

#[test]
fn speed_solving_never_costs_the_saved_game() {
    let mut table = Table::at(TWENTY_FOUR_FROM_THE_GOAL);
    table.any_move();
    let progress = table.progress();
    table.all(&[SPEED, NextDeal]);
    table.solve();
    let mut table = table.relaunched();
    table.all(&[SPEED, ResumeSaved]);
    assert_eq!(table.progress(), progress);
}
