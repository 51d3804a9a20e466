//! The names of the goals.

use std::time::Duration;

use super::play::{clock, size};
use crate::base::i18n::{fill, gettext, ngettext};
use crate::game::goals::Goal;

pub fn goal(goal: Goal) -> String {
    let (sentence, board, seconds) = match goal {
        Goal::Puzzles(1) => return gettext("Solve your first picture"),
        Goal::Puzzles(count) => {
            return ngettext(
                "Solve {count} different puzzle",
                "Solve {count} different puzzles",
                count,
            );
        }
        Goal::Method => return gettext("Learn the method"),
        Goal::Streak(1) => return gettext("Solve a daily puzzle"),
        Goal::Streak(days) => {
            return ngettext(
                "Keep a streak of {count} day",
                "Keep a streak of {count} days",
                days,
            );
        }
        // Translators: {size} is a board’s size, such as 4×4.
        Goal::Unaided(board) => (gettext("Solve a {size} without help"), board, 0),
        Goal::ThreeStars(board) => (gettext("Earn three stars on a {size}"), board, 0),
        // Translators: {time} is in minutes and seconds, such as 2:00.
        Goal::Within(board, seconds) => (gettext("Solve a {size} in under {time}"), board, seconds),
        Goal::Average(board, count, seconds) => (
            ngettext(
                "Average under {time} in {count} speed solve of a {size}",
                "Average under {time} in {count} speed solves of a {size}",
                count,
            ),
            board,
            seconds,
        ),
    };
    fill(
        sentence,
        &[
            ("size", &size(board)),
            ("time", &clock(Duration::from_secs(seconds))),
        ],
    )
}

/// One win can reach many. The first is the one that the player was after, and the last the hardest.
pub fn reached(goals: &[Goal]) -> Option<String> {
    let named = goals
        .first()
        .into_iter()
        .chain(goals.iter().skip(1).next_back());
    let lines = named.map(|&each| fill(gettext("Goal reached: {goal}"), &[("goal", &goal(each))]));
    lines.reduce(|first, last| first + "\n" + &last)
}
