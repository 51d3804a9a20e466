//! What every window needs: the store, the sound and the randomness.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::sound::SoundPlayer;
use crate::base::places::Places;
use crate::board::deal::Dealer;
use crate::store::worker::StoreWorker;

pub struct Services {
    pub places: Places,
    pub sounds: SoundPlayer,
    dealer: RefCell<Dealer>,
    store: RefCell<StoreWorker>,
}

impl Services {
    pub fn start(places: Places, dealer: Dealer) -> Rc<Self> {
        Rc::new(Self {
            store: RefCell::new(StoreWorker::start(&places.games, &places.settings)),
            places,
            sounds: SoundPlayer::default(),
            dealer: RefCell::new(dealer),
        })
    }

    pub fn dealer(&self) -> Dealer {
        self.dealer.borrow_mut().fork()
    }

    pub fn store(&self) -> Ref<'_, StoreWorker> {
        self.store.borrow()
    }

    /// Returns once the store has done all that it was asked.
    pub fn finish(&self) {
        self.store.borrow_mut().finish();
    }
}
