//! The conversation of the guided game: one question at a time.

use std::time::Instant;

use glib::{Unichar, UnicodeType};

use super::{Game, Phase, Progress};
use crate::board::deal::{self, Dealer, Missing};
use crate::board::{Cell, Direction, Size};
use crate::game::Provenance;

const TRIES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SizeError {
    Empty,
    NotAWholeNumber(String),
    NotSquare(String),
    OutOfRange(String),
}

#[derive(Clone, Debug)]
pub enum Conversation<Image> {
    AskSize {
        tries_left: usize,
        mistake: Option<SizeError>,
    },
    AskLayout(Size),
    /// `swapped`: the default layout had to have its last two tiles swapped.
    AskMove {
        game: Game<Image>,
        swapped: bool,
    },
    Won(Game<Image>),
    GoodBye,
    Failed(SizeError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Size(String),
    DefaultLayout,
    RandomLayout,
    Move(Direction),
    Quit,
}

impl<Image> Default for Conversation<Image> {
    fn default() -> Self {
        Self::AskSize {
            tries_left: TRIES,
            mistake: None,
        }
    }
}

impl<Image> Conversation<Image> {
    fn is_over(&self) -> bool {
        matches!(self, Self::Won(_) | Self::GoodBye | Self::Failed(_))
    }

    /// The next step. An answer to a question that was not asked changes nothing.
    pub fn answer(
        self,
        answer: Answer,
        dealer: &mut Dealer,
        image: impl Fn(Size, Cell) -> Image,
        now: Instant,
    ) -> Self {
        let play = |size, (deal, swapped)| {
            Game::start(
                Progress::new(deal, Provenance::Given),
                |home| image(size, home),
                now,
            )
            .map_or(Self::AskLayout(size), |game| Self::AskMove {
                game,
                swapped,
            })
        };
        match (self, answer) {
            (step, Answer::Quit) if !step.is_over() => Self::GoodBye,
            (Self::AskSize { tries_left, .. }, Answer::Size(text)) => match read_size(&text) {
                Ok(size) => Self::AskLayout(size),
                Err(mistake) if tries_left == 1 => Self::Failed(mistake),
                Err(mistake) => Self::AskSize {
                    tries_left: tries_left - 1,
                    mistake: Some(mistake),
                },
            },
            (Self::AskLayout(size), Answer::DefaultLayout) => play(size, deal::gap_first(size)),
            (Self::AskLayout(size), Answer::RandomLayout) => play(
                size,
                (
                    dealer.deal(size, Missing::Last, crate::board::deal::Shuffle::Full),
                    false,
                ),
            ),
            (Self::AskMove { mut game, swapped }, Answer::Move(direction)) => {
                game.slide(direction, now);
                match game.phase() {
                    Phase::Solved => Self::Won(game),
                    _ => Self::AskMove { game, swapped },
                }
            }
            (step, _) => step,
        }
    }
}

/// Reads `4`, `4x4` or `4×4`, in the digits of any script.
pub fn read_size(text: &str) -> Result<Size, SizeError> {
    // Right-to-left input methods add direction marks that nobody sees.
    let visible: String = text
        .chars()
        .filter(|each| each.unicode_type() != UnicodeType::Format)
        .collect();
    let text = visible.trim();
    if text.is_empty() {
        return Err(SizeError::Empty);
    }
    let (width, height) = text
        .split_once(['x', 'X', '×', '*', 'ｘ', 'х'])
        .unwrap_or((text, text));
    match (whole_number(width), whole_number(height)) {
        (Some(width), Some(height)) if width != height => Err(SizeError::NotSquare(text.into())),
        (Some(side), Some(_)) => Size::square(side)
            .filter(|size| Size::CLASSIC.contains(size))
            .ok_or_else(|| SizeError::OutOfRange(text.into())),
        _ => Err(SizeError::NotAWholeNumber(text.into())),
    }
}

fn whole_number(text: &str) -> Option<usize> {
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
