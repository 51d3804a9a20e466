//! The ways to play: the rules of each, and which one is on.

mod daily;
mod speed;

pub use self::speed::SpeedSession;
pub(super) use self::speed::series_of;
use super::{CurrentGame, Play, Topic};
use crate::game::Mode;
use crate::game::record::Category;
use crate::store::settings::Switch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub allows_help: bool,
    pub allows_pausing: bool,
    /// For the first move.
    pub clock_waits: bool,
    /// Otherwise a tile waits to see whether it is dragged.
    pub slides_on_press: bool,
    /// Whatever the preference says.
    pub slides_rows: bool,
    /// The tiles turn over when it is dealt, and a win has a card with par.
    pub has_ceremony: bool,
}

impl Rules {
    pub fn of(mode: Mode) -> Self {
        let is_race = mode == Mode::Speed;
        Self {
            allows_help: !is_race,
            allows_pausing: !is_race,
            clock_waits: is_race,
            slides_on_press: is_race,
            slides_rows: is_race,
            has_ceremony: !is_race,
        }
    }
}

/// Why an unfinished game leaves the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Stopped,
    Restarted,
    Replaced,
    /// For another way to play, or because the window closes.
    SetAside,
}

impl Leaving {
    /// To make room for a game of this mode.
    pub fn to(mode: Mode) -> Self {
        if mode == Mode::Classic {
            Self::Replaced
        } else {
            Self::SetAside
        }
    }
}

impl Play {
    /// Of the game on the board, or else of the next deal.
    pub fn mode_on_show(&self) -> Mode {
        self.current()
            .map_or(self.mode(), |current| current.game.mode())
    }

    pub fn rules(&self) -> Rules {
        Rules::of(self.mode_on_show())
    }

    /// Of the game on the board, or else of the next deal.
    pub fn category_on_show(&self) -> Category {
        let own = |current: &CurrentGame| current.game.progress(self.now.instant).category();
        self.current().map_or_else(|| self.category(), own)
    }

    /// Of the next deal.
    pub fn category(&self) -> Category {
        let (size, shuffle) = (self.settings.size, self.settings.shuffle);
        Category {
            size,
            shuffle: shuffle.at(size),
            league: self.mode().league(),
        }
    }

    /// Of the next deal.
    pub(super) fn mode(&self) -> Mode {
        if self.is_on(Switch::SpeedSolving) {
            Mode::Speed
        } else {
            Mode::Classic
        }
    }

    /// A game on the board is set aside if this goes against its own way.
    pub(super) fn switch_way(&mut self, mode: Mode, is_on: bool) {
        if is_on != (self.mode_on_show() == mode) {
            self.clear_board(Leaving::SetAside);
            self.dismiss(Topic::Discarded);
            self.withdraw_challenge();
        }
        self.settings
            .set(Switch::SpeedSolving, is_on && mode == Mode::Speed);
    }
}
