//! Opening the other windows.

use adw::prelude::*;
use glib::clone;

use super::Window;
use crate::game::Progress;
use crate::game::Provenance;
use crate::game::record::SavedGame;
use crate::pack::artwork::Artwork;
use crate::ui::face::Face;
use crate::ui::guided::GuidedWindow;
use crate::ui::preferences;
use crate::ui::records::{RecordsWindow, Request};
use crate::ui::review::ReviewWindow;
use crate::ui::widgets::present_over;

impl Window {
    pub(super) fn show_guided(&self) {
        self.pause();
        self.present_dialog(&GuidedWindow::new(self.profile().clone()));
    }

    pub(super) fn show_preferences(&self) {
        let apply = clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                let colours = window.profile().settings().colours;
                window.with_session(|session| {
                    let size = session.game.board().size();
                    session
                        .game
                        .repaint(|home| Face::tile(&session.artwork, size, home, colours));
                });
                window.refresh();
            }
        );
        self.present_dialog(&preferences::window(self.profile(), apply));
    }

    pub(super) fn show_records(&self) {
        let records = RecordsWindow::new(self.profile().clone());
        records.connect_request(clone!(
            #[weak(rename_to = window)]
            self,
            #[weak]
            records,
            move |request| match request {
                Request::Review(game) => window.review_record(records.upcast(), game),
                Request::PlayAgain(SavedGame {
                    pack,
                    frame,
                    progress,
                }) => {
                    records.close();
                    window.resume(SavedGame {
                        pack,
                        frame,
                        progress: Progress::new(progress.deal, Provenance::Given),
                    });
                }
            }
        ));
        self.present_dialog(&records);
    }

    pub(super) fn review_session(&self) {
        let game = self.with_session(|session| (session.to_saved(), session.artwork.clone()));
        if let Some((game, artwork)) = game {
            self.present_dialog(&ReviewWindow::new(
                game.progress,
                &artwork,
                &self.profile().settings(),
            ));
        }
    }

    /// With Numbers, if its pack has gone.
    fn review_record(&self, parent: gtk::Window, game: SavedGame) {
        let pack = self.library().find(&game.pack.id).as_deref().cloned();
        let settings = self.profile().settings().clone();
        glib::spawn_future_local(async move {
            let load = move || Artwork::load(&pack?, &gio::Cancellable::new()).ok();
            let artwork = gio::spawn_blocking(load)
                .await
                .ok()
                .flatten()
                .unwrap_or(Artwork::Numbers);
            if parent.is_visible() {
                present_over(
                    &parent,
                    &ReviewWindow::new(game.progress, &artwork, &settings),
                );
            }
        });
    }

    pub(super) fn present_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        present_over(self.upcast_ref(), dialog);
    }
}
