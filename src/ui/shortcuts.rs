//! The Keyboard Shortcuts window. GTK's own fits no narrow screen and is mute to a screen reader.

use adw::prelude::*;

use super::reading_window;
use crate::i18n::{gettext, pgettext};

pub fn window() -> adw::Window {
    let sections = [
        section(
            &pgettext("shortcut", "Tiles"),
            &[
                (pgettext("shortcut", "Slide up"), "Up w"),
                (pgettext("shortcut", "Slide left"), "Left a"),
                (pgettext("shortcut", "Slide down"), "Down s"),
                (pgettext("shortcut", "Slide right"), "Right d"),
                (
                    pgettext("shortcut", "Move the focus over the board"),
                    "<Control>Left...Down",
                ),
                (
                    pgettext("shortcut", "Slide the focused tile"),
                    "Return space",
                ),
                (pgettext("shortcut", "Undo"), "<Control>z"),
                (pgettext("shortcut", "Redo"), "<Shift><Control>z"),
                (pgettext("shortcut", "Show a hint, or play it"), "h"),
            ],
        ),
        section(
            &pgettext("shortcut", "Game"),
            &[
                (pgettext("shortcut", "New deal"), "<Control>n"),
                (pgettext("shortcut", "The same deal again"), "<Control>r"),
                (pgettext("shortcut", "Pause or resume"), "p"),
                (pgettext("shortcut", "Copy the position"), "<Control>c"),
                (pgettext("shortcut", "Play a pasted position"), "<Control>v"),
                (pgettext("shortcut", "Add a puzzle"), "<Control>o"),
            ],
        ),
        section(
            &pgettext("shortcut", "General"),
            &[
                (pgettext("shortcut", "Main menu"), "F10"),
                (pgettext("shortcut", "Preferences"), "<Control>comma"),
                (
                    pgettext("shortcut", "Keyboard shortcuts"),
                    "<Control>question",
                ),
                (pgettext("shortcut", "How to play"), "F1"),
                (pgettext("shortcut", "Close the window"), "<Control>w"),
                (pgettext("shortcut", "Quit"), "<Control>q"),
            ],
        ),
    ];
    reading_window::new(&gettext("Keyboard Shortcuts"), &sections)
}

/// Each shortcut is what it does, and its keys as `GtkShortcutLabel` takes them.
fn section(title: &str, shortcuts: &[(String, &str)]) -> gtk::Widget {
    let group = adw::PreferencesGroup::builder()
        .title(glib::markup_escape_text(title))
        .build();
    for (title, keys) in shortcuts {
        let row = reading_window::row(title, &spoken(keys));
        let label = gtk::ShortcutLabel::new(keys);
        label.set_valign(gtk::Align::Center);
        // Mirrored, a modifier would come after its key.
        label.set_direction(gtk::TextDirection::Ltr);
        row.add_suffix(&label);
        group.add(&row);
    }
    group.upcast()
}

fn spoken(keys: &str) -> String {
    let label = |(key, modifiers)| gtk::accelerator_get_label(key, modifiers);
    let range = |range: &str| {
        let ends: Vec<_> = range
            .split("...")
            .filter_map(gtk::accelerator_parse)
            .map(label)
            .collect();
        ends.join(" … ")
    };
    crate::messages::list(keys.split(' ').map(range))
}
