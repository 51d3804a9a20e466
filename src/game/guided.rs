//! The conversation of the guided game: one question at a time.

use std::time::Instant;

use super::{Game, Phase, Progress};
use crate::board::deal::{self, Dealer, Missing, Shuffle};
use crate::board::notation::{NotASize, visible};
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
    pub fn is_over(&self) -> bool {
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
                (dealer.deal(size, Missing::Last, Shuffle::Full), false),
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

/// Reads one of the guided game's squares.
pub fn read_size(text: &str) -> Result<Size, SizeError> {
    let is_square = match text.parse::<Size>() {
        Ok(size) if Size::CLASSIC.contains(&size) => return Ok(size),
        Ok(size) => size.is_square(),
        Err(NotASize::OutOfRange { columns, rows, .. }) => columns == rows,
        Err(NotASize::Unreadable(text)) => return Err(SizeError::NotAWholeNumber(text)),
        Err(NotASize::Empty) => return Err(SizeError::Empty),
    };
    Err(if is_square {
        SizeError::OutOfRange(visible(text))
    } else {
        SizeError::NotSquare(visible(text))
    })
}
