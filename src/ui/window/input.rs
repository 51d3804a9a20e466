//! The keys, the board's input, and leaving the window.

use std::time::{Duration, Instant};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use super::Window;
use super::actions::{ENTRIES, Entry, Keys};
use crate::app::input::Input;
use crate::app::play::Command;
use crate::app::stopwatch::Stopwatch;
use crate::ui::board::tile::Tile;
use crate::ui::widgets::after_next_frame;
use crate::ui::widgets::event_time::instant_of_key;
use crate::ui::widgets::keys::{self, Press};

/// On X11 the window's own menu takes the focus from it, and hands it back a moment after closing.
const LEAVING: Duration = Duration::from_millis(200);

impl Window {
    pub(super) fn set_up_input(&self) {
        self.imp().board.connect_input(clone!(
            #[weak(rename_to = window)]
            self,
            move |input, at| window.send_input(input, at)
        ));
        keys::listen(self, Self::handle_key).connect_key_released(clone!(
            #[weak(rename_to = window)]
            self,
            move |controller, _, _, _| {
                let is_released = |keys| {
                    keys::event_of(controller).is_some_and(|event| keys::is_key(&event, keys))
                };
                if ENTRIES
                    .iter()
                    .any(|entry| matches!(entry.keys, Keys::Held(keys) if is_released(keys)))
                {
                    window.app().send(Command::Peek(false));
                }
            }
        ));
        self.connect_is_active_notify(|window| {
            // The day may have changed while the computer slept.
            window.app().redraw();
            let check = clone!(
                #[weak]
                window,
                move || {
                    window.imp().leaving.stop();
                    if !keys::is_in_menu(window.upcast_ref()) {
                        window.app().send(Command::Left);
                    }
                }
            );
            window
                .imp()
                .leaving
                .repeat((!window.is_active()).then_some(LEAVING), check);
        });
        self.ignore_double_clicks();
        self.follow_hovering();
    }

    /// The second click would land on Stop or on Teach Me, which the first has put there. The clicks
    /// are counted on the whole layout, because the controls move in between.
    fn ignore_double_clicks(&self) {
        let clicks = gtk::GestureClick::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build();
        clicks.connect_pressed(clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move |clicks, count, x, y| {
                let pressed = imp
                    .layout
                    .pick(x, y, gtk::PickFlags::DEFAULT)
                    .zip(imp.resume.parent());
                if count == 2
                    && pressed.is_some_and(|(pressed, controls)| pressed.is_ancestor(&controls))
                {
                    clicks.set_state(gtk::EventSequenceState::Claimed);
                }
            }
        ));
        self.imp().layout.add_controller(clicks);
    }

    pub(super) fn send_input(&self, input: Input, at: Instant) {
        let _stopwatch = Stopwatch::start("input");
        self.app().send_at(Command::Input(input), at);
    }

    /// A letter's shortcut comes before the movement key that a layout has put in the same place.
    /// With no game under way, the arrows go on moving through the list.
    fn handle_key(&self, event: &gdk::KeyEvent) -> bool {
        let (imp, is_under_way) = (self.imp(), self.app().play().is_under_way());
        let press = keys::read(event, &self.app().play().settings().move_keys);
        match (self.shortcut_for(event), press) {
            (
                Some(Entry {
                    keys: Keys::Held(_),
                    ..
                }),
                _,
            ) => self.app().send(Command::Peek(true)),
            (Some(entry), _) => {
                let stopwatch = Stopwatch::start("shortcut");
                entry.run(self, instant_of_key(event));
                after_next_frame(self, move || drop(stopwatch));
            }
            (None, Some(Press::Slide(direction))) if is_under_way => {
                self.send_input(Input::Key(direction), instant_of_key(event));
            }
            (None, Some(Press::MoveFocus(direction))) => imp.board.move_focus(direction),
            _ if imp.layout.drawer_open() && keys::matches(event, "Escape") => {
                imp.layout.set_drawer_open(false);
                self.focus_home(&self.app().play());
            }
            _ => return false,
        }
        true
    }

    fn shortcut_for(&self, event: &gdk::KeyEvent) -> Option<&'static Entry> {
        let is_on_button = GtkWindowExt::focus(self)
            .is_some_and(|focus| focus.is::<gtk::Button>() && !focus.is::<Tile>());
        ENTRIES.iter().find(|entry| {
            let is_pressed = match entry.keys {
                Keys::Spare(_) if is_on_button => false,
                Keys::Game(keys) | Keys::Spare(keys) | Keys::Held(keys) => {
                    keys::matches(event, keys)
                }
                Keys::None | Keys::Anywhere(_) => false,
            };
            is_pressed && entry.is_enabled(&self.app().play())
        })
    }

    pub(super) fn open_menu(&self) {
        self.imp().menu_button.popup();
    }
}
