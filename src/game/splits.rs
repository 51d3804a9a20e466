//! Where the moves and the time of a won game went.

use std::cmp::Reverse;
use std::ops::Range;
use std::time::Duration;

use super::Progress;
use crate::board::notation::write_moves;
use crate::board::{Board, Cell, Size};

const MOST_PAUSES: usize = 3;

/// A pause stands out when it is this many times the usual wait between moves.
const PAUSE_FACTOR: u32 = 3;

/// Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Column(usize),
    Rest,
}

impl Line {
    fn holds(self, size: Size, cell: Cell) -> bool {
        match self {
            Self::Row(row) => size.row(cell) == row,
            Self::Column(column) => size.column(cell) == column,
            Self::Rest => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub line: Line,
    /// Indexes of `Progress::moves`; never empty.
    pub moves: Range<usize>,
    /// `None` for a game from before the time of each move was kept.
    pub time: Option<Duration>,
}

/// The outer lines in the order in which they were finished for good, and then the rest. A line
/// that took no move of its own is left out.
pub fn splits(progress: &Progress) -> Vec<Split> {
    let total = progress.moves.len();
    let mut lines = finished_lines(&progress.deal.trail(&progress.moves));
    lines.retain(|&(_, end)| end < total);
    lines.push((Line::Rest, total));
    let mut splits = Vec::new();
    let mut start = 0;
    for (line, end) in lines {
        if end > start {
            let moves = std::mem::replace(&mut start, end)..end;
            let time = time_of(progress, moves.clone());
            splits.push(Split { line, moves, time });
        }
    }
    splits
}

/// Peels the board, each time by the outer line that was left alone first, with that move count.
fn finished_lines(trail: &[Board]) -> Vec<(Line, usize)> {
    let Some(deal) = trail.first() else {
        return Vec::new();
    };
    let size = deal.size();
    let mut settled = vec![0; size.area()];
    for (moves, board) in (1..).zip(trail) {
        settled[board.gap().index()] = moves;
    }
    let mut open: Vec<_> = size.cells().collect();
    std::iter::from_fn(|| {
        let finish = |line: Line| {
            let cells = open.iter().filter(|&&cell| line.holds(size, cell));
            Some((line, cells.map(|cell| settled[cell.index()]).max()?))
        };
        let (line, end) = outer_lines(size, *open.first()?, *open.last()?)
            .filter(|line| !line.holds(size, deal.missing()))
            .filter_map(finish)
            .min_by_key(|&(_, end)| end)?;
        open.retain(|&cell| !line.holds(size, cell));
        Some((line, end))
    })
    .collect()
}

/// The sides of the rectangle between two corners that can go and leave room to slide.
fn outer_lines(size: Size, first: Cell, last: Cell) -> impl Iterator<Item = Line> {
    let ends =
        |first: usize, last: usize| [first, last].into_iter().filter(move |_| last - first > 1);
    let rows = ends(size.row(first), size.row(last)).map(Line::Row);
    rows.chain(ends(size.column(first), size.column(last)).map(Line::Column))
}

/// From the move before them, or from the start of the clock, to the last of them.
fn time_of(progress: &Progress, moves: Range<usize>) -> Option<Duration> {
    let times = progress.move_times.as_ref()?;
    let after = |count: usize| Some(times.get(..count)?.last().copied().unwrap_or_default());
    Some(after(moves.end)?.saturating_sub(after(moves.start)?))
}

/// Up to three waits that stand out, the longest first, each with the index of the move that ended it.
pub fn longest_pauses(progress: &Progress) -> Vec<(usize, Duration)> {
    let wait = |index| Some((index, time_of(progress, index..index + 1)?));
    let mut waits: Vec<_> = (0..progress.moves.len()).filter_map(wait).collect();
    // The tiles of one slide move at the same moment, which says nothing of the player's pace.
    waits.retain(|(_, wait)| !wait.is_zero());
    waits.sort_by_key(|&(_, wait)| Reverse(wait));
    if let Some(&(_, usual)) = waits.get(waits.len() / 2) {
        waits.retain(|&(_, wait)| wait >= usual.saturating_mul(PAUSE_FACTOR));
    }
    waits.truncate(MOST_PAUSES);
    waits
}

/// The deal, the moves and the time, a line each, in slidysim's notation.
pub fn copied_game(progress: &Progress) -> String {
    let (seconds, thousandths) = (progress.time.as_secs(), progress.time.subsec_millis());
    let time = match seconds / 60 {
        0 => format!("{seconds}.{thousandths:03}"),
        minutes => format!("{minutes}:{:02}.{thousandths:03}", seconds % 60),
    };
    format!(
        "{}\n{}\n{time}",
        progress.deal,
        write_moves(&progress.moves)
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::deal::{Dealer, Missing, Shuffle};
    use crate::board::notation::{read_moves, split_game};
    use crate::game::Provenance;
    use crate::teaching::Teacher;
    use Line::{Column, Rest, Row};

    /// The game that these moves win, at a move a second.
    fn won(size: Size, moves: &str) -> Progress {
        let moves = read_moves(moves).unwrap();
        let back: Vec<_> = moves.iter().rev().map(|way| way.opposite()).collect();
        let deal = Board::solved(size, size.last_cell()).after(&back).unwrap();
        let times = (1..=moves.len() as u64).map(Duration::from_secs);
        Progress {
            move_times: Some(times.collect()),
            moves,
            ..Progress::new(deal, Provenance::Dealt)
        }
    }

    fn lines(progress: &Progress) -> Vec<(Line, Range<usize>)> {
        let splits = splits(progress).into_iter();
        splits.map(|split| (split.line, split.moves)).collect()
    }

    #[test]
    fn a_game_is_split_by_rows_or_by_fringe_as_it_was_solved() {
        assert_eq!(
            lines(&won(Size::of(4, 4), "L3UR3UL3UR3L3")),
            [
                (Row(0), 0..4),
                (Row(1), 4..8),
                (Column(0), 8..16),
                (Column(1), 16..17),
                (Rest, 17..18)
            ]
        );
        assert_eq!(
            lines(&won(Size::of(4, 4), "U3L3D2R2U2L2")),
            [
                (Row(0), 0..1),
                (Column(0), 1..4),
                (Row(1), 4..11),
                (Column(1), 11..13),
                (Rest, 13..14)
            ]
        );
    }

    #[test]
    fn a_line_counts_from_when_it_is_finished_for_good() {
        assert_eq!(
            lines(&won(Size::of(2, 3), "UDU2")),
            [(Row(0), 0..3), (Rest, 3..4)]
        );
    }

    #[test]
    fn the_splits_of_any_game_share_out_all_its_moves_and_time() {
        let mut dealer = Dealer::seeded(3);
        for size in Size::all().filter(|size| size.area() <= 30) {
            let deal = dealer.deal(size, Missing::Random, Shuffle::Full);
            let mut progress = Progress::new(deal, Provenance::Dealt);
            for teacher in Teacher::new(deal).walk() {
                progress.moves.extend(teacher.moves());
            }
            assert!(splits(&progress).iter().all(|split| split.time.is_none()));
            let total = progress.moves.len();
            progress.move_times = Some((1..=total as u64).map(Duration::from_secs).collect());
            let splits = splits(&progress);
            assert!(
                splits
                    .iter()
                    .flat_map(|split| split.moves.clone())
                    .eq(0..total)
            );
            let time: Duration = splits.iter().filter_map(|split| split.time).sum();
            assert_eq!(time.as_secs(), total as u64);
            assert_eq!(splits.last().unwrap().line, Rest);
        }
    }

    #[test]
    fn only_waits_well_above_the_usual_are_pauses() {
        let mut progress = won(Size::of(4, 4), "U3L3D2U2");
        assert_eq!(longest_pauses(&progress), []);
        let times = [4, 4, 4, 5, 6, 7, 16, 17, 19, 20];
        progress.move_times = Some(times.map(Duration::from_secs).into());
        let pauses = [(6, 9), (0, 4)].map(|(index, wait)| (index, Duration::from_secs(wait)));
        assert_eq!(longest_pauses(&progress), pauses);
        progress.move_times = None;
        assert_eq!(longest_pauses(&progress), []);
    }

    #[test]
    fn a_copied_game_starts_with_a_deal_that_can_be_pasted() {
        let mut progress = won(Size::of(3, 2), "UL2");
        progress.time = Duration::from_millis(62_050);
        let text = copied_game(&progress);
        assert_eq!(text, "0 2 3/1 4 5\nUL2\n1:02.050");
        assert_eq!(split_game(&text), ["0 2 3/1 4 5\n", "UL2", "1:02.050"]);
    }
}
