//! The first thread: it writes each change to the spool, and says when to commit them.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::Reporter;
use super::committer::Job;
use super::retry::{self, Retry};
use crate::board::Direction;
use crate::files;
use crate::game::record::{Rank, Record};
use crate::store::edit::Edit;
use crate::store::spool::{Spool, Stamp};
use crate::store::{Change, Error, Remembered, Slot};

/// A commit costs five syncs, and a power cut the play since the last one.
const PLAY_BETWEEN_COMMITS: Duration = Duration::from_secs(10);

pub enum Request {
    Change(Box<Change>),
    Win(Box<Record>, Option<Slot>, async_channel::Sender<Rank>),
    Remember(async_channel::Sender<Remembered>),
    /// For the committer, once it has been told of the changes before it.
    Pass(Job),
}

struct Unwritten {
    stamp: Stamp,
    edit: Edit,
    /// For a save, which the next one to that slot makes needless.
    slot: Option<Slot>,
}

pub struct Spooler {
    spool: Spool,
    jobs: Sender<Job>,
    reporter: Reporter,
    retry: Retry,
    last_queued: Stamp,
    last_written: Stamp,
    /// Oldest first. They gather here in a burst of moves, and while the disk is full.
    unwritten: VecDeque<Unwritten>,
    /// The file that each slot's next save replaces.
    replaceable: HashMap<Slot, Stamp>,
    schedule: Schedule,
}

impl Spooler {
    pub fn new(spool: Spool, jobs: Sender<Job>, reporter: Reporter) -> Self {
        Self {
            spool,
            jobs,
            reporter,
            retry: Retry::default(),
            last_queued: Stamp::default(),
            last_written: Stamp::default(),
            unwritten: VecDeque::new(),
            replaceable: HashMap::new(),
            schedule: Schedule::new(Instant::now()),
        }
    }

    pub fn run(mut self, requests: &Receiver<Request>) {
        // An earlier run may have left some. The committer reports a spool that cannot be read.
        let left = self.spool.stamps().unwrap_or_default();
        self.last_written = left.last().copied().unwrap_or_default();
        self.last_queued = self.last_written;
        self.send(Job::Commit(self.last_written));
        loop {
            match retry::receive(requests, &[&self.retry]) {
                Ok(first) => {
                    let burst: Vec<_> = std::iter::once(first).chain(requests.try_iter()).collect();
                    burst.into_iter().for_each(|request| self.take(request));
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            self.write();
        }
        self.schedule.is_due = true;
        self.write();
    }

    fn take(&mut self, request: Request) {
        match request {
            Request::Change(change) => {
                self.schedule.note(&change, Instant::now());
                let slot = match *change {
                    Change::Save(slot, _) => Some(slot),
                    _ => None,
                };
                self.queue(Edit::from(&*change), slot);
            }
            Request::Win(record, ends, rank) => {
                self.queue(Edit::win(&record, ends), None);
                self.schedule.is_due = true;
                self.write();
                if self.unwritten.is_empty() && record.game.progress.is_ranked() {
                    self.send(Job::Rank(Box::new(record.game.progress), rank));
                }
            }
            Request::Remember(answer) => {
                self.write();
                // The committer may get to these files after the next save.
                self.replaceable.clear();
                let unwritten = self.unwritten.iter().map(|each| each.edit.clone());
                self.send(Job::Remember {
                    last: self.last_written,
                    unwritten: unwritten.collect(),
                    answer,
                });
            }
            Request::Pass(job) => {
                self.write();
                self.send(job);
            }
        }
    }

    fn queue(&mut self, edit: Edit, slot: Option<Slot>) {
        if slot.is_some() {
            self.unwritten.retain(|earlier| earlier.slot != slot);
        }
        self.last_queued = self.last_queued.next();
        let stamp = self.last_queued;
        self.unwritten.push_back(Unwritten { stamp, edit, slot });
    }

    fn write(&mut self) {
        let outcome = self.write_in_order().map_err(|error| Error::CannotSave {
            path: self.spool.folder().into(),
            cause: files::cause(&error),
        });
        self.retry.note(outcome, &self.reporter);
        if self.unwritten.is_empty() && self.schedule.is_due {
            self.schedule.restart(Instant::now());
            // The committer must find these files, however soon the next save comes.
            self.replaceable.clear();
            self.send(Job::Commit(self.last_written));
        }
    }

    fn write_in_order(&mut self) -> std::io::Result<()> {
        while let Some(Unwritten { stamp, edit, slot }) = self.unwritten.front() {
            self.spool.write(*stamp, edit)?;
            if let Some(replaced) = slot.and_then(|slot| self.replaceable.insert(slot, *stamp)) {
                self.spool.remove(replaced);
            }
            self.last_written = *stamp;
            self.unwritten.pop_front();
        }
        Ok(())
    }

    fn send(&self, job: Job) {
        let _ = self.jobs.send(job);
    }
}

/// Whether the spool is worth a commit. It has no timer, so a player who thinks causes no sync.
struct Schedule {
    is_due: bool,
    last_commit: Instant,
    /// Those of the last save, to tell a move from a tick of the clock.
    moves: HashMap<Slot, Vec<Direction>>,
}

impl Schedule {
    fn new(now: Instant) -> Self {
        Self {
            is_due: false,
            last_commit: now,
            moves: HashMap::new(),
        }
    }

    fn note(&mut self, change: &Change, now: Instant) {
        let has_waited = now >= self.last_commit + PLAY_BETWEEN_COMMITS;
        self.is_due |= match change {
            Change::Save(slot, game) => {
                let moves = game.as_ref().map_or(&[][..], |game| &game.progress.moves);
                let before = self.moves.insert(*slot, moves.to_vec());
                has_waited && before.is_some_and(|before| before != moves)
            }
            // It comes with a win, which has its own commit, or with a deal that is given up.
            Change::Solve(..) => has_waited,
            _ => true,
        };
    }

    fn restart(&mut self, now: Instant) {
        (self.is_due, self.last_commit) = (false, now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::tests::unfinished;

    #[test]
    fn play_is_committed_every_ten_seconds_and_the_clock_alone_never() {
        let (start, mut game) = (Instant::now(), unfinished());
        let (mut schedule, mut commits) = (Schedule::new(start), Vec::new());
        for second in 0..100 {
            game.progress.time = Duration::from_secs(second);
            if second < 35 || second == 90 {
                game.progress.moves.push(Direction::Up);
            }
            let now = start + game.progress.time;
            schedule.note(&Change::Save(Slot::Main, Some(game.clone())), now);
            if schedule.is_due {
                schedule.restart(now);
                commits.push(second);
            }
        }
        assert_eq!(commits, [10, 20, 30, 90]);
    }
}
