//! Puzzles as text for a chat. They are found wherever they stand in what is pasted.

use std::time::Duration;

use crate::board::Board;
use crate::game::Challenge;
use crate::game::daily::{Daily, Day};

const SCHEME: &str = "quinze:";
/// How a daily puzzle's result starts.
const DAILY: &str = "quinze ";

#[derive(Debug, PartialEq, Eq)]
pub enum Invitation {
    /// With the ID of a built-in pack.
    Challenge(String, Box<Challenge>),
    Daily(Daily),
    /// It starts as a puzzle's code does, but was cut short or changed on the way.
    Damaged,
}

/// Like `quinze:pets:8-2-0/4-6-1/3-7-5:83400`, where the last part is a time in milliseconds.
pub fn code(pack: &str, challenge: &Challenge) -> String {
    let position = challenge.deal.to_string().replace(' ', "-");
    let time = challenge
        .time_to_beat
        .map(|time| format!(":{}", time.as_millis()));
    format!("{SCHEME}{pack}:{position}{}", time.unwrap_or_default())
}

pub fn find(text: &str) -> Option<Invitation> {
    // A phone puts a capital letter at the start of a message.
    let text = text.to_ascii_lowercase();
    let after = |mark: &'static str| {
        text.match_indices(mark)
            .map(|(at, _)| &text[at + mark.len()..])
    };
    let codes =
        after(SCHEME).filter(|rest| rest.starts_with(|first: char| first.is_ascii_alphabetic()));
    let challenge = codes
        .map(|rest| challenge(rest).unwrap_or(Invitation::Damaged))
        .next();
    challenge.or_else(|| after(DAILY).find_map(daily))
}

fn challenge(text: &str) -> Option<Invitation> {
    let (pack, rest) = text.split_once(':')?;
    let figures = rest
        .split(|each: char| !each.is_ascii_digit() && !"-/:".contains(each))
        .next()?;
    let mut parts = figures.trim_end_matches(['-', '/']).split(':');
    let deal: Board = parts.next()?.replace('-', " ").parse().ok()?;
    let time = parts.next().and_then(|time| time.parse::<u32>().ok());
    let challenge = Challenge {
        deal,
        time_to_beat: time.map(|time| Duration::from_millis(time.into())),
        message: String::new(),
    };
    (!deal.is_solved()).then(|| Invitation::Challenge(pack.to_owned(), Box::new(challenge)))
}

fn daily(text: &str) -> Option<Invitation> {
    let (date, rest) = text.split_at_checked("YYYY-MM-DD".len())?;
    let day: Day = date.parse().ok()?;
    let is_easy = rest.trim_start().starts_with(&Daily::EASY.to_string());
    let size = if is_easy { Daily::EASY } else { Daily::FULL };
    Some(Invitation::Daily(Daily { day, size }))
}
