//! Words about kinds of game, and about how one went.

use super::play::{exact_time, moves, short_clock, size};

use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::board::deal::Shuffle;
use crate::game::Provenance;
use crate::game::daily::{Daily, DailyResult};
use crate::game::record::{Category, League};
use crate::game::speed::Solve;

/// What is usual goes without saying.
pub fn league(league: League) -> Option<String> {
    match league {
        League::Classic => None,
        League::Speed => Some(gettext("Speed Solving")),
        League::Daily => Some(gettext("Today’s Puzzle")),
    }
}

pub fn shuffle(shuffle: Shuffle) -> String {
    match shuffle {
        Shuffle::Light => pgettext("shuffle", "Light"),
        Shuffle::Medium => pgettext("shuffle", "Medium"),
        Shuffle::Full => pgettext("shuffle", "Full"),
    }
}

pub fn category(category: Category) -> String {
    let league = league(category.league);

    let eased = (category.shuffle != Shuffle::Full).then(|| shuffle(category.shuffle));
    Vec::from_iter(
        [Some(size(category.size)), eased, league]
            .into_iter()
            .flatten(),
    )
    .join(" · ")
}

/// To a thousandth, and with no minutes until there is one.
pub fn solve(solve: Solve) -> String {
    let Solve::Time(time) = solve else {
        // Translators: "did not finish", as speed solvers write it.
        return gettext("DNF");
    };
    let whole = short_clock(time);
    let thousandths = format!("{:03}", time.subsec_millis());
    fill(
        // Translators: a time with three decimals. Use your decimal separator.
        gettext("{whole}.{thousandths}"),
        &[("whole", &whole), ("thousandths", &thousandths)],
    )
}

/// A speed solver's times have a third decimal.
pub fn time_in(league: League, result: Solve) -> String {
    match result {
        Solve::Time(time) if league != League::Speed => exact_time(time),
        result => solve(result),
    }
}

/// A dash stands for a figure that there is not yet.
pub fn figure_in(league: League, result: Option<Solve>) -> String {
    result.map_or("–".to_owned(), |result| time_in(league, result))
}

pub fn average_of(count: usize) -> String {
    ngettext("Average of {count}", "Average of {count}", count)
}

/// Why a solve does not count, if it does not.
pub fn practice(provenance: Provenance) -> Option<String> {
    match provenance {
        Provenance::Dealt => None,
        Provenance::Repeated => Some(gettext(
            "Practice: you have seen this deal before, so it does not count.",
        )),
        Provenance::Given => Some(gettext(
            "Practice: this deal was chosen, not shuffled, so it does not count.",
        )),
    }
}

/// A figure that is not proven is par, never the best.
pub fn par(moves: usize, is_proven: bool) -> String {
    if is_proven {
        ngettext(
            "Best possible: {count} move",
            "Best possible: {count} moves",
            moves,
        )
    } else {
        // Translators: par is the number of moves that the computer needs, as in golf.
        ngettext("Par: {count} move", "Par: {count} moves", moves)
    }
}

pub fn streak(days: usize) -> String {
    ngettext("{count} day in a row", "{count} days in a row", days)
}

pub fn stars(count: usize) -> String {
    ngettext("{count} star of three", "{count} stars of three", count)
}

/// In a few short lines, with the fewest moves possible once that is known.
pub fn daily_result(result: &DailyResult, best: Option<usize>) -> Vec<String> {
    let played = format!("{} · {}", exact_time(result.time), moves(result.moves));
    let helped = result.was_helped.then(|| gettext("With help"));
    [Some(played), best.map(|best| par(best, true)), helped]
        .into_iter()
        .flatten()
        .collect()
}

/// For friends. It gives nothing of the solution away.
pub fn shared_result(
    Daily { day, size }: Daily,
    result: &DailyResult,
    best: Option<usize>,
) -> String {
    let easy = if size == Daily::EASY {
        format!(" {size}")
    } else {
        String::new()
    };
    format!(
        "Quinze {day}{easy} · {}",
        daily_result(result, best).join(" · ")
    )
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_solve_is_given_to_a_thousandth_and_never_rounded_up() {
        let times =
            [9_005_900, 61_230_000].map(|micros| solve(Solve::Time(Duration::from_micros(micros))));
        assert_eq!(times, ["9.005", "1:01.230"]);
    }
}
