use std::time::Duration;

use gio::Cancellable;

use super::line::{self, Invitation};
use super::*;
use crate::game::Challenge;
use crate::game::daily::Daily;
use crate::pack::artwork::Artwork;
use crate::pack::tests::Shelf;
use crate::pack::tests::pictures::{encode, painted};
use crate::pack::{Pack, discovery};

const TRICKY: &str =
    "</script><script>alert(1)</script> id=\"quinze-data\"> data:image/jpeg;base64,\" & é";

fn challenge() -> Challenge {
    Challenge {
        deal: "8 2 0/4 6 1/3 7 5".parse().unwrap(),
        time_to_beat: Some(Duration::from_millis(83_400)),
        message: format!("{TRICKY}\nLove"),
    }
}

fn page_of(pack: &Pack) -> String {
    write(
        pack,
        &Artwork::load(pack, 1.0, &Cancellable::new()).unwrap(),
        &challenge(),
    )
    .unwrap()
}

fn built_in(id: &str) -> Pack {
    discovery::built_in()
        .into_iter()
        .find(|pack| pack.id == id)
        .unwrap()
}

#[test]
fn a_page_reads_back_whole_and_its_words_stay_text() {
    let page = page_of(&Pack {
        name: TRICKY.into(),
        ..built_in("lego")
    });
    assert_eq!(page.matches("<script").count(), 2);
    let Ok(Received {
        challenge: read_back,
        face: Face::Picture(gift),
    }) = read(page.as_bytes())
    else {
        panic!("no picture");
    };
    assert_eq!((read_back, gift.name.as_str()), (challenge(), TRICKY));
    assert_eq!(gift.credits.license, built_in("lego").credits.license);
    let shelf = Shelf::default();
    let packs = shelf.places().packs;
    assert_eq!(gift.keep(&packs).unwrap(), gift.keep(&packs).unwrap());
    let kept = discovery::at(&packs.join("Received")).packs;
    assert_eq!(
        Vec::from_iter(kept.iter().map(|pack| pack.name.as_str())),
        [TRICKY]
    );

    let snake = read(page_of(&built_in("snake")).as_bytes()).unwrap();
    assert_eq!(snake.face, Face::Numbers(crate::board::Order::Snake));
}

#[test]
fn even_pure_noise_makes_a_page_under_600_kb_that_names_no_path() {
    let noise = |x: i32, y: i32| {
        let mixed = ((x * 1500 + y) as u32).wrapping_mul(0x9e37_79b9);
        let [red, green, blue, _] = (mixed ^ mixed >> 15)
            .wrapping_mul(0x85eb_ca6b)
            .to_be_bytes();
        [red, green, blue]
    };
    let shelf = Shelf::with(&[(
        "Secret/Noise.bmp",
        &encode(&painted(1200, 1200, noise), "bmp"),
    )]);
    let page = page_of(&discovery::at(&shelf.path("Secret")).packs[0]);
    assert!(
        page.len() < 600_000 && !page.contains("Secret"),
        "{}",
        page.len()
    );
}

#[test]
fn a_page_that_cannot_be_played_is_refused_for_its_own_reason() {
    let page = page_of(&built_in("lego"));
    let refusal = |text: &str| read(text.as_bytes()).err();
    assert_eq!(refusal("<html>"), Some(Refusal::NotAPuzzle));
    assert_eq!(refusal(&page[..page.len() / 2]), Some(Refusal::Damaged));
    assert_eq!(
        refusal(&page.replace("8 2 0/", "2 8 0/")),
        Some(Refusal::Damaged)
    );
    assert_eq!(
        refusal(&page.replace("\"version\":1,\"name\"", "\"version\":2,\"title\"")),
        Some(Refusal::Newer)
    );
    assert_eq!(refusal(&page.repeat(20)), Some(Refusal::TooLarge));
}

#[test]
fn a_line_or_a_daily_result_is_found_inside_a_greeting() {
    let sent = Challenge {
        message: String::new(),
        ..challenge()
    };
    let code = line::code("pets", &sent);
    assert_eq!(code, "quinze:pets:8-2-0/4-6-1/3-7-5:83400");
    assert_eq!(
        line::find(&format!("Beat this: ({code}). Love")),
        Some(Invitation::Challenge("pets".into(), Box::new(sent)))
    );
    let retyped = code.replacen('q', "Q", 1) + "- have fun";
    assert_eq!(line::find(&retyped), line::find(&code));
    assert_eq!(line::find(&code[..20]), Some(Invitation::Damaged));
    let [easy, full] = Daily::both("2026-12-25".parse().unwrap());
    assert_eq!(
        line::find("Beat this! Quinze 2026-12-25 · 1:23.40 · 61 moves"),
        Some(Invitation::Daily(full))
    );
    assert_eq!(
        line::find("I love Quinze 💙 Quinze 2026-12-25 3×3 · 0:23.40"),
        Some(Invitation::Daily(easy))
    );
    assert_eq!(line::find("1 2 3/4 0 5"), None);
}
