//! Making the page.

use std::collections::BTreeMap;
use std::io;

use askama::Template;
use serde::Serialize;

use super::{Data, VERSION, tidy_message, words};
use crate::base::i18n::{self, pgettext};
use crate::base::names::name_of;
use crate::board::notation::write_moves;
use crate::board::{Board, Cell, Direction, Order, Size};
use crate::game::Challenge;
use crate::messages::cells;
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::pack::numbers::{Colours, Numbers};
use crate::pack::picture::Picture;
use crate::solver::{self, Cancel};

const SCRIPT: &str = include_str!("page.js");
/// In base64, and with the rest of the page, this stays under 600 kB.
const MOST_PICTURE_BYTES: usize = 380_000;
/// The side of a square with as many pixels, and the JPEG quality. The first that fits is used.
const LOOKS: [(f64, u8); 4] = [(1200.0, 82), (1050.0, 72), (840.0, 65), (560.0, 55)];

#[derive(Template)]
#[template(path = "page.html", config = "src/page/askama.toml")]
struct Page<'a> {
    language: String,
    direction: &'a str,
    name: &'a str,
    credit: String,
    message: &'a str,
    time_to_beat: String,
    columns: usize,
    rows: usize,
    is_numbered: bool,
    cells: Vec<PageCell>,
    words: words::Words,
    style: &'a str,
    script: &'a str,
    script_hash: String,
    picture: String,
    data: String,
}

struct PageCell {
    number: usize,
    home_row: usize,
    home_column: usize,
    is_gap: bool,
    name: String,
}

#[derive(Serialize)]
struct Embedded<'a> {
    #[serde(flatten)]
    data: &'a Data,
    play: Play<'a>,
}

/// All that the script knows of the game.
#[derive(Serialize)]
struct Play<'a> {
    columns: usize,
    rows: usize,
    tiles: Vec<usize>,
    gap: usize,
    numbers: &'a [usize],
    movers: Vec<BTreeMap<String, Option<usize>>>,
    solution: String,
    words: BTreeMap<&'static str, String>,
}

/// `artwork` is the pack's, and is cut to the pack's frame.
pub fn write(pack: &Pack, artwork: &Artwork, challenge: &Challenge) -> io::Result<String> {
    let (deal, size) = (&challenge.deal, challenge.deal.size());
    let (picture, order) = match *artwork {
        Artwork::Picture(ref whole) => (whole.framed(size, pack.frame), None),
        Artwork::Numbers(order) => {
            let numbers = Numbers {
                size,
                order,
                colours: Colours::Plain,
            };
            (
                Picture::of_numbers(numbers).map_err(io::Error::other)?,
                Some(order),
            )
        }
    };
    let numbers = order.unwrap_or_default().numbers(size);
    let data = Data {
        version: VERSION,
        name: pack.name.clone(),
        author: pack.credits.author.clone(),
        license: pack.credits.license.clone(),
        message: tidy_message(&challenge.message),
        position: deal.to_string(),
        milliseconds: challenge
            .time_to_beat
            .and_then(|time| time.as_millis().try_into().ok()),
        order: order.map(|order| name_of(&Order::NAMES, order).to_owned()),
    };
    let embedded = Embedded {
        data: &data,
        play: Play::of(deal, &numbers),
    };
    let page = Page {
        // Translators: the tag of your language in a web page, such as de or pt-BR.
        language: pgettext("language tag", "en"),
        direction: if i18n::is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        },
        name: &data.name,
        credit: Vec::from_iter([&data.author, &data.license].into_iter().flatten().cloned())
            .join(" · "),
        message: &data.message,
        time_to_beat: challenge
            .time_to_beat
            .map(words::time_to_beat)
            .unwrap_or_default(),
        columns: size.columns(),
        rows: size.rows(),
        is_numbered: order.is_none() && !picture.look_alikes(size).is_empty(),
        cells: size
            .cells()
            .map(|cell| PageCell::of(deal, cell, &numbers))
            .collect(),
        words: words::Words::translated(),
        style: include_str!("page.css"),
        script: SCRIPT,
        script_hash: sha256(SCRIPT),
        picture: glib::base64_encode(&small_jpeg(&picture, size)?).into(),
        // Inside a script element, only this character can end the data early.
        data: serde_json::to_string(&embedded)?.replace('<', "\\u003c"),
    };
    page.render().map_err(io::Error::other)
}

impl PageCell {
    fn of(deal: &Board, cell: Cell, numbers: &[usize]) -> Self {
        let (size, home) = (deal.size(), deal.coordinates()[cell.index()]);
        let (number, is_gap) = (numbers[home.index()], cell == deal.gap());
        let name = if is_gap {
            cells::gap()
        } else {
            cells::numbered(cells::tile(), number)
        };
        Self {
            number,
            home_row: size.row(home),
            home_column: size.column(home),
            is_gap,
            name: cells::placed(name, size, cell),
        }
    }
}

impl<'a> Play<'a> {
    fn of(deal: &Board, numbers: &'a [usize]) -> Self {
        let size = deal.size();
        let letter = |way: Direction| write_moves(&[way]);
        let movers = |gap| {
            let mover = |way: Direction| size.neighbour(gap, way.opposite()).map(Cell::index);
            BTreeMap::from(Direction::ALL.map(|way| (letter(way), mover(way))))
        };
        let solution = solver::quick(deal, &Cancel::default()).into_iter();
        Self {
            columns: size.columns(),
            rows: size.rows(),
            tiles: deal.coordinates().iter().map(|home| home.index()).collect(),
            gap: deal.gap().index(),
            numbers,
            movers: size.cells().map(movers).collect(),
            solution: solution
                .flat_map(|solution| solution.moves)
                .map(letter)
                .collect(),
            words: words::script_words(),
        }
    }
}

/// It is encoded afresh, so nothing of the photo's file comes along but its pixels.
fn small_jpeg(framed: &Picture, size: Size) -> io::Result<Vec<u8>> {
    let mut jpeg = Vec::new();
    for (side, quality) in LOOKS {
        let (columns, rows) = (size.columns() as i32, size.rows() as i32);
        let tile = ((side / (size.area() as f64).sqrt()) as i32).min(framed.width() / columns);
        jpeg = framed
            .scaled(tile * columns, tile * rows)
            .to_jpeg(quality)?;
        if jpeg.len() <= MOST_PICTURE_BYTES {
            break;
        }
    }
    Ok(jpeg)
}

/// In base64, as a content policy names a script.
fn sha256(text: &str) -> String {
    let digest = glib::Checksum::new(glib::ChecksumType::Sha256).map(|mut checksum| {
        checksum.update(text.as_bytes());
        checksum.digest()
    });
    glib::base64_encode(&digest.unwrap_or_default()).into()
}
