//! Reviewing a record, or playing its deal again.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::RecordsWindow;
use crate::app::play::Command;
use crate::app::tiles::TileSet;
use crate::game::record::SavedGame;
use crate::i18n::gettext;
use crate::pack::artwork::Artwork;
use crate::ui::dialogs::review::ReviewWindow;
use crate::ui::widgets::present_over;

impl RecordsWindow {
    pub(super) async fn with_game(&self, id: i64, act: fn(&Self, SavedGame)) {
        let reading = self
            .app()
            .services
            .store()
            .read(move |database| database.record(id));
        match reading.await.flatten() {
            Some(record) => act(self, record.game),
            None => self.toast(&gettext("This record cannot be replayed")),
        }
    }

    pub(super) fn play_again(&self, game: SavedGame) {
        self.close();
        self.app().send(Command::PlayAgain(game));
    }

    /// With Numbers, if its pack has gone.
    pub(super) fn review(&self, game: SavedGame) {
        let (pack, frame) = (
            self.app().play().pack_with_id(&game.pack.id).cloned(),
            game.frame,
        );
        let show = clone!(
            #[weak(rename_to = window)]
            self,
            move |artwork: Option<Artwork>| {
                let (settings, size) = (
                    window.app().play().settings().clone(),
                    game.progress.deal.size(),
                );
                let tiles = match artwork {
                    Some(artwork) => TileSet::new(&artwork, size, frame, settings.colours),
                    None => TileSet::numbered(size, settings.colours),
                };
                if window.is_visible() {
                    present_over(
                        window.upcast_ref(),
                        &ReviewWindow::new(game.progress, Rc::new(tiles), &settings),
                    );
                }
            }
        );
        match pack {
            Some(pack) => {
                let loading = self
                    .app()
                    .pictures
                    .artwork(&pack, frame.zoom(), move |loaded| show(loaded.ok()));
                self.imp().loading.replace(Some(loading));
            }
            None => show(None),
        }
    }
}
