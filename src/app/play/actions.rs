//! When each action is possible, and what it does.

use super::ways::Leaving;
use super::{Action, Cue, CurrentGame, Play, Playback, Teaching, Topic};
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::game::{Mode, Phase};
use crate::store::settings::Switch;

impl Play {
    pub fn can(&self, action: Action) -> bool {
        let is_running = self.phase() == Some(Phase::Running);
        let current = |test: fn(&CurrentGame) -> bool| self.current().is_some_and(test);
        let teaching = |test: fn(&Teaching) -> bool| {
            is_running
                && self
                    .current()
                    .and_then(|current| current.teaching.as_ref())
                    .is_some_and(test)
        };
        match action {
            Action::StartOrStop | Action::NewDeal | Action::Way(_) | Action::Sound => true,
            Action::NextDeal => {
                self.is_speed_solving() || self.mode() == Mode::Speed && !self.is_under_way()
            }
            Action::UndoNewSession => self.notice(Topic::SessionEnded).is_some(),
            Action::NewSession => !self.speed_session().attempts.is_empty(),
            Action::Larger | Action::Smaller => self.is_speed_solving() || !self.is_under_way(),
            Action::Restart => self.last.game().is_some(),
            Action::Pause => is_running && self.rules().allows_pausing,
            Action::Resume => self.phase() == Some(Phase::Paused),
            Action::ResumeSaved => self.saved_game().is_some(),
            Action::BringBack => self.offered.is_open(),
            Action::Undo => current(|current| current.game.can_undo()),
            Action::Redo => current(|current| current.game.can_redo()),
            Action::Peek => is_running,
            Action::Hint | Action::ShowSolution | Action::TeachMe => {
                is_running && self.rules().allows_help
            }
            Action::HoldSolution | Action::StepSolution | Action::TakeOver => {
                is_running && current(|current| current.hints.playback != Playback::Off)
            }
            Action::ShowMe => teaching(Teaching::can_show),
            Action::Rewind => teaching(Teaching::can_rewind),
            Action::TakeBack => teaching(Teaching::is_broken),
            Action::DismissResult => current(|current| current.win.is_some()),
            Action::Onward | Action::NextPuzzle => self.phase() == Some(Phase::Solved),
            Action::NextGoal => self.next_goal().is_some(),
            Action::Today | Action::HideGoals => true,
            Action::UndoRemoval => self.notice(Topic::Removed).is_some(),
        }
    }

    /// For an action that is a switch.
    pub fn is_active(&self, action: Action) -> Option<bool> {
        let current = |test: fn(&CurrentGame) -> bool| Some(self.current().is_some_and(test));
        match action {
            Action::Peek => current(|current| current.is_peeking),
            Action::TeachMe => current(|current| current.teaching.is_some()),
            Action::Way(mode) => Some(self.mode() == mode),
            Action::Sound => Some(self.is_on(Switch::Sound)),
            _ => None,
        }
    }

    pub(super) fn perform(&mut self, action: Action) {
        if !self.can(action) {
            return;
        }
        let turns_on = self.is_active(action) == Some(false);
        match action {
            Action::StartOrStop if self.is_under_way() => self.stop(),
            Action::StartOrStop if self.start_challenge() => {}
            Action::StartOrStop | Action::NewDeal | Action::NextDeal => self.deal(),
            Action::Restart => self.restart(),
            Action::Pause => self.pause(),
            Action::Resume => self.resume(),
            Action::ResumeSaved => self.resume_saved(),
            Action::BringBack => self.bring_back(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Peek => self.peek(turns_on),
            Action::Hint => self.ask_for_hint(),
            Action::ShowSolution => self.show_solution(),
            Action::HoldSolution => self.hold_solution(),
            Action::StepSolution => self.step_solution(),
            Action::TakeOver => self.take_over(),
            Action::TeachMe => self.set_teaching(turns_on),
            Action::ShowMe => self.show_step(),
            Action::Rewind => self.rewind_step(),
            Action::TakeBack => self.take_back(),
            Action::DismissResult => self.dismiss_result(),
            Action::Onward => self.go_onward(),
            Action::NextPuzzle => self.next_puzzle(),
            Action::NextGoal => self
                .next_goal()
                .into_iter()
                .for_each(|goal| self.pursue(goal)),
            Action::Today => self.open_today(),
            Action::HideGoals => {
                self.settings.set(Switch::ShowGoals, false);
                self.tell(
                    Topic::Done,
                    gettext("You can bring this back in Preferences."),
                );
            }
            Action::Way(mode) => self.switch_way(mode, turns_on),
            Action::NewSession => self.start_new_session(),
            Action::UndoNewSession => self.undo_new_session(),
            Action::Larger => self.resize(1),
            Action::Smaller => self.resize(-1),
            Action::Sound => self.settings.set(Switch::Sound, turns_on),
            Action::UndoRemoval => self.undo_removal(),
        }
    }

    fn stop(&mut self) {
        let stopped_at = self.time_and_moves();
        self.clear_board(Leaving::Stopped);
        self.last.set_readings(stopped_at);
    }

    /// The release of a key that is held to peek would go unheard.
    pub(super) fn leave_window(&mut self) {
        self.peek(false);
        if self.is_on(Switch::PauseOnLeave) {
            self.perform(Action::Pause);
        }
    }

    fn pause(&mut self) {
        let now = self.now.instant;
        if let Some(current) = self.running() {
            current.game.pause(now);
            current.is_peeking = false;
        }
        self.cue(Cue::Announce(gettext("Paused")));
    }

    fn resume(&mut self) {
        if let Some(current) = &mut self.current {
            current.game.resume(self.now.instant);
        }
        self.cue(Cue::Began);
    }

    /// Looking at the goal is no help: every shop-bought puzzle has it on the lid.
    pub(super) fn peek(&mut self, is_peeking: bool) {
        if let Some(current) = self.running() {
            current.is_peeking = is_peeking;
        }
    }

    /// Keeps the difference between the sides. A speed solver gets a deal of the new size at once.
    fn resize(&mut self, by: isize) {
        let Some(size) = grown(self.settings.size, by) else {
            return;
        };
        let had_game = self.current.is_some();
        self.clear_board(Leaving::Replaced);
        self.settings.size = size;
        self.cue(Cue::Announce(size.to_string()));
        if had_game && self.is_speed_solving() {
            self.deal();
        }
    }
}

fn grown(size: Size, by: isize) -> Option<Size> {
    Size::new(
        size.columns().checked_add_signed(by)?,
        size.rows().checked_add_signed(by)?,
    )
}
