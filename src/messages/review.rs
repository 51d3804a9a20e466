//! Words about where a game's time went.

use crate::game::splits::Line;
use crate::i18n::{fill, gettext};

pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => fill(gettext("Row {row}"), &[("row", &(row + 1))]),
        Line::Column(column) => fill(gettext("Column {column}"), &[("column", &(column + 1))]),
        // Translators: the tiles that are left after the finished rows and columns.
        Line::Rest => gettext("The rest"),
    }
}
