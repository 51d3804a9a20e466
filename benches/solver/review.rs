//! Reviews of 4×4 games. The player wanders at random and then finishes, so nearly every position
//! is as hard as a deal. A game that makes progress takes far less.

use std::time::Duration;

use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Direction, notation};
use crate::cold::{self, Call};
use crate::sets::{SEED, Set};
use crate::solver::{self, Cancel};
use crate::{Result, spread};

/// A number of moves, and how many games of that length are reviewed at most.
const GAMES: [(usize, usize); 3] = [(300, 40), (1000, 6), (5000, 3)];

pub fn measure(set: &Set) -> Result<()> {
    println!("{}: reviews, each from cold", set.name);
    let mut random = ChaCha8Rng::seed_from_u64(SEED);
    for (length, count) in GAMES {
        let (mut times, mut peak_bytes) = (Vec::new(), 0);
        for deal in set.boards.iter().take(count) {
            let moves = game(deal, length, &mut random)?;
            let line = format!("{deal}\t{}", notation::write_moves(&moves));
            let run = cold::run(Call::Review, [line])?;
            times.push(run.cpu_time);
            peak_bytes = peak_bytes.max(run.peak_bytes);
        }
        let allowed = Duration::from_secs(length as u64) / 300;
        println!(
            "  {length} moves, {} games, {} within {allowed:.1?}: {}, at most {:.1} MB",
            times.len(),
            times.iter().filter(|&&time| time <= allowed).count(),
            spread(times.clone()),
            peak_bytes as f64 / 1e6,
        );
    }
    Ok(())
}

/// A won game of about `length` moves, none of which undoes the one before while it wanders.
fn game(deal: &Board, length: usize, random: &mut ChaCha8Rng) -> Result<Vec<Direction>> {
    const USUAL_FINISH: usize = 52;

    let (mut board, mut moves) = (*deal, Vec::new());
    while moves.len() < length - USUAL_FINISH {
        let direction = Direction::ALL[random.next_u32() as usize % Direction::ALL.len()];
        let undoes = moves.last() == Some(&direction.opposite());
        if let Some(next) = board.moved(direction).filter(|_| !undoes) {
            board = next;
            moves.push(direction);
        }
    }
    let finish = solver::quick(&board, &Cancel::default()).ok_or("cancelled")?;
    moves.extend(finish.moves);
    Ok(moves)
}
