//! Moves as text: `R2U` is three moves.

use std::time::Duration;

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

/// Takes a written game apart into its deal, its moves and its time. The last two may be empty, and
/// each may follow on the same line or on another.
pub fn split_game(text: &str) -> [&str; 3] {
    let is_moves = |word: &str| read_moves(word).is_some();
    // A tile of a hexadecimal table, such as `d`, is followed by others.
    let is_first_move = |&start: &usize| {
        let mut words = text[start..]
            .lines()
            .next()
            .unwrap_or_default()
            .split_whitespace();
        words.next().is_some_and(is_moves)
            && words
                .next()
                .is_none_or(|next| is_moves(next) || next.contains('.'))
    };
    let starts = text
        .match_indices(char::is_whitespace)
        .map(|(at, space)| at + space.len());
    let mut starts = starts.filter(|&at| text[at..].starts_with(char::is_alphabetic));
    let (deal, rest) = text.split_at(starts.find(is_first_move).unwrap_or(text.len()));
    let rest = rest.trim();
    match rest.rsplit_once(char::is_whitespace) {
        Some((moves, time)) if read_time(time).is_some() && time.contains(['.', ',', ':']) => {
            [deal, moves, time]
        }
        _ => [deal, rest, ""],
    }
}

/// `1:23.4`, `83,4` or `83`, to the millisecond.
pub fn read_time(text: &str) -> Option<Duration> {
    let (minutes, seconds) = text.trim().split_once(':').unwrap_or(("0", text.trim()));
    let is_plain = seconds
        .chars()
        .all(|each| each.is_ascii_digit() || ".,".contains(each));
    let seconds: f64 = seconds
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|&seconds| is_plain && (seconds < 60.0 || !text.contains(':')))?;
    let milliseconds =
        (seconds * 1000.0).round() + f64::from(minutes.parse::<u16>().ok()?) * 60_000.0;
    (milliseconds < f64::from(u32::MAX)).then(|| Duration::from_millis(milliseconds as u64))
}
