//! Sizes, cells and directions.

use std::fmt;

/// The length of a board's side: 3 to 8 and nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    pub const ALL: [Self; 6] = [Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    pub const SMALLEST: Self = Self(3);
    pub const LARGEST: Self = Self(8);

    pub fn new(side: usize) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.side() == side)
    }

    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.0 * self.0).map(Cell)
    }

    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then_some(Cell(index as u8))
    }

    pub fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.side() && column < self.side())
            .then(|| Cell((row * self.side() + column) as u8))
    }

    pub fn last_cell(self) -> Cell {
        Cell(self.0 * self.0 - 1)
    }

    pub fn row(self, cell: Cell) -> usize {
        cell.index() / self.side()
    }

    pub fn column(self, cell: Cell) -> usize {
        cell.index() % self.side()
    }

    /// The cell one step away, unless that would leave the board.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (right, down) = direction.step();
        self.cell_at(
            self.row(cell).checked_add_signed(down)?,
            self.column(cell).checked_add_signed(right)?,
        )
    }

    /// The Manhattan distance.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        self.row(from).abs_diff(self.row(to)) + self.column(from).abs_diff(self.column(to))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{0}×{0}", self.0)
    }
}

/// A place on the board, counted from 0 in reading order. A tile is known by its home cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The number on the tile whose home this is.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// The way that a tile travels. The gap goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// Columns to the right and rows down.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }
}
