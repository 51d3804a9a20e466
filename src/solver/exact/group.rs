//! Some tiles and their table.

use std::sync::Arc;

use super::cells::{self, CellSet, EDGES};
use super::placements::Crossing;
use super::symmetry::{Symmetry, image, symmetries};
use super::table::{Goal, Pattern, Reader, Table, Tables};
use crate::board::{Board, Cell, Size};
use crate::solver::effort::{Cancel, Stopped};
use crate::solver::grid;

/// Groups of one shape share a table, each seeing it its own way up.
pub struct Group {
    /// Which of its partition's groups this is.
    index: usize,
    table: Arc<Table>,
    homes: CellSet,
    /// From the board's cells and edges to the table's.
    symmetry: Symmetry,
    edges: [u8; EDGES],
}

impl Group {
    pub fn new(
        size: Size,
        missing: Cell,
        index: usize,
        homes: CellSet,
        tables: &mut Tables,
        cancel: &Cancel,
    ) -> Result<Self, Stopped> {
        let steps = grid::steps(size);
        let region = cells::region(missing.index(), cells::all(size) & !homes, &steps);
        let goal = |symmetry: &Symmetry| Goal {
            size,
            homes: image(homes, symmetry),
            region: image(region, symmetry),
        };
        let symmetry = symmetries(size)
            .min_by_key(goal)
            .expect("there are four or eight");
        let turned = |cell: usize| usize::from(symmetry[cell]);

        let mut edges = [0; EDGES];
        for (to, steps) in steps.iter().enumerate() {
            for step in steps {
                edges[cells::edge(step.from, to)] =
                    cells::edge(turned(step.from), turned(to)) as u8;
            }
        }
        Ok(Self {
            index,
            table: tables.get(goal(&symmetry), cancel)?,
            homes,
            symmetry,
            edges,
        })
    }

    pub fn has(&self, tile: usize) -> bool {
        self.homes & 1 << tile != 0
    }

    /// Where the tiles are, and how many moves they need.
    pub fn pattern(&self, board: &Board) -> (Pattern, u8) {
        let turned = |cell: Cell| usize::from(self.symmetry[cell.index()]);
        let tiles = board.size().cells().zip(board.coordinates());
        let mut tiles: Vec<_> = tiles.filter(|(_, home)| self.has(home.index())).collect();
        tiles.sort_by_key(|&(_, &home)| turned(home));
        let cells: Vec<_> = tiles.into_iter().map(|(cell, _)| turned(cell)).collect();
        self.table.pattern(&cells, turned(board.gap()))
    }

    pub fn view(&self) -> GroupView<'_> {
        GroupView {
            index: self.index,
            table: self.table.reader(),
            edges: self.edges,
        }
    }
}

/// What the inner loop needs of a group.
pub struct GroupView<'a> {
    pub index: usize,
    pub table: Reader<'a>,
    edges: [u8; EDGES],
}

impl<'a> GroupView<'a> {
    #[inline]
    pub fn crossing(&self, pattern: Pattern, edge: u8) -> &'a Crossing {
        self.table
            .crossing(pattern, self.edges[usize::from(edge) % EDGES].into())
    }
}
