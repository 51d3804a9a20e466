//! What holds for every call: progress, cancelling, and one answer everywhere.

use super::*;

#[test]
fn a_solved_board_needs_no_moves() {
    let nothing = Solution {
        moves: Vec::new(),
        optimal: true,
    };
    for goal in varied_goals() {
        assert_eq!(replayed_quick(&goal), nothing);
        assert_eq!(replayed_best(&goal), nothing);
    }
}

#[test]
fn progress_rises_to_the_length_of_an_optimal_solution() {
    let mut bounds = Vec::new();
    let solution = best(&deal(4, 1), &Cancel::default(), &mut |bound| {
        bounds.push(bound)
    })
    .unwrap();
    assert!(bounds.len() > 1 && bounds.is_sorted_by(|one, next| one + 2 == *next));
    assert_eq!(bounds.last(), Some(&solution.moves.len()));
}

#[test]
fn a_cancelled_call_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.clone().cancel();
    for side in 3..=8 {
        let board = deal(side, 1);
        assert_eq!(quick(&board, &cancel), None);
        assert_eq!(best(&board, &cancel, &mut |_| ()), None);
        distances(&board, &[], &cancel, &mut |_, _| panic!("reported"));
    }
}

#[test]
fn a_search_under_way_stops_when_it_is_cancelled() {
    for board in [UPSIDE_DOWN.parse().unwrap(), deal(8, 1)] {
        let cancel = Cancel::default();
        let mut rounds = 0;
        let mut cancel_now = |_| {
            rounds += 1;
            cancel.cancel();
        };
        assert_eq!(best(&board, &cancel, &mut cancel_now), None);
        assert_eq!(rounds, 1);
    }
}

#[test]
fn threads_that_solve_at_once_agree() {
    let board = deal(4, 3);
    let solutions = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| replayed_best(&board)))
            .map(|thread| thread.join().unwrap())
    });
    assert!(solutions.iter().all(|solution| *solution == solutions[0]));
}

#[test]
fn the_same_position_gives_the_same_answer_on_every_machine() {
    let written = |side| notation::write_moves(&replayed_best(&deal(side, 1)).moves);
    assert_eq!(written(3), "L2URDLU2RD2LUR2UL2DR2UL");
    assert_eq!(
        written(4),
        "R2DLDLU2R2DLU2LDLD2RUR2UL3DR2ULDRDRU2LULDLURD3LU3"
    );

    let length_and_checksum = |Solution { moves, .. }| {
        let add = |sum: u32, &direction| sum.wrapping_mul(31).wrapping_add(direction as u32);
        (moves.len(), moves.iter().fold(0, add))
    };
    let hint = |side| length_and_checksum(replayed_quick(&deal(side, 1)));
    assert_eq!(hint(5), (101, 1982190636));
    assert_eq!(hint(6), (200, 451372343));
    assert_eq!(hint(7), (330, 3173228207));
    assert_eq!(hint(8), (557, 920042017));
    let par = length_and_checksum(replayed_best(&deal(6, 1)));
    assert_eq!(par, (184, 1545319565));
}
