//! A puzzle that someone has sent. It waits for Start, and has its say when it is won.

use std::path::PathBuf;

use crate::board::{Board, Order};
use crate::pack::{Pack, Source};
use crate::page::Challenge;

/// How a challenge names its pack.
#[derive(Clone, Debug)]
pub enum SentPack {
    Id(String),
    Folder(PathBuf),
    Numbers(Order),
}

impl SentPack {
    pub(super) fn is(&self, pack: &Pack) -> bool {
        match self {
            Self::Id(id) => pack.id == *id,
            Self::Folder(folder) => pack.lies_in(folder),
            Self::Numbers(order) => pack.source == Source::Numbers(*order),
        }
    }
}

/// The challenge that was opened last.
#[derive(Default)]
pub struct Opened {
    /// With the ID of its pack.
    sent: Option<(String, Challenge)>,
    is_on_offer: bool,
}

impl Opened {
    pub fn new(pack: &Pack, challenge: Challenge) -> Self {
        Self {
            sent: Some((pack.id.clone(), challenge)),
            is_on_offer: true,
        }
    }

    /// Start plays it, until it is won or the player chooses something else.
    pub fn on_offer(&self) -> Option<&(String, Challenge)> {
        self.sent.as_ref().filter(|_| self.is_on_offer)
    }

    pub fn withdraw(&mut self) {
        self.is_on_offer = false;
    }

    /// If a game of this deal answers it.
    pub fn answered_by(&self, pack: &Pack, deal: &Board) -> Option<&Challenge> {
        let (id, challenge) = self.sent.as_ref()?;
        (*id == pack.id && challenge.deal == *deal).then_some(challenge)
    }
}
