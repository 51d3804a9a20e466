//! Putting a game on the board, and taking one off.

use std::rc::Rc;

use super::artwork::ArtworkRequest;
use super::hints::Hints;
use super::waiting::{LastGame, NewGame, Upcoming};
use super::ways::{Leaving, Rules};
use super::{Command, Cue, CurrentGame, Play, Topic};
use crate::app::tiles::TileSet;
use crate::board::Frame;
use crate::board::deal::Dealer;
use crate::game::record::{GameId, SavedGame};
use crate::game::{Game, Mode, Progress, Provenance};
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::store::settings::Switch;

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

    /// A game under way keeps its frame, and a daily puzzle its picture.
    pub(super) fn restart(&mut self) {
        let Some(last) = self.last.game().cloned() else {
            return;
        };
        let (mode, pack) = match last.progress.mode {
            mode @ Mode::Daily { .. } => (mode, Some(last.pack.id)),
            Mode::Speed
                if self.current.is_some()
                    && self
                        .chosen_pack()
                        .is_some_and(|pack| pack.id != last.pack.id) =>
            {
                (Mode::Speed, Some(last.pack.id))
            }
            _ => (self.mode(), None),
        };
        let frame = self.game_under_way().map(|current| current.frame);
        let progress = Progress {
            mode,
            ..repeated(&last.progress)
        };
        self.start(pack, NewGame::Ready(Box::new(progress), frame));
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
        self.upcoming = Some(Upcoming::New(pack, game));
    }

    pub(super) fn clear_board(&mut self, leaving: Leaving) {
        self.upcoming = None;
        self.last.set_readings(Default::default());
        self.put_away(leaving);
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
                self.begin(None, pack, frame, artwork, progress);
            }
            (Upcoming::New(..), Err(_)) => {}
            (Upcoming::Resumed(resumed), loaded) => {
                if loaded.is_err() {
                    pack = self.packs.numbers().clone();
                }
                let artwork = loaded.unwrap_or(Artwork::Numbers(Default::default()));
                self.begin(resumed.id, pack, frame, artwork, resumed.game.progress);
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
            Upcoming::Resumed(resumed) => (Some(&resumed.game.pack.id), Some(resumed.game.frame)),
        };
        let pack = match id {
            Some(id) => self
                .packs
                .with_id(id)
                .or(self.packs.is_searched().then(|| self.packs.numbers()))?,
            None => {
                let own = self.game_under_way().map(|current| &current.pack);
                let chosen = own
                    .filter(|pack| pack.id == self.settings.chosen_pack())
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

    fn begin(
        &mut self,
        id: Option<GameId>,
        pack: Rc<Pack>,
        frame: Frame,
        artwork: Artwork,
        progress: Progress,
    ) {
        let (size, frame) = (progress.deal.size(), artwork.settle(frame));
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
        if Rules::of(progress.mode).clock_waits {
            game.wait_for_first_move();
        }
        let is_repeat = id.is_none() && progress.provenance == Provenance::Repeated;
        let is_restart = is_repeat
            && self
                .last
                .game()
                .is_some_and(|last| last.progress.deal == progress.deal);
        self.clear_board(match Leaving::to(progress.mode) {
            Leaving::Replaced if is_restart => Leaving::Restarted,
            leaving => leaving,
        });
        self.offer_displaced(&progress, id);
        if is_repeat {
            self.make_practice(progress.deal);
        }
        self.dismiss(Topic::Refused);
        if self.challenge_of(&pack, &progress.deal).is_none() {
            self.withdraw_challenge();
        }
        if progress.daily().is_none() {
            self.settings.size = size;
        }
        if progress.mode == Mode::Classic {
            self.settings.pack = pack.id.clone();
        }
        let current = self.current.insert(CurrentGame {
            id,
            saved: None,
            game,
            tiles,
            pack,
            frame,
            artwork,
            is_peeking: false,
            hints: Hints::default(),
            teaching: None,
            win: None,
        });
        self.last = LastGame::begun(current.to_saved(self.now.instant));
        self.cue(Cue::Began);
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
