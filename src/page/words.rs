//! The words of a sent puzzle: in its page, and where Quinze sends or opens one.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::line;
use super::reading::{MOST_BYTES, Refusal};
use crate::base::i18n::{fill, gettext};
use crate::board::Direction;
use crate::game::Challenge;
use crate::messages::play::{exact_time, refused_move};
use crate::messages::{self, cells, excerpt, packs};

/// Those in the page's markup.
pub struct Words {
    pub again: String,
    pub board: String,
    pub congratulations: String,
    pub copy: String,
    pub faster: String,
    pub goal: String,
    pub help_keys: String,
    pub help_touch: String,
    pub hint: String,
    pub invitation: String,
    pub invitation_message: String,
    pub made_with: String,
    pub moves: String,
    pub no_scripts: String,
    pub peek: String,
    pub preview: String,
    pub start: String,
    pub time: String,
    pub uncover: String,
    pub uncover_message: String,
}

impl Words {
    pub fn translated() -> Self {
        Self {
            again: gettext("Play Again"),
            board: gettext("Board"),
            congratulations: gettext("Congratulations!"),
            copy: gettext("Copy Result"),
            faster: gettext("You beat the time!"),
            goal: gettext("Goal"),
            // Translators: keep V as it is.
            help_keys: gettext(
                "Click, tap or drag a tile beside the gap. The arrow keys move a tile that way. Hold V to peek at the picture.",
            ),
            help_touch: gettext("Tap a tile beside the gap to slide it."),
            hint: gettext("Hint"),
            invitation: gettext("Slide the tiles back into place"),
            invitation_message: gettext("Make the picture whole to read your message."),
            made_with: gettext("Made with Quinze"),
            moves: gettext("Moves"),
            no_scripts: gettext(
                "The puzzle cannot be played here. To play, open this file in a web browser on another device, such as a computer.",
            ),
            peek: gettext("Peek"),
            preview: gettext("Preview"),
            start: gettext("Start"),
            time: gettext("Time"),
            uncover: gettext("Show the Picture"),
            uncover_message: gettext("Show the Picture and the Message"),
        }
    }
}

/// The page's script fills them in.
pub fn script_words() -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("blank", cells::blank()),
        ("gap", cells::gap()),
        ("tile", cells::tile()),
        ("slides_left", cells::belongs(Some(Direction::Left))),
        ("slides_right", cells::belongs(Some(Direction::Right))),
        ("slides_up", cells::belongs(Some(Direction::Up))),
        ("slides_down", cells::belongs(Some(Direction::Down))),
        ("stuck", cells::belongs(None)),
        ("hinted", cells::hinted()),
        ("missing", cells::missing()),
        ("refused", refused_move()),
        ("decimal", gettext("{whole}.{hundredths}")),
        ("copied", gettext("Copied")),
        ("solved", gettext("I solved “{name}” in {time}.")),
        (
            "solved_with_hints",
            gettext("I solved “{name}” in {time}, with hints."),
        ),
        ("to_beat", gettext("The time to beat was {time}.")),
    ])
}

pub fn time_to_beat(time: Duration) -> String {
    fill(
        gettext("Time to beat: {time}"),
        &[("time", &exact_time(time))],
    )
}

/// For a chat, where a built-in pack can go by its ID.
pub fn chat_line(id: &str, name: &str, challenge: &Challenge) -> String {
    let sentence = match challenge.time_to_beat {
        Some(_) => {
            gettext("Can you solve “{name}” faster than {time}? Paste this into Quinze: {code}")
        }
        None => gettext("Can you solve “{name}”? Paste this into Quinze: {code}"),
    };
    let time = exact_time(challenge.time_to_beat.unwrap_or_default());
    fill(
        sentence,
        &[
            ("name", &name),
            ("time", &time),
            ("code", &line::code(id, challenge)),
        ],
    )
}

/// From when a challenge is opened until it is won.
pub fn invitation(name: &str, challenge: &Challenge) -> String {
    let lines = [
        Some(fill(
            gettext("“{name}” was sent to you."),
            &[("name", &excerpt(name))],
        )),
        challenge.time_to_beat.map(time_to_beat),
        (!challenge.message.is_empty())
            .then(|| gettext("Make the picture whole to read your message.")),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

/// The times are compared as they are shown, to a hundredth of a second.
pub fn who_was_faster(own: Duration, senders: Duration) -> String {
    let sentence = match (own.as_millis() / 10).cmp(&(senders.as_millis() / 10)) {
        Ordering::Less => gettext("You were faster: {own} against {senders}."),
        Ordering::Equal => gettext("You both took {own}."),
        Ordering::Greater => gettext("The sender was faster: {senders} against your {own}."),
    };
    fill(
        sentence,
        &[("own", &exact_time(own)), ("senders", &exact_time(senders))],
    )
}

pub fn refusal(file: &Path, refusal: &Refusal) -> String {
    let cause = match refusal {
        Refusal::TooLarge => fill(
            gettext("It is too large to be a sent puzzle. The limit is {limit} MiB."),
            &[("limit", &(MOST_BYTES >> 20))],
        ),
        Refusal::NotAPuzzle => gettext("This web page is not a puzzle from Quinze."),
        Refusal::Newer => gettext(
            "It was sent by a newer version of Quinze. Update Quinze, or play it in a web browser.",
        ),
        Refusal::Damaged => damaged(),
        Refusal::File(fault) => packs::fault(fault),
    };
    format!(
        "{}: {cause}",
        messages::path(file.file_name().unwrap_or_default().as_ref())
    )
}

pub fn damaged() -> String {
    gettext("This puzzle was damaged on the way. Ask for it to be sent again.")
}
