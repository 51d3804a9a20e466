//! What `solve` and `explain` share: reading positions, and reporting those that are refused.

use std::io::{self, BufRead, Write};

use clap::ArgMatches;
use serde::Serialize;

use super::{Failure, say, status};
use crate::base::i18n::{fill, gettext};
use crate::board::Board;
use crate::board::notation::{Gathered, Gatherer, Goal, MAX_BYTES, Position, PositionError};
use crate::messages;

#[derive(Serialize)]
struct Refusal {
    position: String,
    error: String,
}

/// Answers the position among the arguments, or else each on standard input as it comes.
pub fn answer_each<Out: Write>(
    arguments: &ArgMatches,
    goal: &Goal,
    out: &mut Out,
    mut answer: impl FnMut(&Position, &Board, &mut Out) -> io::Result<()>,
) -> Result<(), Failure> {
    let mut is_clean = true;
    let mut read = |text: &str, line: Option<usize>| {
        let with_board = |position: Position| Ok((position.towards(goal)?, position));
        match text.parse().and_then(with_board) {
            Ok((board, position)) => answer(&position, &board, out)?,
            Err(error) => {
                is_clean = false;
                refuse(text, &error, line, arguments.get_flag("json"), out)?;
            }
        }
        out.flush()
    };
    match arguments.get_one::<String>("position") {
        Some(text) => read(text, None)?,
        None => from_standard_input(|Gathered { line, text }| read(&text, Some(line)))?,
    }
    status(is_clean)
}

fn from_standard_input(mut read: impl FnMut(Gathered) -> io::Result<()>) -> Result<(), Failure> {
    let mut gatherer = Gatherer::default();
    for line in lines(io::BufReader::new(standard_input())) {
        let line = line.map_err(unreadable_input)?;
        let line = String::from_utf8_lossy(&line);
        gatherer.push(&line).into_iter().try_for_each(&mut read)?;
    }
    Ok(gatherer.finish().into_iter().try_for_each(read)?)
}

pub fn standard_input() -> impl io::Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(io::stdin())
}

pub fn unreadable_input(error: io::Error) -> Failure {
    let sentence = gettext("Cannot read standard input: {cause}.");
    Failure::Message(fill(
        sentence,
        &[("cause", &crate::base::files::cause(&error))],
    ))
}

/// Lines ended by LF, CR or both. One that passes the limit is given at once, cut just after it.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut bytes = input.bytes();
    let (mut previous, mut is_skipping) = (0, false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in &mut bytes {
            let Ok(byte) = byte else {
                return byte.err().map(Err);
            };
            match (std::mem::replace(&mut previous, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') if is_skipping => is_skipping = false,
                (_, b'\r' | b'\n') => return Some(Ok(line)),
                _ if is_skipping => {}
                _ => line.push(byte),
            }
            if line.len() > MAX_BYTES {
                is_skipping = true;
                break;
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    })
}

fn refuse(
    text: &str,
    error: &PositionError,
    line: Option<usize>,
    json: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let position = match error {
        PositionError::TooLong => messages::excerpt(text),
        _ => text.to_owned(),
    };
    let error = messages::position::error(error);
    match line {
        _ if json => crate::base::json::write(&Refusal { position, error }, out)?,
        Some(line) => say(&fill(
            // Translators: {cause} is one or two whole sentences.
            gettext("Line {line}: {cause}"),
            &[("line", &line), ("cause", &error)],
        )),
        None => say(&error),
    }
    Ok(())
}
