//! What every way into the game needs: the stored games, the sound and the randomness.

use std::cell::{Ref, RefCell};
use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use super::sound::SoundPlayer;
use crate::board::deal::Dealer;
use crate::places::Places;
use crate::store;
use crate::store::Error::{CannotRead, CannotSave};
use crate::store::settings::Settings;
use crate::store::worker::StoreWorker;

pub struct Services {
    pub places: Places,
    pub sounds: SoundPlayer,
    dealer: RefCell<Dealer>,
    store: RefCell<StoreWorker>,
    errors: async_channel::Receiver<store::Error>,
}

impl Services {
    pub fn start(places: Places, dealer: Dealer) -> Rc<Self> {
        let (store, errors) = StoreWorker::start(&places.games);
        Rc::new(Self {
            places,
            sounds: SoundPlayer::default(),
            dealer: RefCell::new(dealer),
            store: RefCell::new(store),
            errors,
        })
    }

    /// What is wrong with them is told as any other trouble is.
    pub fn load_settings(&self) -> Settings {
        let (settings, errors) = Settings::load(&self.places.settings);
        for error in errors {
            self.store().report(error);
        }
        settings
    }

    pub fn dealer(&self) -> Dealer {
        self.dealer.borrow_mut().fork()
    }

    pub fn store(&self) -> Ref<'_, StoreWorker> {
        self.store.borrow()
    }

    /// A file that cannot be read or written is told of once, however often it is tried. Trouble
    /// with the settings never hides trouble with the games, which matters more.
    pub fn on_trouble(&self, tell: impl Fn(store::Error) + 'static) {
        let (errors, settings) = (self.errors.clone(), self.places.settings.clone());
        glib::spawn_future_local(async move {
            let (mut kinds, mut others) = (HashSet::new(), Vec::new());
            while let Ok(error) = errors.recv().await {
                let kind = discriminant(&error);
                let is_new = match &error {
                    CannotRead { path, .. } | CannotSave { path, .. } => {
                        !kinds.contains(&(kind, false)) && kinds.insert((kind, *path == settings))
                    }
                    _ => !others.contains(&error),
                };
                if is_new {
                    others.push(error.clone());
                    tell(error);
                }
            }
        });
    }

    /// Returns once everything is on the disk.
    pub fn finish(&self) {
        self.store.borrow_mut().finish();
    }
}
