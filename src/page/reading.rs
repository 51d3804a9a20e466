//! Reading a page back. Only its data and its picture are looked at, and nothing is run.

use std::io::Read;
use std::path::Path;
use std::time::Duration;

use serde::Deserialize;

use super::{Data, VERSION, tidy_message};
use crate::base::names::named;
use crate::board::{Board, Order};
use crate::game::Challenge;
use crate::pack::manifest::one_line;
use crate::pack::received::Gift;
use crate::pack::{Credits, Fault, Problem};

/// Several times the size of any page that Quinze writes.
pub const MOST_BYTES: u64 = 4 << 20;
const LONGEST_NAME: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub struct Received {
    pub challenge: Challenge,
    pub face: Face,
}

/// What is on the tiles.
#[derive(Debug, PartialEq, Eq)]
pub enum Face {
    Picture(Gift),
    Numbers(Order),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    NotAPuzzle,
    Newer,
    Damaged,
    File(Fault),
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        match problem.fault {
            Fault::Unwritable(_) => Self::File(problem.fault),
            _ => Self::Damaged,
        }
    }
}

pub fn is_page(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    (extension == "html" || extension == "htm") && !path.is_dir()
}

pub fn open(path: &Path) -> Result<Received, Refusal> {
    let unreadable = |error| Refusal::File(Fault::Unreadable(crate::base::files::cause(&error)));
    // Opening a pipe could wait for ever.
    if !path.metadata().map_err(unreadable)?.is_file() {
        return Err(Refusal::File(Fault::NotAFile));
    }
    let (file, mut bytes) = (std::fs::File::open(path).map_err(unreadable)?, Vec::new());
    file.take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    read(&bytes)
}

pub fn read(bytes: &[u8]) -> Result<Received, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }

    if bytes.len() as u64 > MOST_BYTES {
        return Err(Refusal::TooLarge);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let (_, rest) = text
        .split_once(r#"id="quinze-data">"#)
        .ok_or(Refusal::NotAPuzzle)?;
    let (json, rest) = rest.split_once("</script>").ok_or(Refusal::Damaged)?;
    // A newer version may give any other field a new meaning.
    if serde_json::from_str(json).is_ok_and(|Versioned { version }| version > VERSION) {
        return Err(Refusal::Newer);
    }
    let data = serde_json::from_str(json).ok();
    data.and_then(|data| received(data, rest))
        .ok_or(Refusal::Damaged)
}

/// `rest` is the page after its data.
fn received(data: Data, rest: &str) -> Option<Received> {
    let line = |text: String| one_line(&String::from_iter(text.chars().take(LONGEST_NAME)));
    let face = match data.order {
        Some(order) => Face::Numbers(named(&Order::NAMES, &order)?),
        None => {
            let (_, rest) = rest.split_once("data:image/jpeg;base64,")?;
            let encoded = rest.split_once('"')?.0;
            let is_base64 = encoded.len() > 1
                && encoded
                    .bytes()
                    .all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace());
            Face::Picture(Gift {
                name: line(data.name),
                credits: Credits {
                    description: None,
                    author: data.author.map(line),
                    license: data.license.map(line),
                },
                jpeg: is_base64.then(|| glib::base64_decode(encoded))?,
            })
        }
    };
    let challenge = Challenge {
        deal: data
            .position
            .parse()
            .ok()
            .filter(|deal: &Board| !deal.is_solved())?,
        time_to_beat: data
            .milliseconds
            .map(|time| Duration::from_millis(time.into())),
        message: tidy_message(&data.message),
    };
    Some(Received { challenge, face })
}
