//! The game on the board, with all that belongs to it alone.

mod hints;
mod moving;
mod teaching;

use std::rc::Rc;
use std::time::{Duration, Instant};

use self::hints::Hints;
pub use self::hints::Playback;
pub use self::teaching::{SLOW_BEAT, Teaching};

use super::artwork::ArtworkRequest;
use super::command::{Action, Cue, Moment};
use super::rules::Rules;
use super::session::series_of;
use super::win::Win;
use crate::app::tiles::{Image, TileSet};
use crate::base::i18n::gettext;
use crate::board::Frame;
use crate::game::record::{GameId, Outcome, Record, SavedGame};
use crate::game::{Game, Help, Mode, Phase, Progress};
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::pack::numbers::Colours;

/// While only the clock moves. A save costs a few syncs, and a kill the time since the last one.
const BETWEEN_SAVES: Duration = Duration::from_secs(3);

/// It holds its own artwork, and so outlives its pack.
pub struct CurrentGame {
    /// From when it is in the history.
    pub id: Option<GameId>,
    pub game: Game<Rc<Image>>,
    pub tiles: Rc<TileSet>,
    pub pack: Rc<Pack>,
    pub frame: Frame,
    pub artwork: Artwork,
    pub is_peeking: bool,
    pub hints: Hints,
    pub teaching: Option<Teaching>,
    /// Of a game that has been won, until the player dismisses it.
    pub win: Option<Win>,
    /// As the history has it.
    saved: Option<Progress>,
    cues: Vec<Cue>,
}

impl CurrentGame {
    /// `None` if the rules reject `progress`.
    pub(super) fn start(
        (pack, frame): (Rc<Pack>, Frame),
        (artwork, tiles): (Artwork, Rc<TileSet>),
        progress: Progress,
        now: Instant,
    ) -> Option<Self> {
        let mut game = Game::start(progress, |home| tiles.image(home), now)?;
        if Rules::of(game.mode()).clock_waits {
            game.wait_for_first_move();
        }
        Some(Self {
            id: None,
            game,
            tiles,
            pack,
            frame,
            artwork,
            is_peeking: false,
            hints: Hints::default(),
            teaching: None,
            win: None,
            saved: None,
            cues: Vec::new(),
        })
    }

    /// For the actions that concern nothing but this game.
    pub(super) fn can(&self, action: Action) -> bool {
        let teaching = |test: fn(&Teaching) -> bool| self.teaching.as_ref().is_some_and(test);
        match action {
            Action::Resume => self.game.phase() == Phase::Paused,
            Action::DismissResult => self.win.is_some(),
            _ if !self.is_running() => false,
            Action::Peek => true,
            Action::Pause => self.rules().allows_pausing,
            Action::Undo => self.game.can_undo(),
            Action::Redo => self.game.can_redo(),
            Action::Hint | Action::ShowSolution | Action::TeachMe => self.rules().allows_help,
            Action::HoldSolution | Action::StepSolution | Action::TakeOver => {
                self.hints.playback != Playback::Off
            }
            Action::ShowMe => teaching(Teaching::can_show),
            Action::Rewind => teaching(Teaching::can_rewind),
            Action::TakeBack => teaching(Teaching::is_broken),
            _ => false,
        }
    }

    /// An action that is possible.
    pub(super) fn perform(&mut self, action: Action, now: Instant) {
        match action {
            Action::Resume => {
                self.game.resume(now);
                self.cues.push(Cue::Began);
            }
            Action::DismissResult => self.win = None,
            Action::Peek => self.peek(!self.is_peeking),
            Action::Pause => {
                self.peek(false);
                self.game.pause(now);
                self.cues.push(Cue::Announce(gettext("Paused")));
            }
            Action::Undo => self.undo(1),
            Action::Redo => self.redo(now),
            Action::Hint => self.ask_for_hint(),
            Action::ShowSolution => self.show_solution(),
            Action::TeachMe => self.set_teaching(self.teaching.is_none()),
            Action::HoldSolution => self.hints.hold_or_go_on(),
            Action::StepSolution => self.hints.step(),
            Action::TakeOver => self.hints.take_over(),
            Action::ShowMe => self.teaching.iter_mut().for_each(Teaching::show_step),
            Action::Rewind => self.rewind_step(),
            Action::TakeBack => self.take_back(now),
            _ => {}
        }
    }

    /// Looking at the goal is no help: every shop-bought puzzle has it on the lid.
    pub(super) fn peek(&mut self, is_peeking: bool) {
        self.is_peeking = is_peeking && self.is_running();
    }

    /// What has happened since this was last asked.
    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    /// Once the last move has been made. Returns the record of the win.
    pub(super) fn finish(&mut self, now: Moment) -> Option<Record> {
        if self.hints.playback != Playback::Off {
            self.game.note_help(Help::Watched);
        }
        self.hints.take_over();
        self.teaching = None;
        self.record(now)
    }

    pub fn to_saved(&self, now: Instant) -> SavedGame {
        SavedGame {
            pack: self.pack.to_name(),
            frame: self.frame,
            progress: self.game.progress(now),
        }
    }

    /// `None` until it has an identity.
    pub(super) fn record(&self, now: Moment) -> Option<Record> {
        let (id, game) = (self.id?, self.to_saved(now.instant));
        let is_race = self.game.mode() == Mode::Speed;
        let outcome = match self.game.phase() {
            Phase::Solved => Outcome::Won,
            _ if is_race => Outcome::Dnf,
            _ => Outcome::Unfinished,
        };
        Some(Record {
            // Practice on a deal that has been seen is no part of a session.
            series: (is_race && game.progress.is_ranked()).then(|| series_of(&self.pack)),
            ..Record::new(id, outcome, now.wall, game)
        })
    }

    /// The record of a game under way, if it has changed enough since it was last taken.
    pub(super) fn take_unsaved(&mut self, now: Moment) -> Option<Record> {
        let record = self.record(now).filter(|_| self.is_under_way())?;
        let progress = &record.game.progress;
        let is_as_good = |saved: &Progress| {
            let is_recent =
                self.game.is_clock_running() && progress.time < saved.time + BETWEEN_SAVES;
            let time = if is_recent { progress.time } else { saved.time };
            *progress
                == Progress {
                    time,
                    ..saved.clone()
                }
        };
        if self.saved.as_ref().is_some_and(is_as_good) {
            return None;
        }
        self.saved = Some(progress.clone());
        Some(record)
    }

    pub(super) fn is_under_way(&self) -> bool {
        self.game.phase() != Phase::Solved
    }

    fn is_running(&self) -> bool {
        self.game.phase() == Phase::Running
    }

    fn rules(&self) -> Rules {
        Rules::of(self.game.mode())
    }

    pub(super) fn request(&self) -> ArtworkRequest {
        ArtworkRequest::new(&self.pack, self.frame)
    }

    pub(super) fn repaint(&mut self, colours: Colours) {
        let tiles = TileSet::new(&self.artwork, self.game.board().size(), self.frame, colours);
        self.game.repaint(|home| tiles.image(home));
        self.tiles = Rc::new(tiles);
    }
}
