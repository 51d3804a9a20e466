//! The ways to play. Each is a type with a file of its own, and [`of`] finds it.

mod classic;
mod daily;
mod speed;

use super::{CurrentGame, Play, Topic};
use crate::game::record::{Category, SavedGame};
use crate::game::{Mode, Progress};
use crate::store::Slot;
use crate::store::settings::Switch;

/// The ways that stay on from deal to deal, one at a time, and the setting that remembers each.
const SWITCHES: &[(Mode, Switch)] = &[(Mode::Speed, Switch::SpeedSolving)];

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
    const LEISURELY: Self = Self {
        allows_help: true,
        allows_pausing: true,
        clock_waits: false,
        slides_on_press: false,
        slides_rows: false,
        has_ceremony: true,
    };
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
        if has_main_slot(mode) {
            Self::Replaced
        } else {
            Self::SetAside
        }
    }
}

pub trait Way {
    fn rules(&self) -> Rules {
        Rules::LEISURELY
    }

    /// Where a game in progress is saved, if it is.
    fn slot(&self) -> Option<Slot>;

    /// Of a way that sets the picture and the size itself, and leaves the player's choice alone.
    fn prescribed_pack(&self, _: &Play) -> Option<String> {
        None
    }

    /// The board has been cleared for this game.
    fn begin(&self, _: &mut Play, _: &Progress) {}

    fn leave(&self, play: &mut Play, game: SavedGame, leaving: Leaving);

    /// What it keeps besides the record.
    fn win(&self, _: &mut Play, _: &Progress) {}
}

pub fn of(mode: Mode) -> Box<dyn Way> {
    match mode {
        Mode::Classic => Box::new(classic::Classic),
        Mode::Speed => Box::new(speed::Speed),
        Mode::Daily { day, is_punctual } => Box::new(daily::Daily { day, is_punctual }),
    }
}

/// Whether a game of this mode is the one that Resume goes on with.
pub fn has_main_slot(mode: Mode) -> bool {
    of(mode).slot() == Some(Slot::Main)
}

impl Play {
    /// Of the game on the board, or else of the next deal.
    pub fn mode_on_show(&self) -> Mode {
        self.current()
            .map_or(self.mode(), |current| current.game.mode())
    }

    pub fn rules(&self) -> Rules {
        of(self.mode_on_show()).rules()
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
        let chosen = SWITCHES.iter().find(|&&(_, switch)| self.is_on(switch));
        chosen.map_or(Mode::Classic, |&(mode, _)| mode)
    }

    /// A game on the board is set aside if this goes against its own way.
    pub(super) fn switch_way(&mut self, mode: Mode, is_on: bool) {
        if is_on != (self.mode_on_show() == mode) {
            self.clear_board(Leaving::SetAside);
            self.dismiss(Topic::Discarded);
            self.dismiss(Topic::Lessons);
        }
        for &(each, switch) in SWITCHES {
            self.settings.set(switch, is_on && each == mode);
        }
    }
}
