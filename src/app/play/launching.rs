//! What comes from outside the window: a command line, or a pasted position.

use std::rc::Rc;

use super::waiting::NewGame;
use super::{Action, Cue, Play, Topic};
use crate::app::launch::{Launch, Opening, Start};
use crate::board::{Board, Frame};
use crate::game::daily::Daily;
use crate::game::record::{PackName, SavedGame};
use crate::game::{Mode, Progress, Provenance};
use crate::page::line;
use crate::{messages, pack};

impl Play {
    /// In this order: the way to play, the pack, the size, the game.
    pub(super) fn carry_out_launch(&mut self) {
        let named = self
            .launch
            .as_ref()
            .and_then(|launch| launch.pack.as_deref());
        let found = named.and_then(|name| pack::find(self.packs.all().map(Rc::as_ref), name));
        let (pack, is_sought) = (
            found.map(|pack| pack.id.clone()),
            named.is_some() && found.is_none(),
        );
        let ordinary = self
            .packs
            .chosen(&self.settings.pack, false)
            .map(|pack| pack.id.clone());
        let must_wait = |launch: &Launch| {
            let needs_ordinary = pack.is_none() && matches!(launch.start, Some(Start::Seed(_)));
            needs_ordinary && ordinary.is_none()
                || is_sought && !self.packs.is_searched()
                || launch.opening == Some(Opening::Daily) && !self.keeper.has_answered()
        };
        let Some(launch) = self.launch.take_if(|launch| !must_wait(launch)) else {
            return;
        };
        if let Some(name) = launch.pack.filter(|_| is_sought) {
            return self.tell(Topic::Refused, messages::packs::unknown(&name));
        }
        match launch.opening {
            Some(Opening::Speed) => self.switch_way(Mode::Speed, true),
            Some(Opening::Daily) => {
                return self.open_daily(
                    launch
                        .size
                        .filter(|&size| size == Daily::EASY)
                        .unwrap_or(Daily::FULL),
                );
            }
            Some(Opening::Learn) => self.cue(Cue::OpenLessons(None)),
            Some(Opening::Children) | None => {}
        }
        if let Some(id) = pack
            .clone()
            .filter(|_| self.mode() == Mode::Speed && launch.start.is_some())
        {
            self.settings.choose_pack(id);
        }
        match launch.start {
            Some(Start::Position(position)) => return self.start_at(pack, position),
            Some(Start::Seed(seed)) => {
                // As `quinze deal` does, whatever shuffle was last chosen.
                let (size, shuffle) = (
                    launch.size.unwrap_or(self.settings.size),
                    launch.shuffle.unwrap_or_default(),
                );
                // The pack says which tile is missing, so a seed deals alike in every way to play.
                return self.start(
                    pack.or(ordinary),
                    NewGame::Deal {
                        size,
                        shuffle,
                        seed: Some(seed),
                    },
                );
            }
            None => {}
        }
        if let Some(id) = pack {
            self.choose_pack(id);
        }
        let mut settings = self.settings.clone();
        settings.size = launch.size.unwrap_or(settings.size);
        settings.shuffle = launch.shuffle.unwrap_or(settings.shuffle);
        self.change_settings(settings);
    }

    /// A position is played, and a whole game is reviewed.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(invitation) = line::find(text) {
            return self.accept_invitation(invitation);
        }
        match messages::play::pasted_game(text) {
            Ok(progress) if progress.moves.is_empty() => self.start_at(None, progress.deal),
            Ok(progress) => {
                let numbers = self.packs.numbers();
                let pack = PackName {
                    id: numbers.id.clone(),
                    name: numbers.name.clone(),
                };
                self.perform(Action::Pause);
                self.cue(Cue::Review(Box::new(SavedGame {
                    pack,
                    frame: Frame::default(),
                    progress,
                })));
            }
            Err(reason) => self.tell(Topic::Refused, reason),
        }
    }

    fn start_at(&mut self, pack: Option<String>, position: Board) {
        let progress = Progress {
            mode: self.mode(),
            ..Progress::new(position, Provenance::Given)
        };
        self.start(pack, NewGame::Ready(Box::new(progress), None));
    }
}
