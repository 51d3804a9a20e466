//! What a key means in a layout that has no Latin letters.

use gtk::gdk::{self, Key};
use gtk::prelude::*;

/// The rows of a US keyboard, each from its first key's code: evdev's plus 8.
const US_ROWS: [(u32, &str); 4] = [
    (10, "1234567890-="),
    (24, "qwertyuiop[]"),
    (38, "asdfghjkl;'"),
    (52, "zxcvbnm,./"),
];

/// In lower case. In a layout such as Russian, it is the key in the same place of the player's
/// Latin layout, or of the US one if they have none.
pub fn meaning(event: &gdk::KeyEvent) -> Key {
    let foreign = event
        .display()
        .filter(|display| !latin_layouts(display).contains(&event.layout()));
    let latin = foreign.and_then(|display| at_place(&display, event.keycode()));
    latin.unwrap_or(event.keyval().to_lower())
}

/// The Latin meaning of a letter, digit or sign by its place.
pub fn at_place(display: &gdk::Display, keycode: u32) -> Option<Key> {
    let in_row = |(first, row): (u32, &str)| row.chars().nth(keycode.checked_sub(first)? as usize);
    let american = US_ROWS.into_iter().find_map(in_row)?;
    let layouts = latin_layouts(display);
    let is_latin =
        |place: &gdk::KeymapKey| place.level() == 0 && layouts.contains(&(place.group() as u32));
    let own = display
        .map_keycode(keycode)
        .into_iter()
        .flatten()
        .find(|(place, _)| is_latin(place));
    // SAFETY: the value of a key of ASCII is that character's code.
    let american = unsafe { glib::translate::from_glib(u32::from(american)) };
    Some(own.map_or(american, |(_, key)| key))
}

/// Whether the key has this value in any layout, with any modifier.
pub fn has_value(event: &gdk::KeyEvent, value: Key) -> bool {
    let values = event
        .display()
        .and_then(|display| display.map_keycode(event.keycode()));
    values.into_iter().flatten().any(|(_, each)| each == value)
}

fn latin_layouts(display: &gdk::Display) -> Vec<u32> {
    let places = display.map_keyval(Key::a).into_iter().flatten();
    places.map(|place| place.group() as u32).collect()
}
