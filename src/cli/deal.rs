//! `quinze deal`

use std::io::Write;

use clap::ArgMatches;

use super::Failure;
use crate::board::deal::{Dealer, Missing};
use crate::game::daily::{Daily, Day};

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    if arguments.contains_id("daily") {
        let day = arguments.get_one("daily").copied();
        let daily = Daily {
            day: day.unwrap_or_else(Day::today),
            size: Daily::FULL,
        };
        return Ok(writeln!(out, "{}", daily.deal())?);
    }
    let shuffle = arguments.get_one("shuffle").copied().unwrap_or_default();
    let size = arguments.get_one("size").copied().unwrap_or_default();
    let missing = arguments
        .get_one("missing")
        .copied()
        .unwrap_or(Missing::Last);
    let seed = arguments.get_one("seed").copied();
    let mut dealer = seed.map_or_else(Dealer::unpredictable, Dealer::seeded);
    for _ in 0..arguments.get_one("count").copied().unwrap_or(1u64) {
        writeln!(out, "{}", dealer.deal(size, missing, shuffle))?;
    }
    Ok(())
}
