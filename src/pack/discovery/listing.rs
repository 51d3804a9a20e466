//! What is in one folder, kept up to date.

use std::ffi::{OsStr, OsString};
use std::sync::Arc;

use super::contents::{Contents, Setting};
use super::entry::{Entries, Entry};
use crate::pack::{Location, Problem, manifest};

pub struct Listing {
    folder: Location,
    pub identity: Option<(u64, u64)>,
    entries: Result<Entries, Problem>,
    /// Worked out from the entries when first asked for.
    contents: Option<(Setting, Arc<Contents>)>,
}

impl Listing {
    pub fn read(folder: &Location) -> Self {
        let entry = |name: OsString| {
            let entry = Entry::of(&folder.join(&name));
            (name, entry)
        };
        Self {
            folder: folder.clone(),
            identity: folder.facts().ok().and_then(|facts| facts.identity),
            entries: folder
                .names()
                .map(|names| names.into_iter().map(entry).collect()),
            contents: None,
        }
    }

    pub fn contents(&mut self, setting: Setting) -> Result<Arc<Contents>, Problem> {
        let entries = self.entries.as_mut().map_err(|problem| problem.clone())?;
        self.contents.take_if(|(earlier, _)| *earlier != setting);
        let (_, contents) = self.contents.get_or_insert_with(|| {
            let contents = Contents::of(&self.folder, entries, &setting);
            (setting, Arc::new(contents))
        });
        Ok(contents.clone())
    }

    /// Looks at one name again, and says whether that changed anything.
    pub fn refresh(&mut self, name: &OsStr) -> bool {
        let Ok(entries) = &mut self.entries else {
            return false;
        };
        let file = self.folder.join(name);
        let mut entry = file
            .path()
            .symlink_metadata()
            .ok()
            .map(|_| Entry::of(&file));
        entry.iter_mut().for_each(|entry| entry.examine(&file));
        if entry.as_ref() == entries.get(name) && !manifest::is_file_name(name) {
            return false;
        }
        match entry {
            Some(entry) => entries.insert(name.to_owned(), entry),
            None => entries.remove(name),
        };
        self.contents = None;
        true
    }

    /// Looks at every name again, but opens no picture that has stayed the same.
    pub fn refresh_all(&mut self) {
        let mut fresh = Self::read(&self.folder);
        if let (Ok(earlier), Ok(entries)) = (&self.entries, &mut fresh.entries) {
            for (name, entry) in entries.iter_mut() {
                let file = self.folder.join(name);
                match earlier.get(name) {
                    None | Some(Entry::Unexamined) => {}
                    Some(&Entry::Picture(facts)) if file.facts() == Ok(facts) => {
                        *entry = Entry::Picture(facts)
                    }
                    Some(_) => entry.examine(&file),
                }
            }
            fresh.contents = self.contents.take().filter(|_| earlier == entries);
        }
        *self = fresh;
        self.forget_manifest();
    }

    /// A manifest may name any file below it, so it is read again after every change there.
    pub fn forget_manifest(&mut self) {
        self.contents
            .take_if(|(_, contents)| contents.has_manifest || contents.has_album_file);
    }
}
