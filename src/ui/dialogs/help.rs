//! How to Play and About.

use gtk::prelude::*;

use super::reading_window;
use crate::base::i18n::gettext;
use crate::base::resources::APP_ID;
use crate::ui::widgets::text_button;

pub fn how_to_play() -> adw::Window {
    let steps = [
        (
            "view-grid-symbolic",
            gettext("Pick a Picture"),
            gettext(
                "Choose a puzzle and a size, then press Start. One tile is held back and the rest are shuffled.",
            ),
        ),
        (
            "input-mouse-symbolic",
            gettext("Slide the Tiles Home"),
            gettext(
                "Click, tap or drag a tile beside the gap. The arrow keys move a tile that way. Hold V to peek at the picture.",
            ),
        ),
        (
            "quinze-hint-symbolic",
            gettext("Work from the Edge"),
            gettext(
                "Finish the row or column farthest from the missing tile, then leave it alone. If you are stuck, press Teach Me, or H for a hint.",
            ),
        ),
        (
            "quinze-trophy-symbolic",
            gettext("Beat the Clock"),
            gettext(
                "Records keeps your games. If you solve a new deal without help, your time is compared with your others.",
            ),
        ),
        (
            "folder-pictures-symbolic",
            gettext("Play Your Own Pictures"),
            gettext(
                "Drop a photo, a folder or a .zip file on the window, or press + in the gallery.",
            ),
        ),
    ];

    let (title, lessons) = (
        gettext("How to Play"),
        text_button(&gettext("Learn to Solve")),
    );
    lessons.set_action_name(Some("win.learn"));
    lessons.set_css_classes(&["pill", "suggested-action"]);
    lessons.set_halign(gtk::Align::Center);
    reading_window::new(
        &title,
        &[reading_window::paragraphs(&title, steps), lessons.upcast()],
    )
}

pub fn about() -> adw::AboutWindow {
    let about = adw::AboutWindow::builder()
        .application_name("Quinze")
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(gettext("The Quinze contributors"))
        .license_type(gtk::License::MitX11)
        // Translators: your names, one a line.
        .translator_credits(gettext("translator-credits"))
        .build();
    about.add_legal_section(
        &gettext("Pictures and Sounds"),
        None,
        gtk::License::Custom,
        Some("CC0-1.0"),
    );
    let jpeg = gettext("This software is based in part on the work of the Independent JPEG Group.");
    about.add_legal_section(
        "jpeg-encoder",
        None,
        gtk::License::Custom,
        Some(&glib::markup_escape_text(&jpeg)),
    );
    about
}
