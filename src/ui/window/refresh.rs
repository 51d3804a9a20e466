//! Making the widgets match the state. Doing it twice changes nothing.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::Window;
use super::layout::Shown;
use crate::app::play::{Action, CurrentGame, Play, Playback};
use crate::base::i18n::{gettext, ngettext};
use crate::game::speed::Solve;
use crate::game::{Mode, Phase};
use crate::messages;
use crate::pack::NUMBERS_ID;
use crate::store::settings::Switch;
use crate::ui::board::{Arrow, Guide, Scene};
use crate::ui::sidebar::speed_card::SpeedCard;
use crate::ui::widgets::goal::MissingTile;
use crate::ui::widgets::speech::set_description;
use crate::ui::widgets::{
    keys, set_button_label, set_class, set_line, set_play_or_pause, set_text,
};

impl Window {
    pub(super) fn refresh(&self, play: &Play) {
        let imp = self.imp();
        let had_saved_game = imp.resume.get_visible();
        let league = match play.mode_on_show() {
            Mode::Daily { day, .. } if day != play.today() => Some(day.to_string()),
            mode => messages::games::league(mode.league()),
        };
        set_line(&imp.subtitle, league);
        self.update_board(play);
        imp.preview
            .show_state(play, play.current().map(missing_tile));
        // Numbers need no thumbnail, and a session has better use for its room.
        let is_plain = play
            .selected_pack()
            .is_some_and(|pack| pack.id == NUMBERS_ID);
        imp.preview
            .set_visible(!(is_plain && play.is_speed_solving()));
        imp.chooser.show_state(play, imp.preview.picture_size());
        self.update_buttons(play);
        self.update_header(play);
        self.update_readouts(play);
        self.update_cards(play);
        self.update_actions(play);
        let focus = GtkWindowExt::focus(self);
        let is_offered = imp.resume.get_visible() && !had_saved_game && imp.start.is_focus();
        let is_lost = focus.is_none_or(|focus| !focus.is_sensitive() || !focus.is_visible());
        // A menu that has just closed hands the focus back by itself.
        if (is_lost || is_offered) && !keys::is_in_menu(self.upcast_ref()) {
            self.focus_home(play);
        }
    }

    /// Where the focus goes when what had it is disabled or gone.
    pub(super) fn focus_home(&self, play: &Play) {
        let imp = self.imp();
        if play.is_under_way() {
            imp.board.grab_focus();
        } else if imp.resume.get_visible() {
            imp.resume.grab_focus();
        } else {
            imp.start.grab_focus();
        }
    }

    fn update_board(&self, play: &Play) {
        let (imp, is_paused) = (self.imp(), play.phase() == Some(Phase::Paused));
        match play.current().filter(|_| !is_paused) {
            Some(current) => imp.board.show_scene(&scene(play, current)),
            None => imp.board.show_blank(play.selected_size()),
        }
        let peeking = play.current().filter(|current| current.is_peeking);
        imp.board
            .show_goal(peeking.map(|current| (&current.tiles.goal, missing_tile(current))));
        imp.paused.set_visible(is_paused);
        imp.layout.set_game(Shown {
            shape: imp.board.size(),
            is_blank: play.current().is_none(),
            is_playing: play.is_under_way(),
            is_racing: play.is_speed_solving(),
            is_taught: play
                .current()
                .is_some_and(|current| current.teaching.is_some()),
        });
    }

    fn update_buttons(&self, play: &Play) {
        let imp = self.imp();
        let (class, other, label) = if play.is_under_way() {
            // Translators: a verb, on the button that ends the game.
            ("stop", "start", gettext("Stop"))
        } else {
            // Translators: a verb, on the button that shuffles the tiles.
            ("start", "stop", gettext("Start"))
        };
        if !imp.start.has_css_class(class) {
            imp.start.remove_css_class(other);
            imp.start.add_css_class(class);
            set_button_label(&imp.start, &label);
        }
        set_play_or_pause(
            &imp.pause,
            !play.can(Action::Resume),
            &gettext("Resume"),
            &gettext("Pause"),
        );
        imp.help
            .set_visible(play.is_under_way() && play.rules().allows_help);
        imp.resume.set_visible(play.saved_game().is_some());
        if let Some(saved) = play.saved_game() {
            let summary = messages::play::summary(&saved.game.progress);
            imp.saved_summary.set_label(&summary);
            set_description(&*imp.resume, &summary);
        }
    }

    /// A narrow header has only the buttons that are of use at the moment.
    fn update_header(&self, play: &Play) {
        let (imp, is_narrow) = (self.imp(), self.imp().layout.folded());
        let is_leisurely = play.is_under_way() && !play.is_speed_solving();
        imp.choose.set_visible(is_narrow && !is_leisurely);
        imp.undo.set_visible(!is_narrow || play.is_under_way());
        imp.redo.set_visible(!is_narrow || play.can(Action::Redo));
        imp.hint.set_visible(!is_narrow || is_leisurely);
        imp.pause.set_visible(!is_narrow || is_leisurely);
        let layout = self
            .settings()
            .gtk_decoration_layout()
            .filter(|_| is_narrow);
        let layout = layout.map(|layout| layout.replace("minimize", "").replace("maximize", ""));
        if imp.header.decoration_layout().as_deref() != layout.as_deref() {
            imp.header.set_decoration_layout(layout.as_deref());
        }
    }

    fn update_readouts(&self, play: &Play) {
        let (imp, (time, moves)) = (self.imp(), play.time_and_moves());
        let is_exact = play
            .current()
            .and_then(|current| current.win.as_ref())
            .is_some_and(|win| win.is_for_time);
        let time = match play.phase() {
            _ if is_exact && !play.is_speed_solving() => messages::play::exact_time(time),
            _ if !play.is_speed_solving() => messages::play::clock(time),
            Some(Phase::Solved) => messages::games::solve(Solve::Time(time)),
            _ => messages::play::running_time(time),
        };
        set_class(&*imp.time, "race", play.is_speed_solving());
        set_text(&imp.time, &time);
        set_text(&imp.moves, &moves.to_string());
        imp.readouts.set_visible(!play.is_on(Switch::HideClock));
    }

    fn update_cards(&self, play: &Play) {
        let (imp, is_speed_solving) = (self.imp(), play.is_speed_solving());
        imp.result.show_state(play);
        imp.restart.set_visible(!imp.result.get_visible());
        imp.path.show_state(play, imp.layout.folded());
        imp.teacher.show_state(play, !imp.layout.folded());
        // Locked as it is, it would only jump about as the steps grow and shrink.
        imp.chooser.set_visible(!imp.teacher.get_visible());
        self.update_playback(play);
        imp.speed_slot.set_visible(is_speed_solving);
        if is_speed_solving {
            let card: SpeedCard = imp.speed_slot.child().and_downcast().unwrap_or_default();
            imp.speed_slot.set_child(Some(&card));
            card.set_compact(imp.layout.folded());
            card.show_state(play);
        }
        let notices = play.notices().iter();
        let has_news = imp
            .notices
            .show(&imp.cards, self.app(), notices, || self.focus_home(play));
        if has_news {
            imp.layout.set_drawer_open(false);
        }
    }

    fn update_playback(&self, play: &Play) {
        let (imp, hints) = (self.imp(), play.current().map(|current| &current.hints));
        let shown = hints.filter(|hints| hints.playback != Playback::Off);
        imp.playback.set_visible(shown.is_some());
        let Some(hints) = shown else { return };
        imp.playback_label.set_label(&match &hints.plan {
            Some(plan) => ngettext(
                "{count} move to go",
                "{count} moves to go",
                plan.remaining(),
            ),
            None => gettext("Solving…"),
        });
        let is_playing = hints.playback == Playback::Playing;
        set_play_or_pause(
            &imp.playback_toggle,
            is_playing,
            &gettext("Play Solution"),
            &gettext("Pause Solution"),
        );
    }
}

fn scene<'a>(play: &Play, current: &'a CurrentGame) -> Scene<'a> {
    let (board, rules) = (*current.game.board(), play.rules());
    let teacher = current.teaching.as_ref().map(|teaching| &teaching.teacher);
    let guide = teacher
        .map(|teacher| Guide::of_step(teacher, &current.tiles.numbers).with_way(teacher, &board));
    // Beside the gap's way, arrows would only point in other directions.
    let has_arrows = play.is_on(Switch::Highlight) && guide.is_none();
    Scene {
        images: current.game.images(),
        arrows: if has_arrows {
            Arrow::Subtle
        } else {
            Arrow::None
        },
        slides_rows: play.slides_rows(),
        slides_on_press: rules.slides_on_press,
        turns_over: rules.has_ceremony,
        hint: current.hint(),
        guide: guide.unwrap_or_default(),
        ..Scene::plain(board, &current.tiles, play.settings())
    }
}

fn missing_tile(current: &CurrentGame) -> MissingTile {
    let (size, home) = (current.game.board().size(), current.game.board().missing());
    MissingTile {
        size,
        home,
        number: current.tiles.numbers[home.index()],
    }
}
