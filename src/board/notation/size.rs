//! Sizes as people type them.

use std::str::FromStr;

use glib::{Unichar, UnicodeType};

use crate::board::Size;

/// Each holds the text that was read, less what nobody sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotASize {
    Empty,
    Unreadable(String),
    OutOfRange {
        text: String,
        columns: usize,
        rows: usize,
    },
}

/// Reads `4`, `4x3` or `4×3`, in the digits of any script.
impl FromStr for Size {
    type Err = NotASize;

    fn from_str(text: &str) -> Result<Self, NotASize> {
        let text = visible(text);
        if text.is_empty() {
            return Err(NotASize::Empty);
        }
        let (columns, rows) = text
            .split_once(['x', 'X', '×', '*', 'ｘ', 'х'])
            .unwrap_or((&text, &text));
        match (whole_number(columns), whole_number(rows)) {
            (Some(columns), Some(rows)) => Self::new(columns, rows).ok_or(NotASize::OutOfRange {
                text,
                columns,
                rows,
            }),
            _ => Err(NotASize::Unreadable(text)),
        }
    }
}

/// Right-to-left input methods add direction marks that nobody sees.
pub fn visible(text: &str) -> String {
    let is_invisible = |each: char| each.unicode_type() == UnicodeType::Format;
    text.replace(is_invisible, "").trim().to_owned()
}

pub(super) fn whole_number(text: &str) -> Option<usize> {
    let mut digits = text.trim().chars().map(digit_value);
    let first = digits.next()??;
    digits.try_fold(first, |number, digit| {
        Some(number.saturating_mul(10).saturating_add(digit?))
    })
}

/// Unicode keeps each script's digits together and in order, from zero to nine.
fn digit_value(character: char) -> Option<usize> {
    let is_digit = |each: &char| each.unicode_type() == UnicodeType::DecimalNumber;
    let run = ('\0'..=character).rev().take_while(is_digit).count();
    run.checked_sub(1).map(|before| before % 10)
}
