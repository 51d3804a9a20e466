//! A player's jobs in the sandbox, through the real xdg-desktop-portal and its GTK back end.

use std::fs::File;

use super::*;
use crate::support::desktop::Process;
use crate::support::wait_for;

/// Each needs those before it.
const PORTALS: [&str; 5] = [
    "org.freedesktop.impl.portal.PermissionStore",
    "org.freedesktop.portal.Documents",
    "org.freedesktop.portal.Flatpak",
    "org.freedesktop.impl.portal.desktop.gtk",
    "org.freedesktop.portal.Desktop",
];

fn desktop_with_portals() -> Desktop {
    let mut desktop = Desktop::default();
    for name in PORTALS {
        let service = format!("/usr/share/dbus-1/services/{name}.service");
        let mut portal = command_in(&desktop, service, "D-BUS Service");
        // Without the bridge, the game stays the only program that a screen reader sees.
        portal.envs([("XDG_CURRENT_DESKTOP", "GNOME"), ("NO_AT_BRIDGE", "1")]);
        desktop.serve(portal);
        let wait = ["wait", "--session", "--timeout=60", name];
        printed(desktop.command("gdbus").args(wait));
    }
    desktop
}

/// A file that only a portal can bring into the sandbox.
fn outside(desktop: &Desktop, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = desktop.home.path().join("Pictures").join(name);
    write(&path, contents);
    path
}

fn pack_outside(desktop: &Desktop) -> PathBuf {
    outside(desktop, "quay/view.jpg", PICTURE);
    let manifest = "name = 'Old quay'\nimage = 'view.jpg'";
    outside(desktop, "quay/pack.toml", manifest)
}

fn wait_for_window(desktop: &Desktop, title: &str) {
    wait_until(title, || {
        let active = desktop.xdotool(&["getactivewindow", "getwindowname"]);
        active.as_deref() == Some(title)
    });
}

/// Types a path into the portal's file chooser.
fn choose(desktop: &Desktop, app: &App, title: &str, path: &Path) {
    wait_for_window(desktop, title);
    let chooser = active_window(desktop).unwrap();
    app.press("ctrl+l ctrl+a");
    desktop.xdotool(&["type", path.to_str().unwrap()]);
    // The chooser ignores Enter until it has looked the path up.
    wait_until("the chooser to close", || {
        desktop.xdotool(&["key", "Return", "sleep", "0.5"]);
        active_window(desktop).is_some_and(|window| window != chooser)
    });
}

/// From the menu that has just been asked for.
fn pick(app: &App, item: &str) {
    app.find(item);
    wait_until(item, || {
        let is_reached = app.focused().is_some_and(|node| node.name == item);
        app.press(if is_reached { "Return" } else { "Down" });
        is_reached
    });
}

fn pick_in_gallery(desktop: &Desktop, app: &App, menu: &str, item: &str) {
    app.press("ctrl+g");
    wait_for_window(desktop, "Gallery");
    if let Some(name) = menu.strip_prefix("Menu for ") {
        app.click("Search");
        desktop.xdotool(&["type", name]);
        wait_until("the search", || {
            app.nodes().iter().all(|node| node.name != "Menu for Pets")
        });
    }
    app.click(menu);
    pick(app, item);
}

fn wait_for_words(app: &App, words: &str) {
    wait_until(words, || {
        app.nodes().iter().any(|node| node.name.contains(words))
    });
}

#[test]
fn a_photo_is_added_through_the_chooser_and_won() {
    let desktop = desktop_with_portals();
    let photo = outside(&desktop, "Summer trip.jpg", PICTURE);
    let app = App::launch(&desktop, &mut launcher(&desktop));
    app.press("ctrl+o");
    choose(&desktop, &app, "Add Puzzle", &photo);
    app.find("Summer trip");
    assert!(win_with("Summer trip", &desktop, &app).starts_with("user:"));
}

#[test]
fn a_folder_is_added_through_the_chooser() {
    let desktop = desktop_with_portals();
    let manifest = pack_outside(&desktop);
    let app = App::launch(&desktop, &mut launcher(&desktop));
    pick_in_gallery(&desktop, &app, "Add", "Add Folder…");
    choose(&desktop, &app, "Add Folder", manifest.parent().unwrap());
    app.find("Old quay");
    assert!(win_with("Old quay", &desktop, &app).starts_with("user:"));
}

#[test]
fn a_manifest_that_is_chosen_alone_leads_to_the_chooser_of_folders() {
    let desktop = desktop_with_portals();
    let manifest = pack_outside(&desktop);
    let app = App::launch(&desktop, &mut launcher(&desktop));
    app.press("ctrl+o");
    choose(&desktop, &app, "Add Puzzle", &manifest);
    wait_for_words(&app, "cannot reach the pictures beside this file");
    app.click("Add Folder…");
    choose(&desktop, &app, "Add Folder", manifest.parent().unwrap());
    app.find("Old quay");
    quit(&desktop, &app);
}

#[test]
fn a_path_out_of_reach_leads_to_the_chooser() {
    let desktop = desktop_with_portals();
    let photo = outside(&desktop, "Summer trip.jpg", PICTURE);
    let app = App::launch(&desktop, quinze(&desktop).arg(&photo));
    wait_for_words(&app, "cannot reach it from inside its sandbox");
    app.click("Add Puzzle…");
    choose(&desktop, &app, "Add Puzzle", &photo);
    wait_until("the copy", || {
        packs(&desktop).join("Summer trip.jpg").exists()
    });
    quit(&desktop, &app);
}

#[test]
fn the_launcher_hands_over_a_drawing_that_starts_with_a_long_comment() {
    let desktop = desktop_with_portals();
    let svg = format!(
        "<!--{}--><svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>\
         <rect width='9' height='9' fill='#c01c28'/></svg>",
        "A licence. ".repeat(50)
    );
    let drawing = outside(&desktop, "Red.svg", svg);
    let app = App::launch(&desktop, launcher(&desktop).arg(drawing));
    let preview = app.find("Preview");
    wait_until("the red thumbnail", || {
        app.picture(&preview).pixel(40, 40) == [0xc0, 0x1c, 0x28]
    });
    assert_eq!(win_with("Red", &desktop, &app), "user:Red.svg");
}

#[test]
fn the_puzzles_folder_opens_in_the_file_manager() {
    let desktop = desktop_with_portals();
    let home = desktop.home.path();
    write(
        home.join("data/applications/files.desktop"),
        "[Desktop Entry]\nType=Application\nName=Files\nExec=ln -s %f opened\n",
    );
    let make_default = ["mime", "inode/directory", "files.desktop"];
    printed(desktop.command("gio").args(make_default));
    let app = App::launch(&desktop, &mut launcher(&desktop));
    pick_in_gallery(&desktop, &app, "Add", "Open Puzzles Folder");
    let opened = wait_for("the file manager", || home.join("opened").read_link().ok());
    assert_eq!(opened, packs(&desktop));
    quit(&desktop, &app);
}

fn goes_to_the_trash(picture: &str, removed: &str) {
    let desktop = desktop_with_portals();
    write(packs(&desktop).join(picture), PICTURE);
    let app = App::launch(&desktop, &mut launcher(&desktop));
    pick_in_gallery(&desktop, &app, "Menu for Quay", "Remove");
    let trash = desktop.home.path().join("data/Trash/files");
    wait_until("the trash", || trash.join(picture).exists());
    assert!(!packs(&desktop).join(removed).exists());
    quit(&desktop, &app);
}

#[test]
fn a_removed_picture_goes_to_the_trash() {
    goes_to_the_trash("Quay.jpg", "Quay.jpg");
}

#[test]
fn a_removed_folder_goes_to_the_trash() {
    goes_to_the_trash("Quay/Quay.jpg", "Quay");
}

#[test]
fn f10_leads_to_the_records_and_they_are_exported_through_the_chooser() {
    let desktop = desktop_with_portals();
    let app = App::launch(&desktop, &mut launcher(&desktop));
    win_with("lego", &desktop, &app);
    let app = App::launch(&desktop, &mut launcher(&desktop));
    app.press("F10");
    pick(&app, "Records");
    wait_for_window(&desktop, "Records");
    app.click("Export");
    pick(&app, "Export as JSON…");
    let file = desktop.home.path().join("records.json");
    choose(&desktop, &app, "Export Records", &file);
    app.find("Records exported");
    let exported: Value = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    assert_eq!(exported, json(&desktop, &["records"]));
    quit(&desktop, &app);
}

#[test]
fn a_win_is_heard() {
    let mut desktop = desktop_with_portals();
    let mut server = desktop.command("pulseaudio");
    server.args(["-n", "--exit-idle-time=-1", "-L", "module-null-sink"]);
    server.args(["-L", "module-native-protocol-unix"]);
    desktop.serve(server);
    wait_until("the sound server", || {
        let info = desktop.command("pactl").arg("info").output();
        info.unwrap().status.success()
    });
    let recording = desktop.home.path().join("recording");
    let mut parec = desktop.command("parec");
    parec.args(["-d", "null.monitor", "--latency-msec=20", "--format=s16le"]);
    let _recorder = Process::spawn(parec.stdout(File::create(&recording).unwrap()));

    let position = ["--position", TWO_FROM_THE_GOAL];
    let app = App::launch(&desktop, quinze(&desktop).args(position));
    app.find("Gap");
    app.press("Left Left");
    wait_until("a sound", || {
        let is_loud = |pair: &[u8]| i16::from_le_bytes([pair[0], pair[1]]) > 300;
        fs::read(&recording).unwrap().chunks_exact(2).any(is_loud)
    });
    quit(&desktop, &app);
}
