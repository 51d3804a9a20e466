//! Speed solving: deal after deal, each timed from its first move and added to a session.

use std::rc::Rc;

use crate::app::play::{Play, Topic};
use crate::base::i18n::gettext;
use crate::game::Mode;
use crate::game::record::GameId;
use crate::game::speed::{Event, Series, Session};
use crate::pack::Pack;
use crate::store::Change;

/// The session on show. It is derived from the history, but not again with every move.
#[derive(Default)]
pub struct SpeedSession {
    session: Rc<Session>,
    /// With the history's revision.
    derived_for: Option<(Event, u64)>,
    /// The start that a notice offers to take back.
    new_start: Option<GameId>,
}

pub(in crate::app::play) fn series_of(pack: &Pack) -> Series {
    if pack.is_numbers() {
        Series::Numbers
    } else {
        Series::Pictures
    }
}

impl Play {
    /// Today's Puzzle is played at leisure, whatever the switch says.
    pub fn is_speed_solving(&self) -> bool {
        self.mode_on_show() == Mode::Speed
    }

    /// For the chosen puzzle, size and shuffle, without the attempt that is under way. It is
    /// replaced whenever it changes.
    pub fn speed_session(&self) -> &Rc<Session> {
        &self.speed.session
    }

    fn event(&self) -> Event {
        let category = self.category();
        Event {
            size: category.size,
            shuffle: category.shuffle,
            series: self
                .chosen_pack()
                .map_or(Series::Pictures, |pack| series_of(pack)),
        }
    }

    pub(in crate::app::play) fn follow_session(&mut self) {
        let wanted = self
            .is_speed_solving()
            .then(|| (self.event(), self.history_revision()));
        if std::mem::replace(&mut self.speed.derived_for, wanted) != wanted {
            let session = wanted.map(|(event, _)| self.history().current_session(event));
            let mut session = session.unwrap_or_default();
            session
                .attempts
                .retain(|attempt| Some(attempt.id) != self.id_in_play());
            self.speed.session = Rc::new(session);
        }
    }

    pub(in crate::app::play) fn start_new_session(&mut self) {
        let start = self.history().next_id(self.now.wall);
        self.tell(Topic::SessionEnded, gettext("New session started"));
        self.speed.new_start = Some(start);
        self.store(Change::SessionStart(start, Some(self.event())));
    }

    /// The attempts since then join the session before.
    pub(in crate::app::play) fn undo_new_session(&mut self) {
        self.dismiss(Topic::SessionEnded);
        if let Some(start) = self.speed.new_start.take() {
            self.store(Change::SessionStart(start, None));
        }
    }
}
