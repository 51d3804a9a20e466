//! What the window does about passing events, which the state does not show.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::app::play::{Action, Cue, Play};
use crate::app::stopwatch::Stopwatch;
use crate::board::Direction;

use crate::base::i18n::gettext;
use crate::game::record::SavedGame;
use crate::messages;
use crate::ui::dialogs::review::ReviewWindow;
use crate::ui::dialogs::{problems, question};
use crate::ui::sidebar::result_card::fits_on_the_card;
use crate::ui::widgets::speech::{announce, focus_when_shown};

/// As long as the style sheet's animation.
const BECKONING: Duration = Duration::from_millis(1200);

impl Window {
    pub(super) fn draw(&self, play: &Play, cues: &[Cue]) {
        for cue in cues {
            if let Cue::Moved { travel, is_by_hand } = *cue {
                self.follow_move(play, travel, is_by_hand);
            }
        }
        self.refresh(play);
        for cue in cues {
            self.take_cue(play, cue);
        }
    }

    /// Either the focus follows the tile, or a screen reader is told where that went.
    fn follow_move(&self, play: &Play, travel: Direction, is_by_hand: bool) {
        let board = &self.imp().board;
        if is_by_hand || board.has_focused_cell() {
            board.follow_next_slide();
        } else if let Some(current) = play.current() {
            let news =
                messages::play::last_move(current.game.board(), travel, &current.tiles.numbers);
            news.inspect(|news| announce(self, news));
        }
    }

    fn take_cue(&self, play: &Play, cue: &Cue) {
        let imp = self.imp();
        match cue {
            Cue::Announce(news) => announce(self, news),
            Cue::Copy(text) => self.clipboard().set_text(text),
            Cue::Began => self.attend_to_game(play),
            Cue::Moved { .. } | Cue::Stuck(None) => {}
            Cue::Stuck(Some(cell)) => imp.board.shake(*cell),
            Cue::Invited => {
                imp.layout.set_drawer_open(false);
                focus_when_shown(&*imp.start);
            }
            Cue::PointAtStart => self.point_at_start(),
            Cue::Hinted(cell) if imp.board.has_focused_cell() => _ = imp.board.focus_cell(*cell),
            Cue::Hinted(cell) => announce(self, &imp.board.spoken(*cell)),
            Cue::Won if imp.result.get_visible() => self.attend_to_win(play),
            Cue::Won => {}
            Cue::OpenCalendar(daily) => self.show_calendar(*daily),
            Cue::OpenDrill(drill) => self.show_drill(*drill),
            Cue::Review(game) => {
                ReviewWindow::open(&self.topmost(), self.app(), SavedGame::clone(game))
            }
            Cue::OpenLessons(lesson) => self.show_lessons(*lesson),
            Cue::ShowProblems(all) => {
                self.present_dialog(&problems::window(all, &self.app().services.places.packs))
            }
            Cue::AskToDelete(left) => self.ask_to_delete(left),
            Cue::AskToQuit => self.ask_to_quit(play),
            Cue::Close => self.quit(),
        }
    }

    fn attend_to_game(&self, play: &Play) {
        let _stopwatch = Stopwatch::start("deal");
        self.imp().layout.set_drawer_open(false);
        self.focus_home(play);
        // Again, once a menu or the drawer has let go of it.
        focus_when_shown(&*self.imp().board);
        // A second launch can start a game behind a dialog, where it cannot be played.
        if self.topmost() != *self {
            self.app().send(Action::Pause);
        }
    }

    fn attend_to_win(&self, play: &Play) {
        let challenge = play
            .current()
            .and_then(|current| current.win.as_ref()?.challenge.as_ref());
        match challenge.filter(|challenge| !fits_on_the_card(&challenge.message)) {
            Some(challenge) => self.present_dialog(&question::news(
                &gettext("Congratulations!"),
                &challenge.message,
            )),
            None => focus_when_shown(&*self.imp().result),
        }
    }

    fn point_at_start(&self) {
        let start = self.imp().start.get();
        start.grab_focus();
        announce(self, &gettext("Press Start to turn the tiles over."));
        start.add_css_class("beckoning");
        glib::timeout_add_local_once(
            BECKONING,
            clone!(
                #[weak]
                start,
                move || start.remove_css_class("beckoning")
            ),
        );
    }
}
