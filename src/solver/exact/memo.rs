//! Values that are built once and kept for the life of the process.

use std::sync::{Mutex, OnceLock, PoisonError};

pub struct Memo<Key, Value: 'static>(Mutex<Vec<(Key, &'static OnceLock<Value>)>>);

impl<Key: PartialEq, Value> Memo<Key, Value> {
    pub const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    /// Where the value for `key` is kept. Building one value does not hold up the others.
    pub fn slot(&self, key: Key) -> &'static OnceLock<Value> {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, slot)) = slots.iter().find(|(known, _)| *known == key) {
            return slot;
        }
        let slot = &*Box::leak(Box::default());
        slots.push((key, slot));
        slot
    }
}
