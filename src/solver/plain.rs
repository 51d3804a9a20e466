//! IDA* on Manhattan distance and linear conflict (Hansson, Mayer and Yung, 1992).
//!
//! It has no tables and works at any size, but only easy positions are within its reach.

use super::deepening::Search;
use super::effort::{Effort, Stopped};
use super::grid::{self, COLUMN, Lines, ROW, Step, Tiles};
use crate::board::{Board, Direction};

pub struct PlainSearch {
    board: Board,
    steps: Vec<Vec<Step>>,
    lines: Lines,
}

impl PlainSearch {
    pub fn new(board: &Board) -> Self {
        Self {
            board: *board,
            steps: grid::steps(board.size()),
            lines: Lines::new(board.size()),
        }
    }

    /// Tiles that are in their home line cannot pass each other there, so all but the longest
    /// rising sequence of them must step out and back.
    fn detours(&self, tiles: &Tiles, axis: usize, line: usize) -> usize {
        // Patience sorting, with a bit for the top card of each pile.
        let mut piles = 0_u32;
        let mut detours = 0;
        for &cell in self.lines.cells(axis, line) {
            let tile = usize::from(tiles[usize::from(cell)]);
            if self.lines.through(tile, axis) == line && tile != self.board.missing().index() {
                let card = 1 << self.lines.through(tile, 1 - axis);
                let higher = piles & !(card - 1);
                piles ^= card | (higher & higher.wrapping_neg());
                detours += 2 * usize::from(higher != 0);
            }
        }
        detours
    }
}

impl Search for PlainSearch {
    fn estimate(&self) -> usize {
        let tiles = grid::tiles(&self.board);
        let lines = |axis| (0..self.lines.count(axis)).map(move |line| (axis, line));
        let lines = lines(ROW).chain(lines(COLUMN));
        let detours = lines.map(|(axis, line)| self.detours(&tiles, axis, line));
        self.board.manhattan_distance() + detours.sum::<usize>()
    }

    fn of_length(
        &mut self,
        length: usize,
        effort: &mut Effort,
    ) -> Result<Option<Vec<Direction>>, Stopped> {
        let mut descent = Descent {
            search: self,
            tiles: grid::tiles(&self.board),
            moves: Vec::new(),
            length,
        };
        let found = descent.finishes(self.board.gap().index(), self.estimate(), effort)?;
        Ok(found.then_some(descent.moves))
    }
}

struct Descent<'a> {
    search: &'a PlainSearch,
    tiles: Tiles,
    moves: Vec<Direction>,
    length: usize,
}

impl Descent<'_> {
    fn finishes(
        &mut self,
        gap: usize,
        estimate: usize,
        effort: &mut Effort,
    ) -> Result<bool, Stopped> {
        if estimate == 0 {
            return Ok(true);
        }
        effort.spend(1)?;
        let back = self.moves.last().map(|last| last.opposite());
        for &Step { direction, from } in &self.search.steps[gap] {
            if Some(direction) == back {
                continue;
            }
            let estimate = self.slide(from, gap, estimate);
            if self.moves.len() + estimate < self.length {
                self.moves.push(direction);
                if self.finishes(from, estimate, effort)? {
                    return Ok(true);
                }
                self.moves.pop();
            }
            self.tiles.swap(from, gap);
        }
        Ok(false)
    }

    /// Moves a tile and returns the new estimate.
    fn slide(&mut self, from: usize, to: usize, estimate: usize) -> usize {
        let lines = &self.search.lines;
        let axis = Lines::crossed(from, to);
        let home = lines.through(self.tiles[from].into(), axis);
        let [before, after] = [from, to].map(|cell| lines.through(cell, axis).abs_diff(home));
        // Conflicts change only in a home line that the tile enters or leaves.
        let detours = |tiles: &Tiles| match before.min(after) {
            0 => self.search.detours(tiles, axis, home),
            _ => 0,
        };
        let rest = estimate - before - detours(&self.tiles);
        self.tiles.swap(from, to);
        rest + after + detours(&self.tiles)
    }
}
