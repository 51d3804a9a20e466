use std::fs;
use std::os::unix::fs::symlink;

use rand::{Rng, SeedableRng};

use super::Shelf;
use super::finding::photos;
use super::pictures::{encode, gradient, photo};
use crate::pack::Pack;
use crate::pack::discovery::{Index, Listed};
use crate::support::home::write;

fn searched(shelf: &Shelf) -> Index {
    let mut index = Index::new(shelf.places());
    assert!(index.update(&[]).is_some());
    index
}

#[test]
fn a_growing_video_and_an_unchanged_folder_change_nothing() {
    let shelf = photos(["Trip/a.png"]);
    let mut index = searched(&shelf);
    for length in [0, 10, 10_000] {
        write(shelf.path("Trip/film.mp4"), vec![1; length]);
        assert_eq!(index.update(&[shelf.path("Trip/film.mp4")]), None);
    }
    assert_eq!(index.update(&[shelf.0.packs()]), None);
}

#[test]
fn only_what_is_said_to_have_changed_is_read_again() {
    let shelf = photos(["Trip/a.png", "Trip/c.png"]);
    let mut index = searched(&shelf);
    for name in ["Trip/b.png", "Trip/unsaid.png"] {
        write(shelf.path(name), photo());
    }
    let listed = index.update(&[shelf.path("Trip/b.png")]).unwrap();
    assert!(
        matches!(&listed[..], [Listed::Kept(0), Listed::New(pack), Listed::Kept(1)] if pack.name == "b")
    );
    assert_eq!(index.update(&[shelf.0.packs()]).unwrap().len(), 4);
}

#[test]
fn after_any_changes_the_index_agrees_with_a_fresh_search() {
    let names = [
        "a.png",
        "pack.toml",
        "A",
        "A/a.png",
        "A/pack.toml",
        "A/B",
        "A/B/a.png",
        "A/B/pack.toml",
        "A/t_0_0.png",
        "A/t_0_1.png",
        "A/t_1_0.png",
        "A/t_1_1.png",
        "C",
        "C/a.zip",
    ];
    let larger = encode(&gradient(65, 65), "png");
    let contents: [&[u8]; 6] = [
        &photo(),
        &photo(),
        &larger,
        b"",
        b"image = 'B/a.png'",
        b"PK\x03\x04",
    ];
    let (shelf, mut random) = (Shelf::default(), rand_chacha::ChaCha8Rng::seed_from_u64(1));
    let (mut index, mut packs) = (searched(&shelf), Vec::<Pack>::new());
    for step in 0..600 {
        let path = shelf.path(names[random.random_range(0..names.len())]);
        // A watch reports only the outermost new folder.
        let is_new = |outer: &&std::path::Path| outer.symlink_metadata().is_err();
        let changed = path
            .ancestors()
            .take_while(is_new)
            .last()
            .unwrap_or(&path)
            .to_owned();
        let _ = fs::create_dir_all(path.parent().unwrap());
        let _ = match random.random_range(0..8) {
            0 => fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path)),
            1 if path.ends_with("C") => symlink(shelf.0.system_packs(), &path),
            _ if path.extension().is_none() => fs::create_dir(&path),
            _ => fs::write(&path, contents[random.random_range(0..contents.len())]),
        };
        if let Some(listed) = index.update(&[changed]) {
            let pack = |listed| match listed {
                Listed::Kept(index) => Pack::clone(&packs[index]),
                Listed::New(pack) => *pack,
            };
            packs = listed.into_iter().map(pack).collect();
        }
        let fresh = shelf.search();
        assert_eq!(packs, fresh.packs, "step {step}");
        assert_eq!(
            index.problems(),
            [fresh.problems, fresh.warnings].concat(),
            "step {step}"
        );
    }
}
