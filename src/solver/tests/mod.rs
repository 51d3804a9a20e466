//! Boards and checks for the solver's tests.

mod calls;
mod plans;
mod review;
mod shortest;

use std::collections::HashSet;

use super::*;
use crate::board::deal::{Dealer, Missing, Shuffle};
use crate::board::notation;

/// The goal turned half round, which takes millions of nodes to solve optimally.
pub const UPSIDE_DOWN: &str = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1";

pub fn size(side: usize) -> Size {
    Size::square(side).unwrap()
}

/// Every shape, with up to eight different tiles missing.
pub fn varied_goals() -> impl Iterator<Item = Board> {
    let homes = |size: Size| goals(size).step_by(1 + size.area() / 8);
    Size::all().flat_map(homes)
}

pub fn exact_goals() -> impl Iterator<Item = Board> {
    Size::all().filter(|&size| is_exact(size)).flat_map(goals)
}

pub fn goals(size: Size) -> impl Iterator<Item = Board> {
    size.cells()
        .map(move |missing| Board::solved(size, missing))
}

pub fn dealt(goal: Board) -> Board {
    let missing = goal.missing();
    Dealer::seeded(missing.index() as u64).deal(goal.size(), Missing::At(missing), Shuffle::Full)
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
