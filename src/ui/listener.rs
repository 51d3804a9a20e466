//! How a widget tells its owner something that a GObject signal could not carry.

use std::cell::OnceCell;

pub struct Listener<Event>(OnceCell<Box<dyn Fn(Event)>>);

impl<Event> Default for Listener<Event> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<Event> Listener<Event> {
    pub fn set(&self, listen: impl Fn(Event) + 'static) {
        self.0.get_or_init(|| Box::new(listen));
    }

    pub fn tell(&self, event: Event) {
        if let Some(listen) = self.0.get() {
            listen(event);
        }
    }
}
