//! The game on the board, with all that belongs to it alone.

use std::rc::Rc;
use std::time::Instant;

use super::artwork::ArtworkRequest;
use super::hints::Hints;
use super::{Outcome, Teaching};
use crate::app::tiles::{Image, TileSet};
use crate::board::{Direction, Frame};
use crate::game::record::{PackName, SavedGame};
use crate::game::{Game, Phase};
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::pack::numbers::Colours;

/// It holds its own artwork, and so outlives its pack.
pub struct CurrentGame {
    pub game: Game<Rc<Image>>,
    pub tiles: Rc<TileSet>,
    pub pack: Rc<Pack>,
    pub frame: Frame,
    pub artwork: Artwork,
    pub is_peeking: bool,
    pub hints: Hints,
    pub teaching: Option<Teaching>,
    /// Of a game that has been won, until the player dismisses it.
    pub outcome: Option<Outcome>,
}

impl CurrentGame {
    pub fn to_saved(&self, now: Instant) -> SavedGame {
        SavedGame {
            pack: PackName {
                id: self.pack.id.clone(),
                name: self.pack.name.clone(),
            },
            frame: self.frame,
            progress: self.game.progress(now),
        }
    }

    pub(super) fn unfinished(&self, now: Instant) -> Option<SavedGame> {
        (self.game.phase() != Phase::Solved).then(|| self.to_saved(now))
    }

    /// The move that is marked as a hint.
    pub fn hint(&self) -> Option<Direction> {
        self.advice().filter(|_| self.hints.is_marked)
    }

    /// The next move of the step that is being taught, or else of the solver's plan.
    pub(super) fn advice(&self) -> Option<Direction> {
        match &self.teaching {
            Some(teaching) => teaching.teacher.moves().first().copied(),
            None => self.hints.plan.as_ref()?.next_move(),
        }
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
