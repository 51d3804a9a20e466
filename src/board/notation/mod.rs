//! Positions and moves as text. Many spellings are read; one is written.

mod moves;
mod size;

use std::fmt;
use std::str::FromStr;

pub use moves::{read_moves, write_moves};
pub use size::{NotASize, visible};

use super::{Board, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PositionError {
    Empty,
    NotATile(String),
    /// A game ID such as `4x3:…`.
    UnsupportedShape(String),
    WrongCount(usize),
    CountForSize {
        size: Size,
        found: usize,
    },
    RowCount(usize),
    RowLength {
        row: usize,
        found: usize,
        expected: usize,
    },
    OutOfRange {
        tile: String,
        size: Size,
    },
    Repeated(usize),
    NoGap,
    SeveralGaps,
    Unsolvable,
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            let separator = match (cell.index(), self.size.column(cell)) {
                (0, _) => "",
                (_, 0) => "/",
                _ => " ",
            };
            write!(
                formatter,
                "{separator}{}",
                self.tile(cell).map_or(0, |home| home.number())
            )?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let (declared, tiles) = split_game_id(text)?;
        let rows: Vec<Vec<&str>> = tiles
            .split(['/', '\n', '\r'])
            .map(|row| {
                row.split(is_separator)
                    .filter(|word| !word.is_empty())
                    .collect()
            })
            .filter(|row: &Vec<&str>| !row.is_empty())
            .collect();
        let words = rows.concat();
        let numbers = words
            .iter()
            .map(|word| number(word))
            .collect::<Result<Vec<_>, _>>()?;
        let size = shape(&rows, declared)?;
        if let Some(index) = numbers.iter().position(|&number| number > size.area()) {
            return Err(PositionError::OutOfRange {
                tile: words[index].to_owned(),
                size,
            });
        }
        arrange(size, &numbers)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;[](){}\"\u{feff}".contains(character)
}

/// Takes the `3x3:` off a game ID of Simon Tatham's Fifteen.
fn split_game_id(text: &str) -> Result<(Option<Size>, &str), PositionError> {
    let Some((shape, tiles)) = text.split_once(':') else {
        return Ok((None, text));
    };
    let shape = shape.trim_matches(is_separator);
    let (width, height) = shape.split_once(['x', 'X', '×']).unwrap_or((shape, shape));
    let (Ok(width), Ok(height)) = (width.trim().parse(), height.trim().parse::<usize>()) else {
        return Ok((None, text));
    };
    match Size::new(width, height) {
        Some(size) => Ok((Some(size), tiles)),
        _ => Err(PositionError::UnsupportedShape(shape.to_owned())),
    }
}

fn number(word: &str) -> Result<usize, PositionError> {
    if word.bytes().all(|byte| byte == b'_' || byte == b'-') {
        Ok(0)
    } else if word.bytes().all(|byte| byte.is_ascii_digit()) {
        Ok(word.parse().unwrap_or(usize::MAX))
    } else {
        Err(PositionError::NotATile(word.to_owned()))
    }
}

fn shape(rows: &[Vec<&str>], declared: Option<Size>) -> Result<Size, PositionError> {
    let found = rows.iter().map(Vec::len).sum();
    let size = match (rows, declared) {
        ([], _) => return Err(PositionError::Empty),
        (_, Some(size)) if size.area() != found => {
            return Err(PositionError::CountForSize { size, found });
        }
        ([_], Some(size)) => return Ok(size),
        ([_], None) => {
            let size = Size::all().find(|size| size.is_square() && size.area() == found);
            return size.ok_or(PositionError::WrongCount(found));
        }
        _ => Size::new(rows[0].len(), rows.len()).ok_or(PositionError::RowCount(rows.len()))?,
    };
    match rows.iter().position(|row| row.len() != size.columns()) {
        Some(index) => Err(PositionError::RowLength {
            row: index + 1,
            found: rows[index].len(),
            expected: size.columns(),
        }),
        None => Ok(size),
    }
}

fn arrange(size: Size, numbers: &[usize]) -> Result<Board, PositionError> {
    for (index, number) in numbers.iter().enumerate() {
        if numbers[..index].contains(number) {
            return Err(match number {
                0 => PositionError::SeveralGaps,
                _ => PositionError::Repeated(*number),
            });
        }
    }
    let missing = size.cells().find(|home| !numbers.contains(&home.number()));
    let missing = missing.ok_or(PositionError::NoGap)?;
    let home = |number: &usize| number.checked_sub(1).and_then(|index| size.cell(index));
    let homes = numbers.iter().map(|number| home(number).unwrap_or(missing));
    Some(Board::arranged(size, missing, homes))
        .filter(Board::is_solvable)
        .ok_or(PositionError::Unsolvable)
}
