//! What a screen reader is told.

use gtk::prelude::*;

/// GTK 4.8 does not take a tooltip for a name.
pub fn set_name(widget: &impl IsA<gtk::Accessible>, name: &str) {
    widget.update_property(&[gtk::accessible::Property::Label(name)]);
}

pub fn set_description(widget: &impl IsA<gtk::Accessible>, description: &str) {
    widget.update_property(&[gtk::accessible::Property::Description(description)]);
}

/// In GTK 4.8, what takes the focus is a button inside, which would be spoken as its type's name.
pub fn name_choice(choice: &gtk::DropDown) {
    let update = |choice: &gtk::DropDown| {
        let chosen = choice.selected_item().and_downcast::<gtk::StringObject>();
        if let Some((button, chosen)) = choice.first_child().zip(chosen) {
            set_name(&button, &chosen.string());
        }
    };
    update(choice);
    choice.connect_selected_item_notify(update);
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
