//! Making the widgets match the state. Doing it twice changes nothing.

use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use super::coaching::Playback;
use crate::game::Phase;
use crate::game::plan::Plan;
use crate::i18n::{gettext, ngettext};
use crate::messages;
use crate::store::settings::Switch;
use crate::ui::board::{Arrow, Scene};
use crate::ui::keys;
use crate::ui::speech::{set_description, set_name};
use crate::ui::widgets::{set_play_or_pause, set_text};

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
        let is_lost = focus.is_none_or(|focus| !focus.is_sensitive() || !focus.is_visible());
        // A menu that has just closed hands the focus back by itself.
        if is_lost && !keys::is_in_menu(self.upcast_ref()) {
            self.focus_home();
        }
    }

    /// Where the focus goes when what had it is disabled or gone.
    pub(super) fn focus_home(&self) {
        let imp = self.imp();
        if self.is_under_way() {
            imp.board.grab_focus();
        } else if imp.resume.get_visible() {
            imp.resume.grab_focus();
        } else {
            imp.start.grab_focus();
        }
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
        imp.paused.set_visible(is_paused);
        imp.stage.set_playing(self.is_under_way());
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
        let (class, other, label) = if self.is_under_way() {
            // Translators: a verb, on the button that ends the game.
            ("stop", "start", gettext("Stop"))
        } else {
            // Translators: a verb, on the button that shuffles the tiles.
            ("start", "stop", gettext("Start"))
        };
        if !imp.start.has_css_class(class) {
            imp.start.remove_css_class(other);
            imp.start.add_css_class(class);
            imp.start.set_label(&label);
            set_name(&*imp.start, &label);
        }
        let is_paused = self.phase() == Some(Phase::Paused);
        set_play_or_pause(
            &imp.pause,
            !is_paused,
            &gettext("Resume"),
            &gettext("Pause"),
        );
        let saved =
            self.with_state(|state| Some(messages::play::summary(&state.saved.as_ref()?.progress)));
        imp.resume.set_visible(saved.is_some());
        if let Some(summary) = saved {
            imp.saved_summary.set_label(&summary);
            set_description(&*imp.resume, &summary);
        }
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

    pub(super) fn update_readouts(&self) {
        let (imp, (time, moves)) = (self.imp(), self.time_and_moves());
        set_text(&imp.time, &messages::play::clock(time));
        set_text(&imp.moves, &moves.to_string());
        imp.readouts
            .set_visible(!self.profile().is_on(Switch::HideClock));
    }

    pub(super) fn playback(&self) -> Playback {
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
        set_play_or_pause(
            &imp.playback_toggle,
            self.playback() == Playback::Playing,
            &gettext("Play Solution"),
            &gettext("Pause Solution"),
        );
    }
}
