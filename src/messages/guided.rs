//! What the guided game says.

use super::list;
use super::play::{direction, last_move, rows, size_error};
use crate::base::i18n::{gettext, ngettext};
use crate::board::Order;
use crate::board::deal::gap_first;
use crate::game::guided::Conversation;

/// As many of the latest moves as one line can show.
const TRAIL: usize = 12;

/// A heading, and the sentences below it.
pub fn step<Image>(step: &Conversation<Image>) -> (String, String) {
    let swap = |swapped: bool| {
        swapped.then(|| gettext("At this size, the default layout has its last two tiles swapped, because it could not be solved otherwise."))
    };
    let (heading, sentences) = match step {
        Conversation::AskSize {
            tries_left,
            mistake,
        } => (
            gettext("How Big a Board?"),
            vec![
                mistake.as_ref().map(size_error),
                Some(gettext("Type a size from 3 to 8 and press Enter.")),
                mistake
                    .as_ref()
                    .map(|_| ngettext("{count} try left.", "{count} tries left.", *tries_left)),
            ],
        ),
        Conversation::AskLayout(size) => (
            gettext("Which Layout?"),
            vec![
                Some(gettext(
                    // Translators: “Default” and “Random” are the labels of two buttons.
                    "Default has the gap at the top left and the tiles in order after it. Random shuffles them.",
                )),
                swap(gap_first(*size).1),
            ],
        ),
        Conversation::AskMove { swapped, .. } => (
            gettext("Which Way Should a Tile Slide?"),
            vec![
                Some(gettext(
                    "Put the tiles in order, with the gap at the bottom right.",
                )),
                swap(*swapped),
            ],
        ),
        Conversation::Won(game) => (
            ngettext(
                "Congratulations! Solved in {count} move.",
                "Congratulations! Solved in {count} moves.",
                game.moves().len(),
            ),
            vec![Some(gettext("Every tile is back in its place."))],
        ),
        Conversation::GoodBye => (
            gettext("Good-bye"),
            vec![Some(gettext("Thank you for playing."))],
        ),
        Conversation::Failed(mistake) => (
            gettext("No Size Was Chosen"),
            vec![
                Some(size_error(mistake)),
                Some(gettext("That was the third try, so the game ends here.")),
            ],
        ),
    };
    (
        heading,
        sentences
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join("\n"),
    )
}

/// The count, and the latest moves.
pub fn moves_so_far<Image>(step: &Conversation<Image>) -> Option<(String, String)> {
    let Conversation::AskMove { game, .. } = step else {
        return None;
    };
    let moves = game.moves();
    let latest = list(
        moves[moves.len().saturating_sub(TRAIL)..]
            .iter()
            .map(|&way| direction(way)),
    );
    Some((
        ngettext("{count} move so far", "{count} moves so far", moves.len()),
        latest,
    ))
}

/// For a screen reader: the last move or, before the first, the whole question and the board.
pub fn spoken<Image>(now: &Conversation<Image>) -> String {
    let (heading, body) = step(now);
    let mut lines = vec![heading, body];
    if let Conversation::AskMove { game, .. } = now {
        if let Some(&travel) = game.moves().last() {
            let numbers = Order::Rows.numbers(game.board().size());
            return last_move(game.board(), travel, &numbers).unwrap_or_default();
        }
        lines.extend(rows(game.board()));
    }
    lines.join("\n")
}
