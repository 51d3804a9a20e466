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
    let Ok(search) = ExactSearch::new(deal, cancel) else {
        return;
    };
    let mut review = Review {
        search,
        known: HashMap::new(),
        effort: Effort::unlimited(cancel),
    };
    for (index, board) in deal.trail(moves).iter().enumerate().rev() {
        let Ok(distance) = review.distance(board) else {
            return;
        };
        report(index, distance);
    }
}

struct Review<'a> {
    /// One search serves the whole game, so that a long one earns the large tables.
    search: ExactSearch,
    known: HashMap<Board, usize>,
    effort: Effort<'a>,
}

impl Review<'_> {
    fn distance(&mut self, board: &Board) -> Result<usize, Stopped> {
        self.effort.cancel.check()?;
        if let Some(&distance) = self.known.get(board) {
            return Ok(distance);
        }
        let neighbour = |direction| Some((direction, *self.known.get(&board.moved(direction)?)?));
        let (directions, distances): (Vec<_>, Vec<_>) =
            Direction::ALL.into_iter().filter_map(neighbour).unzip();
        self.search.start_from(board);
        let solution = match distances.iter().min().zip(distances.iter().max()) {
            None => self.search.shortest(&mut self.effort, &mut |_| ())?,
            // Neighbours differ by exactly one, so a single round of search settles which way.
            Some((&least, &most)) => {
                let shorter = match least.checked_sub(1).filter(|_| least == most) {
                    Some(length) => {
                        self.search
                            .of_length_without(length, &directions, &mut self.effort)?
                    }
                    None => None,
                };
                let Some(solution) = shorter else {
                    self.known.insert(*board, least + 1);
                    return Ok(least + 1);
                };
                solution
            }
        };
        self.known
            .extend(board.trail(&solution).into_iter().rev().zip(0..));
        Ok(solution.len())
    }
}
