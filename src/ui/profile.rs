//! What the windows of one player share: the settings, the stored games and the sound.

use std::cell::{Ref, RefCell};
use std::collections::HashSet;
use std::mem::discriminant;
use std::rc::Rc;

use super::sound::{Effect, Speaker};
use crate::places::Places;
use crate::store;
use crate::store::Error::{CannotRead, CannotSave};
use crate::store::settings::{Settings, Switch};
use crate::store::worker::StoreWorker;

pub struct Profile {
    pub places: Places,
    settings: RefCell<Settings>,
    store: RefCell<StoreWorker>,
    errors: async_channel::Receiver<store::Error>,
    speaker: Speaker,
}

impl Profile {
    pub fn open(places: Places) -> Rc<Self> {
        let (store, errors) = StoreWorker::start(&places.games);
        let settings = Settings::load(&places.settings).unwrap_or_else(|error| {
            store.tell(|_| Err(error));
            Settings::default()
        });
        let (settings, store) = (RefCell::new(settings), RefCell::new(store));
        Rc::new(Self {
            places,
            settings,
            store,
            errors,
            speaker: Speaker::default(),
        })
    }

    pub fn settings(&self) -> Ref<'_, Settings> {
        self.settings.borrow()
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.settings().is_on(switch)
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        let earlier = self.settings().clone();
        change(&mut self.settings.borrow_mut());
        let (settings, path) = (self.settings().clone(), self.places.settings.clone());
        if settings != earlier {
            self.store().tell(move |_| settings.save(&earlier, &path));
        }
    }

    pub fn store(&self) -> Ref<'_, StoreWorker> {
        self.store.borrow()
    }

    pub fn play(&self, effect: Effect) {
        if self.is_on(Switch::Sound) {
            self.speaker.play(effect);
        }
    }

    /// Each kind of trouble is told once. Trouble with the settings never hides trouble with the
    /// games, which matters more.
    pub fn on_trouble(&self, tell: impl Fn(&store::Error) + 'static) {
        let (errors, settings) = (self.errors.clone(), self.places.settings.clone());
        glib::spawn_future_local(async move {
            let mut told = HashSet::new();
            while let Ok(error) = errors.recv().await {
                let is_minor = matches!(&error, CannotRead { path, .. } | CannotSave { path, .. } if *path == settings);
                let kind = discriminant(&error);
                if !told.contains(&(kind, false)) && told.insert((kind, is_minor)) {
                    tell(&error);
                }
            }
        });
    }

    /// Returns once everything is on the disk.
    pub fn finish(&self) {
        self.store.borrow_mut().finish();
    }
}
