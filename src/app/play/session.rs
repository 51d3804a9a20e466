//! The speed session on show. It is derived from the history, but not again with every move.

use std::rc::Rc;

use super::keeper::Keeper;
use super::packs::Packs;
use crate::game::record::{GameId, Series};
use crate::game::speed::{Event, Session};
use crate::pack::Pack;
use crate::store::settings::Settings;

#[derive(Default)]
pub struct SpeedSession {
    session: Rc<Session>,
    /// With the history's revision.
    derived_for: Option<(Event, u64)>,
}

impl SpeedSession {
    /// It is replaced whenever it changes.
    pub fn shown(&self) -> &Rc<Session> {
        &self.session
    }

    /// With no `event` it is empty. The attempt that is `in_play` is left out.
    pub fn follow(&mut self, event: Option<Event>, keeper: &Keeper, in_play: Option<GameId>) {
        let wanted = event.map(|event| (event, keeper.revision()));
        if std::mem::replace(&mut self.derived_for, wanted) != wanted {
            let mut session = event
                .map(|event| keeper.history().current_session(event))
                .unwrap_or_default();
            session
                .attempts
                .retain(|attempt| Some(attempt.id) != in_play);
            self.session = Rc::new(session);
        }
    }
}

/// For the chosen puzzle, size and shuffle.
pub fn chosen_event(settings: &Settings, packs: &Packs) -> Event {
    Event {
        size: settings.size,
        shuffle: settings.shuffle.at(settings.size),
        series: packs
            .chosen(settings)
            .map_or(Series::Pictures, |pack| series_of(pack)),
    }
}

pub fn series_of(pack: &Pack) -> Series {
    if pack.is_numbers() {
        Series::Numbers
    } else {
        Series::Pictures
    }
}
