//! The second thread: whatever may have to wait, which is the database and the settings.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};

use super::Reporter;
use super::retry::{self, Retry};
use crate::game::Progress;
use crate::game::record::Rank;
use crate::store::database::Database;
use crate::store::edit::Edit;
use crate::store::settings::Settings;
use crate::store::spool::{Spool, Stamp};
use crate::store::{Error, Remembered};

type Reading = Box<dyn FnOnce(&Database) -> Result<(), Error> + Send>;

/// A stamp keeps a job from seeing the changes that were asked for after it.
pub enum Job {
    Commit(Stamp),
    /// Of the game that has just been committed.
    Rank(Box<Progress>, async_channel::Sender<Rank>),
    Remember {
        last: Stamp,
        unwritten: Vec<Edit>,
        answer: async_channel::Sender<Remembered>,
    },
    Read(Reading),
    SaveSettings(PathBuf, Box<SettingsChange>),
}

pub struct SettingsChange {
    pub settings: Settings,
    pub earlier: Settings,
}

pub struct Committer {
    database: Database,
    spool: Spool,
    reporter: Reporter,
    /// How much of the spool should be in the database.
    last: Stamp,
    commit_retry: Retry,
    unsaved_settings: HashMap<PathBuf, SettingsChange>,
    settings_retry: Retry,
}

impl Committer {
    pub fn new(database: Database, spool: Spool, reporter: Reporter) -> Self {
        Self {
            database,
            spool,
            reporter,
            last: Stamp::default(),
            commit_retry: Retry::default(),
            unsaved_settings: HashMap::new(),
            settings_retry: Retry::default(),
        }
    }

    pub fn run(mut self, jobs: &Receiver<Job>) {
        loop {
            match retry::receive(jobs, &[&self.commit_retry, &self.settings_retry]) {
                Ok(job) => self
                    .work(job)
                    .unwrap_or_else(|error| self.reporter.report(error)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if self.commit_retry.is_due() {
                self.commit();
            }
            if self.settings_retry.is_due() {
                self.save_settings();
            }
        }
        if self.commit_retry.is_failing() {
            self.commit();
        }
        self.save_settings();
    }

    fn work(&mut self, job: Job) -> Result<(), Error> {
        match job {
            Job::Commit(last) => {
                self.last = last;
                self.commit();
            }
            Job::Rank(..) if self.commit_retry.is_failing() => {}
            Job::Rank(progress, answer) => {
                let _ = answer.try_send(self.database.rank(&progress)?);
            }
            Job::Remember {
                last,
                unwritten,
                answer,
            } => {
                let edits = self.database.remembered(&self.spool, last)?;
                let _ = answer.try_send(self.remember(edits.into_iter().chain(unwritten)));
            }
            Job::Read(read) => {
                if self.commit_retry.is_failing() {
                    self.commit();
                }
                read(&self.database)?;
            }
            Job::SaveSettings(path, mut change) => {
                if let Some(unsaved) = self.unsaved_settings.remove(&path) {
                    change.earlier = unsaved.earlier;
                }
                self.unsaved_settings.insert(path, *change);
                self.save_settings();
            }
        }
        Ok(())
    }

    fn commit(&mut self) {
        let outcome = self.database.commit(&self.spool, self.last);
        self.commit_retry.note(outcome, &self.reporter);
    }

    fn remember(&self, edits: impl Iterator<Item = Edit>) -> Remembered {
        let mut remembered = Remembered::default();
        for edit in edits {
            let is_game = matches!(edit, Edit::Save { .. });
            if edit.apply_to(&mut remembered).is_none() && is_game {
                self.reporter.report(Error::BadSavedGame);
            }
        }
        remembered
    }

    fn save_settings(&mut self) {
        let mut outcome = Ok(());
        self.unsaved_settings.retain(|path, change| {
            let tell = |error| self.reporter.report(error);
            let saved = change.settings.save(&change.earlier, path, tell);
            saved.map_err(|error| outcome = Err(error)).is_err()
        });
        self.settings_retry.note(outcome, &self.reporter);
    }
}
