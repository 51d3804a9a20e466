//! Saving the game under way, resuming it, and offering back one that is discarded.

use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{Session, Window};
use crate::game::record::SavedGame;
use crate::game::{Phase, Progress};
use crate::i18n::gettext;
use crate::store::database::Database;
use crate::store::settings::Switch;
use crate::ui::notices::Topic;
use crate::{messages, store};

impl Session {
    pub(super) fn to_saved(&self) -> SavedGame {
        SavedGame {
            pack: self.pack.clone(),
            frame: Default::default(),
            progress: self.game.progress(Instant::now()),
        }
    }

    fn unfinished(&self) -> Option<SavedGame> {
        (self.game.phase() != Phase::Solved).then(|| self.to_saved())
    }
}

impl Window {
    pub(super) fn set_up_saving(&self) {
        let notices = self.imp().notices.get();
        self.profile().on_trouble(clone!(
            #[weak]
            notices,
            move |error| {
                let topic = if matches!(error, store::Error::CannotSave { .. }) {
                    Topic::CannotSave
                } else {
                    Topic::Storage
                };
                notices.post(topic, &messages::store_error(error));
            }
        ));
        let saved = self.profile().store().run(Database::saved_game);
        let window = self.downgrade();
        glib::spawn_future_local(async move {
            let (Some(Some(saved)), Some(window)) = (saved.await, window.upgrade()) else {
                return;
            };
            if window.with_state(|state| state.last_deal.is_some()) {
                // A game from the command line has started in the meantime.
                window.offer_back(saved, &gettext("Game replaced"));
            } else {
                window.with_state(|state| state.saved = Some(saved));
                window.refresh();
                window.focus_home();
            }
        });
    }

    pub(super) fn save(&self) {
        if let Some(game) = self.with_session(|session| session.unfinished()).flatten() {
            self.profile().store().save(Some(game));
        }
    }

    pub(super) fn resume_saved(&self) {
        if let Some(saved) = self.with_state(|state| state.saved.clone()) {
            self.resume(saved);
        }
    }

    /// With Numbers, if its pack has gone.
    pub(super) fn resume(&self, game: SavedGame) {
        glib::spawn_future_local(clone!(
            #[strong(rename_to = window)]
            self,
            async move {
                let found = window.library().look_up(&game.pack.id).await;
                let pack = found.filter(|pack| pack.id == game.pack.id);
                window.begin(
                    pack.unwrap_or_else(|| window.library().numbers()),
                    game.progress,
                );
            }
        ));
    }

    /// Clears the board. An unfinished or a saved game can be had back from a notice.
    pub(super) fn discard(&self, successor: Option<&Progress>) {
        self.imp().coach.follow(None);
        let discarded = self.with_state(|state| {
            let unfinished = state
                .session
                .take()
                .and_then(|session| session.unfinished());
            unfinished.or(state.saved.take())
        });
        let Some(game) = discarded.filter(|game| Some(&game.progress) != successor) else {
            return;
        };
        let is_resuming = successor.is_some_and(|progress| !progress.is_fresh());
        // An untouched deal must not be mistaken for a game that was played in.
        let has_rival = is_resuming || self.imp().notices.is_showing(Topic::DiscardedGame);
        if !game.progress.moves.is_empty() || !has_rival {
            let message = match successor {
                None => gettext("Game stopped"),
                Some(next) if next.is_fresh() && next.deal == game.progress.deal => {
                    gettext("Game restarted")
                }
                Some(_) => gettext("Game replaced"),
            };
            self.offer_back(game, &message);
        }
    }

    fn offer_back(&self, game: SavedGame, message: &str) {
        let topic = if game.progress.moves.is_empty() {
            Topic::DiscardedDeal
        } else {
            Topic::DiscardedGame
        };
        self.imp().notices.dismiss(Topic::DiscardedDeal);
        let undo = clone!(
            #[weak(rename_to = window)]
            self,
            move || window.resume(game.clone())
        );
        self.imp()
            .notices
            .offer(topic, message, &gettext("Undo"), undo);
    }

    /// When the window closes.
    pub(super) fn save_and_stop(&self) {
        self.pause();
        self.with_state(|state| {
            state.session = None;
            state.pending = None;
        });
        self.imp().coach.follow(None);
        self.profile().change_settings(|settings| {
            settings.window = self.default_size();
            settings.set(Switch::Maximized, self.is_maximized());
        });
    }
}
