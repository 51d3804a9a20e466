//! The 4×4 positions that take longest, each in a process of its own.

use crate::Result;
use crate::cold::{self, Call};
use crate::sets::Set;

/// The numbers by columns, and the goal turned half round.
pub fn own_set() -> Result<Set> {
    Set::parse(
        "hard positions",
        "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0\t72\n0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1\t78",
    )
}

pub fn measure(set: &Set) -> Result<()> {
    println!("{}: best, each from cold", set.name);
    let mut total = 0;
    for board in &set.boards {
        let run = cold::run(Call::Best, [board])?;
        let moves = run.answers[0].moves;
        println!("  {board}: {moves} moves, {run}");
        total += moves;
    }
    set.check_optimal(total)
}
