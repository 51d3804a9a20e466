//! Making the widgets match the state. Doing it twice changes nothing.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{ControlFlow, SourceId, clone};

use super::Window;
use super::coaching::Playback;
use crate::game::Phase;
use crate::game::plan::Plan;
use crate::i18n::{gettext, ngettext};
use crate::store::settings::Switch;
use crate::ui::board::{Arrow, Scene};
use crate::ui::{set_icon, set_line, set_name, set_text};
use crate::words;

/// From one move of a shown solution to the next.
const BEAT: Duration = Duration::from_millis(400);
/// How much of the clock a kill may lose, in seconds.
const SAVE_EVERY: u64 = 2;

impl Window {
    pub(super) fn refresh(&self) {
        self.update_board();
        self.update_chooser();
        self.update_buttons();
        self.update_readouts();
        self.update_cards();
        self.update_actions();
        self.update_timers();
        let focus = GtkWindowExt::focus(self);
        if focus.is_none_or(|focus| !focus.is_sensitive() || !focus.is_visible()) {
            self.focus_home();
        }
    }

    /// Where the focus goes when what had it is disabled or gone.
    pub(super) fn focus_home(&self) {
        let imp = self.imp();
        let _ = self.is_under_way() && imp.board.grab_focus()
            || imp.resume.get_visible() && imp.resume.grab_focus()
            || imp.start.grab_focus();
    }

    fn update_board(&self) {
        let (imp, settings) = (self.imp(), self.profile().settings().clone());
        let hint = imp.coach.plan(Plan::next_move).flatten();
        let shown = self.with_session(|session| {
            let board = *session.game.board();
            let is_numbered = session
                .artwork
                .needs_numbers(board.size(), settings.is_on(Switch::TileNumbers));
            let hint = hint.filter(|_| session.help.is_marked);
            (board, session.game.images().to_vec(), is_numbered, hint)
        });
        let is_paused = self.phase() == Some(Phase::Paused);
        match shown.filter(|_| !is_paused) {
            Some((board, faces, is_numbered, hint)) => imp.board.show_scene(&Scene {
                board,
                faces: &faces,
                is_numbered,
                arrows: if settings.is_on(Switch::Highlight) {
                    Arrow::Subtle
                } else {
                    Arrow::None
                },
                slides_rows: settings.is_on(Switch::SlideRows),
                hint,
                animation: settings.animation,
            }),
            None => imp.board.show_blank(settings.size),
        }
        set_line(&imp.paused, is_paused.then(|| gettext("Paused")));
    }

    fn update_chooser(&self) {
        let (imp, settings) = (self.imp(), self.profile().settings().clone());
        imp.chooser
            .show_choice(&self.pack(), settings.size, self.is_under_way());
        imp.chooser
            .show_preview(imp.easel.thumbnail(), settings.size, settings.colours);
        let is_waiting = self.with_state(|state| state.pending.is_some());
        imp.chooser
            .set_loading(is_waiting || imp.easel.thumbnail().is_none());
    }

    fn update_buttons(&self) {
        let imp = self.imp();
        let (class, other, label) = match self.is_under_way() {
            // Translators: a verb, on the button that ends the game.
            true => ("stop", "start", gettext("Stop")),
            // Translators: a verb, on the button that shuffles the tiles.
            false => ("start", "stop", gettext("Start")),
        };
        if !imp.start.has_css_class(class) {
            imp.start.remove_css_class(other);
            imp.start.add_css_class(class);
            imp.start.set_label(&label);
            set_name(&*imp.start, &label);
        }
        match self.phase() {
            Some(Phase::Paused) => set_icon(
                &imp.pause,
                "media-playback-start-symbolic",
                &gettext("Resume"),
            ),
            _ => set_icon(
                &imp.pause,
                "media-playback-pause-symbolic",
                &gettext("Pause"),
            ),
        }
        imp.resume
            .set_visible(self.with_state(|state| state.saved.is_some()));
    }

    pub(super) fn time_and_moves(&self) -> (Duration, usize) {
        self.with_state(|state| match &state.session {
            Some(session) => (
                session.game.time(Instant::now()),
                session.game.moves().len(),
            ),
            None => state.stopped_at,
        })
    }

    fn update_readouts(&self) {
        let (imp, (time, moves)) = (self.imp(), self.time_and_moves());
        set_text(&imp.time, &words::play::clock(time));
        set_text(&imp.moves, &moves.to_string());
        imp.readouts
            .set_visible(!self.profile().is_on(Switch::HideClock));
    }

    fn playback(&self) -> Playback {
        self.with_session(|session| session.help.playback)
            .unwrap_or_default()
    }

    fn update_cards(&self) {
        let imp = self.imp();
        imp.result
            .show_outcome(self.with_session(|session| session.outcome).flatten());
        imp.playback.set_visible(self.playback() != Playback::Off);
        imp.playback_label
            .set_label(&match imp.coach.plan(Plan::remaining) {
                Some(moves) => ngettext("{count} move to go", "{count} moves to go", moves),
                None => gettext("Solving…"),
            });
        let (icon, name) = match self.playback() {
            Playback::Playing => ("media-playback-pause-symbolic", gettext("Pause Solution")),
            _ => ("media-playback-start-symbolic", gettext("Play Solution")),
        };
        set_icon(&imp.playback_toggle, icon, &name);
    }

    /// No timer runs unless the game does.
    fn update_timers(&self) {
        let (imp, is_running) = (self.imp(), self.phase() == Some(Phase::Running));
        let repeat = |act: fn(&Self)| {
            let window = self.downgrade();
            move || {
                window
                    .upgrade()
                    .map(|window| act(&window))
                    .map_or(ControlFlow::Break, |()| ControlFlow::Continue)
            }
        };
        run_while(is_running, &imp.clock, || {
            self.repaint_on_next_second();
            glib::timeout_add_seconds_local(1, repeat(Self::tick))
        });
        run_while(
            is_running && self.playback() == Playback::Playing,
            &imp.metronome,
            || glib::timeout_add_local(BEAT, repeat(Self::advance_playback)),
        );
    }

    fn tick(&self) {
        self.update_readouts();
        self.repaint_on_next_second();
        if self.time_and_moves().0.as_secs() % SAVE_EVERY == 0 {
            self.save();
        }
    }

    /// GLib ticks on the system's seconds, which are not the game's.
    fn repaint_on_next_second(&self) {
        let wait = Duration::from_millis(1001 - u64::from(self.time_and_moves().0.subsec_millis()));
        glib::timeout_add_local_once(
            wait,
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.update_readouts()
            ),
        );
    }
}

fn run_while(
    should_run: bool,
    timer: &RefCell<Option<SourceId>>,
    start: impl FnOnce() -> SourceId,
) {
    match (should_run, timer.take()) {
        (true, running) => drop(timer.replace(running.or_else(|| Some(start())))),
        (false, Some(running)) => running.remove(),
        (false, None) => {}
    }
}
