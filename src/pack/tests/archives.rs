//! Archives as other programs write them.

use super::Shelf;
use super::adding::{add, add_all, archive};
use super::pictures::photo;
use crate::pack::Fault;
use crate::pack::archive::entry_name;
use crate::support::home::write;

/// The library writes only names that are UTF-8 and unlike each other.
fn renamed(mut archive: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = archive.windows(from.len()).position(|name| name == from) {
        archive[at..][..to.len()].copy_from_slice(to);
    }
    archive
}

fn with_gift(bytes: Vec<u8>) -> Shelf {
    let shelf = Shelf::default();
    write(shelf.0.path().join("Gift.zip"), bytes);
    shelf
}

#[test]
fn an_entry_for_the_root_is_passed_over_and_videos_are_left_out() {
    let video = b"\0\0\0\x10ftypmp42\0\0\0\0";
    let shelf = with_gift(archive(&[
        ("/", b""),
        ("a.png", &photo()),
        ("LICENSE", b"CC0"),
        ("short.mp4", video),
        ("long.mts", &vec![1; 2 << 20]),
    ]));
    assert_eq!(add(&shelf, "Gift.zip"), Ok(()));
    let names = ["a.png", "LICENSE", "short.mp4", "long.mts"];
    assert_eq!(
        names.map(|name| shelf.path("Gift").join(name).exists()),
        [true, true, false, false]
    );
}

#[test]
fn an_undeclared_name_is_read_in_the_code_page_of_the_players_language() {
    for (raw, language, name) in [
        (&b"S\xc6o Jo\xc6o"[..], "pt_BR.UTF-8", "São João"),
        (b"\x95\x5c.jpg", "ja_JP", "表.jpg"),
        (b"\x8c\xae\xe0\xa5", "ru", "Море"),
        (b"\xa0\xa5\xa9", "ar_EG", "بحر"),
        (b"\x86up", "sr_RS@latin", "ćup"),
        (b"\xa4\x73", "zh_TW", "山"),
        (b"\xd5\xd5\xc6\xac", "zh_CN", "照片"),
        ("Été".as_bytes(), "ja", "Été"),
        (b"\x82", "en_US", "as in the standard"),
        (b"\x82", "ja", "as in the standard"),
    ] {
        assert_eq!(entry_name(raw, "as in the standard", language), name);
    }
}

#[test]
fn no_picture_is_lost_to_a_name_from_another_code_page() {
    let (photo, names) = (photo(), ["AA.png", "BBBB.png", "CCCCC"]);
    let bytes = archive(&names.map(|name| (name, &photo[..])));
    let bytes = renamed(bytes, b"AA.png", b"\x95\x5c.png");
    let bytes = renamed(bytes, b"BBBB.png", b"\x83\x5c\x95\x5c.png");
    let shelf = with_gift(renamed(bytes, b"CCCCC", b"x\x8e\x52\x95\x5c"));
    assert_eq!((add(&shelf, "Gift.zip"), shelf.names().len()), (Ok(()), 3));
}

#[test]
fn a_picture_that_another_of_its_name_hides_is_reported() {
    let bytes = archive(&[("one.png", &photo()), ("two.png", &photo())]);
    let shelf = with_gift(renamed(bytes, b"two.png", b"one.png"));
    let gift = shelf.0.path().join("Gift.zip");
    let lost = Fault::RepeatedNames(1).at(&gift);
    assert_eq!(
        add_all(&shelf, &[gift]),
        [Ok(shelf.path("Gift")), Err(lost)]
    );
}

#[test]
fn a_zip_among_the_packs_is_pointed_out_and_a_document_is_not() {
    let bytes = archive(&[("a.png", &photo())]);
    let shelf = Shelf::with(&[("Gift.ZIP", &bytes), ("Letter.odt", &bytes)]);
    assert_eq!(
        shelf.search().warnings,
        [Fault::PackedArchive.at(&shelf.path("Gift.ZIP"))]
    );
}

#[test]
fn a_manifest_past_its_limit_is_refused_and_not_left_out() {
    let manifest = vec![b'#'; 2 << 20];
    let shelf = with_gift(archive(&[("a.png", &photo()), ("pack.toml", &manifest)]));
    assert!(matches!(add(&shelf, "Gift.zip"), Err(Fault::Manifest(_))));
    assert!(shelf.names().is_empty());
}

#[test]
fn a_damaged_file_costs_only_itself_unless_it_is_all_that_there_is_or_a_manifest() {
    let spoiled = |files: &[(&str, &[u8])]| {
        let mut bytes = archive(files);
        // The checksum of the first file, in the archive's directory.
        let directory = bytes
            .windows(4)
            .position(|mark| mark == b"PK\x01\x02")
            .unwrap();
        bytes[directory + 16] ^= 1;
        with_gift(bytes)
    };
    let (photo, cause) = (photo(), Fault::Unreadable("Invalid checksum".into()));

    let shelf = spoiled(&[("a.png", &photo), ("b.png", &photo)]);
    let gift = shelf.0.path().join("Gift.zip");
    let lost = Fault::LeftOut(cause.clone().into()).at(&gift.join("a.png"));
    assert_eq!(
        add_all(&shelf, &[gift]),
        [Ok(shelf.path("Gift")), Err(lost)]
    );
    assert_eq!(shelf.names(), ["b"]);

    assert_eq!(add(&spoiled(&[("a.png", &photo)]), "Gift.zip"), Err(cause));
    let shelf = spoiled(&[("pack.toml", b"name = 'Gift'"), ("b.png", &photo)]);
    assert!(matches!(add(&shelf, "Gift.zip"), Err(Fault::BadArchive(_))));
}

#[test]
fn an_archive_of_nothing_but_raw_files_is_refused() {
    let shelf = with_gift(archive(&[("DSC_1.NEF", b"II*\0")]));
    assert_eq!(add(&shelf, "Gift.zip"), Err(Fault::Raw));
}
