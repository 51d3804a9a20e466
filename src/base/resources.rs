//! The files that are built into the binary: the packs, the style sheet and the icons.

use std::sync::Once;

pub const APP_ID: &str = "io.github.quinze_game.Quinze";
pub const PATH: &str = "/io/github/quinze_game/Quinze";

/// GIO copies data that is not aligned, which would cost megabytes at every launch.
#[repr(C, align(8))]
struct Aligned<Bytes: ?Sized>(Bytes);

static BUNDLE: &Aligned<[u8]> = &Aligned(*include_bytes!(concat!(
    env!("OUT_DIR"),
    "/quinze.gresource"
)));

pub fn register() {
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| {
        let bundle = gio::Resource::from_data(&glib::Bytes::from_static(&BUNDLE.0));
        gio::resources_register(&bundle.expect("the build compiles a valid bundle"));
    });
}
