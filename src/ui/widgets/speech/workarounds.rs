//! Where GTK 4.8 would leave a screen reader silent, or have it say the name of a widget's type.

use std::cell::Cell;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;

use super::set_name;
use crate::ui::widgets::descendants;

/// Orca drops the events of a program that it has only just met.
const INTRODUCTION: Duration = Duration::from_millis(250);

/// Presents a window, so that it is heard when it first opens.
pub fn present(window: &impl IsA<gtk::Window>) {
    let window: &gtk::Window = window.as_ref();
    if window.is_visible() {
        return window.present();
    }
    for button in descendants(window.upcast_ref()).filter_map(|each| each.downcast().ok()) {
        hush_icon(&button);
    }
    let is_new = Cell::new(true);
    window.connect_is_active_notify(move |window| {
        if window.is_active() && is_new.take() {
            glib::timeout_add_local_once(
                INTRODUCTION,
                clone!(
                    #[weak]
                    window,
                    move || repeat_focus(&window)
                ),
            );
        }
    });
    // On showing a window, GTK says that it is not showing. Orca believes that, and falls silent,
    // if it knows of the window by then.
    window.set_can_focus(GtkWindowExt::focus(window).is_some());
    window.present();
    if !window.can_focus() {
        window.set_can_focus(true);
        window.child_focus(gtk::DirectionType::TabForward);
    }
}

fn repeat_focus(window: &gtk::Window) {
    // A dialog may have opened in the meantime.
    let Some(focus) = GtkWindowExt::focus(window).filter(|_| window.is_active()) else {
        return;
    };
    // The player is at work already, and would lose a menu or have their text selected.
    let has_text = |field: &gtk::Text| field.is_editable() && field.text_length() > 0;
    if !crate::ui::widgets::keys::is_in_menu(window) && !focus.downcast_ref().is_some_and(has_text)
    {
        GtkWindowExt::set_focus(window, gtk::Widget::NONE);
        focus.grab_focus();
    }
}

/// A button is labelled by its icon, which has no name.
pub fn hush_icon(button: &gtk::Button) {
    if button.icon_name().is_some() {
        button.reset_relation(gtk::AccessibleRelation::LabelledBy);
    }
}

/// What takes the focus is a button inside, and then a list.
pub fn name_choice(choice: &gtk::DropDown) {
    let update = |choice: &gtk::DropDown| {
        let chosen = choice.selected_item().and_downcast::<gtk::StringObject>();
        if let Some((button, chosen)) = choice.first_child().zip(chosen) {
            set_name(&button, &chosen.string());
        }
    };
    update(choice);
    choice.connect_selected_item_notify(update);
    for list in descendants(choice.upcast_ref()).filter(ObjectExt::is::<gtk::ListView>) {
        set_name(&list, &choice.tooltip_text().unwrap_or_default());
    }
}

/// After its button's tooltip.
pub fn name_menu(button: &gtk::MenuButton) {
    let Some(menu) = button.popover() else { return };
    set_name(&menu, &button.tooltip_text().unwrap_or_default());
    name_items(&menu);
    for stack in
        descendants(menu.upcast_ref()).filter_map(|each| each.downcast::<gtk::Stack>().ok())
    {
        for page in stack.pages().iter::<glib::Object>().flatten() {
            if let Some(page) = page.dynamic_cast_ref::<gtk::Accessible>() {
                set_name(page, "");
            }
        }
    }
}

/// Newer versions of GTK label an item by a label that has no name, and do so again on showing it.
pub fn name_items(menu: &gtk::Popover) {
    menu.connect_map(|menu| {
        for item in
            descendants(menu.upcast_ref()).filter(|each| each.type_().name() == "GtkModelButton")
        {
            item.reset_relation(gtk::AccessibleRelation::LabelledBy);
            set_name(&item, &item.property::<String>("text"));
        }
    });
}
