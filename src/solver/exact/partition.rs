//! Splits the tiles into groups whose distances can be added.

use super::cells::{CELLS, CellSet};
use super::symmetry::{image, symmetries};
use crate::board::{Cell, Size};

/// The search takes the largest sum among this many partitions.
pub const PARTITIONS: usize = 2;
const GROUP_NAMES: [u8; 3] = *b"abc";
pub const GROUPS: usize = GROUP_NAMES.len();

/// Partitions of 4×4, drawn by home cell with a dot for the gap. Turned and mirrored, they fit each
/// missing tile twice or more. They were chosen on randomly dealt boards, from the pairs that need
/// only two large tables between them.
const SMALL_DRAWINGS: [&str; 4] = [
    "cccb/aabb/aabb/aab.",
    "aabb/aabb/aabb/cc.c",
    "caaa/caaa/cbbb/bb.b",
    "cccb/aabb/aa.b/aabb",
];
/// These follow seven tiles at a time. Of those tried on the hardest positions, they pruned most.
const LARGE_DRAWINGS: [&str; 4] = [
    "caaa/aaaa/bbbb/bbb.",
    "caaa/aaaa/bbbb/bb.b",
    "caaa/aaaa/bb.b/bbbb",
    "caaa/aaaa/bbb./bbbb",
];

/// The homes of each group's tiles. A group may be empty.
pub type Partition = [CellSet; GROUPS];

/// Partitions whose tables are built in a moment.
pub fn small(size: Size, missing: Cell) -> [Partition; PARTITIONS] {
    match size.area() {
        CELLS => drawn(&SMALL_DRAWINGS, missing),
        _ => cut(size, missing),
    }
}

/// Partitions of 4×4 whose tables take ten times as long to build, and prune far more.
pub fn large(missing: Cell) -> [Partition; PARTITIONS] {
    drawn(&LARGE_DRAWINGS, missing)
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

fn drawn(drawings: &[&str], missing: Cell) -> [Partition; PARTITIONS] {
    let mut fitting = Vec::new();
    for drawing in drawings {
        let cells_marked = |mark| {
            let marks = drawing.bytes().filter(|&each| each != b'/').enumerate();
            marks
                .filter(|&(_, each)| each == mark)
                .map(|(cell, _)| 1 << cell)
                .sum()
        };
        for symmetry in symmetries(Size::of(4, 4)) {
            if image(cells_marked(b'.'), &symmetry) == 1 << missing.index() {
                fitting.push(GROUP_NAMES.map(|name| image(cells_marked(name), &symmetry)));
            }
        }
    }
    std::array::from_fn(|which| fitting[which])
}
