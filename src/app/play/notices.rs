//! What the player is told beside the board: never more than one notice on a topic.

use std::time::Duration;

use super::Play;
use crate::base::i18n::{gettext, ngettext};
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
            Self::Removed | Self::SessionEnded => Some(Duration::from_secs(8)),
            Self::Discarded => Some(Duration::from_secs(15)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    /// Tells it from an earlier notice in the same words.
    pub serial: u64,
    /// From 0 to 1, for work that is under way.
    pub progress: Option<f64>,
}

/// Oldest first.
#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    posted: u64,
}

impl Notices {
    fn post(&mut self, topic: Topic, text: String) {
        self.remove(topic);
        self.posted += 1;
        self.shown.push(Notice {
            topic,
            text,
            serial: self.posted,
            progress: None,
        });
    }

    fn remove(&mut self, topic: Topic) {
        self.shown.retain(|notice| notice.topic != topic);
    }

    fn set_progress(&mut self, topic: Topic, share: f64) {
        for notice in self.shown.iter_mut().filter(|notice| notice.topic == topic) {
            notice.progress = Some(share);
        }
    }
}

impl Play {
    /// Oldest first.
    pub fn notices(&self) -> &[Notice] {
        &self.notices.shown
    }

    pub(super) fn notice(&self, topic: Topic) -> Option<&Notice> {
        self.notices().iter().find(|notice| notice.topic == topic)
    }

    pub(super) fn tell(&mut self, topic: Topic, text: String) {
        self.notices.post(topic, text);
    }

    /// What it offered goes with it.
    pub(super) fn dismiss(&mut self, topic: Topic) {
        self.notices.remove(topic);
        match topic {
            Topic::Discarded => _ = self.offered.take(),
            Topic::Removed => self.confirm_removal(),
            _ => {}
        }
    }

    /// But for the warning that games are not being saved, which a win only makes more pressing.
    pub(super) fn dismiss_all(&mut self) {
        for topic in Vec::from_iter(self.notices().iter().map(|notice| notice.topic)) {
            if topic != Topic::Unstored {
                self.dismiss(topic);
            }
        }
    }

    pub(super) fn tell_of_adding(&mut self, share: f64) {
        if self.notice(Topic::Adding).is_none() {
            self.dismiss(Topic::Unreachable);
            self.dismiss(Topic::UnreachableFolder);
            self.tell(Topic::Adding, gettext("Adding…"));
        }
        self.notices.set_progress(Topic::Adding, share);
    }

    /// One trouble never takes the place of another that has yet to be dismissed.
    pub(super) fn tell_of_trouble(&mut self, error: &store::Error) {
        let earlier = self
            .notice(Topic::Storage)
            .map(|notice| notice.text.clone() + "\n\n");
        self.tell(
            Topic::Storage,
            earlier.unwrap_or_default() + &messages::store::error(error),
        );
    }

    pub(super) fn tell_of_problems(&mut self, told: &[Problem]) {
        let problems = self.packs.problems();
        let has_news = problems.len() > told.len()
            || problems
                .iter()
                .take(MOST_COMPARED)
                .any(|each| !told.contains(each));
        let is_outdated =
            problems.len() != told.len() && self.notice(Topic::PackProblems).is_some();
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
