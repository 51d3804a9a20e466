//! Every action of the window: its name, its key, when it is enabled, and what it does.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use super::coaching::Playback;
use crate::game::Phase;
use crate::pack::Origin;
use crate::store::settings::Switch;
use crate::ui::file_dialog::Wanted;
use crate::ui::keys::{self, Press};
use crate::ui::{help, shortcuts};

struct Action {
    name: &'static str,
    key: Key,
    is_enabled: fn(&Window) -> bool,
    run: fn(&Window),
}

enum Key {
    None,
    /// Left to an editable field or a menu that has the focus.
    Game(&'static str),
    Anywhere(&'static str),
}

const fn action(
    name: &'static str,
    key: Key,
    is_enabled: fn(&Window) -> bool,
    run: fn(&Window),
) -> Action {
    Action {
        name,
        key,
        is_enabled,
        run,
    }
}

const ACTIONS: &[Action] = &[
    action("start-stop", Key::None, always, Window::start_or_stop),
    action("new-deal", Key::Game("<Control>n"), always, Window::deal),
    action(
        "restart",
        Key::Game("<Control>r"),
        has_last_deal,
        Window::restart,
    ),
    action(
        "pause",
        Key::Game("p"),
        Window::is_under_way,
        Window::toggle_pause,
    ),
    action(
        "resume-saved",
        Key::Game("p"),
        has_saved_game,
        Window::resume_saved,
    ),
    action("undo", Key::Game("<Control>z"), can_undo, Window::undo),
    action(
        "redo",
        Key::Game("<Shift><Control>z"),
        can_redo,
        Window::redo,
    ),
    action(
        "copy",
        Key::Game("<Control>c"),
        has_position,
        Window::copy_position,
    ),
    action(
        "paste",
        Key::Game("<Control>v"),
        always,
        Window::paste_position,
    ),
    action("hint", Key::Game("h"), is_running, Window::hint),
    action(
        "show-solution",
        Key::None,
        is_running,
        Window::show_solution,
    ),
    action(
        "toggle-solution",
        Key::None,
        is_running,
        Window::toggle_playback,
    ),
    action(
        "step-solution",
        Key::None,
        is_running,
        Window::step_playback,
    ),
    action("take-over", Key::None, always, |window| {
        window.set_playback(Playback::Off)
    }),
    action("review", Key::None, is_solved, Window::review_session),
    action(
        "dismiss-result",
        Key::None,
        is_solved,
        Window::dismiss_result,
    ),
    action("add", Key::Anywhere("<Control>o"), always, |window| {
        window.ask_for(Wanted::Pictures)
    }),
    action("add-folder", Key::None, always, |window| {
        window.ask_for(Wanted::Folders)
    }),
    action("open-folder", Key::None, always, Window::open_packs_folder),
    action("remove", Key::None, can_remove, Window::remove_pack),
    action("problems", Key::None, has_problems, Window::show_problems),
    action("guided", Key::None, always, Window::show_guided),
    action("records", Key::None, always, Window::show_records),
    action(
        "preferences",
        Key::Anywhere("<Control>comma"),
        always,
        Window::show_preferences,
    ),
    action(
        "shortcuts",
        Key::Anywhere("<Control>question"),
        always,
        |window| window.present_dialog(&shortcuts::window()),
    ),
    action("help", Key::Anywhere("F1"), always, |window| {
        help::how_to_play(window.upcast_ref())
    }),
    action("about", Key::None, always, |window| {
        help::about(window.upcast_ref())
    }),
];

const SOUND: &str = "sound";

fn always(_: &Window) -> bool {
    true
}

fn is_running(window: &Window) -> bool {
    window.phase() == Some(Phase::Running)
}

fn is_solved(window: &Window) -> bool {
    window.phase() == Some(Phase::Solved)
}

fn has_position(window: &Window) -> bool {
    window.position().is_some()
}

fn has_last_deal(window: &Window) -> bool {
    window.with_state(|state| state.last_deal.is_some())
}

fn has_saved_game(window: &Window) -> bool {
    window.with_state(|state| state.saved.is_some())
}

fn has_problems(window: &Window) -> bool {
    window.with_state(|state| !state.told_problems.is_empty())
}

fn can_undo(window: &Window) -> bool {
    window.with_session(|session| session.game.can_undo()) == Some(true)
}

fn can_redo(window: &Window) -> bool {
    window.with_session(|session| session.game.can_redo()) == Some(true)
}

fn can_remove(window: &Window) -> bool {
    window.pack().origin == Origin::Player
}

impl Window {
    pub(super) fn set_up_actions(&self) {
        for action in ACTIONS {
            let simple = gio::SimpleAction::new(action.name, None);
            simple.connect_activate(clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _| (action.run)(&window)
            ));
            self.add_action(&simple);
            if let (Key::Anywhere(key), Some(application)) = (&action.key, self.application()) {
                application.set_accels_for_action(&format!("win.{}", action.name), &[key]);
            }
        }
        let sound = gio::ActionEntry::builder(SOUND)
            .state(true.into())
            .activate(|window: &Self, _, _| {
                let is_on = window.profile().is_on(Switch::Sound);
                window
                    .profile()
                    .change_settings(|settings| settings.set(Switch::Sound, !is_on));
                window.refresh();
            });
        self.add_action_entries([sound.build()]);
        keys::listen(self, Self::handle_key);
    }

    pub(super) fn update_actions(&self) {
        let simple = |name| self.lookup_action(name).and_downcast::<gio::SimpleAction>();
        for action in ACTIONS {
            if let Some(simple) = simple(action.name) {
                simple.set_enabled((action.is_enabled)(self));
            }
        }
        if let Some(sound) = simple(SOUND) {
            sound.set_state(&self.profile().is_on(Switch::Sound).into());
        }
    }

    /// With no game running, the arrows go on moving through the list.
    fn handle_key(&self, press: Press) -> bool {
        match press {
            Press::Slide(direction) if self.is_under_way() => self.slide_by_key(direction),
            Press::Slide(_) => return false,
            Press::MoveFocus(direction) => self.imp().board.move_focus(direction),
            Press::Other(event)
                if self.imp().stage.drawer_open() && keys::matches(event, "Escape") =>
            {
                self.imp().stage.set_drawer_open(false);
                self.focus_home();
            }
            Press::Other(event) => {
                let is_pressed = |action: &&Action| {
                    matches!(action.key, Key::Game(key) if keys::matches(event, key))
                        && (action.is_enabled)(self)
                };
                let Some(action) = ACTIONS.iter().find(is_pressed) else {
                    return false;
                };
                (action.run)(self);
            }
        }
        true
    }
}
