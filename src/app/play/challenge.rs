//! A puzzle that someone has sent. It waits for Start, and has its say when it is won.

use std::path::PathBuf;

use super::waiting::NewGame;
use super::ways::Leaving;
use super::{Cue, Play, Topic};
use crate::base::i18n::{fill, gettext};
use crate::board::{Board, Order};
use crate::game::daily::Daily;
use crate::game::{Mode, Progress, Provenance};
use crate::messages;
use crate::pack::{Pack, Source};
use crate::page::Challenge;
use crate::page::line::Invitation;

/// How a challenge names its pack.
#[derive(Clone, Debug)]
pub enum SentPack {
    Id(String),
    Folder(PathBuf),
    Numbers(Order),
}

/// The challenge that was opened last.
pub struct Opened {
    pack: String,
    challenge: Challenge,
    /// Start plays it, until it is won or the player chooses something else.
    is_on_offer: bool,
}

impl Play {
    pub(super) fn accept_invitation(&mut self, invitation: Invitation) {
        match invitation {
            Invitation::Challenge(id, challenge) => {
                self.open_challenge(&SentPack::Id(id), *challenge)
            }
            Invitation::Daily(Daily { day, .. }) if day > self.now.today => {
                let sentence =
                    gettext("That is the puzzle of {date}. You can play it on that day.");
                self.tell(Topic::Refused, fill(sentence, &[("date", &day)]));
            }
            Invitation::Daily(daily) if self.dailies().contains_key(&daily) => {
                self.cue(Cue::OpenCalendar(daily))
            }
            Invitation::Daily(daily) => self.play_daily(daily),
            Invitation::Damaged => self.tell(Topic::Refused, messages::page::damaged()),
        }
    }

    pub(super) fn open_challenge(&mut self, sent: &SentPack, challenge: Challenge) {
        let found = self.packs.all().find(|pack| match sent {
            SentPack::Id(id) => pack.id == *id,
            SentPack::Folder(folder) => pack.lies_in(folder),
            SentPack::Numbers(order) => pack.source == Source::Numbers(*order),
        });
        let pack = match (found, sent) {
            (Some(pack), _) => pack.clone(),
            (None, SentPack::Id(id)) => {
                return self.tell(Topic::Refused, messages::packs::unknown(id));
            }
            (None, _) => self.packs.numbers().clone(),
        };
        self.switch_way(Mode::Speed, false);
        self.clear_board(Leaving::SetAside);
        if self.packs.choices(&pack.id).is_hidden {
            self.set_hidden(std::slice::from_ref(&pack.id), false);
        }
        self.choose_pack(pack.id.clone());
        self.settings.size = challenge.deal.size();
        self.tell(
            Topic::Challenge,
            messages::page::invitation(&pack.name, &challenge),
        );
        self.challenge = Some(Opened {
            pack: pack.id.clone(),
            challenge,
            is_on_offer: true,
        });
        self.cue(Cue::Invited);
    }

    /// Starts the challenge, if it is on offer.
    pub(super) fn start_challenge(&mut self) -> bool {
        let offered = self.challenge.as_ref().filter(|_| self.is_challenged());
        let Some(Opened {
            pack, challenge, ..
        }) = offered
        else {
            return false;
        };
        let progress = Progress::new(challenge.deal, Provenance::Given);
        self.start(Some(pack.clone()), NewGame::Ready(Box::new(progress), None));
        true
    }

    pub(super) fn is_challenged(&self) -> bool {
        self.challenge
            .as_ref()
            .is_some_and(|opened| opened.is_on_offer)
    }

    pub(super) fn withdraw_challenge(&mut self) {
        self.dismiss(Topic::Challenge);
        self.challenge
            .iter_mut()
            .for_each(|opened| opened.is_on_offer = false);
    }

    /// The one that a game of this deal answers.
    pub(super) fn challenge_of(&self, pack: &Pack, deal: &Board) -> Option<&Challenge> {
        let opened = self
            .challenge
            .as_ref()
            .filter(|opened| opened.pack == pack.id);
        opened
            .map(|opened| &opened.challenge)
            .filter(|challenge| challenge.deal == *deal)
    }
}
