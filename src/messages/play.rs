//! Words about positions, moves and time.

use std::time::Duration;

use super::{excerpt, list, position};
use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::board::notation::{MAX_BYTES, read_moves, read_time, split_game};
use crate::board::{Board, Direction, Size};
use crate::game::guided::SizeError;
use crate::game::{Progress, Provenance};

/// `0:00`, `12:05`, `75:00`.
pub fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// To a hundredth of a second.
pub fn exact_time(time: Duration) -> String {
    decimal(&clock(time), time.subsec_millis() / 10)
}

/// To a tenth of a second, and with no minutes until there is one.
pub fn running_time(time: Duration) -> String {
    fill(
        // Translators: a time with one decimal. Use your decimal separator.
        gettext("{whole}.{tenths}"),
        &[
            ("whole", &short_clock(time)),
            ("tenths", &(time.subsec_millis() / 100)),
        ],
    )
}

pub(super) fn short_clock(time: Duration) -> String {
    if time < Duration::from_secs(60) {
        time.as_secs().to_string()
    } else {
        clock(time)
    }
}

pub fn moves_per_second(moves: usize, time: Duration) -> String {
    let hundredths = moves as u128 * 100_000 / time.as_millis().max(1);
    let rate = decimal(&(hundredths / 100).to_string(), (hundredths % 100) as u32);
    // Translators: {rate} is a number with two decimals, such as 1.25.
    fill(gettext("{rate} moves a second"), &[("rate", &rate)])
}

/// A game of no time has no pace.
pub fn moves_and_pace(count: usize, time: Duration) -> String {
    let pace = (!time.is_zero()).then(|| moves_per_second(count, time));
    pace.map_or(moves(count), |pace| format!("{}\n{pace}", moves(count)))
}

fn decimal(whole: &str, hundredths: u32) -> String {
    let hundredths = format!("{hundredths:02}");
    fill(
        // Translators: a number or a time with two decimals. Use your decimal separator.
        gettext("{whole}.{hundredths}"),
        &[("whole", &whole), ("hundredths", &hundredths)],
    )
}

pub fn moves(count: usize) -> String {
    ngettext("{count} move", "{count} moves", count)
}

pub fn size(size: Size) -> String {
    fill(
        // Translators: a board’s size. From right to left it needs isolating, or the two would swap.
        gettext("{columns}×{rows}"),
        &[("columns", &size.columns()), ("rows", &size.rows())],
    )
}

/// How far a game has got.
pub fn summary(progress: &Progress) -> String {
    let (time, moves) = (clock(progress.time), moves(progress.moves.len()));
    format!("{} · {time} · {moves}", size(progress.deal.size()))
}

pub fn direction(direction: Direction) -> String {
    match direction {
        Direction::Left => pgettext("the way a tile travels", "Left"),
        Direction::Right => pgettext("the way a tile travels", "Right"),
        Direction::Up => pgettext("the way a tile travels", "Up"),
        Direction::Down => pgettext("the way a tile travels", "Down"),
    }
}

/// Where the tile that has just travelled now is.
pub fn last_move(board: &Board, travel: Direction, numbers: &[usize]) -> Option<String> {
    let size = board.size();
    let cell = size.neighbour(board.gap(), travel)?;
    Some(fill(
        gettext("Tile {number} is now in row {row}, column {column}."),
        &[
            ("number", numbers.get(board.tile(cell)?.index())?),
            ("row", &(size.row(cell) + 1)),
            ("column", &(size.column(cell) + 1)),
        ],
    ))
}

pub fn refused_move() -> String {
    // Translators: spoken when a key or a click asks for a move that the rules do not allow.
    gettext("No tile moved.")
}

/// For the parent of a small child.
pub fn how_to_leave() -> String {
    gettext("To leave, hold the button in the top corner, or the Escape key, for three seconds.")
}

/// Every tile, one row a line.
pub fn rows(board: &Board) -> Vec<String> {
    let size = board.size();
    let tile = |cell| match board.tile(cell) {
        Some(home) => home.number().to_string(),
        None => pgettext("in a list of the tiles of a row", "gap"),
    };
    let row = |row: usize| {
        let tiles = list(size.cells().filter(|&cell| size.row(cell) == row).map(tile));
        fill(
            // Translators: {tiles} is a list such as “4, gap, 7”.
            gettext("Row {row}: {tiles}."),
            &[("row", &(row + 1)), ("tiles", &tiles)],
        )
    };
    (0..size.rows()).map(row).collect()
}

/// A position or a copied game to start a game from, or the reason why it is neither.
pub fn playable_position(text: &str) -> Result<Board, String> {
    unsolved(position_of(parts_of_game(text)[0])?)
}

/// A game with its moves or a position to play, or the reason why it is neither.
pub fn pasted_game(text: &str) -> Result<Progress, String> {
    let game = copied_game(text)?;
    if game.moves.is_empty() {
        unsolved(game.deal)?;
    }
    Ok(game)
}

/// As Copy Game writes it, or slidysim.
pub fn copied_game(text: &str) -> Result<Progress, String> {
    let [deal, moves, time] = parts_of_game(text);
    Ok(Progress {
        time: read_time(time).unwrap_or_default(),
        ..given_game(deal, moves)?
    })
}

/// It need not reach the goal, but every move must be allowed.
pub fn given_game(deal: &str, written: &str) -> Result<Progress, String> {
    let deal = position_of(deal)?;
    let moves = read_moves(written).ok_or_else(|| {
        // Translators: keep U, D, L, R and R2U as they are.
        let sentence = gettext("“{text}” is not a list of moves. Use U, D, L and R, each with a count if you like, as in R2U.");
        fill(sentence, &[("text", &excerpt(written))])
    })?;
    let allowed = deal.trail(&moves).len() - 1;
    if allowed < moves.len() {
        let sentence = gettext("Move {number} is not allowed, because no tile can slide that way.");
        return Err(fill(sentence, &[("number", &(allowed + 1))]));
    }
    Ok(Progress {
        moves,
        move_times: None,
        ..Progress::new(deal, Provenance::Given)
    })
}

/// Text that is too long is left whole, to be refused.
fn parts_of_game(text: &str) -> [&str; 3] {
    if text.len() > MAX_BYTES {
        [text, "", ""]
    } else {
        split_game(text)
    }
}

fn position_of(text: &str) -> Result<Board, String> {
    text.parse().map_err(|error| position::error(&error))
}

fn unsolved(board: Board) -> Result<Board, String> {
    Some(board)
        .filter(|board| !board.is_solved())
        .ok_or_else(|| gettext("The position is already solved."))
}

pub fn size_error(error: &SizeError) -> String {
    let (sentence, text) = match error {
        SizeError::Empty => return gettext("No size was entered."),
        SizeError::NotAWholeNumber(text) => (gettext("“{text}” is not a whole number."), text),
        SizeError::NotSquare(text) => (gettext("“{text}” is not a square board."), text),
        SizeError::OutOfRange(text) => (gettext("“{text}” is not between 3 and 8."), text),
    };
    fill(sentence, &[("text", &excerpt(text))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_are_minutes_and_two_digit_seconds_and_never_round_up() {
        let times = [0, 59_999, 725_000, 4_500_000].map(Duration::from_millis);
        assert_eq!(times.map(clock), ["0:00", "0:59", "12:05", "75:00"]);
        assert_eq!(exact_time(times[1]), "0:59.99");
        assert_eq!(
            moves_per_second(5, Duration::from_secs(4)),
            "1.25 moves a second"
        );
    }
}
