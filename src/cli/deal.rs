//! `quinze deal`

use std::io::Write;

use clap::ArgMatches;

use super::Failure;
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::board::deal::{Dealer, Missing};
use crate::board::notation::Goal;
use crate::game::daily::{Daily, Day};

pub fn run(arguments: &ArgMatches, out: &mut impl Write) -> Result<(), Failure> {
    let size: Option<Size> = arguments.get_one("size").copied();
    if arguments.contains_id("daily") {
        let day = arguments
            .get_one("daily")
            .copied()
            .unwrap_or_else(Day::today);
        let daily = Daily::both(day)
            .into_iter()
            .find(|daily| daily.size == size.unwrap_or(Daily::FULL));
        let daily = daily.ok_or_else(|| {
            Failure::Usage(gettext("The daily puzzle has only the sizes 3 and 4."))
        })?;
        return Ok(writeln!(out, "{}", daily.deal())?);
    }
    let goal: Goal = arguments.get_one("goal").cloned().unwrap_or_default();
    let is_random = arguments.get_one("missing") == Some(&Missing::Random);
    if goal
        .size()
        .is_some_and(|own| is_random || size.is_some_and(|size| size != own))
    {
        return Err(Failure::Usage(gettext(
            "A goal that is a position has its own size and its own missing tile.",
        )));
    }
    let size = goal.size().or(size).unwrap_or_default();
    let missing = goal
        .gap(size)
        .filter(|_| !is_random)
        .map_or(Missing::Random, Missing::At);
    let shuffle = arguments.get_one("shuffle").copied().unwrap_or_default();
    let seed = arguments.get_one("seed").copied();
    let mut dealer = seed.map_or_else(Dealer::unpredictable, Dealer::seeded);
    for _ in 0..arguments.get_one("count").copied().unwrap_or(1u64) {
        writeln!(
            out,
            "{}",
            goal.position_of(&dealer.deal(size, missing, shuffle))
        )?;
    }
    Ok(())
}
