//! The windows. This is the only part of Quinze that names GTK.

mod application;
mod board;
mod chart;
mod chooser;
mod coach;
mod easel;
mod face;
mod file_dialog;
mod guided;
mod help;
mod keys;
mod library;
mod memory;
mod notices;
mod preferences;
mod problems;
mod profile;
mod reading_window;
mod records;
mod result_card;
mod review;
mod sound;
mod stage;
mod stopwatch;
#[cfg(test)]
mod tests;
mod window;

use std::cell::OnceCell;
use std::process::ExitCode;

use gtk::prelude::*;

use crate::i18n::gettext;
use crate::launch::Launch;
use crate::places::Places;
use crate::resources::{self, APP_ID};

/// Which way in the command line chose.
pub enum Entrance {
    Window(Launch),
    Service,
    Guided,
}

/// Fails, with the words to say so, when there is no display.
pub fn run(entrance: Entrance, places: Places) -> Result<ExitCode, String> {
    // On X11, the desktop finds a window's icon by the program's name.
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Quinze");
    gtk::init()
        .map_err(|_| gettext("Cannot open a display. Quinze needs a Wayland or X11 desktop."))?;
    resources::register();
    memory::map_large_blocks();
    // GTK goes by its own translations or by the locale, and either may lack the game's language.
    if pango::find_base_dir(&gettext("Start")) == pango::Direction::Rtl {
        gtk::Widget::set_default_direction(gtk::TextDirection::Rtl);
    }
    let is_success = match entrance {
        Entrance::Window(launch) => application::run(Some(launch), places),
        Entrance::Service => application::run(None, places),
        Entrance::Guided => application::run_guided(places).is_ok(),
    };
    Ok(if is_success {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn present_over(parent: &gtk::Window, dialog: &impl IsA<gtk::Window>) {
    dialog.set_transient_for(Some(parent));
    dialog.set_modal(true);
    // With `destroy-with-parent`, GTK 4.8 leaves a dialog that outlives its parent a stale pointer.
    dialog.set_destroy_with_parent(false);
    let weak = dialog.downgrade();
    parent.connect_unrealize(move |_| weak.upgrade().iter().for_each(GtkWindowExt::destroy));
    keys::pass_on_quit(dialog.as_ref());
    dialog.present();
}

/// A screen reader hears nothing of a widget that takes the focus before it is on the screen.
fn focus_when_shown(widget: &impl IsA<gtk::Widget>) {
    widget.add_tick_callback(|widget, _| {
        if widget.is_mapped() {
            widget.grab_focus();
        }
        glib::ControlFlow::from(widget.is_visible() && !widget.is_mapped())
    });
}

/// GTK 4.8 does not take a tooltip for a name.
fn set_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

fn set_description(widget: &impl IsA<gtk::Accessible>, description: &str) {
    widget.update_property(&[gtk::accessible::Property::Description(description)]);
}

/// In GTK 4.8, what takes the focus is a button inside, which would be spoken as its type's name.
fn name_choice(choice: &gtk::DropDown) {
    let update = |choice: &gtk::DropDown| {
        let chosen = choice.selected_item().and_downcast::<gtk::StringObject>();
        if let Some((button, chosen)) = choice.first_child().zip(chosen) {
            set_name(&button, &chosen.string());
        }
    };
    update(choice);
    choice.connect_selected_item_notify(update);
}

/// Gives a button an icon, with `name` as both its tooltip and its accessible name.
fn set_icon(button: &gtk::Button, icon: &str, name: &str) {
    if button.icon_name().as_deref() != Some(icon) {
        button.set_icon_name(icon);
        button.set_tooltip_text(Some(name));
        set_name(button, name);
    }
}

fn icon_button(icon: &str, name: &str) -> gtk::Button {
    let button = gtk::Button::builder()
        .css_classes(["flat"])
        .valign(gtk::Align::Center)
        .build();
    set_icon(&button, icon, name);
    button
}

/// Setting the same text again would have a screen reader say it again.
fn set_text(field: &gtk::Entry, text: &str) {
    if field.text() != text {
        field.set_text(text);
    }
}

/// Hides a label that has nothing to say.
fn set_line(label: &gtk::Label, text: Option<String>) {
    label.set_visible(text.is_some());
    label.set_label(&text.unwrap_or_default());
}

/// Where two lists start to differ, and how many items of each lie before they agree again.
fn changed_run<T>(old: &[T], new: &[T], is_same: impl Fn(&T, &T) -> bool) -> (usize, usize, usize) {
    let same = |(old, new): &(&T, &T)| is_same(old, new);
    let head = old.iter().zip(new).take_while(same).count();
    let tail = old[head..]
        .iter()
        .rev()
        .zip(new[head..].iter().rev())
        .take_while(same)
        .count();
    (head, old.len() - head - tail, new.len() - head - tail)
}

/// How a widget tells its owner something that a GObject signal could not carry.
struct Listener<Event>(OnceCell<Box<dyn Fn(Event)>>);

impl<Event> Default for Listener<Event> {
    fn default() -> Self {
        Self(OnceCell::new())
    }
}

impl<Event> Listener<Event> {
    fn set(&self, listen: impl Fn(Event) + 'static) {
        self.0.get_or_init(|| Box::new(listen));
    }

    fn tell(&self, event: Event) {
        if let Some(listen) = self.0.get() {
            listen(event);
        }
    }
}
