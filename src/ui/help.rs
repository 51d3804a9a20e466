//! How to Play and About.

use super::reading_window;
use super::widgets::present_over;
use crate::i18n::gettext;
use crate::resources::APP_ID;

pub fn how_to_play(parent: &gtk::Window) {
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
                "Click or tap a tile beside the gap, or swipe. The arrow keys and W, A, S and D move a tile that way.",
            ),
        ),
        (
            "quinze-hint-symbolic",
            gettext("Work from the Edge"),
            gettext(
                "Finish the row or column farthest from the missing tile, then leave it alone. If you are stuck, press H for a hint.",
            ),
        ),
        (
            "quinze-trophy-symbolic",
            gettext("Beat the Clock"),
            gettext("A fresh deal that you solve without help is ranked in Records."),
        ),
        (
            "folder-pictures-symbolic",
            gettext("Play Your Own Pictures"),
            gettext("Drop a photo, a folder or a .zip file on the window."),
        ),
    ];

    present_over(
        parent,
        &reading_window::with_paragraphs(&gettext("How to Play"), steps),
    );
}

pub fn about(parent: &gtk::Window) {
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
    present_over(parent, &about);
}
