//! A small window with lists to read.

use adw::prelude::*;

use crate::ui::widgets::speech::{set_description, set_name};
use crate::ui::widgets::{keys, wrapping_label};

pub fn new(title: &str, sections: &[gtk::Widget]) -> adw::Window {
    let column = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(18)
        .css_classes(["reading"])
        .build();
    for section in sections {
        column.append(section);
    }
    let viewport = gtk::Viewport::builder()
        .scroll_to_focus(true)
        .child(&column)
        .build();
    let scroller = gtk::ScrolledWindow::builder()
        .hscrollbar_policy(gtk::PolicyType::Never)
        .vexpand(true)
        .child(&viewport)
        .build();
    let content = gtk::Box::new(gtk::Orientation::Vertical, 0);
    content.append(&adw::HeaderBar::builder().css_classes(["flat"]).build());
    content.append(&scroller);
    let window = adw::Window::builder()
        .title(title)
        .default_width(500)
        .default_height(600)
        .content(&content)
        .build();
    keys::close_on_escape(&window);
    window
}

/// Each paragraph is an icon's name, a title and a text.
pub fn paragraphs<'a>(
    title: &str,
    paragraphs: impl IntoIterator<Item = (&'a str, String, String)>,
) -> gtk::Widget {
    let list = gtk::ListBox::builder()
        .selection_mode(gtk::SelectionMode::None)
        .css_classes(["boxed-list", "paragraphs"])
        .build();
    set_name(&list, title);
    for (icon, title, text) in paragraphs {
        list.append(&paragraph(icon, &title, &text));
    }
    list.upcast()
}

/// In a grid: a box lets lines of mixed scripts run past its edge in GTK 4.8.
fn paragraph(icon: &str, title: &str, text: &str) -> gtk::ListBoxRow {
    let icon = gtk::Image::builder()
        .icon_name(icon)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    let [heading, body] = [title, text].map(wrapping_label);
    heading.add_css_class("heading");
    let grid = gtk::Grid::builder()
        .column_spacing(12)
        .row_spacing(3)
        .build();
    grid.attach(&icon, 0, 0, 1, 1);
    grid.attach(&heading, 1, 0, 1, 1);
    grid.attach(&body, 1, 1, 1, 1);
    let row = gtk::ListBoxRow::builder()
        .activatable(false)
        .child(&grid)
        .build();
    set_name(&row, title);
    set_description(&row, text);
    row
}

/// Neither text is markup.
pub fn row(title: &str, spoken: &str) -> adw::ActionRow {
    let row = adw::ActionRow::builder().use_markup(false).build();
    row.set_title(title);
    set_description(&row, spoken);
    row
}

/// One that can be activated. Its tick shows while it has the class `finished`.
pub fn ticked_row(title: &str, spoken: &str) -> adw::ActionRow {
    let (row, tick) = (
        row(title, spoken),
        gtk::Image::builder()
            .icon_name("object-select-symbolic")
            .css_classes(["tick"]),
    );
    row.set_activatable(true);
    row.add_prefix(
        &tick
            .valign(gtk::Align::Center)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build(),
    );
    row
}
