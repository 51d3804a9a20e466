//! Reviewing a game, playing its deal again, or continuing it.

use adw::prelude::*;

use super::RecordsWindow;
use crate::app::play::Command;
use crate::base::i18n::gettext;
use crate::game::record::{GameId, SavedGame};
use crate::ui::dialogs::review::ReviewWindow;

impl RecordsWindow {
    pub(super) async fn with_game(&self, id: GameId, act: fn(&Self, SavedGame)) {
        match self.app().records(vec![id]).await.pop() {
            Some(record) => act(self, record.game),
            None => self.refuse(),
        }
    }

    pub(super) fn play_again(&self, game: SavedGame) {
        self.close();
        self.app().send(Command::PlayAgain(game));
    }

    pub(super) fn review(&self, game: SavedGame) {
        ReviewWindow::open(self.upcast_ref(), self.app(), game);
    }

    pub(super) fn continue_game(&self, id: GameId) {
        if self.app().play().history().unfinished_game(id).is_none() {
            return self.refuse();
        }
        self.close();
        self.app().send(Command::Continue(id));
    }

    fn refuse(&self) {
        self.toast(&gettext("This record cannot be replayed"));
    }
}
