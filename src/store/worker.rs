//! The thread that does all reading and writing for a window, in the order asked.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::Error;
use super::database::Database;
use crate::game::record::{Rank, Record, SavedGame};

/// Spares the disk during a burst of moves; a kill loses no more than this and one write.
const REST_AFTER_SAVING: Duration = Duration::from_millis(50);

type Task = Box<dyn FnOnce(&Database) -> Result<(), Error> + Send>;

struct Won {
    record: Record,
    ends_saved_game: bool,
    rank: async_channel::Sender<Option<Rank>>,
}

enum Job {
    Save(Option<Box<SavedGame>>),
    Record(Box<Won>),
    Run(Task),
}

#[derive(Debug)]
pub struct StoreWorker {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl StoreWorker {
    /// Every error goes to the returned channel.
    pub fn start(path: &Path) -> (Self, async_channel::Receiver<Error>) {
        let (jobs, queue) = mpsc::channel();
        let (errors, reported) = async_channel::unbounded();
        let report = move |error| {
            let _ = errors.try_send(error);
        };
        let database = Database::recovering(path, report.clone());
        let thread = thread::spawn(move || work(&database, &queue, report));
        (
            Self {
                jobs: Some(jobs),
                thread: Some(thread),
            },
            reported,
        )
    }

    /// Sets or clears the saved game.
    pub fn save(&self, game: Option<SavedGame>) {
        self.send(Job::Save(game.map(Box::new)));
    }

    /// The record is stored whether or not its rank is awaited, and tried again if that fails.
    pub fn record(
        &self,
        record: Record,
        ends_saved_game: bool,
    ) -> impl Future<Output = Option<Rank>> + use<> {
        let (rank, ranked) = async_channel::bounded(1);
        self.send(Job::Record(Box::new(Won {
            record,
            ends_saved_game,
            rank,
        })));
        async move { ranked.recv().await.ok().flatten() }
    }

    /// The job is done whether or not its answer is awaited. `None` means that it failed.
    pub fn run<T, F>(&self, job: F) -> impl Future<Output = Option<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&Database) -> Result<T, Error> + Send + 'static,
    {
        let (answer, answered) = async_channel::bounded(1);
        let reply = move |database: &Database| {
            let _ = answer.try_send(job(database)?);
            Ok(())
        };
        self.send(Job::Run(Box::new(reply)));
        async move { answered.recv().await.ok() }
    }

    /// For a job whose answer nobody needs.
    pub fn tell(&self, job: impl FnOnce(&Database) -> Result<(), Error> + Send + 'static) {
        self.send(Job::Run(Box::new(job)));
    }

    fn send(&self, job: Job) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }

    /// Waits until everything that was asked is on the disk, and takes no more jobs.
    pub fn finish(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        self.finish();
    }
}

fn work(database: &Database, queue: &mpsc::Receiver<Job>, report: impl Fn(Error)) {
    let mut unstored = VecDeque::<Won>::new();
    while let Ok(first) = queue.recv() {
        let mut batch = std::iter::once(first).chain(queue.try_iter()).peekable();
        let mut saved = false;
        while let Some(job) = batch.next() {
            match job {
                Job::Save(_) if matches!(batch.peek(), Some(Job::Save(_))) => continue,
                Job::Save(game) => {
                    saved = true;
                    match database.set_saved_game(game.as_deref()) {
                        // The saved game is now a later one than any of these.
                        Ok(()) => {
                            for won in &mut unstored {
                                won.ends_saved_game = false;
                            }
                        }
                        Err(error) => report(error),
                    }
                }
                Job::Record(won) => unstored.push_back(*won),
                Job::Run(run) => run(database).unwrap_or_else(&report),
            }
            store(database, &mut unstored).unwrap_or_else(&report);
        }
        if saved {
            thread::sleep(REST_AFTER_SAVING);
        }
    }
    store(database, &mut unstored).unwrap_or_else(report);
}

/// Oldest first, until one fails.
fn store(database: &Database, unstored: &mut VecDeque<Won>) -> Result<(), Error> {
    while let Some(won) = unstored.front() {
        let rank = if won.ends_saved_game {
            database.finish(&won.record)?
        } else {
            database.add(None, &won.record)?;
            None
        };
        let _ = won.rank.try_send(rank);
        unstored.pop_front();
    }
    Ok(())
}
