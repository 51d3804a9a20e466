//! A small window with a list to read.

use adw::prelude::*;

use super::keys;
use super::speech::{set_description, set_name};

/// Each row is an icon's name, a title and a text.
pub fn new<'a>(title: &str, rows: impl Iterator<Item = (&'a str, String, String)>) -> adw::Window {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .valign(gtk::Align::Start);
    let list = list.css_classes(["boxed-list", "reading"]).build();
    set_name(&list, title);
    for (icon, title, text) in rows {
        let row = adw::ActionRow::builder().use_markup(false).build();
        row.set_title(&title);
        row.set_subtitle(&text);
        row.add_prefix(
            &gtk::Image::builder()
                .icon_name(icon)
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
        );
        set_description(&row, &text);
        list.append(&row);
    }
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true);
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&adw::HeaderBar::builder().css_classes(["flat"]).build());
    content.append(
        &scroller
            .child(
                &gtk::Viewport::builder()
                    .scroll_to_focus(true)
                    .child(&list)
                    .build(),
            )
            .build(),
    );
    let window = adw::Window::builder()
        .title(title)
        .default_width(500)
        .default_height(540)
        .content(&content)
        .build();
    keys::close_on_escape(&window);
    window
}
