//! Adding, checking, slicing and sending packs.

use super::*;

#[test]
fn packs_are_added_listed_checked_and_sliced() {
    let home = Home::default();
    write(home.path().join("Quay.jpg"), PHOTO);
    assert_eq!(
        run(&home, &["pack", "folder"]).1.trim(),
        home.packs().to_str().unwrap()
    );
    assert_eq!(
        run(&home, &["pack", "add", "Quay.jpg"]),
        (0, "user:Quay.jpg\tQuay\n".into(), String::new())
    );
    write(home.packs().join("Broken/pack.toml"), "name = “x”");
    let (status, out, _) = run(&home, &["pack", "list", "--json"]);
    let ids: Vec<_> = parsed(&out)["packs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pack| pack["id"].clone())
        .collect();
    assert_eq!(status, 0);
    assert_eq!(ids[..4], ["pets", "scenery", "lego", "numbers"]);
    assert_eq!(ids[ids.len() - 3..], ["snake", "spiral", "user:Quay.jpg"]);
    assert!(
        parsed(&out)["problems"][0]["message"]
            .as_str()
            .unwrap()
            .starts_with("pack.toml, line 1: ")
    );

    for (source, name) in [("user:Quay.jpg", "Quay"), ("numbers", "Numbers")] {
        assert_eq!(
            run(
                &home,
                &["pack", "slice", source, "--out", name, "--size", "3"]
            )
            .0,
            0
        );
        assert_eq!(fs::read_dir(home.path().join(name)).unwrap().count(), 11);
        for file in ["22", "Thumbnail"] {
            let tile = Screenshot::open(home.path().join(format!("{name}/{name}_{file}.png")));
            assert!((tile.0.width(), tile.0.height()) == (187, 187) && tile.colourfulness() > 20.0);
        }
        assert_eq!(run(&home, &["pack", "check", name]).0, 0);
    }
}

#[test]
fn check_fails_for_a_problem_but_not_for_a_warning() {
    let home = Home::default();
    write(home.path().join("Pack/pack.toml"), "nmae = 'x'");
    write(home.path().join("Pack/quay.jpg"), PHOTO);
    write(home.path().join("cut.jpg"), &PHOTO[..PHOTO.len() / 2]);
    let (status, out, _) = run(&home, &["pack", "check", "Pack", "--json"]);
    assert!(
        status == 0
            && parsed(&out)["warnings"][0]["message"]
                .as_str()
                .unwrap()
                .contains("“name”")
    );
    let (status, out, _) = run(&home, &["pack", "check", "Pack", "cut.jpg", "--json"]);
    assert_eq!(
        (status, &parsed(&out)["problems"][0]["path"]),
        (1, &json!("cut.jpg"))
    );
}

#[test]
fn a_pack_that_the_first_release_sliced_is_still_sound() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/pack-1");
    let (status, _, error) = run(&Home::default(), &["pack", "check", pack]);
    assert_eq!(status, 0, "{error}");
}

#[test]
fn tiles_added_from_their_own_folder_are_named_after_it() {
    let home = Home::default();
    let names = [
        "tile_0_0.jpg",
        "tile_0_1.jpg",
        "tile_1_0.jpg",
        "tile_1_1.jpg",
    ];
    for name in names {
        write(home.path().join("Quay").join(name), PHOTO);
    }
    let mut add = quinze(&home, &["pack", "add"]);
    let (status, out, _) = outcome(add.args(names).current_dir(home.path().join("Quay")));
    assert_eq!((status, out.as_str()), (0, "user:Quay/tile_R_C\tQuay\n"));
}

#[test]
fn send_writes_one_page_of_the_deal_that_the_seed_names_and_replaces_no_file() {
    let home = Home::default();
    let out = home.path().join("gift.html");
    let send = [
        "send",
        "numbers",
        "--seed",
        "7",
        "--time",
        "1:23.4",
        "--out",
        out.to_str().unwrap(),
    ];
    assert_eq!(run(&home, &send), (0, String::new(), String::new()));
    let (page, deal) = (
        fs::read_to_string(&out).unwrap(),
        run(
            &home,
            &["deal", "--seed", "7", "--size", "3", "--shuffle", "medium"],
        )
        .1,
    );
    assert!(page.contains(deal.trim()) && page.contains("Time to beat: 1:23.40"));
    write(&out, "mine");
    let (status, _, error) = run(&home, &send);
    assert!(status == 1 && error.contains("already exists"), "{error}");
    assert_eq!(fs::read_to_string(&out).unwrap(), "mine");
}

#[test]
fn an_update_keeps_the_ids_and_moves_the_old_files_to_the_trash() {
    let home = Home::default();
    let (first, second) = (home.path().join("Birds"), home.path().join("Birds 2"));
    for (folder, pictures) in [
        (&first, ["wren.jpg", "owl.jpg"]),
        (&second, ["wren.jpg", "tit.jpg"]),
    ] {
        write(folder.join("album.toml"), "name = 'Garden Birds'");
        pictures
            .iter()
            .for_each(|name| write(folder.join(name), PHOTO));
    }
    assert_eq!(run(&home, &["pack", "add", first.to_str().unwrap()]).0, 0);
    // Put there by hand, these are one puzzle, though their edges do not continue.
    for folder in [home.packs().join("Birds"), second.clone()] {
        ["1_1", "1_2", "2_1", "2_2"]
            .iter()
            .for_each(|place| write(folder.join(format!("a{place}.jpg")), PHOTO));
    }
    let (status, added, error) = run(
        &home,
        &["pack", "add", "--update", second.to_str().unwrap()],
    );
    assert_eq!(
        (status, added.as_str(), error.as_str()),
        (
            0,
            "user:Birds/aR_C\ta\nuser:Birds/tit.jpg\ttit\nuser:Birds/wren.jpg\twren\n",
            ""
        )
    );
    assert_eq!(fs::read_dir(home.packs()).unwrap().count(), 1);
    assert!(
        home.packs()
            .join("../../Trash/files/Birds 2/owl.jpg")
            .exists()
    );
}

#[test]
fn an_update_with_a_spoiled_file_changes_nothing_and_one_after_keeping_both_replaces_the_first() {
    let home = Home::default();
    let (birds, installed) = (
        home.path().join("Birds"),
        home.path().join("data/quinze/puzzles/Birds"),
    );
    let add = |flags: &[&str]| outcome(quinze(&home, &["pack", "add"]).args(flags).arg(&birds));
    write(birds.join("wren.jpg"), PHOTO);
    assert_eq!(add(&[]).0, 0);
    write(birds.join("tit.jpg"), PHOTO);
    for (name, spoiled, sound) in [
        ("wren.jpg", "", PHOTO),
        ("album.toml", "name = “Birds”", b""),
    ] {
        write(birds.join(name), spoiled);
        let (status, _, error) = add(&["--update"]);
        assert!(
            status == 1 && error.contains(&format!("has a problem. {name}")),
            "{error}"
        );
        assert_eq!(fs::read_dir(&installed).unwrap().count(), 1);
        write(birds.join(name), sound);
    }
    assert_eq!([add(&[]).0, add(&["--update"]).0], [0, 0]);
    assert!(installed.join("tit.jpg").exists());
}
