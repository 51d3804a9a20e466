//! The method that cannot fail: finish one outer row or column after another, closing in on the
//! gap's home. Its plans are long, so it only completes what the beam leaves undone.

use std::collections::VecDeque;
use std::ops::Range;

use super::effort::{Cancel, Stopped};
use super::grid::{self, Step};
use crate::board::{Board, Cell, Direction};

/// Adds to some legal `moves` whatever it takes to reach the goal.
pub fn complete(
    board: &Board,
    mut moves: Vec<Direction>,
    cancel: &Cancel,
) -> Result<Vec<Direction>, Stopped> {
    let mut open_steps = grid::steps(board.size());
    let mut board = board.after(&moves).expect("the moves are legal");
    for line in lines(&board) {
        // The last tile of a line cannot enter without disturbing the one before it.
        let (singles, pair) = line.split_at(line.len().saturating_sub(2));
        for homes in singles.chunks(1).chain([pair]) {
            let leg = bring_home(&board, homes, &open_steps, cancel)?;
            board = board.after(&leg).expect("steps are legal moves");
            moves.extend(leg);
            for steps in &mut open_steps {
                steps.retain(|step| homes.iter().all(|home| home.index() != step.from));
            }
        }
    }
    Ok(moves)
}

/// The lines in the order that they are finished. What remains stays as square as it can, which
/// leaves room to turn tiles around.
fn lines(board: &Board) -> Vec<Vec<Cell>> {
    let size = board.size();
    let (mut rows, mut columns) = (0..size.columns(), 0..size.columns());
    let mut lines = Vec::new();
    while columns.len() > 1 {
        let row = take_far_end(&mut rows, size.row(board.missing()));
        let across = columns.clone().filter_map(|at| size.cell_at(row, at));
        lines.push(across.collect());
        let column = take_far_end(&mut columns, size.column(board.missing()));
        let down = rows.clone().filter_map(|at| size.cell_at(at, column));
        lines.push(down.collect());
    }
    lines
}

fn take_far_end(lines: &mut Range<usize>, kept: usize) -> usize {
    if kept - lines.start >= lines.end - 1 - kept {
        lines.start += 1;
        lines.start - 1
    } else {
        lines.end -= 1;
        lines.end
    }
}

/// The fewest moves that bring one or two tiles home, by breadth-first search over where they
/// and the gap are.
fn bring_home(
    board: &Board,
    homes: &[Cell],
    open_steps: &[Vec<Step>],
    cancel: &Cancel,
) -> Result<Vec<Direction>, Stopped> {
    let area = board.size().area();
    let homes = [homes[0], homes[homes.len() - 1]];
    let cell_of = |home| board.coordinates().iter().position(|&tile| tile == home);
    let tiles = homes.map(|home| cell_of(home).expect("every tile is on the board"));
    let start = (board.gap().index(), tiles);
    let index = |(gap, [first, last]): (usize, [usize; 2])| (gap * area + first) * area + last;
    let moved = |(gap, tiles): (usize, [usize; 2]), from| {
        (from, tiles.map(|at| if at == from { gap } else { at }))
    };

    // For each state that has been reached: the move into it, and where the gap was before.
    let mut arrivals = vec![None; area.pow(3)];
    let mut queue = VecDeque::new();
    let mut state = start;
    while state.1 != homes.map(Cell::index) {
        cancel.check()?;
        for step in &open_steps[state.0] {
            let next = moved(state, step.from);
            arrivals[index(next)].get_or_insert_with(|| {
                queue.push_back(next);
                (step.direction, state.0 as u8)
            });
        }
        state = queue.pop_front().expect("every board can be solved");
    }

    let mut moves = Vec::new();
    while let Some((direction, gap)) = arrivals[index(state)].filter(|_| state != start) {
        moves.push(direction);
        state = moved(state, gap.into());
    }
    moves.reverse();
    Ok(moves)
}
