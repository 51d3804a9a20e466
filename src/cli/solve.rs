//! `quinze solve`

use std::io::{self, BufRead, IsTerminal, Write};

use clap::ArgMatches;
use serde::Serialize;

use super::{Failure, say, status};
use crate::board::Board;
use crate::board::notation::write_moves;
use crate::i18n::{fill, gettext, ngettext};
use crate::solver::{self, Cancel, Solution};

use crate::messages;

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Solved {
        position: String,
        moves: String,
        length: usize,
        optimal: bool,
    },
    Refused {
        position: &'a str,
        error: String,
    },
}

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let json = arguments.get_flag("json");
    if let Some(text) = arguments.get_one::<String>("position") {
        return status(answer(text, None, json, out)?);
    }
    let input = encoding_rs_io::DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(io::stdin());
    let mut is_clean = true;
    for (number, line) in (1..).zip(io::BufReader::new(input).split(b'\n')) {
        let line = line.map_err(|error| {
            let sentence = gettext("Cannot read standard input: {cause}.");
            Failure::Message(fill(sentence, &[("cause", &crate::files::cause(&error))]))
        })?;
        for text in String::from_utf8_lossy(&line)
            .split('\r')
            .filter(|text| !text.trim().is_empty())
        {
            is_clean &= answer(text, Some(number), json, out)?;
        }
    }
    status(is_clean)
}

/// Whether `text` was a position.
fn answer(text: &str, line: Option<usize>, json: bool, out: &mut impl Write) -> io::Result<bool> {
    let answer = match text.parse::<Board>() {
        Ok(board) => {
            let Solution { moves, optimal } = solve(&board)?;
            let (position, length) = (board.to_string(), moves.len());
            Answer::Solved {
                position,
                moves: write_moves(&moves),
                length,
                optimal,
            }
        }
        Err(error) => Answer::Refused {
            position: text,
            error: messages::play::position_error(&error),
        },
    };
    match (&answer, line) {
        _ if json => crate::json::write(&answer, &mut *out)?,
        (
            Answer::Solved {
                moves,
                length,
                optimal: true,
                ..
            },
            _,
        ) => {
            let note = ngettext("{count} move, optimal", "{count} moves, optimal", *length);
            writeln!(out, "{moves}\t{note}")?;
        }
        (Answer::Solved { moves, length, .. }, _) => {
            writeln!(out, "{moves}\t{}", messages::play::moves(*length))?;
        }
        (Answer::Refused { error, .. }, Some(line)) => {
            say(&fill(
                // Translators: {cause} is one or two whole sentences.
                gettext("Line {line}: {cause}"),
                &[("line", &line), ("cause", error)],
            ));
        }
        (Answer::Refused { error, .. }, None) => say(error),
    }
    out.flush()?;
    Ok(matches!(answer, Answer::Solved { .. }))
}

fn solve(board: &Board) -> io::Result<Solution> {
    const CLEAR_LINE: &str = "\r\x1b[K";
    let is_watched = io::stderr().is_terminal();
    let show = |text: &str| {
        if is_watched {
            let _ = write!(io::stderr(), "{CLEAR_LINE}{text}");
        }
    };
    show(&gettext("Solving…"));
    let solution = solver::best(board, &Cancel::default(), &mut |bound| {
        show(&ngettext(
            "Solving… at least {count} move",
            "Solving… at least {count} moves",
            bound,
        ));
    });
    show("");
    solution.ok_or_else(|| io::ErrorKind::Interrupted.into())
}
