//! The player's and the system's packs, kept up to date by reading only what has changed.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::Found;
use super::search::{Listings, Search};
use crate::base::places::Places;
use crate::pack::{Pack, Problem};

/// A place in the new list of packs.
#[derive(Debug, PartialEq, Eq)]
pub enum Listed {
    /// The pack that had this index in the list before.
    Kept(usize),
    New(Box<Pack>),
}

pub struct Index {
    places: Places,
    listings: Listings,
    packs: Vec<Arc<Found>>,
    problems: Vec<Problem>,
    has_searched: bool,
}

impl Index {
    /// Empty until its first update, which searches everything.
    pub fn new(places: Places) -> Self {
        Self {
            places,
            listings: Listings::new(),
            packs: Vec::new(),
            problems: Vec::new(),
            has_searched: false,
        }
    }

    /// Warnings too.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// Every folder that was looked into.
    pub fn folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.listings.keys()
    }

    /// Looks at these files and folders again, and at all that lies in the folders. Returns the new
    /// list, by name, or `None` if its packs, problems and folders are all as they were.
    pub fn update(&mut self, changed: &[PathBuf]) -> Option<Vec<Listed>> {
        if !self.refresh(changed) && self.has_searched {
            return None;
        }
        let folders: Vec<_> = self.folders().cloned().collect();
        let search = Search::installed(&self.places, std::mem::take(&mut self.listings));
        let listed = compare(&self.packs, &search.packs);
        let problems = [search.problems, search.warnings].concat();
        let is_same = self.has_searched
            && listed == Vec::from_iter((0..self.packs.len()).map(Listed::Kept))
            && problems == self.problems
            && folders.len() == search.listings.len()
            && folders
                .iter()
                .all(|folder| search.listings.contains_key(folder));
        (self.listings, self.packs, self.problems) = (search.listings, search.packs, problems);
        self.has_searched = true;
        (!is_same).then_some(listed)
    }

    /// Brings the listings up to date, and says whether any may have changed.
    fn refresh(&mut self, changed: &[PathBuf]) -> bool {
        let is_folder = |path: &&Path| {
            let mut roots = self.places.pack_folders();
            self.listings.contains_key(*path) || roots.any(|root| root.starts_with(path))
        };
        let changed = changed.iter().map(PathBuf::as_path);
        let folders: HashSet<_> = changed.clone().filter(is_folder).collect();
        if !folders.is_empty() {
            for (path, listing) in &mut self.listings {
                if path.ancestors().any(|outer| folders.contains(outer)) {
                    listing.refresh_all();
                }
            }
        }
        let mut stale = Vec::from_iter(folders);
        for path in changed {
            let listing = path
                .parent()
                .and_then(|parent| self.listings.get_mut(parent));
            if listing
                .zip(path.file_name())
                .is_some_and(|(listing, name)| listing.refresh(name))
            {
                stale.push(path);
            }
        }
        for outer in stale.iter().flat_map(|path| path.ancestors()) {
            if let Some(listing) = self.listings.get_mut(outer) {
                listing.forget_manifest();
            }
        }
        !stale.is_empty()
    }
}

fn compare(earlier: &[Arc<Found>], later: &[Arc<Found>]) -> Vec<Listed> {
    let ids = earlier.iter().map(|found| &found.pack.id);
    let indices: HashMap<_, _> = ids.zip(0..).collect();
    let listed = |found: &Arc<Found>| {
        let is_same = |&index: &usize| {
            Arc::ptr_eq(&earlier[index], found) || earlier[index].pack == found.pack
        };
        let kept = indices.get(&found.pack.id).copied().filter(is_same);
        kept.map_or_else(|| Listed::New(found.pack.clone().into()), Listed::Kept)
    };
    later.iter().map(listed).collect()
}
