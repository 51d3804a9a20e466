//! What comes from outside the window: a command line, pasted text, or a puzzle that was sent.

use std::rc::Rc;

use super::Play;
use crate::app::launch::{Launch, Opening, Start};
use crate::app::play::command::{Action, Cue};
use crate::app::play::notices::Topic;
use crate::app::play::sent::SentPack;
use crate::app::play::starter::NewGame;
use crate::app::play::waiting::Leaving;
use crate::base::i18n::{fill, gettext};
use crate::board::{Board, Frame};
use crate::game::daily::Daily;
use crate::game::record::SavedGame;
use crate::game::{Challenge, Mode, Progress, Provenance};
use crate::page::line::{self, Invitation};
use crate::page::words;
use crate::store::Change;
use crate::{messages, pack};

impl Play {
    /// In this order: the way to play, the pack, the size, the game.
    pub(super) fn carry_out_launch(&mut self) {
        let Some(named) = self.launch.as_ref().map(|launch| launch.pack.as_deref()) else {
            return;
        };
        let found = named.and_then(|name| pack::find(self.packs.all().map(Rc::as_ref), name));
        let (pack, is_sought) = (
            found.map(|pack| pack.id.clone()),
            named.is_some() && found.is_none(),
        );
        let ordinary = self
            .packs
            .or_stand_in(&self.settings.pack, false)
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
            return self
                .notices
                .tell(Topic::Refused, messages::packs::unknown(&name));
        }
        match launch.opening {
            Some(Opening::Speed) => self.set_speed_solving(true),
            Some(Opening::Daily) => {
                let size = launch
                    .size
                    .filter(|&size| size == Daily::EASY)
                    .unwrap_or(Daily::FULL);
                return self.open_daily(Daily {
                    day: self.today(),
                    size,
                });
            }
            Some(Opening::Learn) => self.cue(Cue::OpenLessons(None)),
            Some(Opening::Children) | None => {}
        }
        if let Some(id) = pack
            .clone()
            .filter(|_| self.settings.mode() == Mode::Speed && launch.start.is_some())
        {
            self.settings.choose_pack(id);
        }
        let size = launch.size.unwrap_or(self.settings.size);
        match launch.start {
            Some(Start::Position(position)) => self.start_at(pack, position),
            Some(Start::Seed(seed)) => {
                // As `quinze deal` does, whatever shuffle was last chosen.
                let deal = NewGame::Deal(size, launch.shuffle.unwrap_or_default(), Some(seed));
                // The pack says which tile is missing, so a seed deals alike in every way to play.
                self.starter.start(pack.or(ordinary), deal);
            }
            None => {
                pack.into_iter().for_each(|id| self.choose_pack(id));
                let mut settings = self.settings.clone();
                (settings.size, settings.shuffle) =
                    (size, launch.shuffle.unwrap_or(settings.shuffle));
                self.change_settings(settings);
            }
        }
    }

    fn start_at(&mut self, pack: Option<String>, position: Board) {
        let progress = Progress {
            mode: self.settings.mode(),
            ..Progress::new(position, Provenance::Given)
        };
        self.starter.start(pack, progress.into());
    }

    /// A position is played, and a whole game is reviewed.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(invitation) = line::find(text) {
            return self.accept(invitation);
        }
        match messages::play::pasted_game(text) {
            Ok(progress) if progress.moves.is_empty() => self.start_at(None, progress.deal),
            Ok(progress) => {
                let (pack, frame) = (self.packs.numbers().to_name(), Frame::default());
                self.perform(Action::Pause);
                self.cue(Cue::Review(Box::new(SavedGame {
                    pack,
                    frame,
                    progress,
                })));
            }
            Err(reason) => self.notices.tell(Topic::Refused, reason),
        }
    }

    fn accept(&mut self, invitation: Invitation) {
        match invitation {
            Invitation::Challenge(id, challenge) => {
                self.open_challenge(&SentPack::Id(id), *challenge)
            }
            Invitation::Daily(Daily { day, .. }) if day > self.today() => {
                let sentence =
                    gettext("That is the puzzle of {date}. You can play it on that day.");
                self.notices
                    .tell(Topic::Refused, fill(sentence, &[("date", &day)]));
            }
            Invitation::Daily(daily) => self.open_daily(daily),
            Invitation::Damaged => self.notices.tell(Topic::Refused, words::damaged()),
        }
    }

    pub(super) fn open_challenge(&mut self, sent: &SentPack, challenge: Challenge) {
        let found = self.packs.all().find(|pack| sent.is(pack)).cloned();
        let pack = match (found, sent) {
            (Some(pack), _) => pack,
            (None, SentPack::Id(id)) => {
                return self
                    .notices
                    .tell(Topic::Refused, messages::packs::unknown(id));
            }
            (None, _) => self.packs.numbers().clone(),
        };
        self.set_speed_solving(false);
        self.clear_board(Leaving::SetAside);
        self.show_and_choose(pack.id.clone());
        self.settings.size = challenge.deal.size();
        self.notices
            .tell(Topic::Challenge, words::invitation(&pack.name, &challenge));
        self.invitation = Some((pack.id.clone(), challenge.deal));
        self.keeper
            .change(Change::Challenge(pack.id.clone(), Box::new(challenge)));
        self.cue(Cue::Invited);
    }

    pub(super) fn withdraw_invitation(&mut self) {
        self.notices.dismiss(Topic::Challenge);
        self.invitation = None;
    }
}
