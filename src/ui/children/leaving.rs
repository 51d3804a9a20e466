//! The parent's way out: holding the button in the corner, or Escape.

use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::ChildrenWindow;
use crate::messages;
use crate::store::settings::Switch;
use crate::ui::widgets::set_class;
use crate::ui::widgets::speech::set_description;

/// As long as the style sheet takes to fill the button.
const HOLD: Duration = Duration::from_secs(3);

impl ChildrenWindow {
    pub(super) fn set_up_leaving(&self) {
        let hold = clone!(
            #[weak(rename_to = window)]
            self,
            move |is_held| window.hold_to_leave(is_held)
        );
        let (pressed, lifted, released) = (hold.clone(), hold.clone(), hold);
        let press = gtk::GestureDrag::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        press.connect_drag_begin(move |press, _, _| {
            press.set_state(gtk::EventSequenceState::Claimed);
            pressed(true);
        });
        press.connect_end(move |_, _| lifted(false));
        self.imp().leave.add_controller(press);
        set_description(&*self.imp().leave, &messages::play::how_to_leave());
        let keyboard = gtk::EventControllerLegacy::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        keyboard.connect_event(move |_, event| {
            if event.event_type() == gtk::gdk::EventType::KeyRelease {
                released(false);
            }
            glib::Propagation::Proceed
        });
        self.add_controller(keyboard);
        // The release would go unheard.
        self.connect_is_active_notify(|window| {
            if !window.is_active() {
                window.hold_to_leave(false);
            }
        });
    }

    pub(super) fn hold_to_leave(&self, is_held: bool) {
        set_class(&*self.imp().leave, "held", is_held);
        let app = self.app().clone();
        let leave = move || app.change_settings(|settings| settings.set(Switch::Children, false));
        self.imp().holding.repeat(is_held.then_some(HOLD), leave);
    }
}
