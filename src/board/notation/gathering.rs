//! Finds the positions in a stream of lines, where one may take a line or a line for each row.

use super::indented::Joiner;
use super::tokens::{Words, digit_run, number, words};
use super::{MAX_BYTES, Position, PositionError};
use crate::board::Size;

/// What should be one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gathered {
    /// The number of its first line.
    pub line: usize,
    pub text: String,
}

#[derive(Default)]
pub struct Gatherer {
    lines: usize,
    joiner: Joiner,
    open: Option<Gathered>,
    /// From a size line above the open position.
    declared: Option<Size>,
    has_rows: bool,
}

enum Line {
    Blank,
    /// A comment, or a rule of a table.
    Decoration,
    Size(Size),
    Row,
    /// A position, or something that cannot be part of one.
    Whole,
}

impl Gatherer {
    /// The positions that this line completes.
    pub fn push(&mut self, line: &str) -> Vec<Gathered> {
        self.lines += 1;
        let lines = self.joiner.push(line);
        lines.iter().flat_map(|line| self.take(line)).collect()
    }

    /// The positions that the end of the input completes.
    pub fn finish(mut self) -> Vec<Gathered> {
        let mut closed = self
            .joiner
            .close()
            .map(|line| self.take(&line))
            .unwrap_or_default();
        closed.extend(self.close());
        closed
    }

    fn take(&mut self, line: &str) -> Vec<Gathered> {
        let mut closed = Vec::new();
        match self.classify(line) {
            Line::Decoration => {}
            Line::Blank => closed.extend(self.close()),
            Line::Size(size) => {
                closed.extend(self.close());
                self.append(line);
                self.declared = Some(size);
            }
            Line::Row => {
                self.append(line);
                self.has_rows = true;
            }
            Line::Whole => {
                if self.has_rows {
                    closed.extend(self.close());
                }
                self.append(line);
                closed.extend(self.close());
            }
        }
        closed
    }

    fn close(&mut self) -> Option<Gathered> {
        (self.declared, self.has_rows) = (None, false);
        self.open.take()
    }

    fn append(&mut self, line: &str) {
        match &mut self.open {
            // It will be refused already, so the rest need not be kept.
            Some(open) if open.text.len() > MAX_BYTES => {}
            Some(open) => open.text.extend(["\n", line]),
            None => {
                let (line, text) = (self.lines, line.to_owned());
                self.open = Some(Gathered { line, text });
            }
        }
    }

    fn classify(&self, line: &str) -> Line {
        if line.len() > MAX_BYTES {
            return Line::Whole;
        } else if line.trim().is_empty() {
            return Line::Blank;
        }
        let Ok(Words { declared, rows }) = words(line) else {
            return Line::Whole;
        };
        match (declared, &rows[..]) {
            (None, []) => Line::Decoration,
            // Among rows that came with no size, a number alone is a short row.
            (Some(_), []) if self.has_rows && self.declared.is_none() => Line::Row,
            (Some(size), []) => Line::Size(size),
            (None, [row]) if self.is_row(line, row) => Line::Row,
            _ => Line::Whole,
        }
    }

    fn is_row(&self, line: &str, words: &[&str]) -> bool {
        let tiles = words.iter().filter_map(|word| number(word)).count();
        match (words.len(), self.declared) {
            (count, Some(size)) if count == size.columns() => true,
            (count, Some(size)) if count == size.area() => false,
            (1, _) => tiles == 1 && digit_run(words[0]).is_none(),
            // Nine numbers are a 3×3, unless they could only be a row of a wide board.
            (9, _) => matches!(
                line.parse::<Position>(),
                Err(PositionError::NoGap | PositionError::OutOfRange { .. })
            ),
            (count, _) => count <= Size::LONGEST_SIDE && 2 * tiles > count,
        }
    }
}
