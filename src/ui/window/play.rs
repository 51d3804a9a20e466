//! Starting, pausing and stopping a game.

use std::rc::Rc;
use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::coaching::Help;
use super::{Session, Window};
use crate::board::Size;
use crate::board::deal::Dealer;
use crate::game::Provenance;
use crate::game::record::PackName;
use crate::game::{Game, Phase, Progress};
use crate::i18n::gettext;
use crate::launch::Start;
use crate::pack::Pack;
use crate::store::settings::Switch;

use crate::ui::face::Face;
use crate::ui::notices::Topic;

use crate::ui::speech::announce;
use crate::ui::stopwatch::Stopwatch;

use crate::messages;
use crate::ui::keys;

/// On X11 the window's own menu takes the focus from it, and hands it back a moment after closing.
const LEAVING: Duration = Duration::from_millis(200);

impl Window {
    pub(super) fn set_up_play(&self) {
        self.imp().board.connect_input(clone!(
            #[weak(rename_to = window)]
            self,
            move |input| window.handle_input(input)
        ));
        self.connect_is_active_notify(|window| {
            if !window.is_active() {
                glib::timeout_add_local_once(
                    LEAVING,
                    clone!(
                        #[weak]
                        window,
                        move || window.pause_if_left()
                    ),
                );
            }
        });
    }

    fn pause_if_left(&self) {
        let has_left = !self.is_active() && !keys::is_in_menu(self.upcast_ref());
        if has_left && self.profile().is_on(Switch::PauseOnLeave) {
            self.pause();
        }
    }

    pub(super) fn start_or_stop(&self) {
        if !self.is_under_way() {
            return self.deal();
        }
        let stopped_at = self.time_and_moves();
        self.discard(None);
        self.with_state(|state| {
            state.pending = None;
            state.stopped_at = stopped_at;
        });
        self.profile().store().save(None);
        self.follow_library();
    }

    pub(super) fn deal(&self) {
        let (pack, size) = (self.pack(), self.profile().settings().size);
        let deal =
            Dealer::unpredictable().deal(size, pack.missing, crate::board::deal::Shuffle::Full);
        self.begin(pack, Progress::new(deal, Provenance::Dealt));
    }

    pub(super) fn restart(&self) {
        if let Some(deal) = self.with_state(|state| state.last_deal) {
            self.begin(self.pack(), Progress::new(deal, Provenance::Given));
        }
    }

    pub(super) fn start_given(&self, pack: Rc<Pack>, size: Option<Size>, start: Start) {
        let size = size.unwrap_or(self.profile().settings().size);
        let deal = match start {
            Start::Seed(seed) => {
                Dealer::seeded(seed).deal(size, pack.missing, crate::board::deal::Shuffle::Full)
            }
            Start::Position(position) => position,
        };
        self.begin(pack, Progress::new(deal, Provenance::Given));
    }

    /// The game under way goes on until the new one's picture is ready.
    pub(super) fn begin(&self, pack: Rc<Pack>, progress: Progress) {
        self.select(pack);
        self.with_state(|state| state.pending = Some(progress));
        self.start_pending();
    }

    pub(super) fn start_pending(&self) {
        let artwork = self.imp().easel.artwork();
        let pending = self.with_state(|state| state.pending.take_if(|_| artwork.is_some()));
        let (Some(artwork), Some(progress)) = (artwork, pending) else {
            return self.refresh();
        };
        let artwork = match artwork {
            Ok(artwork) => artwork,
            Err(problem) => {
                // A game that has been played in must not be lost with its picture.
                if !progress.is_fresh() {
                    self.begin(self.library().numbers(), progress);
                }
                self.refresh();
                return self.refuse_for(&problem);
            }
        };
        let _stopwatch = Stopwatch::start("deal");
        let (deal, colours) = (progress.deal, self.profile().settings().colours);
        let face = |home| Face::tile(&artwork, deal.size(), home, colours);
        let Some(game) = Game::start(progress.clone(), face, Instant::now()) else {
            return self.refresh();
        };
        self.discard(Some(&progress));
        self.profile()
            .change_settings(|settings| settings.size = deal.size());
        self.with_state(|state| {
            let pack = PackName {
                id: state.pack.id.clone(),
                name: state.pack.name.clone(),
            };
            let help = Help::default();
            state.session = Some(Session {
                game,
                artwork,
                pack,
                help,
                outcome: None,
                par_search: None,
            });
            state.last_deal = Some(deal);
        });
        self.imp().notices.dismiss(Topic::Refused);
        if self.imp().stage.folded() {
            // It would be in the way, and the menu still has them.
            self.imp().notices.dismiss(Topic::PackProblems);
        }
        self.imp().stage.set_drawer_open(false);
        self.save();
        self.refresh();
        self.focus_home();
        // A second launch can start a game behind a dialog, where it cannot be played.
        let mut windows = gtk::Window::list_toplevels()
            .into_iter()
            .filter_map(|each| each.downcast::<gtk::Window>().ok());
        if windows.any(|window| window.is_visible() && window.is_modal()) {
            self.pause();
        }
    }

    pub(super) fn toggle_pause(&self) {
        if self.phase() == Some(Phase::Running) {
            announce(self, &gettext("Paused"));
            return self.pause();
        }
        self.with_session(|session| session.game.resume(Instant::now()));
        self.refresh();
        self.focus_home();
    }

    pub(super) fn pause(&self) {
        if self.phase() == Some(Phase::Running) {
            self.with_session(|session| session.game.pause(Instant::now()));
            self.save();
            self.refresh();
        }
    }

    pub(super) fn copy_position(&self) {
        if let Some(position) = self.position() {
            self.clipboard().set_text(&position.to_string());
            self.imp()
                .notices
                .post(Topic::Done, &gettext("Position copied"));
        }
    }

    pub(super) fn paste_position(&self) {
        let paste = clone!(
            #[weak(rename_to = window)]
            self,
            move |text: Result<Option<glib::GString>, _>| {
                match messages::play::playable_position(&text.ok().flatten().unwrap_or_default()) {
                    Ok(position) => {
                        window.start_given(window.pack(), None, Start::Position(position))
                    }
                    Err(reason) => window.refuse(&reason),
                }
            }
        );
        self.clipboard()
            .read_text_async(gio::Cancellable::NONE, paste);
    }
}
