//! Putting a game on the board, and taking one off.

use std::rc::Rc;

use super::artwork::ArtworkRequest;
use super::hints::Hints;
use super::ways::{self, Leaving};
use super::{Command, Cue, CurrentGame, GameId, Play, Topic};
use crate::app::tiles::TileSet;
use crate::board::deal::{Dealer, Shuffle};
use crate::board::{Frame, Size};
use crate::game::record::SavedGame;
use crate::game::{Game, Progress, Provenance};
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::store::settings::Switch;

pub enum Upcoming {
    /// With the pack of this ID, or else the selected one.
    New(Option<String>, NewGame),
    /// With Numbers, if its pack has gone or its picture is broken.
    Resumed(Box<SavedGame>),
}

pub enum NewGame {
    /// Dealt at the last moment, because the pack says which tile is held back.
    Deal {
        size: Size,
        shuffle: Shuffle,
        seed: Option<u64>,
    },
    Ready(Box<Progress>, Option<Frame>),
}

impl Play {
    /// Whether a game has been asked for and waits for its picture.
    pub fn is_starting(&self) -> bool {
        self.upcoming.is_some()
    }

    pub(super) fn deal(&mut self) {
        let (size, shuffle) = (self.settings.size, self.settings.shuffle);
        self.start(
            None,
            NewGame::Deal {
                size,
                shuffle,
                seed: None,
            },
        );
    }

    pub(super) fn restart(&mut self) {
        if let Some(last) = self.last_deal.clone() {
            let (mode, pack) = match ways::of(last.mode).prescribed_pack(self) {
                Some(pack) => (last.mode, Some(pack)),
                None => (self.mode(), None),
            };
            self.start(
                pack,
                NewGame::Ready(Box::new(Progress { mode, ..last }), None),
            );
        }
    }

    pub(super) fn play_again(&mut self, game: SavedGame) {
        let progress = Progress {
            mode: self.mode(),
            ..repeated(&game.progress)
        };
        self.start(
            Some(game.pack.id),
            NewGame::Ready(Box::new(progress), Some(game.frame)),
        );
    }

    /// The game under way goes on until the new one's picture is ready.
    pub(super) fn start(&mut self, pack: Option<String>, game: NewGame) {
        self.drop_upcoming(Leaving::Replaced);
        self.upcoming = Some(Upcoming::New(pack, game));
    }

    /// From now on it is the player's game, whatever happens while its picture loads.
    pub(super) fn start_resumed(&mut self, game: SavedGame) {
        self.clear_board(Leaving::to(game.progress.mode));
        self.upcoming = Some(Upcoming::Resumed(Box::new(game)));
    }

    pub(super) fn clear_board(&mut self, leaving: Leaving) {
        self.drop_upcoming(leaving);
        self.stopped_at = Default::default();
        if let Some(game) = self
            .current
            .take()
            .and_then(|current| current.unfinished(self.now.instant))
        {
            self.charge_originals(&game.progress);
            ways::of(game.progress.mode).leave(self, game, leaving);
        }
    }

    fn drop_upcoming(&mut self, leaving: Leaving) {
        if let Some(Upcoming::Resumed(game)) = self.upcoming.take() {
            ways::of(game.progress.mode).leave(self, *game, leaving);
        }
    }

    pub(super) fn begin_upcoming(&mut self) {
        let Some((mut pack, frame)) = self.upcoming_pack() else {
            return;
        };
        let Some(loaded) = self.artwork(ArtworkRequest::new(&pack, frame)) else {
            return;
        };
        let Some(upcoming) = self.upcoming.take() else {
            return;
        };
        let problem = loaded.as_ref().err().cloned();
        match (upcoming, loaded) {
            (Upcoming::New(_, game), Ok(artwork)) => {
                let progress = self.progress_of(game, &pack);
                self.begin(pack, frame, artwork, progress);
            }
            (Upcoming::New(..), Err(_)) => {}
            (Upcoming::Resumed(game), loaded) => {
                if loaded.is_err() {
                    pack = self.packs.numbers().clone();
                }
                let artwork = loaded.unwrap_or(Artwork::Numbers(Default::default()));
                self.begin(pack, frame, artwork, game.progress);
            }
        }
        if let Some(problem) = problem {
            self.forget_artwork();
            self.dispatch(Command::refusal(&problem));
        }
    }

    /// `None` while the pack may yet be found.
    fn upcoming_pack(&self) -> Option<(Rc<Pack>, Frame)> {
        let (id, frame) = match self.upcoming.as_ref()? {
            Upcoming::New(id, NewGame::Deal { .. }) => (id.as_ref(), None),
            Upcoming::New(id, NewGame::Ready(_, frame)) => (id.as_ref(), *frame),
            Upcoming::Resumed(game) => (Some(&game.pack.id), Some(game.frame)),
        };
        let pack = match id {
            Some(id) => self
                .packs
                .with_id(id)
                .or(self.packs.is_searched.then(|| self.packs.numbers()))?,
            None => {
                let own = self.game_under_way().map(|current| &current.pack);
                let chosen = own
                    .filter(|pack| pack.id == self.settings.pack)
                    .or(self.chosen_pack())?;
                self.packs.with_id(&chosen.id).unwrap_or(chosen)
            }
        };
        Some((pack.clone(), frame.unwrap_or(pack.frame)))
    }

    fn progress_of(&mut self, game: NewGame, pack: &Pack) -> Progress {
        let (size, shuffle, seed) = match game {
            NewGame::Ready(progress, _) => return *progress,
            NewGame::Deal {
                size,
                shuffle,
                seed,
            } => (size, shuffle.at(size), seed),
        };
        let (deal, provenance) = match seed {
            // A seed gives the same deal whatever the preferences.
            Some(seed) => (
                Dealer::seeded(seed).deal(size, pack.missing(size, false), shuffle),
                Provenance::Given,
            ),
            None => {
                let missing = pack.missing(size, self.is_on(Switch::HoldLastTile));
                (self.dealer.deal(size, missing, shuffle), Provenance::Dealt)
            }
        };
        Progress {
            shuffle,
            mode: self.mode(),
            ..Progress::new(deal, provenance)
        }
    }

    fn begin(&mut self, pack: Rc<Pack>, frame: Frame, artwork: Artwork, progress: Progress) {
        let size = progress.deal.size();
        // Tiles that have been drawn once are ready for the very next frame.
        let same_tiles = self.current().filter(|earlier| {
            earlier.request() == ArtworkRequest::new(&pack, frame)
                && (earlier.frame, earlier.game.board().size()) == (frame, size)
        });
        let tiles = same_tiles.map_or_else(
            || Rc::new(TileSet::new(&artwork, size, frame, self.settings.colours)),
            |earlier| earlier.tiles.clone(),
        );
        let Some(mut game) =
            Game::start(progress.clone(), |home| tiles.image(home), self.now.instant)
        else {
            return;
        };
        let way = ways::of(progress.mode);
        if way.rules().clock_waits {
            game.wait_for_first_move();
        }
        let is_restart = progress.is_fresh()
            && self
                .last_deal
                .as_ref()
                .is_some_and(|last| last.deal == progress.deal);
        self.clear_board(match Leaving::to(progress.mode) {
            Leaving::Replaced if is_restart => Leaving::Restarted,
            leaving => leaving,
        });
        way.begin(self, &progress);
        self.dismiss(Topic::Refused);
        if way.prescribed_pack(self).is_none() {
            self.settings.pack = pack.id.clone();
            self.settings.size = size;
        }
        self.last_deal = Some(repeated(&progress));
        self.last_game = GameId(self.last_game.0 + 1);
        self.current = Some(CurrentGame {
            game,
            tiles,
            pack,
            frame,
            artwork,
            is_peeking: false,
            hints: Hints::default(),
            teaching: None,
            outcome: None,
        });
        self.cue(Cue::Began);
    }

    pub(super) fn quit(&mut self) {
        self.has_quit = true;
        self.launch = None;
        self.clear_board(Leaving::SetAside);
        self.finish_removal_on_quitting();
        self.dismiss_all();
    }
}

/// The same deal, with the clock and the count at zero.
fn repeated(progress: &Progress) -> Progress {
    Progress {
        shuffle: progress.shuffle,
        mode: progress.mode,
        ..Progress::new(progress.deal, Provenance::Repeated)
    }
}
