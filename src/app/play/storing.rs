//! Talking to the store: its answers, its troubles, and quitting without a loss.

use std::time::Duration;

use super::ways::Leaving;
use super::{Action, Cue, Effect, Play, Topic};
use crate::game::history::History;
use crate::game::record::{GameId, Outcome, Record};
use crate::game::statistics;
use crate::messages;
use crate::store::worker::Answer;
use crate::store::{Change, Error};

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

/// How far quitting has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Storing,
    /// Whether to quit although something would be lost.
    Asking,
    /// A copy may outlast the window, but must not start a game.
    Done,
}

#[derive(Default)]
pub struct Quitting(Option<Step>);

impl Quitting {
    pub fn is_done(&self) -> bool {
        self.0 == Some(Step::Done)
    }
}

impl Play {
    pub fn history(&self) -> &History {
        self.keeper.history()
    }

    pub fn unstored_record(&self, id: GameId) -> Option<&Record> {
        self.keeper.unstored_record(id)
    }

    /// Rises whenever a figure about the past may have changed.
    pub fn history_revision(&self) -> u64 {
        self.keeper.revision()
    }

    /// While something cannot be stored or read: the time from one try to the next.
    pub fn until_next_try(&self) -> Option<Duration> {
        let is_failing = self.keeper.troubles().next().is_some();
        (is_failing && !self.quitting.is_done()).then_some(BETWEEN_TRIES)
    }

    /// What cannot be stored or read at present, and why.
    pub fn store_trouble(&self) -> Option<String> {
        let mut texts = Vec::from_iter(self.keeper.troubles().map(messages::store::error));
        texts.dedup();
        (!texts.is_empty()).then(|| texts.join("\n\n"))
    }

    pub(super) fn store(&mut self, change: Change) {
        self.keeper.change(change);
    }

    pub(super) fn take_answer(&mut self, mut answer: Answer) {
        let was_read = self.keeper.is_read();
        for remark in std::mem::take(&mut answer.remarks) {
            self.tell_of_trouble(&remark);
        }
        let is_news = self.keeper.take_answer(answer);
        let shown = self.notice(Topic::Unstored).map(|notice| &notice.text);
        match self.store_trouble() {
            Some(text) if is_news || shown.is_some_and(|shown| *shown != text) => {
                self.tell(Topic::Unstored, text)
            }
            Some(_) => {}
            None => self.dismiss(Topic::Unstored),
        }
        if self.keeper.is_read() && !was_read {
            self.packs
                .set_choices(self.keeper.remembered().packs.clone());
            self.tell_of_rejected_game();
            self.meet_saved_games();
            self.effects
                .push(Effect::FindPars(statistics::wins_needing_par(
                    self.history(),
                )));
        }
    }

    fn tell_of_rejected_game(&mut self) {
        let last = self.history().scores().next_back();
        if last.is_some_and(|last| {
            last.outcome == Outcome::Unfinished && self.history().unfinished_game(last.id).is_none()
        }) {
            self.tell_of_trouble(&Error::BadSavedGame);
        }
    }

    pub(super) fn ask_store(&mut self) {
        let request = match self.quitting.0 {
            Some(Step::Done) => Some(self.keeper.last_request(&self.settings)),
            _ => self.keeper.request(&self.settings),
        };
        self.effects.extend(request.map(Effect::Store));
    }

    pub(super) fn ask_to_close(&mut self) {
        self.perform(Action::Pause);
        self.keeper.try_again();
        self.quitting.0.get_or_insert(Step::Storing);
    }

    /// The window closes as soon as nothing would be lost, even while it asks.
    pub(super) fn close_if_safe(&mut self) {
        match self.quitting.0 {
            Some(Step::Storing | Step::Asking) if !self.keeper.has_unstored() => {
                self.quitting.0 = None;
                self.cue(Cue::Close);
            }
            Some(Step::Storing) if !self.keeper.is_trying() => {
                self.quitting.0 = Some(Step::Asking);
                self.cue(Cue::AskToQuit);
            }
            _ => {}
        }
    }

    pub(super) fn quit(&mut self) {
        self.quitting.0 = Some(Step::Done);
        self.launch = None;
        self.clear_board(Leaving::SetAside);
        self.finish_removal_on_quitting();
        self.dismiss_all();
    }
}
