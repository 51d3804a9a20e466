//! What a window reads in order to draw.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::Play;
use crate::app::play::command::Action;
use crate::app::play::current::CurrentGame;
use crate::app::play::keeper::{Keeper, Quitting};
use crate::app::play::ladder::Ladder;
use crate::app::play::notices::Notice;
use crate::app::play::packs::Packs;
use crate::app::play::rules::Rules;
use crate::board::{Frame, Size};
use crate::game::daily::{self, Day};
use crate::game::goals::Goal;
use crate::game::history::History;
use crate::game::record::{Category, GameId, Record, Slot};
use crate::game::speed::Session;
use crate::game::statistics::{self, Standings};
use crate::game::{Mode, Phase};
use crate::pack::Pack;
use crate::store::settings::{Settings, Switch};

impl Play {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings.is_on(switch)
    }

    pub fn packs(&self) -> &Packs {
        &self.packs
    }

    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    pub fn history(&self) -> &History {
        self.keeper.history()
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.shown()
    }

    pub fn speed_session(&self) -> &Rc<Session> {
        self.session.shown()
    }

    pub fn today(&self) -> Day {
        self.now.today
    }

    pub fn current(&self) -> Option<&CurrentGame> {
        self.current.as_ref()
    }

    pub fn game_under_way(&self) -> Option<&CurrentGame> {
        self.current().filter(|current| current.is_under_way())
    }

    pub fn is_under_way(&self) -> bool {
        self.game_under_way().is_some()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.current().map(|current| current.game.phase())
    }

    /// Whether a game has been asked for and waits for its picture.
    pub fn is_starting(&self) -> bool {
        self.starter.is_busy()
    }

    /// Of the unfinished game that is on the board, or on its way back to it.
    pub fn id_in_play(&self) -> Option<GameId> {
        self.starter
            .resumed_id()
            .or(self.game_under_way().and_then(|current| current.id))
    }

    /// The game that Resume would go on with.
    pub fn saved_game(&self) -> Option<&Record> {
        let is_wanted = !self.is_under_way() && self.settings.mode() == Mode::Classic;
        let saved = is_wanted.then(|| self.history().resumable(Slot::Resume))?;
        saved.filter(|saved| Some(saved.id) != self.id_in_play())
    }

    /// Of the game on the board, or else of the next deal.
    pub fn mode_on_show(&self) -> Mode {
        self.current()
            .map_or(self.settings.mode(), |current| current.game.mode())
    }

    /// Of the game on the board, or else of the next deal.
    pub fn category_on_show(&self) -> Category {
        let own = |current: &CurrentGame| current.game.progress(self.now.instant).category();
        self.current().map_or(self.settings.category(), own)
    }

    pub fn rules(&self) -> Rules {
        Rules::of(self.mode_on_show())
    }

    /// Today's Puzzle is played at leisure, whatever the switch says.
    pub fn is_speed_solving(&self) -> bool {
        self.mode_on_show() == Mode::Speed
    }

    /// Whether a click moves every tile between it and the gap.
    pub fn slides_rows(&self) -> bool {
        self.is_on(Switch::SlideRows) || self.rules().slides_rows
    }

    /// That of the game under way, or else of the next deal.
    pub fn selected_pack(&self) -> Option<&Rc<Pack>> {
        let own = self.game_under_way().map(|current| &current.pack);
        own.or_else(|| self.packs.chosen(&self.settings))
    }

    /// That of the game under way, or else of the next deal.
    pub fn selected_size(&self) -> Size {
        self.game_under_way()
            .map_or(self.settings.size, |current| current.game.board().size())
    }

    /// By a game under way, unless that is a speed deal whose clock has yet to start.
    pub fn is_choice_locked(&self) -> bool {
        self.game_under_way()
            .is_some_and(|current| !self.is_speed_solving() || current.id.is_some())
    }

    /// What the thumbnail shows: the puzzle on the board, which keeps the frame that it was begun
    /// with, or else that of the next deal.
    pub fn pictured(&self) -> Option<(&Rc<Pack>, Frame, Size)> {
        match self.current() {
            Some(current) => Some((&current.pack, current.frame, current.game.board().size())),
            None => self
                .packs
                .chosen(&self.settings)
                .map(|pack| (pack, pack.frame, self.settings.size)),
        }
    }

    pub fn time_and_moves(&self) -> (Duration, usize) {
        self.current()
            .map_or(self.last.readings, |CurrentGame { game, .. }| {
                (game.time(self.now.instant), game.moves().len())
            })
    }

    /// Every pack that has been solved, with its best time at the chosen size.
    pub fn standings(&self) -> Standings {
        statistics::standings(self.history(), self.settings.size)
    }

    pub fn streak(&self) -> usize {
        daily::streak(&self.history().dailies, self.today())
    }

    pub fn next_goal(&self) -> Option<Goal> {
        self.ladder.next_goal(self.history(), self.today())
    }

    /// Whether the first screen has its card, which gives way to Resume.
    pub fn shows_path(&self) -> bool {
        let is_idle =
            !self.is_under_way() && !self.can(Action::DismissResult) && self.saved_game().is_none();
        let is_plain = self.settings.mode() == Mode::Classic && self.invitation.is_none();
        is_idle && is_plain && self.is_on(Switch::ShowGoals) && self.keeper.is_read()
    }

    /// While the clock runs: until what it shows has changed.
    pub fn until_next_tick(&self, now: Instant) -> Option<Duration> {
        let game = &self.current()?.game;
        let step = if self.is_speed_solving() { 100 } else { 1000 };
        let passed = u64::from(game.time(now).subsec_millis()) % step;
        game.is_clock_running()
            .then(|| Duration::from_millis(step + 1 - passed))
    }

    pub fn until_next_try(&self) -> Option<Duration> {
        self.keeper
            .until_next_try()
            .filter(|_| self.quitting != Quitting::Done)
    }
}
