//! The benchmark compiles this file without its `#[test]` functions. The helpers are public so
//! that they do not count as unused there.

use std::collections::HashSet;

use super::*;
use crate::board::deal::{Dealer, Missing, Shuffle};
use crate::board::{Cell, notation};

/// The goal turned half round, which takes millions of nodes to solve optimally.
pub const UPSIDE_DOWN: &str = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";

pub fn size(side: usize) -> Size {
    Size::square(side).unwrap()
}

pub fn every_goal() -> impl Iterator<Item = Board> {
    Size::CLASSIC.into_iter().flat_map(goals)
}

pub fn exact_goals() -> impl Iterator<Item = Board> {
    Size::all().filter(|&size| is_exact(size)).flat_map(goals)
}

pub fn goals(size: Size) -> impl Iterator<Item = Board> {
    size.cells()
        .map(move |missing| Board::solved(size, missing))
}

pub fn deals(size: Size, missing: Cell) -> impl Iterator<Item = Board> {
    let mut dealer = Dealer::seeded(missing.index() as u64);
    std::iter::repeat_with(move || dealer.deal(size, Missing::Random, Shuffle::Full))
        .filter(move |board| board.missing() == missing)
}

pub fn deal(side: usize, seed: u64) -> Board {
    Dealer::seeded(seed).deal(size(side), Missing::Random, Shuffle::Full)
}

/// Random legal moves, none of which undoes the one before.
pub fn wander(mut board: Board, length: usize, seed: u64) -> Vec<Direction> {
    use rand::{RngCore, SeedableRng};
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
    let mut moves: Vec<Direction> = Vec::new();
    while moves.len() < length {
        let direction = Direction::ALL[random.next_u32() as usize % 4];
        if let Some(next) = board
            .moved(direction)
            .filter(|_| moves.last() != Some(&direction.opposite()))
        {
            board = next;
            moves.push(direction);
        }
    }
    moves
}

pub fn scrambled(goal: Board, length: usize, seed: u64) -> Board {
    goal.after(&wander(goal, length, seed)).unwrap()
}

/// Every position within `depth` moves of the goal, nearest first, with its distance.
pub fn breadth_first(goal: Board, depth: usize) -> Vec<(Board, usize)> {
    // Hashing whole boards would take most of the time.
    let packed = |board: &Board| {
        let homes = board.coordinates().iter();
        homes.fold(0, |key: u64, home| key << 4 | home.index() as u64)
    };
    let mut seen = HashSet::from([packed(&goal)]);
    let mut found = vec![(goal, 0)];
    let mut expanded = 0;
    while let Some(&(board, distance)) = found.get(expanded).filter(|next| next.1 < depth) {
        let neighbours = Direction::ALL
            .into_iter()
            .filter_map(|direction| board.moved(direction));
        found.extend(
            neighbours
                .filter(|next| seen.insert(packed(next)))
                .map(|next| (next, distance + 1)),
        );
        expanded += 1;
    }
    found
}

#[track_caller]
pub fn assert_solves(board: &Board, moves: &[Direction]) {
    let solved = board.after(moves).is_some_and(|end| end.is_solved());
    assert!(
        solved,
        "{} does not solve {board}",
        notation::write_moves(moves)
    );
}

#[track_caller]
pub fn replayed_quick(board: &Board) -> Solution {
    let solution = quick(board, &Cancel::default()).unwrap();
    assert_solves(board, &solution.moves);
    solution
}

#[track_caller]
pub fn replayed_best(board: &Board) -> Solution {
    let solution = best(board, &Cancel::default(), &mut |_| ()).unwrap();
    assert_solves(board, &solution.moves);
    solution
}

#[track_caller]
pub fn plain_length(board: &Board) -> usize {
    let cancel = Cancel::default();
    let moves = PlainSearch::new(board)
        .shortest(&mut Effort::unlimited(&cancel), &mut |_| ())
        .unwrap();
    assert_solves(board, &moves);
    moves.len()
}

pub fn table_estimate(board: &Board) -> usize {
    ExactSearch::new(board, &Cancel::default())
        .unwrap()
        .estimate()
}

pub fn reported_distances(deal: &Board, moves: &[Direction]) -> Vec<(usize, usize)> {
    let mut reports = Vec::new();
    distances(deal, moves, &Cancel::default(), &mut |index, distance| {
        reports.push((index, distance))
    });
    reports.sort();
    reports
}

#[test]
fn a_solved_board_needs_no_moves() {
    let nothing = Solution {
        moves: Vec::new(),
        optimal: true,
    };
    for goal in every_goal() {
        assert_eq!(replayed_quick(&goal), nothing);
        assert_eq!(replayed_best(&goal), nothing);
    }
}

#[test]
fn lengths_on_3x3_equal_breadth_first_search_for_each_kind_of_missing_tile() {
    for missing in [8, 1, 4] {
        let goal = Board::solved(size(3), size(3).cell(missing).unwrap());
        let all = breadth_first(goal, usize::MAX);
        assert_eq!(all.len(), 181_440);
        for (board, distance) in all.iter().step_by(59).chain(all.iter().rev().take(200)) {
            let solution = replayed_quick(board);
            assert_eq!(
                (solution.moves.len(), solution.optimal),
                (*distance, true),
                "{board}"
            );
        }
        for (board, distance) in all.iter().step_by(601) {
            assert_eq!(plain_length(board), *distance, "{board}");
        }
    }
}

#[test]
fn lengths_equal_a_plain_search_for_every_missing_tile_of_the_exact_sizes() {
    for goal in exact_goals() {
        // The plain search takes too long over deals whose tiles are far from home.
        let near = deals(goal.size(), goal.missing())
            .take(1)
            .filter(|deal| deal.size().area() <= 9);
        for board in (0..6).map(|seed| scrambled(goal, 38, seed)).chain(near) {
            let solution = replayed_best(&board);
            assert_eq!(
                (solution.moves.len(), solution.optimal),
                (plain_length(&board), true),
                "{board}"
            );
        }
    }
}

#[test]
fn no_table_overestimates_near_the_goal() {
    for goal in exact_goals() {
        for (board, distance) in breadth_first(goal, 10) {
            assert!(table_estimate(&board) <= distance, "{board}");
        }
    }
}

/// An estimate that is zero at the goal and changes by one with each move cannot be too high.
#[test]
fn no_table_overestimates_far_from_the_goal() {
    for goal in exact_goals() {
        let (mut board, mut estimate) = (goal, 0);
        for direction in wander(goal, 2000, 1) {
            board = board.moved(direction).unwrap();
            let next = table_estimate(&board);
            assert_eq!(next.abs_diff(estimate), 1, "{board}");
            assert!(next >= board.manhattan_distance(), "{board}");
            estimate = next;
        }
    }
}

#[test]
fn the_fallback_solves_every_size_with_every_missing_tile() {
    for goal in every_goal() {
        let board = deals(goal.size(), goal.missing()).next().unwrap();
        assert_solves(
            &board,
            &peel::complete(&board, Vec::new(), &Cancel::default()).unwrap(),
        );
    }
}

#[test]
fn every_shape_is_solved() {
    for size in Size::all() {
        let board = Dealer::seeded(1).deal(size, Missing::Random, Shuffle::Full);
        assert_solves(
            &board,
            &peel::complete(&board, Vec::new(), &Cancel::default()).unwrap(),
        );
        if size.columns().min(size.rows()) <= 3 {
            replayed_quick(&board);
        }
    }
}

#[test]
fn lengths_up_to_8_cells_equal_breadth_first_search_for_every_missing_tile() {
    for goal in Size::all().filter(|size| size.area() <= 8).flat_map(goals) {
        let all = breadth_first(goal, usize::MAX);
        for (board, distance) in all.iter().rev().step_by(all.len().div_ceil(60)) {
            assert_eq!(replayed_best(board).moves.len(), *distance, "{board}");
        }
    }
}

#[test]
fn a_beam_that_falls_short_is_completed_by_the_fallback() {
    let (board, cancel) = (deal(6, 1), Cancel::default());
    let start = beam::search(&board, 10, 50, &cancel).unwrap();
    let left = board.after(&start).unwrap().manhattan_distance();
    assert!((1..board.manhattan_distance()).contains(&left));
    assert_solves(&board, &peel::complete(&board, start, &cancel).unwrap());
}

#[test]
fn hints_on_large_boards_are_under_twice_the_manhattan_distance() {
    for (side, seed) in (5..=8).flat_map(|side| [(side, 2), (side, 3)]) {
        let board = deal(side, seed);
        let solution = replayed_quick(&board);
        assert!(!solution.optimal);
        assert!(
            solution.moves.len() < 2 * board.manhattan_distance(),
            "{board}"
        );
    }
}

#[test]
fn easy_positions_on_large_boards_are_solved_optimally() {
    for goal in every_goal().filter(|goal| !is_exact(goal.size())) {
        let solution = replayed_quick(&scrambled(goal, 16, 2));
        assert!(solution.optimal && solution.moves.len() <= 16);
    }
}

#[test]
fn a_hard_4x4_position_gets_a_good_plan_that_is_not_called_optimal() {
    let solution = replayed_quick(&UPSIDE_DOWN.parse().unwrap());
    assert!(!solution.optimal);
    assert!(solution.moves.len() <= 90);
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
fn a_review_gives_the_true_distance_after_each_move() {
    for start in [deal(3, 2), deal(4, 2)] {
        let mut moves = wander(start, 12, 3);
        moves.extend([moves[11].opposite(), moves[11]]);
        moves.extend(replayed_best(&start.after(&moves).unwrap()).moves);
        // Through the goal and out again, as in a game that is not finished.
        moves.push(moves.last().unwrap().opposite());
        let length = |index| {
            replayed_best(&start.after(&moves[..index]).unwrap())
                .moves
                .len()
        };
        let expected: Vec<_> = (0..=moves.len())
            .map(|index| (index, length(index)))
            .collect();
        assert_eq!(reported_distances(&start, &moves), expected);
    }
}

#[test]
fn a_review_ends_at_an_illegal_move_and_skips_large_boards() {
    let goal = |side| Board::solved(size(side), size(side).last_cell());
    let moves = [Direction::Right, Direction::Up, Direction::Right];
    assert_eq!(reported_distances(&goal(3), &moves), [(0, 0), (1, 1)]);
    assert_eq!(reported_distances(&goal(5), &moves), []);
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
