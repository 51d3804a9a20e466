//! Every action of the window, once: its name, its keys, what it does, and what the Keyboard
//! Shortcuts window calls it.

use std::time::Instant;

use adw::prelude::*;
use glib::clone;

use super::Window;
use crate::app::play::{Action, Play, Topic};

use crate::base::i18n::pgettext;
use crate::game::Phase;
use crate::ui::dialogs::file_dialog::Wanted;
use crate::ui::dialogs::help;
use crate::ui::widgets::keys;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Tiles,
    Game,
    Speed,
    General,
}

#[derive(Clone, Copy)]
pub enum Keys {
    None,
    /// Left to an editable field or a menu that has the focus.
    Game(&'static str),
    /// As `Game`, but also left to any button but a tile.
    Spare(&'static str),
    /// Active for as long as they are down.
    Held(&'static str),
    Anywhere(&'static str),
}

enum Handler {
    /// The first of these that is possible.
    Play(&'static [Action]),
    Window(fn(&Window), fn(&Play) -> bool),
}

pub struct Entry {
    name: &'static str,
    handler: Handler,
    pub keys: Keys,
    pub title: Option<(Section, fn() -> String)>,
}

const fn play(name: &'static str, actions: &'static [Action]) -> Entry {
    Entry {
        name,
        handler: Handler::Play(actions),
        keys: Keys::None,
        title: None,
    }
}

const fn window(name: &'static str, run: fn(&Window)) -> Entry {
    window_if(name, run, |_| true)
}

const fn window_if(name: &'static str, run: fn(&Window), is_enabled: fn(&Play) -> bool) -> Entry {
    Entry {
        name,
        handler: Handler::Window(run, is_enabled),
        keys: Keys::None,
        title: None,
    }
}

#[rustfmt::skip]
pub const ENTRIES: &[Entry] = {
    use Keys::{Anywhere, Game, Held, Spare};
    &[
        play("start-stop", &[Action::StartOrStop]),
        play("undo", &[Action::Undo]).keys(Game(keys::UNDO))
            .listed(Section::Tiles, || pgettext("shortcut", "Undo")),
        play("redo", &[Action::Redo]).keys(Game("<Shift><Control>z"))
            .listed(Section::Tiles, || pgettext("shortcut", "Redo")),
        play("hint", &[Action::Hint]).keys(Game(keys::HINT))
            .listed(Section::Tiles, || pgettext("shortcut", "Show a hint, or play it")),
        play("peek", &[Action::Peek]).keys(Held("v"))
            .listed(Section::Tiles, || pgettext("shortcut", "Peek at the finished picture")),
        play("teach", &[Action::TeachMe]).keys(Game("t"))
            .listed(Section::Tiles, || pgettext("shortcut", "Teach Me, on or off")),
        play("show-me", &[Action::ShowMe]),
        play("rewind", &[Action::Rewind]),
        play("take-back", &[Action::TakeBack]),
        play("show-solution", &[Action::ShowSolution]),
        play("toggle-solution", &[Action::HoldSolution]),
        play("step-solution", &[Action::StepSolution]),
        play("take-over", &[Action::TakeOver]),

        play("new-deal", &[Action::NewDeal]).keys(Anywhere("<Control>n"))
            .listed(Section::Game, || pgettext("shortcut", "New deal")),
        play("restart", &[Action::Restart]).keys(Game("<Control>r"))
            .listed(Section::Game, || pgettext("shortcut", "The same deal again")),
        play("pause", &[Action::Pause, Action::Resume]).keys(Game("p"))
            .listed(Section::Game, || pgettext("shortcut", "Pause or resume")),
        play("resume", &[Action::Resume]).keys(Spare(keys::PRESS)),
        play("resume-saved", &[Action::ResumeSaved]).keys(Game("p")),
        play("bring-back", &[Action::Reverse(Topic::Discarded)]),
        window_if("copy", Window::copy_position, |play| play.current().is_some()).keys(Game(keys::COPY))
            .listed(Section::Game, || pgettext("shortcut", "Copy the position")),
        window("paste", Window::paste).keys(Game(keys::PASTE))
            .listed(Section::Game, || pgettext("shortcut", "Paste a position or a picture")),
        window_if("review", Window::review, is_solved),
        window_if("send", Window::send, is_solved),
        play("onward", &[Action::Onward]),
        play("next-goal", &[Action::NextGoal]),
        play("today", &[Action::Today]),
        play("hide-goals", &[Action::HideGoals]),
        play("next-puzzle", &[Action::NextPuzzle]),
        play("dismiss-result", &[Action::DismissResult]),

        play("speed", &[Action::SpeedSolving]),
        play("next-deal", &[Action::NextDeal]).keys(Game("space"))
            .listed(Section::Speed, || pgettext("shortcut", "The next deal")),
        play("larger", &[Action::Larger]).keys(Game("plus KP_Add equal"))
            .listed(Section::Speed, || pgettext("shortcut", "A larger board")),
        play("smaller", &[Action::Smaller]).keys(Game("minus KP_Subtract"))
            .listed(Section::Speed, || pgettext("shortcut", "A smaller board")),
        play("new-session", &[Action::NewSession]),
        play("undo-new-session", &[Action::Reverse(Topic::SessionEnded)]),

        window("gallery", Window::show_gallery).keys(Anywhere("<Control>g"))
            .listed(Section::General, || pgettext("shortcut", "Gallery")),
        window("add", |window| window.ask_for(Wanted::Pictures)).keys(Anywhere(keys::ADD))
            .listed(Section::General, || pgettext("shortcut", "Add a puzzle")),
        window("add-folder", |window| window.ask_for(Wanted::Folders)),
        window("cancel-adding", |window| window.app().cancel_adding()),
        play("undo-removal", &[Action::Reverse(Topic::Removed)]),
        play("undo-split", &[Action::Reverse(Topic::Split)]),
        window("open-folder", Window::open_packs_folder),
        window_if("problems", Window::show_problems, |play| !play.packs().problems().is_empty()),
        window("daily", Window::show_today),
        window("learn", Window::follow_link_to_lessons),
        window("practice", Window::show_practice),
        window("guided", Window::show_guided),
        window("records", Window::show_records),
        
        window("fullscreen", |window| window.set_fullscreened(!window.is_fullscreen())).keys(Anywhere("F11"))
            .listed(Section::General, || pgettext("shortcut", "Full screen")),
        window("menu", Window::open_menu).keys(Anywhere("F10"))
            .listed(Section::General, || pgettext("shortcut", "Main menu")),
        window("preferences", Window::show_preferences).keys(Anywhere("<Control>comma"))
            .listed(Section::General, || pgettext("shortcut", "Preferences")),
        window("shortcuts", Window::show_shortcuts).keys(Anywhere("<Control>question"))
            .listed(Section::General, || pgettext("shortcut", "Keyboard shortcuts")),
        window("help", |window| window.present_dialog(&help::how_to_play())).keys(Anywhere("F1"))
            .listed(Section::General, || pgettext("shortcut", "How to play")),
        window("about", |window| window.present_dialog(&help::about())),
        window("close", GtkWindowExt::close).keys(Anywhere(keys::CLOSE))
            .listed(Section::General, || pgettext("shortcut", "Close the window")),
        window("quit", |_| keys::quit()).keys(Anywhere(keys::QUIT))
            .listed(Section::General, || pgettext("shortcut", "Quit")),
    ]
};

fn is_solved(play: &Play) -> bool {
    play.phase() == Some(Phase::Solved)
}

impl Keys {
    /// Parted by spaces. The first is the one to tell the player of.
    pub fn accelerators(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Game(keys) | Self::Spare(keys) | Self::Held(keys) | Self::Anywhere(keys) => keys,
        }
    }
}

impl Entry {
    const fn keys(self, keys: Keys) -> Self {
        Self { keys, ..self }
    }

    const fn listed(self, section: Section, title: fn() -> String) -> Self {
        Self {
            title: Some((section, title)),
            ..self
        }
    }

    pub(super) fn is_enabled(&self, play: &Play) -> bool {
        match self.handler {
            Handler::Play(actions) => actions.iter().any(|&action| play.can(action)),
            Handler::Window(_, is_enabled) => is_enabled(play),
        }
    }

    pub(super) fn run(&self, window: &Window, at: Instant) {
        match self.handler {
            Handler::Play(actions) => {
                let possible = actions
                    .iter()
                    .find(|&&action| window.app().play().can(action));
                possible.inspect(|&&action| window.app().send_at(action.into(), at));
            }
            Handler::Window(run, _) => run(window),
        }
    }

    /// For an action that is a switch.
    fn state(&self, play: &Play) -> Option<glib::Variant> {
        match self.handler {
            Handler::Play(&[action]) => play.is_active(action).map(Into::into),
            _ => None,
        }
    }
}

impl Window {
    pub(super) fn set_up_actions(&self) {
        for entry in ENTRIES {
            let action = match entry.state(&self.app().play()) {
                Some(state) => gio::SimpleAction::new_stateful(entry.name, None, &state),
                None => gio::SimpleAction::new(entry.name, None),
            };
            action.connect_activate(clone!(
                #[weak(rename_to = window)]
                self,
                move |_, _| entry.run(&window, Instant::now())
            ));
            self.add_action(&action);
            if let (Keys::Anywhere(key), Some(application)) = (entry.keys, self.application()) {
                let name = format!("win.{}", entry.name);
                // The first is what menus show, and the second works in every layout.
                application.set_accels_for_action(&name, &[key]);
                keys::bind(self, key, gtk::NamedAction::new(&name));
            }
        }
    }

    pub(super) fn update_actions(&self, play: &Play) {
        for entry in ENTRIES {
            if let Some(action) = self
                .lookup_action(entry.name)
                .and_downcast::<gio::SimpleAction>()
            {
                action.set_enabled(entry.is_enabled(play));
                entry.state(play).inspect(|state| action.set_state(state));
            }
        }
    }
}
