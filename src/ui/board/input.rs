//! Mouse, touch and keyboard on the board.

use std::cell::Cell as Mutable;
use std::rc::Rc;

use glib::{Propagation, clone};
use gtk::gdk::{self, Key};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::BoardView;
use super::tile::Tile;
use crate::board::{Cell, Direction};

/// A finger that travels less than this many pixels has tapped.
const SWIPE: f64 = 16.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Push(Cell),
    Hover(Cell),
    /// From this cell.
    Swipe(Cell, Direction),
}

impl BoardView {
    /// A button acts on release, and not at all if the pointer has left it by then, so a quick
    /// hand would lose moves. These take the events first and act on the press.
    pub(super) fn add_input_controllers(&self) {
        let controllers: [gtk::EventController; 4] = [
            self.mouse().upcast(),
            self.touch().upcast(),
            self.hover().upcast(),
            self.keyboard().upcast(),
        ];
        for controller in controllers {
            controller.set_propagation_phase(gtk::PropagationPhase::Capture);
            self.add_controller(controller);
        }
    }

    pub(super) fn connect_tile(&self, tile: &Tile, cell: Cell) {
        // Assistive technology clicks the button itself.
        tile.connect_clicked(clone!(
            #[weak(rename_to = view)]
            self,
            move |_| view.tell(Input::Push(cell))
        ));
    }

    fn tell(&self, input: Input) {
        self.imp().on_input.tell(input);
    }

    /// No gesture: those count presses, and drop one that strays from the last.
    fn mouse(&self) -> gtk::EventControllerLegacy {
        let mouse = gtk::EventControllerLegacy::new();
        mouse.connect_event(clone!(
            #[weak(rename_to = view)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, event| {
                let button = event
                    .downcast_ref::<gdk::ButtonEvent>()
                    .map(gdk::ButtonEvent::button);
                if event.event_type() != gdk::EventType::ButtonPress
                    || button != Some(gdk::BUTTON_PRIMARY)
                {
                    return Propagation::Proceed;
                }
                if let Some(cell) = view.cell_under(event) {
                    view.tell(Input::Push(cell));
                }
                Propagation::Stop
            }
        ));
        mouse
    }

    fn cell_under(&self, event: &gdk::Event) -> Option<Cell> {
        let (native, (x, y)) = (self.native()?, event.position()?);
        let (left, top) = native.surface_transform();
        let (x, y) = native.translate_coordinates(self, x - left, y - top)?;
        self.target_at(x, y)
    }

    /// The half of an arrow that lies over the gap belongs to its tile.
    fn target_at(&self, x: f64, y: f64) -> Option<Cell> {
        let cell = self.cell_at(x, y)?;
        if self
            .imp()
            .shown
            .get()
            .is_none_or(|board| board.gap() != cell)
        {
            return Some(cell);
        }
        let point = gtk::graphene::Point::new(x as f32, y as f32);
        let is_hit = |tile: &Tile| {
            self.compute_point(tile, &point)
                .is_some_and(|point| tile.has_arrow_at(&point))
        };
        self.tiles()
            .iter()
            .position(is_hit)
            .map_or(Some(cell), |index| self.imp().size.get().cell(index))
    }

    fn touch(&self) -> gtk::GestureDrag {
        let touch = gtk::GestureDrag::builder().touch_only(true).build();
        let touched = Rc::new(Mutable::new(None));
        touch.connect_drag_begin(clone!(
            #[weak(rename_to = view)]
            self,
            #[strong]
            touched,
            move |touch, x, y| {
                touched.set(view.target_at(x, y));
                touch.set_state(gtk::EventSequenceState::Claimed);
            }
        ));
        touch.connect_drag_update(clone!(
            #[weak(rename_to = view)]
            self,
            #[strong]
            touched,
            move |_, x, y| {
                if let Some((direction, cell)) =
                    swipe(x, y).and_then(|way| Some((way, touched.take()?)))
                {
                    view.tell(Input::Swipe(cell, direction));
                }
            }
        ));
        touch.connect_cancel(clone!(
            #[strong]
            touched,
            move |_, _| touched.set(None)
        ));
        touch.connect_drag_end(clone!(
            #[weak(rename_to = view)]
            self,
            move |_, x, y| {
                if let Some(cell) = touched.take() {
                    view.tell(swipe(x, y).map_or(Input::Push(cell), |way| Input::Swipe(cell, way)));
                }
            }
        ));
        touch
    }

    fn hover(&self) -> gtk::EventControllerMotion {
        let hover = gtk::EventControllerMotion::new();
        let hovered = Mutable::new(None);
        hover.connect_motion(clone!(
            #[weak(rename_to = view)]
            self,
            move |hover, x, y| {
                let is_finger = hover
                    .current_event_device()
                    .is_some_and(|device| device.source() == gdk::InputSource::Touchscreen);
                let cell = view.cell_at(x, y).filter(|_| !is_finger);
                let has_changed = hovered.replace(cell) != cell;
                if let Some(cell) = cell.filter(|_| has_changed) {
                    view.tell(Input::Hover(cell));
                }
            }
        ));
        hover
    }

    fn keyboard(&self) -> gtk::EventControllerKey {
        let keyboard = gtk::EventControllerKey::new();
        keyboard.connect_key_pressed(clone!(
            #[weak(rename_to = view)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, _| {
                if ![
                    Key::Return,
                    Key::KP_Enter,
                    Key::ISO_Enter,
                    Key::space,
                    Key::KP_Space,
                ]
                .contains(&key)
                {
                    return Propagation::Proceed;
                }
                if let Some(cell) = view.focused_cell() {
                    view.tell(Input::Push(cell));
                }
                Propagation::Stop
            }
        ));
        keyboard
    }
}

fn swipe(right: f64, down: f64) -> Option<Direction> {
    let direction = match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    };
    (right.hypot(down) >= SWIPE).then_some(direction)
}
