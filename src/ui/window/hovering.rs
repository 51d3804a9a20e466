//! Slide on Hover. Only a pointer that moves into a cell slides it, never one that is found there.

use std::cell::Cell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use crate::app::input::Input;
use crate::store::settings::Switch;
use crate::ui::widgets::event_time::instant_of;

impl Window {
    /// On all that is round the board too, so that a stroke from beside it has a beginning. Not on the
    /// window itself, where GTK 4.8 reports a leave whenever the pointer passes to another child.
    pub(super) fn follow_hovering(&self) {
        let pointer = gtk::EventControllerMotion::new();
        pointer.set_propagation_phase(gtk::PropagationPhase::Capture);
        let last = Rc::new(Cell::new(None));
        // Meanwhile the pointer may move unseen, as it does over a dialog.
        let (entered, left, covered) = (last.clone(), last.clone(), last.clone());
        pointer.connect_enter(move |_, x, y| entered.set(Some((x, y))));
        pointer.connect_leave(move |_| left.set(None));
        self.connect_is_active_notify(move |_| covered.set(None));
        pointer.connect_motion(clone!(
            #[weak(rename_to = window)]
            self,
            move |pointer, x, y| {
                if let Some(from) = last.replace(Some((x, y))) {
                    window.take_stroke(pointer, from, (x, y));
                }
            }
        ));
        self.imp().layout.add_controller(pointer);
    }

    fn take_stroke(&self, pointer: &gtk::EventControllerMotion, from: (f64, f64), to: (f64, f64)) {
        let board = &*self.imp().board;
        let is_finger = pointer
            .current_event_device()
            .is_some_and(|device| device.source() == gdk::InputSource::Touchscreen);
        let is_suspended = pointer
            .current_event_state()
            .contains(gdk::ModifierType::CONTROL_MASK);
        if is_finger
            || is_suspended
            || !board.is_mapped()
            || !self.app().play().is_on(Switch::HoverSlides)
        {
            return;
        }
        let on_board = |(x, y)| self.imp().layout.translate_coordinates(board, x, y);
        if let Some((from, to)) = on_board(from).zip(on_board(to)) {
            for cell in board.cells_entered(from, to) {
                self.send_input(Input::Hover(cell), instant_of(pointer.current_event_time()));
            }
        }
    }
}
