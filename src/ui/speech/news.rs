//! Having something spoken without moving the focus.

use std::ffi::{c_char, c_int, c_void};

use glib::translate::ToGlibPtr;
use gtk::accessible::Property;
use gtk::prelude::*;

/// Where a widget's description is kept, since GTK has no getter for it.
const DESCRIPTION: &str = "quinze-description";

/// `gtk_accessible_announce`, of GTK 4.14.
type Announce = unsafe extern "C" fn(*mut gtk::ffi::GtkAccessible, *const c_char, c_int);
const MEDIUM_PRIORITY: c_int = 1;

pub fn set_description(widget: &impl IsA<gtk::Widget>, description: &str) {
    let widget: &gtk::Widget = widget.as_ref();
    widget.update_property(&[Property::Description(description)]);
    // SAFETY: the key only ever holds a `String`.
    unsafe { widget.set_data(DESCRIPTION, description.to_owned()) };
}

/// It is said after whatever takes the focus in the meantime.
pub fn announce(widget: &impl IsA<gtk::Widget>, news: &str) {
    let (widget, news) = (widget.as_ref().downgrade(), news.to_owned());
    glib::idle_add_local_once(move || {
        let Some(root) = widget.upgrade().and_then(|widget| widget.root()) else {
            return;
        };
        let speaker = root.focus().unwrap_or_else(|| root.upcast());
        match own_announce() {
            // SAFETY: both pointers are valid for the call.
            Some(announce) => unsafe {
                let speaker: &gtk::Accessible = speaker.upcast_ref();
                announce(
                    speaker.to_glib_none().0,
                    news.to_glib_none().0,
                    MEDIUM_PRIORITY,
                );
            },
            None => describe_in_passing(&speaker, &news),
        }
    });
}

/// Looked up at run time, so that one binary serves old and new versions of GTK.
fn own_announce() -> Option<Announce> {
    // SAFETY: the symbol is either absent, and so null, or a function of this type.
    unsafe {
        let symbol = libc::dlsym(libc::RTLD_DEFAULT, c"gtk_accessible_announce".as_ptr());
        std::mem::transmute::<*mut c_void, Option<Announce>>(symbol)
    }
}

/// A screen reader says each new description of what has the focus.
fn describe_in_passing(focus: &gtk::Widget, news: &str) {
    // SAFETY: the key only ever holds a `String`, which is copied at once.
    let own = unsafe {
        focus
            .data::<String>(DESCRIPTION)
            .map(|own| own.as_ref().clone())
    };

    for description in [news, &own.unwrap_or_default()] {
        focus.update_property(&[Property::Description(description)]);
    }
}
