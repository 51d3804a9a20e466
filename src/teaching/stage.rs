//! The order of work: outer rows until two are left, then columns, then the last 2×2.

use crate::board::{Board, Cell, Direction};

/// Tiles that go home together and are never moved again. A tile is known by its home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    One(Cell),
    /// The end of a line.
    Pair([Cell; 2]),
    Last([Cell; 3]),
}

impl Stage {
    pub fn tiles(&self) -> &[Cell] {
        match self {
            Self::One(tile) => std::slice::from_ref(tile),
            Self::Pair(tiles) => tiles,
            Self::Last(tiles) => tiles,
        }
    }

    pub fn is_finished(&self, board: &Board) -> bool {
        board.are_home(self.tiles())
    }
}

/// Every stage, with the way from its line to the rest of the board. Each line is on the side
/// farther from the gap's home, so the last 2×2 holds that home.
pub fn stages(board: &Board) -> Vec<(Stage, Direction)> {
    let (size, missing) = (board.size(), board.missing());
    let rows = lines(size.rows(), size.row(missing), Direction::Down);
    let columns = lines(size.columns(), size.column(missing), Direction::Right);
    let mut open: Vec<_> = size.cells().filter(|&cell| cell != missing).collect();
    let mut stages = Vec::new();
    for (index, inward) in rows.chain(columns) {
        let line: Vec<_>;
        (line, open) = open.into_iter().partition(|&cell| match inward {
            Direction::Down | Direction::Up => size.row(cell) == index,
            Direction::Right | Direction::Left => size.column(cell) == index,
        });
        stages.extend(of_line(&line, inward));
    }
    stages.extend((open.first_chunk()).map(|&tiles| (Stage::Last(tiles), Direction::Down)));
    stages
}

/// One tile after another, and the last two together.
pub fn of_line(line: &[Cell], inward: Direction) -> Vec<(Stage, Direction)> {
    let Some((singles, &pair)) = line.split_last_chunk() else {
        return Vec::new();
    };
    let stages = singles
        .iter()
        .copied()
        .map(Stage::One)
        .chain([Stage::Pair(pair)]);
    stages.map(|stage| (stage, inward)).collect()
}

/// All but two of `count` lines, from the outside in, each with the way inward.
fn lines(count: usize, home: usize, onward: Direction) -> impl Iterator<Item = (usize, Direction)> {
    let (mut first, mut last) = (0, count - 1);
    (2..count).map(move |_| {
        if home - first >= last - home {
            first += 1;
            (first - 1, onward)
        } else {
            last -= 1;
            (last + 1, onward.opposite())
        }
    })
}
