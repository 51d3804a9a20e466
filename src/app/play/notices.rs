//! What the player is told beside the board: never more than one notice on a topic.

use std::path::PathBuf;
use std::time::Duration;

use super::packs::Removing;
use super::waiting::{Leaving, PutAway};
use crate::base::i18n::{gettext, ngettext};
use crate::game::record::GameId;
use crate::pack::Problem;

use crate::{messages, store};

/// Comparing long lists of problems with each other would take too long.
const MOST_COMPARED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Adding,
    Done,
    /// The player asked for something that cannot be.
    Refused,
    /// The sandbox cannot reach what was offered, which a file chooser would let it.
    Unreachable,
    UnreachableFolder,
    /// A sent puzzle that has yet to be won.
    Challenge,
    /// A game that can be brought back.
    Discarded,
    Removed,
    Split,
    SessionEnded,
    PackProblems,
    /// Something was wrong with a stored file, and has been dealt with.
    Storage,
    /// For as long as something cannot be stored or read.
    Unstored,
}

impl Topic {
    /// What stays until it is dismissed, and is no mere offer, must not be missed.
    pub fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::Refused
                | Self::Unreachable
                | Self::UnreachableFolder
                | Self::Storage
                | Self::Unstored
        )
    }

    pub fn lifetime(self) -> Option<Duration> {
        match self {
            Self::Done => Some(Duration::from_secs(3)),
            Self::Removed | Self::Split | Self::SessionEnded => Some(Duration::from_secs(8)),
            Self::Discarded => Some(Duration::from_secs(15)),
            _ => None,
        }
    }
}

/// What a notice offers to undo. The offer goes with the notice.
#[derive(Debug, PartialEq)]
pub enum Offer {
    Game(Box<PutAway>),
    /// With the IDs of the packs.
    Hiding(Vec<String>),
    /// The files stay where they are for as long as this can be undone.
    Removal(Removing),
    /// With the file that keeps the pictures apart.
    Split(PathBuf),
    /// With the start of the new session.
    Session(GameId),
}

#[derive(Debug, PartialEq)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    /// Tells it from an earlier notice in the same words.
    pub serial: u64,
    /// From 0 to 1, for work that is under way.
    pub progress: Option<f64>,
    offer: Option<Offer>,
}

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    posted: u64,
    /// The removals that can no longer be undone.
    confirmed: Vec<Removing>,
}

impl Notices {
    /// Oldest first.
    pub fn shown(&self) -> &[Notice] {
        &self.shown
    }

    pub fn about(&self, topic: Topic) -> Option<&Notice> {
        self.shown.iter().find(|notice| notice.topic == topic)
    }

    pub fn tell(&mut self, topic: Topic, text: String) {
        self.post(topic, text, None);
    }

    pub fn offer(&mut self, text: String, offer: Offer) {
        let topic = match offer {
            Offer::Game(_) => Topic::Discarded,
            Offer::Hiding(_) | Offer::Removal(_) => Topic::Removed,
            Offer::Split(_) => Topic::Split,
            Offer::Session(_) => Topic::SessionEnded,
        };
        self.post(topic, text, Some(offer));
    }

    fn post(&mut self, topic: Topic, text: String, offer: Option<Offer>) {
        self.dismiss(topic);
        self.posted += 1;
        self.shown.push(Notice {
            topic,
            text,
            serial: self.posted,
            progress: None,
            offer,
        });
    }

    /// The notice goes too.
    pub fn take_offer(&mut self, topic: Topic) -> Option<Offer> {
        let at = self.shown.iter().position(|notice| notice.topic == topic)?;
        self.shown.remove(at).offer
    }

    pub fn dismiss(&mut self, topic: Topic) {
        if let Some(Offer::Removal(removing)) = self.take_offer(topic) {
            self.confirmed.push(removing);
        }
    }

    /// But for the warning that games are not being saved, which a win only makes more pressing.
    pub fn dismiss_all(&mut self) {
        for topic in Vec::from_iter(self.shown.iter().map(|notice| notice.topic)) {
            if topic != Topic::Unstored {
                self.dismiss(topic);
            }
        }
    }

    pub fn take_confirmed_removals(&mut self) -> Vec<Removing> {
        std::mem::take(&mut self.confirmed)
    }

    pub fn offered_game(&mut self) -> Option<&mut PutAway> {
        self.shown
            .iter_mut()
            .find_map(|notice| match &mut notice.offer {
                Some(Offer::Game(game)) => Some(&mut **game),
                _ => None,
            })
    }

    /// `None` also for a deal that nobody had touched.
    pub fn offered_id(&mut self) -> Option<GameId> {
        self.offered_game()?.id
    }

    /// An untouched deal never takes the place of a played game.
    pub fn offer_back(&mut self, game: PutAway, leaving: Leaving) {
        let text = match leaving {
            Leaving::Stopped => gettext("Game stopped"),
            Leaving::Restarted => gettext("Game restarted"),
            Leaving::Replaced => gettext("Game replaced"),
            Leaving::SetAside => return,
        };
        if game.id.is_some() || self.offered_id().is_none() {
            self.offer(text, Offer::Game(Box::new(game)));
        }
    }

    pub fn tell_of_adding(&mut self, share: f64) {
        if self.about(Topic::Adding).is_none() {
            self.dismiss(Topic::Unreachable);
            self.dismiss(Topic::UnreachableFolder);
            self.tell(Topic::Adding, gettext("Adding…"));
        }
        let adding = self
            .shown
            .iter_mut()
            .filter(|notice| notice.topic == Topic::Adding);
        adding.for_each(|notice| notice.progress = Some(share));
    }

    /// One trouble never takes the place of another that has yet to be dismissed.
    pub fn tell_of_trouble(&mut self, error: &store::Error) {
        let earlier = self
            .about(Topic::Storage)
            .map(|notice| notice.text.clone() + "\n\n");
        self.tell(
            Topic::Storage,
            earlier.unwrap_or_default() + &messages::store::error(error),
        );
    }

    /// A warning that the player has dismissed comes back only with news.
    pub fn tell_of_unstored(&mut self, trouble: Option<String>, is_news: bool) {
        let shown = self.about(Topic::Unstored).map(|notice| &notice.text);
        match trouble {
            Some(text) if is_news || shown.is_some_and(|shown| *shown != text) => {
                self.tell(Topic::Unstored, text)
            }
            Some(_) => {}
            None => self.dismiss(Topic::Unstored),
        }
    }

    pub fn tell_of_problems(&mut self, problems: &[Problem], told: &[Problem]) {
        let has_news = problems.len() > told.len()
            || problems
                .iter()
                .take(MOST_COMPARED)
                .any(|each| !told.contains(each));
        let is_outdated = problems.len() != told.len() && self.about(Topic::PackProblems).is_some();
        if problems.is_empty() {
            self.dismiss(Topic::PackProblems);
        } else if has_news || is_outdated {
            let text = ngettext(
                "{count} problem with your puzzles",
                "{count} problems with your puzzles",
                problems.len(),
            );
            self.tell(Topic::PackProblems, text);
        }
    }
}
