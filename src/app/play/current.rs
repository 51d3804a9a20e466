//! The game on the board, with all that belongs to it alone.

use std::rc::Rc;
use std::time::Instant;

use super::artwork::ArtworkRequest;
use super::hints::Hints;
use super::ways::series_of;
use super::{Moment, Teaching, Win};
use crate::app::tiles::{Image, TileSet};
use crate::board::{Direction, Frame};
use crate::game::record::{GameId, Outcome, PackName, Record, SavedGame};
use crate::game::{Game, Mode, Phase, Progress};
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::pack::numbers::Colours;

/// It holds its own artwork, and so outlives its pack.
pub struct CurrentGame {
    /// From when it is in the history.
    pub id: Option<GameId>,
    /// As the history has it.
    pub(super) saved: Option<Progress>,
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
