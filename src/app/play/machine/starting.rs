//! Putting a new game on the board.

use super::Play;
use crate::app::play::command::{Action, Command, Cue};
use crate::app::play::current::CurrentGame;
use crate::app::play::notices::Topic;
use crate::app::play::onward::Onward;
use crate::app::play::starter::NewGame;
use crate::app::play::waiting::Leaving;
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::board::deal::Shuffle;
use crate::game::daily::Daily;
use crate::game::goals::Goal;
use crate::game::record::{SavedGame, Slot};
use crate::game::{Mode, Progress, Provenance};
use crate::messages;

impl Play {
    pub(super) fn start_or_stop(&mut self) {
        if self.is_under_way() {
            let readings = self.time_and_moves();
            self.clear_board(Leaving::Stopped);
            self.last.readings = readings;
        } else if let Some((pack, deal)) = &self.invitation {
            let progress = Progress::new(*deal, Provenance::Given);
            self.starter.start(Some(pack.clone()), progress.into());
        } else {
            self.deal(None);
        }
    }

    /// With the pack of this ID, or else the selected one.
    pub(super) fn deal(&mut self, pack: Option<String>) {
        self.deal_as(pack, self.settings.size, self.settings.shuffle);
    }

    fn deal_as(&mut self, pack: Option<String>, size: Size, shuffle: Shuffle) {
        (self.settings.size, self.settings.shuffle) = (size, shuffle);
        self.starter.start(pack, NewGame::Deal(size, shuffle, None));
    }

    pub(super) fn next_picture(&self) -> Option<String> {
        let chosen = self.packs.chosen(&self.settings)?;
        Some(
            self.packs
                .next_picture(chosen, &self.standings())
                .id
                .clone(),
        )
    }

    /// A game under way keeps its frame, and a daily puzzle its picture.
    pub(super) fn restart(&mut self) {
        let Some(last) = self.last.game.clone() else {
            return;
        };
        let has_other_pack = self
            .packs
            .chosen(&self.settings)
            .is_some_and(|pack| pack.id != last.pack.id);
        let (mode, pack) = match last.progress.mode {
            mode @ Mode::Daily { .. } => (mode, Some(last.pack.id)),
            Mode::Speed if self.current.is_some() && has_other_pack => {
                (Mode::Speed, Some(last.pack.id))
            }
            _ => (self.settings.mode(), None),
        };
        let frame = self.game_under_way().map(|current| current.frame);
        self.starter
            .start(pack, NewGame::Ready(repeated(&last.progress, mode), frame));
    }

    pub(super) fn play_again(&mut self, game: SavedGame) {
        let again = NewGame::Ready(
            repeated(&game.progress, self.settings.mode()),
            Some(game.frame),
        );
        self.starter.start(Some(game.pack.id), again);
    }

    /// Sets the game up as the goal needs it.
    pub(super) fn pursue(&mut self, goal: Goal) {
        let (size, shuffle) = match goal {
            Goal::Method => return self.cue(Cue::OpenLessons(None)),
            Goal::Streak(_) => return self.perform(Action::Today),
            Goal::Puzzles(1) => (Size::of(3, 3), Shuffle::Light),
            Goal::Puzzles(_) => (self.settings.size, self.settings.shuffle),
            Goal::Unaided(size)
            | Goal::ThreeStars(size)
            | Goal::Within(size, _)
            | Goal::Average(size, ..) => (size, Shuffle::Full),
        };
        self.set_speed_solving(matches!(goal, Goal::Average(..)));
        self.clear_board(Leaving::Replaced);
        let is_solved = self
            .selected_pack()
            .is_some_and(|pack| self.standings().contains_key(&pack.id));
        let pack = self
            .next_picture()
            .filter(|_| is_solved && matches!(goal, Goal::Puzzles(_)));
        self.deal_as(pack, size, shuffle);
    }

    pub(super) fn go_onward(&mut self) {
        let Some(current) = self.current() else {
            return;
        };
        let size = current.game.board().size();
        match current
            .win
            .as_ref()
            .map_or(Onward::Picture, |win| win.onward)
        {
            Onward::Picture => self.deal(self.next_picture()),
            Onward::Shared => self.deal_as(self.next_picture(), size, Shuffle::Full),
            Onward::Harder(size, shuffle) => self.deal_as(self.next_picture(), size, shuffle),
            Onward::Lesson(lesson) => self.cue(Cue::OpenLessons(Some(lesson))),
            Onward::Drill(drill) => self.cue(Cue::OpenDrill(drill)),
            Onward::Share => _ = self.share_daily(),
        }
    }

    fn share_daily(&mut self) -> Option<()> {
        let current = self.current.as_mut()?;
        let (daily, win) = (
            current.game.progress(self.now.instant).daily()?,
            current.win.as_mut()?,
        );
        let result = self.keeper.history().dailies.get(&daily)?;
        let text = messages::games::shared_result(
            daily,
            result,
            win.score.par.filter(|_| win.is_par_proven),
        );
        win.onward = Onward::Shared;
        self.cue(Cue::Copy(text));
        self.cue(Cue::Announce(gettext("Copied")));
        Some(())
    }

    /// Once it is solved, there is the calendar to look at.
    pub(super) fn open_daily(&mut self, daily: Daily) {
        if self.history().dailies.contains_key(&daily) {
            self.cue(Cue::OpenCalendar(daily));
        } else {
            self.play_daily(daily);
        }
    }

    /// Each daily puzzle keeps its own game in progress.
    pub(super) fn play_daily(&mut self, daily: Daily) {
        let (history, day) = (self.history(), daily.day);
        if history
            .waiting_in(Slot::Daily(daily))
            .any(|begun| Some(begun.id) == self.id_in_play())
        {
            self.perform(Action::Resume);
        } else if let Some(begun) = history.resumable(Slot::Daily(daily)) {
            self.take_up(begun.into());
        } else if day <= self.today() {
            let provenance = if history.has_seen(daily) {
                Provenance::Repeated
            } else {
                Provenance::Dealt
            };
            let mode = Mode::Daily {
                day,
                is_punctual: day == self.today(),
            };
            let pack = self
                .packs
                .of_daily(daily, history)
                .map(|pack| pack.id.clone());
            self.starter.start(
                pack,
                Progress {
                    mode,
                    ..Progress::new(daily.deal(), provenance)
                }
                .into(),
            );
        }
    }

    pub(super) fn begin_if_ready(&mut self) {
        let ready = self.starter.take_ready(
            &self.packs,
            &self.settings,
            self.current.as_ref(),
            self.now.instant,
        );
        let (game, problem) = ready.unwrap_or_default();
        game.into_iter().for_each(|game| self.begin(game));
        problem.inspect(|problem| self.dispatch(Command::refusal(problem)));
    }

    fn begin(&mut self, game: CurrentGame) {
        let saved = game.to_saved(self.now.instant);
        let progress @ &Progress { deal, mode, .. } = &saved.progress;
        let is_repeat = game.id.is_none() && progress.provenance == Provenance::Repeated;
        let is_restart = is_repeat
            && self
                .last
                .game
                .as_ref()
                .is_some_and(|last| last.progress.deal == deal);
        self.clear_board(match Leaving::to(mode) {
            Leaving::Replaced if is_restart => Leaving::Restarted,
            leaving => leaving,
        });
        self.offer_displaced(progress, game.id);
        if is_repeat {
            self.keeper.make_practice(deal);
            let offered = self
                .notices
                .offered_game()
                .map(|offered| &mut offered.game.progress);
            if let Some(offered) =
                offered.filter(|offered| offered.deal == deal && offered.is_ranked())
            {
                offered.make_practice();
            }
        }
        self.notices.dismiss(Topic::Refused);
        if self.invitation != Some((game.pack.id.clone(), deal)) {
            self.withdraw_invitation();
        }
        if progress.daily().is_none() {
            self.settings.size = deal.size();
        }
        if mode == Mode::Classic {
            self.settings.pack = game.pack.id.clone();
        }
        (self.current, self.last.game) = (Some(game), Some(saved));
        self.cue(Cue::Began);
    }
}

/// The same deal, with the clock and the count at zero.
fn repeated(progress: &Progress, mode: Mode) -> Box<Progress> {
    Box::new(Progress {
        shuffle: progress.shuffle,
        mode,
        ..Progress::new(progress.deal, Provenance::Repeated)
    })
}
