//! What the coach says, and the names of the stages and the drills.

use std::time::Duration;

use super::play::{exact_time, moves};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::game::Progress;
use crate::game::splits::Line;
use crate::teaching::coach::{Stage, Verdict};
use crate::teaching::drills::Skill;

pub fn line(line: Line) -> String {
    match line {
        Line::Row(row) => fill(gettext("Row {row}"), &[("row", &(row + 1))]),
        Line::Column(column) => fill(gettext("Column {column}"), &[("column", &(column + 1))]),
        Line::LastRows => gettext("The last two rows"),
        // Translators: the tiles that are left after the finished rows and columns.
        Line::Rest => gettext("The rest"),
    }
}

pub fn verdict(verdict: &Verdict, game: &Progress) -> String {
    match verdict {
        Verdict::Costly(stage) => {
            let sentences = [Some(against_the_method(stage)), broken(stage, game)];
            Vec::from_iter(sentences.into_iter().flatten()).join(" ")
        }
        Verdict::Ahead(stage) => fill(
            // Translators: {stage} is a heading such as “Row 1”, and {moves} is like “31 moves”.
            gettext(
                "You beat the method. You could save the most moves here: {stage}. You took {moves}, and the shortest way takes {shortest}.",
            ),
            &[
                ("stage", &line(stage.split.line)),
                ("moves", &moves(stage.moves())),
                ("shortest", &stage.shortest.as_ref().map_or(0, Vec::len)),
            ],
        ),
        Verdict::Shortest => gettext("A perfect game!"),
        Verdict::Perfect => gettext("Perfect! You did every stage in the fewest moves possible."),
        Verdict::Sound => gettext("Well played! You kept up with the method in every stage."),
        Verdict::Unfinished => gettext("This game stops before the puzzle is solved."),
    }
}

fn against_the_method(stage: &Stage) -> String {
    let count = stage.moves();
    let (sentence, index) = match stage.split.line {
        Line::Row(row) => (
            ngettext(
                "Row {number} took {count} move; the method takes {method}.",
                "Row {number} took {count} moves; the method takes {method}.",
                count,
            ),
            row,
        ),
        Line::Column(column) => (
            ngettext(
                "Column {number} took {count} move; the method takes {method}.",
                "Column {number} took {count} moves; the method takes {method}.",
                count,
            ),
            column,
        ),
        Line::LastRows => (
            ngettext(
                "The last two rows took {count} move; the method takes {method}.",
                "The last two rows took {count} moves; the method takes {method}.",
                count,
            ),
            0,
        ),
        Line::Rest => (
            ngettext(
                "The last tiles took {count} move; the method takes {method}.",
                "The last tiles took {count} moves; the method takes {method}.",
                count,
            ),
            0,
        ),
    };
    fill(
        sentence,
        &[("number", &(index + 1)), ("method", &stage.method.len())],
    )
}

fn broken(stage: &Stage, game: &Progress) -> Option<String> {
    let sentence = match stage.split.line {
        Line::Row(_) => gettext("You had finished that row, and broke it up at move {number}."),
        _ => gettext("You had finished that column, and broke it up at move {number}."),
    };
    Some(fill(sentence, &[("number", &stage.broken_at(game)?)]))
}

pub fn slower_than_usual(stage: Line, time: Duration, usual: Duration) -> String {
    fill(
        // Translators: {stage} is a heading such as “Row 1”.
        gettext(
            "You lost the most time here: {stage}. It took {time}, and you usually take {usual}.",
        ),
        &[
            ("stage", &line(stage)),
            ("time", &exact_time(time)),
            ("usual", &exact_time(usual)),
        ],
    )
}

/// The headings of the moves that the player, the method and the shortest way take.
pub fn ways() -> [String; 3] {
    // Translators: headings of columns of move counts: the player's, the taught method's and the least possible.
    [gettext("You"), gettext("Method"), gettext("Shortest")]
}

pub fn skill(skill: Skill) -> String {
    match skill {
        Skill::FirstRow => gettext("The First Row"),
        Skill::RowEnd => gettext("The End of a Row"),
        Skill::Trap => gettext("The Trap"),
        Skill::LastRows => gettext("The Last Two Rows"),
    }
}

pub fn task(skill: Skill) -> String {
    match skill {
        Skill::LastRows => gettext("Finish the last two rows."),
        _ => gettext("Finish the top row."),
    }
}
