//! Which game each slot of the store holds, and the game that a notice offers back.

use std::collections::{BTreeMap, BTreeSet};

use super::starting::Upcoming;
use super::{Play, Topic, ways};
use crate::game::record::SavedGame;
use crate::game::{Help, Progress, Provenance};
use crate::i18n::gettext;
use crate::store::{Change, Slot};

#[derive(Default)]
pub struct SavedGames {
    /// Off the board. Each stays in its slot until the first move of the next game for that slot.
    pub kept: BTreeMap<Slot, SavedGame>,
    /// For as long as its notice shows.
    pub offered: Option<SavedGame>,
    /// What the store was last told, or was found to hold.
    pub stored: BTreeMap<Slot, SavedGame>,
    /// Until then, a slot may hold a game that an untouched deal must not replace.
    is_store_read: bool,
}

impl SavedGames {
    fn off_the_board(&mut self) -> impl Iterator<Item = &mut SavedGame> {
        self.kept.values_mut().chain(&mut self.offered)
    }
}

/// A game restarted or pasted from a position of another is a copy. Help on it is held against the
/// original, and so is its time, or a ranked deal could be studied at leisure.
fn is_copy_of(original: &Progress, game: &Progress) -> bool {
    game.provenance != Provenance::Dealt
        && original.deal.trail(&original.moves).contains(&game.deal)
}

fn charge_for_copy(game: &mut SavedGame, copy: &Progress) {
    if game.progress.is_ranked() && is_copy_of(&game.progress, copy) {
        game.progress.time += copy.time;
    }
}

/// While only the clock moves, once a second is often enough to save.
fn is_as_good(stored: &SavedGame, game: &SavedGame) -> bool {
    let retimed = Progress {
        time: game.progress.time,
        ..stored.progress.clone()
    };
    stored.progress.time.as_secs() == game.progress.time.as_secs()
        && (&stored.pack, stored.frame, &retimed) == (&game.pack, game.frame, &game.progress)
}

fn slot_of(game: &SavedGame) -> Option<Slot> {
    ways::of(game.progress.mode).slot()
}

impl Play {
    /// The game that Resume would go on with.
    pub fn saved_game(&self) -> Option<&SavedGame> {
        let is_wanted = !self.is_under_way() && ways::has_main_slot(self.mode());
        self.saved.kept.get(&Slot::Main).filter(|_| is_wanted)
    }

    pub(super) fn resume_saved(&mut self) {
        if let Some(game) = self.saved.kept.remove(&Slot::Main) {
            self.take_up(game);
        }
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(game) = self.saved.offered.clone() {
            self.saved.kept.retain(|_, kept| *kept != game);
            self.take_up(game);
        }
    }

    pub(super) fn take_up(&mut self, mut game: SavedGame) {
        if self.saved.offered.as_ref() == Some(&game) {
            self.dismiss(Topic::Discarded);
        }
        if let Some(copy) = self
            .current()
            .and_then(|current| current.unfinished(self.now.instant))
        {
            charge_for_copy(&mut game, &copy.progress);
        }
        let (slot, was_offering) = (slot_of(&game), self.saved.offered.is_some());
        self.start_resumed(game);
        slot.inspect(|&slot| self.offer_displaced(slot, gettext("Game replaced")));
        // Undo is not worth offering for the deal that nobody had touched.
        if !was_offering
            && self
                .saved
                .offered
                .as_ref()
                .is_some_and(|game| game.progress.is_untouched())
        {
            self.dismiss(Topic::Discarded);
        }
    }

    /// A kept game that is about to lose its slot is offered back, as one on the board would be.
    pub(super) fn offer_displaced(&mut self, slot: Slot, text: String) {
        let Some(kept) = self.saved.kept.get(&slot).cloned() else {
            return;
        };
        if kept.progress.is_untouched() {
            self.saved.kept.remove(&slot);
        }
        if self.saved.offered.as_ref() != Some(&kept) {
            self.offer_back(kept, text);
        }
    }

    /// An untouched deal never takes the place of a game that was played in.
    pub(super) fn offer_back(&mut self, game: SavedGame, text: String) {
        let is_played = |game: &SavedGame| !game.progress.is_untouched();
        if is_played(&game) || !self.saved.offered.as_ref().is_some_and(is_played) {
            self.tell(Topic::Discarded, text);
            self.saved.offered = Some(game);
        }
    }

    pub(super) fn note_help(&mut self, help: Help) {
        let Some(current) = &mut self.current else {
            return;
        };
        current.game.note_help(help);
        let helped = current.game.progress(self.now.instant);
        for game in self.saved.off_the_board() {
            if game.progress.help < help && is_copy_of(&game.progress, &helped) {
                game.progress.note_help(help);
            }
        }
    }

    /// For a game that is won or leaves the board.
    pub(super) fn charge_originals(&mut self, copy: &Progress) {
        self.saved
            .off_the_board()
            .for_each(|game| charge_for_copy(game, copy));
    }

    pub(super) fn take_in_saved_games(&mut self, games: BTreeMap<Slot, SavedGame>) {
        self.saved.is_store_read = true;
        let has_begun = self
            .current()
            .is_some_and(|current| ways::has_main_slot(current.game.mode()));
        for (slot, game) in games {
            // A game from the command line has started in the meantime.
            if slot == Slot::Main && has_begun {
                self.offer_back(game.clone(), gettext("Game replaced"));
            }
            self.saved
                .stored
                .entry(slot)
                .or_insert_with(|| game.clone());
            self.saved.kept.entry(slot).or_insert(game);
        }
    }

    pub(super) fn save_games(&mut self) {
        let in_play = match &self.upcoming {
            Some(Upcoming::Resumed(game)) => Some(SavedGame::clone(game)),
            _ => self
                .current()
                .and_then(|current| current.unfinished(self.now.instant)),
        };
        let own_slot = in_play.as_ref().and_then(slot_of);
        let is_played = in_play
            .as_ref()
            .is_some_and(|game| !game.progress.is_untouched());
        let is_ticking = self
            .current()
            .is_some_and(|current| current.game.is_clock_running());
        let saved = &mut self.saved;
        if let Some(slot) = own_slot.filter(|_| is_played) {
            saved.kept.remove(&slot);
        }
        let slots: BTreeSet<_> = saved
            .stored
            .keys()
            .chain(saved.kept.keys())
            .copied()
            .chain(own_slot)
            .collect();
        let mut changes = Vec::new();
        for slot in slots {
            let game = saved
                .kept
                .get(&slot)
                .or(in_play.as_ref().filter(|_| own_slot == Some(slot)));
            let is_safe =
                saved.is_store_read || game.is_none_or(|game| !game.progress.is_untouched());
            let stored = saved.stored.get(&slot);
            let is_stored = game == stored
                || is_ticking
                    && stored
                        .zip(game)
                        .is_some_and(|(stored, game)| is_as_good(stored, game));
            if is_safe && !is_stored {
                changes.push(Change::Save(slot, game.cloned()));
                match game {
                    Some(game) => saved.stored.insert(slot, game.clone()),
                    None => saved.stored.remove(&slot),
                };
            }
        }
        changes.into_iter().for_each(|change| self.store(change));
    }
}
