//! Sizes, cells and directions.

use std::fmt;

/// A board's columns and rows, 2 to 12 of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    pub const SHORTEST_SIDE: usize = 2;
    pub const LONGEST_SIDE: usize = 12;
    pub const LARGEST: Self = Self::of(Self::LONGEST_SIDE, Self::LONGEST_SIDE);
    /// The squares of the guided game.
    pub const CLASSIC: [Self; 6] = [
        Self::of(3, 3),
        Self::of(4, 4),
        Self::of(5, 5),
        Self::of(6, 6),
        Self::of(7, 7),
        Self::of(8, 8),
    ];

    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        let sides = Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        (sides.contains(&columns) && sides.contains(&rows)).then(|| Self::of(columns, rows))
    }

    pub fn square(side: usize) -> Option<Self> {
        Self::new(side, side)
    }

    /// The nearest size that there is.
    pub const fn of(columns: usize, rows: usize) -> Self {
        const fn clamped(side: usize) -> u8 {
            match side {
                ..Size::SHORTEST_SIDE => Size::SHORTEST_SIDE as u8,
                Size::LONGEST_SIDE.. => Size::LONGEST_SIDE as u8,
                _ => side as u8,
            }
        }
        Self {
            columns: clamped(columns),
            rows: clamped(rows),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let sides = || Self::SHORTEST_SIDE..=Self::LONGEST_SIDE;
        sides().flat_map(move |columns| sides().map(move |rows| Self::of(columns, rows)))
    }

    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    pub const fn is_square(self) -> bool {
        self.columns == self.rows
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.columns * self.rows).map(Cell)
    }

    pub fn cell(self, index: usize) -> Option<Cell> {
        (index < self.area()).then_some(Cell(index as u8))
    }

    pub fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns())
            .then(|| Cell((row * self.columns() + column) as u8))
    }

    pub fn last_cell(self) -> Cell {
        Cell(self.columns * self.rows - 1)
    }

    pub fn row(self, cell: Cell) -> usize {
        cell.index() / self.columns()
    }

    pub fn column(self, cell: Cell) -> usize {
        cell.index() % self.columns()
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
        Self::of(4, 4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.columns, self.rows)
    }
}

/// A place on the board, counted from 0 in reading order. A tile is known by its home cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place in reading order, from 1, by which positions name the tile whose home it is.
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
