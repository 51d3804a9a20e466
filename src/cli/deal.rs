//! `quinze deal`

use std::io::Write;

use clap::ArgMatches;

use super::Failure;
use crate::board::deal::{Dealer, Missing};

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let size = arguments.get_one("size").copied().unwrap_or_default();
    let missing = arguments
        .get_one("missing")
        .copied()
        .unwrap_or(Missing::Last);
    let seed = arguments.get_one("seed").copied();
    let mut dealer = seed.map_or_else(Dealer::unpredictable, Dealer::seeded);
    for _ in 0..arguments.get_one("count").copied().unwrap_or(1u64) {
        writeln!(
            out,
            "{}",
            dealer.deal(size, missing, crate::board::deal::Shuffle::Full)
        )?;
    }
    Ok(())
}
