//! Keys that work wherever the focus is, except in an editable field or a menu.

use glib::Propagation;
use gtk::gdk::{self, Key, ModifierType};
use gtk::prelude::*;

use crate::board::Direction;

/// W, A, S and D by their place on the keyboard, whatever its layout: evdev's codes plus 8.
const LETTERS: [(u32, Direction); 4] = [
    (25, Direction::Up),
    (38, Direction::Left),
    (39, Direction::Down),
    (40, Direction::Right),
];

pub const QUIT: &str = "<Control>q";

pub enum Press<'a> {
    Slide(Direction),
    MoveFocus(Direction),
    Other(&'a gdk::KeyEvent),
}

/// `handle` says whether it used the key.
pub fn listen<W: IsA<gtk::Window>>(window: &W, handle: impl Fn(&W, Press) -> bool + 'static) {
    let controller = gtk::EventControllerKey::new();
    controller.set_propagation_phase(gtk::PropagationPhase::Capture);
    let weak = window.downgrade();
    controller.connect_key_pressed(move |controller, _, _, _| {
        let event = controller
            .current_event()
            .and_then(|event| event.downcast().ok());
        let window = weak.upgrade().filter(|window| !is_typing(window.as_ref()));
        let is_used = window
            .zip(event)
            .is_some_and(|(window, event)| handle(&window, read(&event)));
        Propagation::from(is_used)
    });
    window.as_ref().add_controller(controller);
}

fn is_typing(window: &gtk::Window) -> bool {
    let field = GtkWindowExt::focus(window).and_downcast::<gtk::Text>();
    is_in_menu(window) || field.is_some_and(|field| field.is_editable())
}

pub fn is_in_menu(window: &gtk::Window) -> bool {
    GtkWindowExt::focus(window)
        .is_some_and(|focus| focus.ancestor(gtk::Popover::static_type()).is_some())
}

fn read(event: &gdk::KeyEvent) -> Press<'_> {
    let arrow = match event.keyval() {
        Key::Left | Key::KP_Left => Some(Direction::Left),
        Key::Right | Key::KP_Right => Some(Direction::Right),
        Key::Up | Key::KP_Up => Some(Direction::Up),
        Key::Down | Key::KP_Down => Some(Direction::Down),
        _ => None,
    };
    let letter = LETTERS
        .iter()
        .find(|(code, _)| *code == event.keycode())
        .map(|(_, way)| *way);
    let held = event.modifier_state()
        & (gtk::accelerator_get_default_mod_mask() - ModifierType::SHIFT_MASK);
    match (arrow, arrow.or(letter)) {
        (_, Some(direction)) if held.is_empty() => Press::Slide(direction),
        (Some(direction), _) if held == ModifierType::CONTROL_MASK => Press::MoveFocus(direction),
        _ => Press::Other(event),
    }
}

/// Whether `event` is this accelerator, in any layout and with Caps Lock on or off.
pub fn matches(event: &gdk::KeyEvent, accelerator: &str) -> bool {
    gtk::accelerator_parse(accelerator)
        .is_some_and(|(key, modifiers)| event.matches(key, modifiers) != gdk::KeyMatch::None)
}

/// For as long as the focus is inside `widget`.
pub fn bind(widget: &impl IsA<gtk::Widget>, keys: &str, action: impl IsA<gtk::ShortcutAction>) {
    let controller = gtk::ShortcutController::new();
    let trigger = gtk::ShortcutTrigger::parse_string(keys);
    controller.add_shortcut(gtk::Shortcut::new(trigger, Some(action)));
    widget.add_controller(controller);
}

/// Escape and Ctrl+W close a secondary window.
pub fn close_on_escape(window: &impl IsA<gtk::Widget>) {
    bind(
        window,
        "Escape|<Control>w",
        gtk::NamedAction::new("window.close"),
    );
}

/// The application's own keys do not reach a dialog.
pub fn pass_on_quit(dialog: &gtk::Window) {
    let quit = gtk::CallbackAction::new(|_, _| {
        if let Some(application) = gio::Application::default() {
            application.activate_action("quit", None);
        }
        Propagation::Stop
    });
    bind(dialog, QUIT, quit);
}
