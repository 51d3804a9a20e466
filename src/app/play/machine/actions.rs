//! When each action is possible, and what it does.

use super::Play;
use crate::app::input::Input;
use crate::app::play::command::{Action, Cue, Effect};
use crate::app::play::keeper::Quitting;
use crate::app::play::notices::{Offer, Topic};
use crate::app::play::session::chosen_event;
use crate::app::play::waiting::Leaving;
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::game::{Mode, Phase};
use crate::store::Change;
use crate::store::settings::Switch;

impl Play {
    pub fn can(&self, action: Action) -> bool {
        match action {
            Action::StartOrStop
            | Action::NewDeal
            | Action::SpeedSolving
            | Action::Today
            | Action::HideGoals => true,
            Action::NextDeal => {
                self.is_speed_solving()
                    || self.settings.mode() == Mode::Speed && !self.is_under_way()
            }
            Action::NewSession => !self.speed_session().attempts.is_empty(),
            Action::Larger | Action::Smaller => self.is_speed_solving() || !self.is_under_way(),
            Action::Restart => self.last.game.is_some(),
            Action::ResumeSaved => self.saved_game().is_some(),
            Action::Reverse(topic) => self.notices.about(topic).is_some(),
            Action::Onward | Action::NextPuzzle => self.phase() == Some(Phase::Solved),
            Action::NextGoal => self.next_goal().is_some(),
            _ => self.current().is_some_and(|current| current.can(action)),
        }
    }

    /// For an action that is a switch.
    pub fn is_active(&self, action: Action) -> Option<bool> {
        match action {
            Action::Peek => Some(self.current().is_some_and(|current| current.is_peeking)),
            Action::TeachMe => Some(
                self.current()
                    .is_some_and(|current| current.teaching.is_some()),
            ),
            Action::SpeedSolving => Some(self.is_on(Switch::SpeedSolving)),
            _ => None,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        match action {
            _ if !self.can(action) => {}
            Action::StartOrStop => self.start_or_stop(),
            Action::NewDeal | Action::NextDeal => self.deal(None),
            Action::Restart => self.restart(),
            Action::ResumeSaved => self
                .saved_game()
                .map(Into::into)
                .into_iter()
                .for_each(|game| self.take_up(game)),
            Action::Reverse(topic) => self.reverse(topic),
            Action::Onward => self.go_onward(),
            Action::NextPuzzle => self.deal(self.next_picture()),
            Action::NextGoal => self
                .next_goal()
                .into_iter()
                .for_each(|goal| self.pursue(goal)),
            Action::Today => {
                self.open_daily(self.ladder.suitable_daily(self.history(), self.today()))
            }
            Action::HideGoals => {
                self.settings.set(Switch::ShowGoals, false);
                self.notices.tell(
                    Topic::Done,
                    gettext("You can bring this back in Preferences."),
                );
            }
            Action::SpeedSolving => self.set_speed_solving(!self.is_on(Switch::SpeedSolving)),
            Action::NewSession => self.start_new_session(),
            Action::Larger => self.resize(1),
            Action::Smaller => self.resize(-1),
            _ => self
                .current
                .iter_mut()
                .for_each(|current| current.perform(action, self.now.instant)),
        }
    }

    pub(super) fn take_input(&mut self, input: Input) {
        let (input, slides_rows) = (input.steered(&self.settings), self.slides_rows());
        match (input, &mut self.current) {
            (Input::Hover(_), _) if !self.settings.is_on(Switch::HoverSlides) => {}
            (_, Some(current)) => current.take_input(input, slides_rows, self.now.instant),
            (Input::Push(_), None) => self.cue(Cue::PointAtStart),
            (_, None) => {}
        }
    }

    fn reverse(&mut self, topic: Topic) {
        match self.notices.take_offer(topic) {
            Some(Offer::Game(game)) => self.take_up(*game),
            Some(Offer::Hiding(ids)) => self.set_hidden(&ids, false),
            Some(Offer::Removal(removing)) => self.packs.end_removal(&removing),
            Some(Offer::Split(mark)) => self.effects.push(Effect::Rejoin(mark)),
            // The attempts since then join the session before.
            Some(Offer::Session(start)) => self.keeper.change(Change::SessionStart(start, None)),
            None => {}
        }
    }

    /// A game of the other kind is set aside.
    pub(super) fn set_speed_solving(&mut self, is_on: bool) {
        if is_on != self.is_speed_solving() {
            self.clear_board(Leaving::SetAside);
            self.notices.dismiss(Topic::Discarded);
            self.withdraw_invitation();
        }
        self.settings.set(Switch::SpeedSolving, is_on);
    }

    fn start_new_session(&mut self) {
        let (start, event) = (
            self.history().next_id(self.now.wall),
            chosen_event(&self.settings, &self.packs),
        );
        self.notices
            .offer(gettext("New session started"), Offer::Session(start));
        self.keeper.change(Change::SessionStart(start, Some(event)));
    }

    /// Keeps the difference between the sides. A speed solver gets a deal of the new size at once.
    fn resize(&mut self, by: isize) {
        let [columns, rows] = [self.settings.size.columns(), self.settings.size.rows()];
        let Some(size) = Size::new(
            columns.saturating_add_signed(by),
            rows.saturating_add_signed(by),
        ) else {
            return;
        };
        let had_game = self.current.is_some();
        self.clear_board(Leaving::Replaced);
        self.settings.size = size;
        self.cue(Cue::Announce(size.to_string()));
        if had_game && self.is_speed_solving() {
            self.deal(None);
        }
    }

    /// The release of a key that is held to peek would go unheard.
    pub(super) fn leave_window(&mut self) {
        self.current
            .iter_mut()
            .for_each(|current| current.peek(false));
        if self.is_on(Switch::PauseOnLeave) {
            self.perform(Action::Pause);
        }
    }

    pub(super) fn ask_to_close(&mut self) {
        self.perform(Action::Pause);
        self.quitting.begin(&mut self.keeper);
    }

    pub(super) fn quit(&mut self) {
        (self.quitting, self.launch) = (Quitting::Done, None);
        self.clear_board(Leaving::SetAside);
        self.notices.dismiss_all();
    }
}
