//! The application: one window, to which every later launch hands its arguments.

use std::cell::RefCell;
use std::ffi::OsString;
use std::ops::ControlFlow;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::rc::Rc;

use adw::prelude::*;
use gio::ApplicationFlags;
use glib::{VariantDict, clone};

use super::guided::GuidedWindow;
use super::profile::Profile;
use super::window::Window;
use crate::board::Size;
use crate::game::guided::SizeError;
use crate::launch::{Launch, Start};
use crate::places::Places;
use crate::resources::APP_ID;

pub(super) fn new(flags: ApplicationFlags) -> adw::Application {
    let application = adw::Application::new(Some(APP_ID), flags);
    let quit =
        gio::ActionEntry::builder("quit").activate(|application: &adw::Application, _, _| {
            // Closing, unlike quitting outright, lets each window save.
            application.windows().iter().for_each(gtk::Window::close);
        });
    application.add_action_entries([quit.build()]);
    application.connect_startup(|application| {
        gtk::Window::set_default_icon_name(APP_ID);
        application.set_accels_for_action("app.quit", &[super::keys::QUIT]);
        application.set_accels_for_action("window.close", &["<Control>w"]);
    });
    application
}

/// With no `launch`, waits for D-Bus to ask for a window. Returns whether all went well.
pub fn run(launch: Option<Launch>, places: Places) -> bool {
    let application = new(ApplicationFlags::HANDLES_COMMAND_LINE | ApplicationFlags::HANDLES_OPEN);
    let profiles = Rc::new(RefCell::new(Vec::new()));
    let opened = profiles.clone();
    let open = Rc::new(move |application: &adw::Application, launch: Launch| {
        let existing = application
            .windows()
            .into_iter()
            .find_map(|each| each.downcast().ok());
        let window = existing.unwrap_or_else(|| {
            let profile = Profile::open(places.clone());
            opened.borrow_mut().push(profile.clone());
            Window::new(application, profile)
        });
        window.launch(launch);
        super::speech::present(&window);
    });
    application.connect_activate(clone!(
        #[strong]
        open,
        move |application| {
            open(application, Launch::default());
        }
    ));
    application.connect_open(clone!(
        #[strong]
        open,
        move |application, files, _| open(application, Launch::opening(files))
    ));
    application.connect_command_line(move |application, command_line| {
        open(application, unpack(&command_line.options_dict()));
        glib::ExitCode::SUCCESS
    });

    let mut arguments = vec!["quinze"];
    if let Some(launch) = launch {
        application.connect_handle_local_options(move |_, options| {
            pack(&launch, options);
            ControlFlow::Continue(())
        });
    } else {
        arguments.push("--gapplication-service");
    }
    let status = application.run_with_args(&arguments);
    // Only now, so that a slow disk never freezes a window that is still on show.
    for profile in profiles.take() {
        profile.finish();
    }
    status == glib::ExitCode::SUCCESS
}

/// A process of its own, whatever other Quinze is open.
pub fn run_guided(places: Places) -> Result<(), SizeError> {
    let application = new(ApplicationFlags::NON_UNIQUE);
    let profile = Profile::open(places);
    let outcome = Rc::new(RefCell::new(Ok(())));
    application.connect_activate(clone!(
        #[strong]
        outcome,
        #[strong]
        profile,
        move |application| {
            let window = GuidedWindow::new(profile.clone());
            window.set_application(Some(application));
            profile.on_trouble(clone!(
                #[weak]
                window,
                move |error| window.show_trouble(&crate::messages::store_error(error))
            ));
            window.connect_ended(clone!(
                #[strong]
                outcome,
                move |ended| *outcome.borrow_mut() = ended
            ));
            super::speech::present(&window);
        }
    ));
    application.run_with_args(&["quinze"]);
    profile.finish();
    outcome.replace(Ok(()))
}

fn pack(launch: &Launch, options: &VariantDict) {
    let files = launch
        .files
        .iter()
        .map(|file| file.as_os_str().as_bytes().to_vec());
    options.insert("files", files.collect::<Vec<_>>());
    if let Some(pack) = &launch.pack {
        options.insert("pack", pack);
    }
    if let Some(size) = launch.size {
        options.insert("size", size.columns() as u32);
    }
    match launch.start {
        Some(Start::Seed(seed)) => options.insert("seed", seed),
        Some(Start::Position(board)) => options.insert("position", board.to_string()),
        None => {}
    }
}

fn unpack(options: &VariantDict) -> Launch {
    fn get<T: FromVariant>(options: &VariantDict, key: &str) -> Option<T> {
        options.lookup(key).ok().flatten()
    }
    let position = get::<String>(options, "position").and_then(|text| text.parse().ok());
    let files = get::<Vec<Vec<u8>>>(options, "files").unwrap_or_default();
    Launch {
        pack: get(options, "pack"),
        size: get::<u32>(options, "size").and_then(|side| Size::square(side as usize)),
        start: position
            .map(Start::Position)
            .or(get(options, "seed").map(Start::Seed)),
        files: files
            .into_iter()
            .map(|bytes| OsString::from_vec(bytes).into())
            .collect(),
    }
}
