//! A speed solver's sessions, and averages as speed solvers count them.

use std::time::Duration;

use super::record::{Outcome, Score, Series};
use crate::board::Size;
use crate::board::deal::Shuffle;

/// The lengths of the averages that are shown.
pub const AVERAGES: [usize; 3] = [5, 12, 100];

/// What the attempts of a session have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Event {
    pub size: Size,
    pub shuffle: Shuffle,
    pub series: Series,
}

impl Event {
    /// `None` for a game that counts towards no session.
    pub fn of(score: &Score) -> Option<Self> {
        Some(Self {
            size: score.category.size,
            shuffle: score.category.shuffle,
            series: score.series?,
        })
    }
}

/// A solve or an average. A DNF ("did not finish") is worse than any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Solve {
    Time(Duration),
    Dnf,
}

impl Solve {
    pub fn time(self) -> Option<Duration> {
        match self {
            Self::Time(time) => Some(time),
            Self::Dnf => None,
        }
    }
}

impl Score {
    pub fn solve(&self) -> Solve {
        match self.outcome {
            Outcome::Won => Solve::Time(self.time),
            Outcome::Dnf | Outcome::Unfinished => Solve::Dnf,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    /// Oldest first.
    pub attempts: Vec<Score>,
}

impl Session {
    pub fn solves(&self) -> Vec<Solve> {
        self.attempts.iter().map(Score::solve).collect()
    }

    pub fn best(&self) -> Option<Duration> {
        self.times().min()
    }

    /// Of the attempts that were finished.
    pub fn mean(&self) -> Option<Duration> {
        self.times()
            .sum::<Duration>()
            .checked_div(self.times().count() as u32)
    }

    fn times(&self) -> impl Iterator<Item = Duration> {
        self.attempts
            .iter()
            .filter_map(|attempt| attempt.solve().time())
    }
}

/// Of the last `count` solves, if there are as many.
pub fn current_average(solves: &[Solve], count: usize) -> Option<Solve> {
    best_average(&solves[solves.len().checked_sub(count)?..], count)
}

/// The best of the averages of `count` solves in a row. Each drops its best and its worst 5%,
/// rounded up, and is a DNF if one remains.
pub fn best_average(solves: &[Solve], count: usize) -> Option<Solve> {
    const DNF: u64 = u64::MAX;
    let dropped = count.div_ceil(20);
    let milliseconds = |solve: Solve| solve.time().map_or(DNF, |time| time.as_millis() as u64);
    let mut sorted = Vec::with_capacity(count);
    let sums = solves.iter().enumerate().filter_map(|(index, &solve)| {
        if let Some(oldest) = index
            .checked_sub(count)
            .map(|index| milliseconds(solves[index]))
        {
            sorted.remove(sorted.partition_point(|&time| time < oldest));
        }
        let newest = milliseconds(solve);
        sorted.insert(sorted.partition_point(|&time| time < newest), newest);
        let kept = (sorted.len() == count).then(|| &sorted[dropped..count - dropped])?;
        Some(
            kept.iter()
                .fold(0, |sum: u64, &time| sum.saturating_add(time)),
        )
    });
    Some(match sums.min()? {
        DNF => Solve::Dnf,
        sum => Solve::Time(Duration::from_millis(sum) / (count - 2 * dropped) as u32),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_dnf_in_five_is_dropped_as_the_worst_and_a_second_spoils_the_average() {
        let time = |seconds| Solve::Time(Duration::from_secs(seconds));
        let mut solves = vec![time(99), time(10), Solve::Dnf, time(30)];
        assert_eq!(current_average(&solves, 5), None);
        solves.extend([time(20), time(40)]);
        assert_eq!(current_average(&solves, 5), Some(time(30)));
        solves.push(Solve::Dnf);
        assert_eq!(current_average(&solves, 5), Some(Solve::Dnf));
        assert_eq!(best_average(&solves, 5), Some(time(30)));
    }
}
