//! Hints, and playing the solution out.

use std::time::Instant;

use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::board::Board;
use crate::game::Phase;
use crate::game::plan::Plan;
use crate::ui::speech::{announce, focus_when_shown};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Playback {
    #[default]
    Off,
    Playing,
    Held,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Help {
    /// Requests that wait for a plan. One marks the tile and the next moves it.
    requests: usize,
    pub is_marked: bool,
    pub playback: Playback,
}

impl Window {
    pub(super) fn set_up_coaching(&self) {
        self.imp().coach.connect_planned(clone!(
            #[weak(rename_to = window)]
            self,
            move || window.coach()
        ));
    }

    pub(super) fn hint(&self) {
        self.ask_for_help(|help| help.requests += 1);
    }

    /// The focus follows the tiles, once the menu has let go of it.
    pub(super) fn show_solution(&self) {
        self.set_playback(Playback::Playing);
        focus_when_shown(&*self.imp().board);
    }

    pub(super) fn set_playback(&self, playback: Playback) {
        self.ask_for_help(|help| {
            *help = Help {
                playback,
                ..Help::default()
            }
        });
        if playback == Playback::Off {
            self.focus_home();
        }
    }

    pub(super) fn toggle_playback(&self) {
        let is_playing =
            self.with_session(|session| session.help.playback) == Some(Playback::Playing);
        self.set_playback(if is_playing {
            Playback::Held
        } else {
            Playback::Playing
        });
    }

    pub(super) fn step_playback(&self) {
        self.ask_for_help(|help| {
            help.playback = Playback::Held;
            help.ask_for_move();
        });
    }

    /// One beat of a solution that is playing. A beat with no plan yet is skipped.
    pub(super) fn advance_playback(&self) {
        if self.imp().coach.plan(|_| ()).is_some() {
            self.ask_for_help(Help::ask_for_move);
        }
    }

    fn ask_for_help(&self, change: impl FnOnce(&mut Help)) {
        self.with_session(|session| {
            change(&mut session.help);
            if session.help.is_wanted() {
                session.game.note_help(crate::game::Help::Hints);
            }
        });
        self.save();
        self.coach();
    }

    /// Answers the waiting requests as far as the plan allows, and has the solver do the rest.
    fn coach(&self) {
        let imp = self.imp();
        while let Some(next) = imp.coach.plan(Plan::next_move).flatten() {
            let moved = self.with_session(|session| {
                let help = &mut session.help;
                help.requests = help.requests.checked_sub(1)?;
                help.is_marked = !help.is_marked;
                Some(!help.is_marked && session.game.slide(next, Instant::now()))
            });
            match moved.flatten() {
                Some(true) => self.after_move(next, imp.board.has_focused_cell()),
                Some(false) => {}
                None => break,
            }
        }
        let wanting = self.with_session(|session| {
            let is_wanted = session.help.is_wanted() && session.game.phase() == Phase::Running;
            is_wanted.then_some((*session.game.board(), session.help.is_marked))
        });
        self.refresh();
        if let Some((board, is_marked)) = wanting.flatten() {
            imp.coach.think(board);
            if is_marked {
                self.speak_hint(&board);
            }
        }
    }

    fn speak_hint(&self, board: &Board) {
        let imp = self.imp();
        let next = imp.coach.plan(Plan::next_move).flatten();
        let Some(hinted) = next.and_then(|next| board.mover(next)) else {
            return;
        };
        if imp.board.has_focused_cell() {
            imp.board.focus_cell(hinted);
        } else {
            announce(self, &imp.board.spoken(hinted));
        }
    }
}

impl Help {
    fn is_wanted(&self) -> bool {
        self.requests > 0 || self.is_marked || self.playback != Playback::Off
    }

    fn ask_for_move(&mut self) {
        let will_be_marked = self.is_marked != (self.requests % 2 == 1);
        self.requests += if will_be_marked { 1 } else { 2 };
    }
}
