//! Splits the tiles into groups whose distances can be added, and finds each group its table.

use super::cells::{self, CELLS, CellSet, EDGES, members};
use super::memo::Memo;
use super::placements::Crossing;
use super::table::{Pattern, Table};
use crate::board::{Board, Cell, Size};
use crate::solver::grid;

/// The search takes the largest sum among this many partitions.
pub const PARTITIONS: usize = 2;
const GROUP_NAMES: [u8; 3] = *b"abc";
pub const GROUPS: usize = GROUP_NAMES.len();

/// Partitions of 4×4, drawn by home cell with a dot for the gap. Turned and mirrored, they fit each
/// missing tile twice or more. They were chosen on randomly dealt boards, from the pairs that need
/// only two large tables between them.
const DRAWINGS: [&str; 4] = [
    "cccb/aabb/aabb/aab.",
    "aabb/aabb/aabb/cc.c",
    "caaa/caaa/cbbb/bb.b",
    "cccb/aabb/aa.b/aabb",
];

/// The homes of each group's tiles. A group may be empty.
type Partition = [CellSet; GROUPS];

/// Where each cell goes when the board is turned or mirrored.
type Symmetry = [u8; CELLS];

fn symmetries(size: Size) -> impl Iterator<Item = Symmetry> {
    let choices = if size.is_square() { 8 } else { 4 };
    (0..choices).map(move |choice| {
        let mirror = |line, lines: usize, bit| match choice & bit {
            0 => line,
            _ => lines - 1 - line,
        };
        let mut symmetry = Symmetry::default();
        for cell in size.cells() {
            let row = mirror(size.row(cell), size.rows(), 1);
            let column = mirror(size.column(cell), size.columns(), 2);
            let (row, column) = match choice & 4 {
                0 => (row, column),
                _ => (column, row),
            };
            symmetry[cell.index()] = (row * size.columns() + column) as u8;
        }
        symmetry
    })
}

fn image(cells: CellSet, symmetry: &Symmetry) -> CellSet {
    members(cells).map(|cell| 1 << symmetry[cell]).sum()
}

pub fn partitions(size: Size, missing: Cell) -> [Vec<Group>; PARTITIONS] {
    let partitions = match size.area() {
        CELLS => drawn(size, missing),
        _ => cut(size, missing),
    };
    partitions.map(|partition| {
        let groups = partition
            .into_iter()
            .filter(|&homes| homes != 0)
            .enumerate();
        groups
            .map(|(index, homes)| Group::new(size, missing, index, homes))
            .collect()
    })
}

/// Cuts a board of up to 12 cells in two, across its length. Each partition begins at one end.
fn cut(size: Size, missing: Cell) -> [Partition; PARTITIONS] {
    let mut homes: Vec<_> = size.cells().filter(|&home| home != missing).collect();
    if size.columns() > size.rows() {
        homes.sort_by_key(|&home| size.column(home));
    }
    let set = |homes: &[Cell]| homes.iter().map(|home| 1 << home.index()).sum();
    let larger = homes.len().min(6);
    [larger, homes.len() - larger].map(|at| [set(&homes[..at]), set(&homes[at..]), 0])
}

fn drawn(size: Size, missing: Cell) -> [Partition; PARTITIONS] {
    let mut fitting = Vec::new();
    for drawing in DRAWINGS {
        let cells_marked = |mark| {
            let marks = drawing.bytes().filter(|&each| each != b'/').enumerate();
            marks
                .filter(|&(_, each)| each == mark)
                .map(|(cell, _)| 1 << cell)
                .sum()
        };
        for symmetry in symmetries(size) {
            if image(cells_marked(b'.'), &symmetry) == 1 << missing.index() {
                fitting.push(GROUP_NAMES.map(|name| image(cells_marked(name), &symmetry)));
            }
        }
    }
    std::array::from_fn(|which| fitting[which])
}

/// Some tiles and their table. Groups of one shape share a table, each seeing it its own way up.
#[derive(Clone, Copy)]
pub struct Group {
    /// Which of its partition's groups this is.
    pub index: usize,
    pub table: &'static Table,
    homes: CellSet,
    /// From the board's cells and edges to the table's.
    symmetry: Symmetry,
    edges: [u8; EDGES],
}

impl Group {
    fn new(size: Size, missing: Cell, index: usize, homes: CellSet) -> Self {
        static TABLES: Memo<(Size, CellSet, CellSet), Table> = Memo::new();

        let steps = grid::steps(size);
        // A table knows the gap's home only by its region, so it can serve several missing tiles.
        let region = cells::region(missing.index(), cells::all(size) & !homes, &steps);
        let shape = |symmetry: &Symmetry| (size, image(homes, symmetry), image(region, symmetry));
        let symmetry = symmetries(size)
            .min_by_key(shape)
            .expect("there are four or eight");
        let turned = |cell: usize| usize::from(symmetry[cell]);
        let build = || Table::new(size, image(homes, &symmetry), turned(missing.index()));
        let table = TABLES.slot(shape(&symmetry)).get_or_init(build);

        let mut edges = [0; EDGES];
        for (to, steps) in steps.iter().enumerate() {
            for step in steps {
                edges[cells::edge(step.from, to)] =
                    cells::edge(turned(step.from), turned(to)) as u8;
            }
        }
        Self {
            index,
            table,
            homes,
            symmetry,
            edges,
        }
    }

    pub fn has(&self, tile: usize) -> bool {
        self.homes & 1 << tile != 0
    }

    pub fn pattern(&self, board: &Board) -> Pattern {
        let turned = |cell: Cell| usize::from(self.symmetry[cell.index()]);
        let tiles = board.size().cells().zip(board.coordinates());
        let mut tiles: Vec<_> = tiles.filter(|(_, home)| self.has(home.index())).collect();
        tiles.sort_by_key(|&(_, &home)| turned(home));
        let cells: Vec<_> = tiles.into_iter().map(|(cell, _)| turned(cell)).collect();
        self.table.pattern(&cells, turned(board.gap()))
    }

    #[inline]
    pub fn crossing(&self, pattern: Pattern, edge: u8) -> &'static Crossing {
        self.table
            .crossing(pattern, self.edges[usize::from(edge) % EDGES].into())
    }
}
