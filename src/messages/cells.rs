//! What a screen reader is told of a cell, in the window and in a sent page. The sentences have
//! `{row}` and `{column}` left to fill in.

use crate::base::i18n::{fill, gettext};
use crate::board::{Cell, Direction, Size};

pub fn placed(sentence: String, size: Size, cell: Cell) -> String {
    fill(
        sentence,
        &[
            ("row", &(size.row(cell) + 1)),
            ("column", &(size.column(cell) + 1)),
        ],
    )
}

pub fn numbered(sentence: String, number: usize) -> String {
    fill(sentence, &[("number", &number)])
}

pub fn blank() -> String {
    // Translators: spoken for a cell of the board while no tiles are shown.
    gettext("Blank, row {row}, column {column}")
}

pub fn gap() -> String {
    // Translators: spoken for the one cell of the board that has no tile.
    gettext("Gap, row {row}, column {column}")
}

pub fn tile() -> String {
    gettext("Tile {number}, row {row}, column {column}")
}

pub fn missing() -> String {
    gettext("Tile {number} is missing, from row {row}, column {column}.")
}

/// With the way that a click would slide it.
pub fn belongs(travel: Option<Direction>) -> String {
    match travel {
        Some(Direction::Left) => gettext("Belongs in row {row}, column {column}. Can slide left."),
        Some(Direction::Right) => {
            gettext("Belongs in row {row}, column {column}. Can slide right.")
        }
        Some(Direction::Up) => gettext("Belongs in row {row}, column {column}. Can slide up."),
        Some(Direction::Down) => gettext("Belongs in row {row}, column {column}. Can slide down."),
        None => gettext("Belongs in row {row}, column {column}. Cannot slide."),
    }
}

pub fn hinted() -> String {
    // Translators: {description} says where the tile belongs and which way it can slide.
    gettext("Hint: move this tile. {description}")
}
