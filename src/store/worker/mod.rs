//! All reading and writing for a window, off its thread and in the order asked.
//!
//! A request passes through two threads. The spooler only writes small files, so a move is safe
//! from a kill at once, whatever the committer behind it is reading or waiting for.

mod committer;
mod retry;
mod spooler;

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use self::committer::{Committer, Job, SettingsChange};
use self::spooler::{Request, Spooler};
use super::database::{Closing, Database};
use super::settings::Settings;
use super::spool::Spool;
use super::{Change, Error, Remembered, Slot};
use crate::game::record::{Rank, Record};

/// What cannot be stored is tried again every few seconds, and by [`finish`](Self::finish).
#[derive(Debug)]
pub struct StoreWorker {
    requests: Option<mpsc::Sender<Request>>,
    threads: Vec<JoinHandle<()>>,
    closing: Closing,
    reporter: Reporter,
}

#[derive(Clone, Debug)]
struct Reporter(async_channel::Sender<Error>);

impl Reporter {
    fn report(&self, error: Error) {
        let _ = self.0.try_send(error);
    }
}

impl StoreWorker {
    /// Every error goes to the returned channel.
    pub fn start(path: &Path) -> (Self, async_channel::Receiver<Error>) {
        let (errors, reported) = async_channel::unbounded();
        let (reporter, closing) = (Reporter(errors), Closing::default());
        let ((requests, asked), (jobs, queued)) = (mpsc::channel(), mpsc::channel());
        let on_kept_aside = reporter.clone();
        let database = Database::recovering(path, closing.clone(), move |error| {
            on_kept_aside.report(error);
        });
        let spooler = Spooler::new(Spool::beside(path), jobs, reporter.clone());
        let committer = Committer::new(database, Spool::beside(path), reporter.clone());
        let worker = Self {
            requests: Some(requests),
            threads: vec![
                thread::spawn(move || spooler.run(&asked)),
                thread::spawn(move || committer.run(&queued)),
            ],
            closing,
            reporter,
        };
        (worker, reported)
    }

    pub fn change(&self, change: Change) {
        self.send(Request::Change(Box::new(change)));
    }

    /// Stores the record and empties the slot that it `ends`, both or neither, whether or not the
    /// rank is awaited. That is `None` for a game that is unranked or cannot be stored yet.
    pub fn record(
        &self,
        record: Record,
        ends: Option<Slot>,
    ) -> impl Future<Output = Option<Rank>> + use<> {
        let (rank, ranked) = async_channel::bounded(1);
        self.send(Request::Win(Box::new(record), ends, rank));
        async move { ranked.recv().await.ok() }
    }

    /// `None` if it cannot be read. A bad saved game is reported, and costs only itself.
    pub fn remembered(&self) -> impl Future<Output = Option<Remembered>> + use<> {
        let (answer, answered) = async_channel::bounded(1);
        self.send(Request::Remember(answer));
        async move { answered.recv().await.ok() }
    }

    /// `None` means that the job failed, and its error is reported.
    pub fn read<T, F>(&self, job: F) -> impl Future<Output = Option<T>> + use<T, F>
    where
        T: Send + 'static,
        F: FnOnce(&Database) -> Result<T, Error> + Send + 'static,
    {
        let (answer, answered) = async_channel::bounded(1);
        self.send(Request::Pass(Job::Read(Box::new(move |database| {
            let _ = answer.try_send(job(database)?);
            Ok(())
        }))));
        async move { answered.recv().await.ok() }
    }

    /// Writes what differs from `earlier`.
    pub fn save_settings(&self, settings: Settings, earlier: Settings, path: PathBuf) {
        let change = Box::new(SettingsChange { settings, earlier });
        self.send(Request::Pass(Job::SaveSettings(path, change)));
    }

    pub fn report(&self, error: Error) {
        self.reporter.report(error);
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
    }

    /// Stores what is left, and takes no more requests. It does not wait for a locked database:
    /// the next launch finds the changes in the spool.
    pub fn finish(&mut self) {
        self.closing.begin();
        self.requests = None;
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

impl Drop for StoreWorker {
    fn drop(&mut self) {
        self.finish();
    }
}
