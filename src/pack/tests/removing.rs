use std::fs;
use std::os::unix::fs::symlink;

use super::Shelf;
use super::finding::photos;
use super::pictures::photo;
use crate::pack::removal::{self, Removal};
use crate::pack::{self, discovery};
use crate::support::home::write;

fn plan(shelf: &Shelf, id: &str) -> Removal {
    let all = discovery::installed(&shelf.places()).packs;
    let pack = pack::find(all.iter(), id).unwrap();
    removal::plan(pack, &Vec::from_iter(&all), &shelf.places())
}

fn trash(shelf: &Shelf, path: &str, others: &[&str]) -> Removal {
    Removal::Trash {
        paths: vec![shelf.path(path)],
        others: others.iter().map(ToString::to_string).collect(),
    }
}

#[test]
fn only_what_really_lies_in_the_packs_folder_goes_to_the_trash() {
    let shelf = photos(["Trip/own.png"]);
    let pictures = shelf.0.path().join("Pictures");
    write(pictures.join("original.png"), photo());
    write(shelf.0.system_packs().join("shared.png"), photo());
    symlink(&pictures, shelf.path("Pictures")).unwrap();
    symlink(pictures.join("original.png"), shelf.path("link.png")).unwrap();
    symlink(shelf.path("Trip/own.png"), pictures.join("back.png")).unwrap();
    for id in ["pets", "system:shared.png", "original", "link", "back"] {
        assert_eq!(plan(&shelf, id), Removal::Hide, "{id}");
    }
    assert_eq!(
        plan(&shelf, "own"),
        trash(&shelf, "Trip/own.png", &["back"])
    );
}

#[test]
fn a_packs_folder_that_is_itself_a_link_holds_originals() {
    let shelf = photos(["original.png"]);
    fs::rename(shelf.0.packs(), shelf.0.path().join("Pictures")).unwrap();
    symlink(shelf.0.path().join("Pictures"), shelf.0.packs()).unwrap();
    assert_eq!(plan(&shelf, "original"), Removal::Hide);
}

#[test]
fn the_puzzles_and_pictures_inside_a_pack_are_named() {
    let shelf = photos([
        "Pack/a.png",
        "Pack/cover.png",
        "Pack/Inner/b.png",
        "Pack/More/stray.png",
        "Pack/.cache/c.png",
    ]);
    write(
        shelf.path("Pack/pack.toml"),
        "image = 'a.png'\nthumbnail = 'cover.png'",
    );
    write(shelf.path("Pack/Inner/pack.toml"), "name = 'Nested'");
    assert_eq!(
        plan(&shelf, "Pack"),
        trash(&shelf, "Pack", &["Nested", "stray"])
    );
    assert_eq!(plan(&shelf, "Nested"), trash(&shelf, "Pack/Inner", &[]));
}
