//! How the ways to play differ.

use crate::game::Mode;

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
