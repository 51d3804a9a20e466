//! Quitting without a loss.

use super::Keeper;
use crate::app::play::command::Cue;

/// How far quitting has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quitting {
    #[default]
    No,
    Storing,
    /// Whether to quit although something would be lost.
    Asking,
    /// A copy may outlast the window, but must not start a game.
    Done,
}

impl Quitting {
    pub fn begin(&mut self, keeper: &mut Keeper) {
        keeper.try_again();
        if *self == Self::No {
            *self = Self::Storing;
        }
    }

    /// The window closes as soon as nothing would be lost, even while it asks.
    pub fn follow(&mut self, keeper: &Keeper) -> Option<Cue> {
        let (step, cue) = match self {
            Self::Storing | Self::Asking if !keeper.has_unstored() => (Self::No, Cue::Close),
            Self::Storing if !keeper.is_trying() => (Self::Asking, Cue::AskToQuit),
            _ => return None,
        };
        *self = step;
        Some(cue)
    }
}
