//! What a screen reader is told.

mod news;
mod workarounds;

use gtk::prelude::*;

pub use self::news::{announce, set_description};
pub use self::workarounds::{hush_icon, name_choice, name_items, name_menu, present};

/// GTK 4.8 does not take a tooltip for a name.
pub fn set_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

/// A screen reader hears nothing of a widget that takes the focus before it is on the screen.
pub fn focus_when_shown(widget: &impl IsA<gtk::Widget>) {
    widget.add_tick_callback(|widget, _| {
        if widget.is_mapped() {
            widget.grab_focus();
        }
        glib::ControlFlow::from(widget.is_visible() && !widget.is_mapped())
    });
}

/// Ends each line with a full stop, or it would be spoken as part of the next.
pub fn sentences(lines: impl IntoIterator<Item = String>) -> String {
    let ended = |line: String| {
        let stop = if line.ends_with(char::is_alphanumeric) {
            "."
        } else {
            ""
        };
        line + stop
    };
    lines.into_iter().map(ended).collect::<Vec<_>>().join("\n")
}
