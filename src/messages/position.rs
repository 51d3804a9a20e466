//! Why a position, a goal or a size is refused.

use super::{excerpt, list};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::board::Size;
use crate::board::notation::{Goal, MAX_BYTES, NotASize, Position, PositionError};

/// Its spaces do not break, and are read like any others.
const EXAMPLE: &str = "8\u{a0}2\u{a0}0/4\u{a0}6\u{a0}1/3\u{a0}7\u{a0}5";

/// The cause and, where the form is at fault, a position that shows it.
pub fn error(error: &PositionError) -> String {
    let cause = match error {
        PositionError::Empty => {
            return with_example(gettext(
                "There is no position. Write one like this: {example}",
            ));
        }
        PositionError::NotATile(word) => {
            return fill(
                gettext("“{text}” is not a tile’s number. Write a position like this: {example}"),
                &[("text", &excerpt(word)), ("example", &EXAMPLE)],
            );
        }
        PositionError::OtherTiles(goal) => {
            return fill(
                gettext("The position must have the same shape and tiles as the goal, {goal}."),
                &[("goal", &written(goal))],
            );
        }
        PositionError::Unsolvable {
            goal,
            solved,
            reachable,
        } => {
            return unsolvable(goal, solved, reachable.as_ref());
        }
        PositionError::TooLong => fill(
            gettext("The text is longer than the limit of {limit} KiB."),
            &[("limit", &(MAX_BYTES >> 10))],
        ),
        PositionError::Seed(seed) => fill(
            gettext(
                // Translators: “Specific” is an item in that game’s menu, which is in English.
                "“{text}” is a random seed of Simon Tatham’s Fifteen, which only that game can deal. Copy its game ID instead, from Specific in its menu.",
            ),
            &[("text", &excerpt(seed))],
        ),
        PositionError::Shape(error) => not_a_size(error),
        PositionError::WrongCount(count) => ngettext(
            "The position has {count} number in one row, but a square needs 9, 16, 25 and so on up to 144. For any other shape, put / between the rows.",
            "The position has {count} numbers in one row, but a square needs 9, 16, 25 and so on up to 144. For any other shape, put / between the rows.",
            *count,
        ),
        PositionError::CountForSize { size, found } => count_for_size(*size, *found),
        PositionError::RowLength {
            row,
            found,
            expected,
        } => fill(
            ngettext(
                "Row {row} has {count} number, but another has {expected}.",
                "Row {row} has {count} numbers, but another has {expected}.",
                *found,
            ),
            &[("row", row), ("expected", expected)],
        ),
        PositionError::OutOfRange { tile, size } => fill(
            gettext("There is no tile {tile} on a {size} board: the highest is {highest}."),
            &[
                ("tile", &excerpt(tile)),
                ("size", size),
                ("highest", &size.area()),
            ],
        ),
        PositionError::Repeated(tile) => fill(
            gettext("Tile {tile} is repeated. Each tile may appear only once."),
            &[("tile", tile)],
        ),
        PositionError::NoGap => gettext("The position has no gap. Write 0 for it."),
        PositionError::SeveralGaps => gettext("The gap is repeated. A position has only one 0."),
    };
    let form = with_example(gettext("Write a position like this: {example}"));
    format!("{cause} {form}")
}

fn with_example(sentence: String) -> String {
    fill(sentence, &[("example", &EXAMPLE)])
}

fn written(position: &Position) -> String {
    excerpt(&position.to_string())
}

fn count_for_size(size: Size, found: usize) -> String {
    fill(
        ngettext(
            "The position has {count} number, but a {size} board needs {expected}.",
            "The position has {count} numbers, but a {size} board needs {expected}.",
            found,
        ),
        &[("size", &size), ("expected", &size.area())],
    )
}

fn unsolvable(goal: &Goal, solved: &Position, reachable: Option<&Goal>) -> String {
    let goal = match goal.name() {
        Some(name) => format!("{name} ({})", written(solved)),
        None => written(solved),
    };
    let cause = fill(
        gettext(
            // Translators: {goal} is a position, which may follow a name that stays in English.
            "The position is unsolvable: no moves lead to the goal {goal}. Swapping two tiles would mend it.",
        ),
        &[("goal", &goal)],
    );
    let Some(name) = reachable.and_then(Goal::name) else {
        return cause;
    };
    // Translators: keep the command as it is.
    let other = gettext("It can reach the goal {name}: try “quinze solve --goal {name}”.");
    format!("{cause} {}", fill(other, &[("name", &name)]))
}

pub fn not_a_goal(error: &PositionError) -> String {
    let choices = fill(
        gettext("A goal is a position, or one of these: {choices}."),
        &[("choices", &list(Goal::NAMES.map(|(name, _)| name)))],
    );
    format!("{choices} {}", self::error(error))
}

pub fn not_a_size(error: &NotASize) -> String {
    match error {
        NotASize::Empty => gettext("No size was entered."),
        NotASize::Unreadable(text) => fill(
            gettext(
                "“{text}” is not a size. Write 4 for a square, or 4x3 for four columns and three rows.",
            ),
            &[("text", &excerpt(text))],
        ),
        NotASize::OutOfRange { text, .. } => fill(
            gettext("A board has 2 to 12 columns and 2 to 12 rows, but this one is {shape}."),
            &[("shape", &excerpt(text))],
        ),
    }
}
