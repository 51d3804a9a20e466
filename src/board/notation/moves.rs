//! Moves as text: `R2U` is three moves.

use crate::board::{Direction, Size};

fn letter(direction: Direction) -> char {
    match direction {
        Direction::Left => 'L',
        Direction::Right => 'R',
        Direction::Up => 'U',
        Direction::Down => 'D',
    }
}

pub fn write_moves(moves: &[Direction]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(PartialEq::eq) {
        text.push(letter(run[0]));
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

/// `None` unless every count is one that some board allows.
pub fn read_moves(text: &str) -> Option<Vec<Direction>> {
    let text: String = text.split_whitespace().collect();
    let mut rest = text.as_str();
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let (direction, after_letter) = Direction::ALL.into_iter().find_map(|direction| {
            let letters = [letter(direction), letter(direction).to_ascii_lowercase()];
            Some((direction, rest.strip_prefix(letters)?))
        })?;
        rest = after_letter.trim_start_matches(|each: char| each.is_ascii_digit());
        let count = match &after_letter[..after_letter.len() - rest.len()] {
            "" => 1,
            digits => digits.parse().ok()?,
        };
        if !(1..Size::LONGEST_SIDE).contains(&count) {
            return None;
        }
        moves.extend(std::iter::repeat_n(direction, count));
    }
    Some(moves)
}

/// What comes before the first line of moves: of a copied game, its deal.
pub fn before_moves(text: &str) -> &str {
    let is_moves = |line: &str| read_moves(line).is_some_and(|moves| !moves.is_empty());
    let lines = text.split_inclusive('\n');
    &text[..lines.take_while(|line| !is_moves(line)).map(str::len).sum()]
}
