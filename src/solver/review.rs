//! The true distance to the goal after each move of a game.

use std::collections::HashMap;

use super::deepening::Search;
use super::effort::{Cancel, Effort, Stopped};
use super::exact::ExactSearch;
use super::is_exact;
use crate::board::{Board, Direction};

/// Calls `report(index, distance)` for the position after each number of moves, from all of them
/// back to none. It reports nothing at sizes that are not [exact](is_exact), nothing beyond an
/// illegal move, and nothing more once cancelled.
pub fn distances(
    deal: &Board,
    moves: &[Direction],
    cancel: &Cancel,
    report: &mut dyn FnMut(usize, usize),
) {
    if !is_exact(deal.size()) {
        return;
    }
    let mut known = HashMap::new();
    let mut after = None;
    for (index, board) in deal.trail(moves).iter().enumerate().rev() {
        let Ok(distance) = distance(board, after, &mut known, cancel) else {
            return;
        };
        report(index, distance);
        after = Some(distance);
    }
}

/// `neighbour` is the distance of a position one move away. It differs by exactly one, so a single
/// round of search settles which way.
fn distance(
    board: &Board,
    neighbour: Option<usize>,
    known: &mut HashMap<Board, usize>,
    cancel: &Cancel,
) -> Result<usize, Stopped> {
    cancel.check()?;
    if let Some(&distance) = known.get(board) {
        return Ok(distance);
    }
    let search = ExactSearch::new(board, cancel)?;
    let mut effort = Effort::unlimited(cancel);
    let solution = match neighbour {
        None => search.shortest(&mut effort, &mut |_| ())?,
        Some(0) => return Ok(1),
        Some(neighbour) => match search.of_length(neighbour - 1, &mut effort)? {
            Some(solution) => solution,
            None => {
                known.insert(*board, neighbour + 1);
                return Ok(neighbour + 1);
            }
        },
    };
    known.extend(board.trail(&solution).into_iter().rev().zip(0..));
    Ok(solution.len())
}
