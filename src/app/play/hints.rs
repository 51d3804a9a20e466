//! Hints, playing the solution out, and keeping the solver at work on what is needed.

use std::time::Duration;

use super::moving::Mover;
use super::{Cue, Effect, Play, Teaching};
use crate::board::Board;
use crate::game::plan::Plan;
use crate::game::{Help, Phase};
use crate::solver::{self, Solution};

/// From one move of a shown solution to the next.
const BEAT: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Playback {
    #[default]
    Off,
    Playing,
    Held,
}

#[derive(Debug, Default)]
pub struct Hints {
    pub plan: Option<Plan>,
    pub playback: Playback,
    pub(super) is_marked: bool,
    /// Those that wait for a plan. One marks the tile and the next moves it.
    requests: usize,
}

impl Hints {
    pub(super) fn follow(&mut self, board: &Board) {
        self.plan = self.plan.take().and_then(|plan| plan.followed_to(board));
        self.is_marked = false;
    }

    /// The plan stays, or hints could go in circles.
    pub(super) fn take_over(&mut self) {
        *self = Self {
            plan: self.plan.take(),
            ..Self::default()
        };
    }

    fn is_wanted(&self) -> bool {
        self.requests > 0 || self.is_marked || self.playback != Playback::Off
    }

    fn ask_for_move(&mut self) {
        let will_be_marked = self.is_marked != (self.requests % 2 == 1);
        self.requests += if will_be_marked { 1 } else { 2 };
    }
}

/// The position that the solver is working on.
#[derive(Default)]
pub struct Solving(Option<Board>);

impl Play {
    /// While something is being shown: the time from each of its moves to the next.
    pub fn beat(&self) -> Option<Duration> {
        let current = self
            .current()
            .filter(|_| self.phase() == Some(Phase::Running))?;
        let solution = (current.hints.playback == Playback::Playing).then_some(BEAT);
        solution.or(current.teaching.as_ref().and_then(Teaching::beat))
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.note_help(Help::Hints);
        self.change_hints(|hints| hints.requests += 1);
    }

    pub(super) fn show_solution(&mut self) {
        self.note_help(Help::Solution);
        self.set_teaching(false);
        self.change_hints(|hints| hints.playback = Playback::Playing);
        self.cue(Cue::Began);
    }

    pub(super) fn hold_solution(&mut self) {
        self.change_hints(|hints| {
            hints.playback = match hints.playback {
                Playback::Playing => Playback::Held,
                _ => Playback::Playing,
            };
        });
    }

    pub(super) fn step_solution(&mut self) {
        self.change_hints(|hints| {
            hints.playback = Playback::Held;
            hints.ask_for_move();
        });
    }

    pub(super) fn take_over(&mut self) {
        self.change_hints(Hints::take_over);
    }

    /// A beat with no plan yet is skipped.
    pub(super) fn play_next_beat(&mut self) {
        self.change_hints(|hints| {
            if hints.playback == Playback::Playing && hints.plan.is_some() {
                hints.ask_for_move();
            }
        });
        self.show_next_move_of_step();
    }

    fn change_hints(&mut self, change: impl FnOnce(&mut Hints)) {
        if let Some(current) = self.running() {
            change(&mut current.hints);
        }
    }

    pub(super) fn note_help(&mut self, help: Help) {
        if let Some(current) = &mut self.current {
            current.game.note_help(help);
        }
    }

    /// Answers the waiting requests as far as the plan allows.
    pub(super) fn answer_hints(&mut self) {
        while let Some(current) = self.running().filter(|current| current.hints.requests > 0) {
            let Some(next) = current.advice() else { return };
            current.hints.requests -= 1;
            if std::mem::replace(&mut current.hints.is_marked, true) {
                self.take_turn(Mover::Machine, 1, |game, now| {
                    game.slide(next, now).then_some(next)
                });
            } else if let Some(cell) = current
                .game
                .board()
                .mover(next)
                .filter(|_| current.hints.requests == 0)
            {
                self.cue(Cue::Hinted(cell));
            }
        }
    }

    /// An answer names its position, so one that comes late is simply of no use.
    pub(super) fn take_solution(&mut self, board: Board, solution: Solution) {
        let Some(current) = &mut self.current else {
            return;
        };
        if current.win.is_some() && current.game.deal() == board {
            self.take_par(&solution);
        } else if *current.game.board() == board {
            let found = Plan::new(board, solution.moves, solution.optimal);
            current.hints.plan = current
                .hints
                .plan
                .take()
                .into_iter()
                .chain([found])
                .reduce(Plan::or_shorter);
        }
    }

    pub(super) fn stop_solver(&mut self) {
        self.solving.0 = None;
        self.effects.push(Effect::Solve(None));
    }

    pub(super) fn direct_solver(&mut self) {
        let wanted = self.position_to_solve();
        if std::mem::replace(&mut self.solving.0, wanted) != wanted {
            self.effects.push(Effect::Solve(wanted));
        }
    }

    /// Nothing is searched for while the game is paused.
    fn position_to_solve(&self) -> Option<Board> {
        let current = self.current()?;
        if let Some(win) = &current.win {
            return (self.rules().has_ceremony && !win.is_par_proven).then(|| current.game.deal());
        }
        let (board, hints) = (*current.game.board(), &current.hints);
        let can_improve = |plan: &Plan| {
            !plan.is_optimal() && (solver::is_exact(board.size()) || self.solving.0 == Some(board))
        };
        let is_wanted = current.game.phase() == Phase::Running
            && current.teaching.is_none()
            && hints.is_wanted();
        (is_wanted && hints.plan.as_ref().is_none_or(can_improve)).then_some(board)
    }
}
