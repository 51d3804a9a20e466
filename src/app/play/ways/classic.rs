//! The ordinary game. One is kept saved, and whatever discards it can be undone.

use super::{Leaving, Way};
use crate::app::play::Play;
use crate::game::Progress;
use crate::game::record::SavedGame;
use crate::i18n::gettext;
use crate::store::Slot;

pub struct Classic;

impl Way for Classic {
    fn slot(&self) -> Option<Slot> {
        Some(Slot::Main)
    }

    fn begin(&self, play: &mut Play, _: &Progress) {
        play.offer_displaced(Slot::Main, gettext("Game replaced"));
    }

    fn leave(&self, play: &mut Play, game: SavedGame, leaving: Leaving) {
        let (kept, is_played) = (&mut play.saved.kept, !game.progress.is_untouched());
        let is_kept = match leaving {
            Leaving::Stopped => false,
            Leaving::Restarted | Leaving::Replaced => is_played,
            Leaving::SetAside => is_played || !kept.contains_key(&Slot::Main),
        };
        if is_kept {
            kept.insert(Slot::Main, game.clone());
        }
        match leaving {
            Leaving::Stopped => play.offer_back(game, gettext("Game stopped")),
            Leaving::Restarted => play.offer_back(game, gettext("Game restarted")),
            Leaving::Replaced => play.offer_back(game, gettext("Game replaced")),
            Leaving::SetAside => {}
        }
    }
}
