//! A speed solver's session, and averages as speed solvers count them.

use std::time::Duration;

/// The lengths of the averages that are shown.
pub const AVERAGES: [usize; 3] = [5, 12, 100];

/// A solve or an average. A DNF ("did not finish") is worse than any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solve {
    Time(Duration),
    Dnf,
}

/// How many of the best and of the worst an average drops: 5%, rounded up.
pub fn trimmed(solves: usize) -> usize {
    solves.div_ceil(20)
}

/// Of the last `count`, if there are as many. A DNF that is not dropped makes it a DNF.
pub fn average(solves: &[Solve], count: usize) -> Option<Solve> {
    let mut last = solves[solves.len().checked_sub(count)?..].to_vec();
    last.sort();
    let kept = &last[trimmed(count)..count - trimmed(count)];
    let time = |solve: &Solve| match *solve {
        Solve::Time(time) => Some(time),
        Solve::Dnf => None,
    };
    let sum: Option<Duration> = kept.iter().map(time).sum();
    Some(sum.map_or(Solve::Dnf, |sum| Solve::Time(sum / kept.len() as u32)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dnf_in_five_is_dropped_as_the_worst_and_a_second_spoils_the_average() {
        let time = |seconds| Solve::Time(Duration::from_secs(seconds));
        let mut solves = vec![time(99), time(10), Solve::Dnf, time(30)];
        assert_eq!(average(&solves, 5), None);
        solves.extend([time(20), time(40)]);
        assert_eq!(average(&solves, 5), Some(time(30)));
        solves.push(Solve::Dnf);
        assert_eq!(average(&solves, 5), Some(Solve::Dnf));
    }
}
