//! One walk through the folders. It reads only those whose listing it is not given.

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::contents::{Found, Setting};
use super::listing::Listing;
use crate::base::places::Places;
use crate::pack::{Catalogue, Fault, Location, Origin, Problem, limits};

/// Device and inode.
type Identity = (u64, u64);

pub type Listings = HashMap<PathBuf, Listing>;

#[derive(Default)]
pub struct Search {
    known: Listings,
    /// Of the folders that it has looked into.
    pub listings: Listings,
    pub packs: Vec<Arc<Found>>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    split_marks: Vec<PathBuf>,
    ancestors: Vec<Identity>,
    visited: HashSet<Identity>,
    /// Linked folders wait until last, with their ancestors, so that a new link never changes a
    /// pack's ID.
    links: VecDeque<(Location, Setting, Vec<Identity>)>,
    is_full: bool,
}

impl Search {
    /// The player's packs and the system's, by name.
    pub fn installed(places: &Places, known: Listings) -> Self {
        let mut search = Self {
            known,
            ..Self::default()
        };
        let system = places
            .system_packs
            .iter()
            .map(|root| (Origin::System, root));
        for (origin, root) in [(Origin::Player, &places.packs)].into_iter().chain(system) {
            if root.symlink_metadata().is_ok() {
                search.walk(Location::Disk(root.clone()), setting(origin, root, 0));
            }
        }
        search.sorted()
    }

    pub fn walk(&mut self, top: Location, setting: Setting) {
        self.links.push_back((top, setting, Vec::new()));
        while let Some((folder, setting, ancestors)) = self.links.pop_front() {
            self.ancestors = ancestors;
            self.folder(&folder, &setting);
        }
    }

    fn folder(&mut self, folder: &Location, setting: &Setting) {
        let outer = self.ancestors.len();
        if let Err(problem) = self.enter(folder, setting) {
            self.problems.push(problem);
        }
        self.ancestors.truncate(outer);
    }

    fn enter(&mut self, folder: &Location, setting: &Setting) -> Result<(), Problem> {
        let known = self.known.remove(folder.path());
        let identity = match known.as_ref().and_then(|known| known.identity) {
            None => folder.facts()?.identity,
            identity => identity,
        };
        if let Some(identity) = identity {
            if self.ancestors.contains(&identity) {
                return Err(Fault::LinkLoop.at(folder.path()));
            } else if setting.depth > limits::DEPTH {
                return Err(Fault::TooDeep.at(folder.path()));
            } else if self.is_full || !self.visited.insert(identity) {
                return Ok(());
            }
            self.ancestors.push(identity);
        }
        let mut listing = known.unwrap_or_else(|| Listing::read(folder));
        let contents = listing.contents(setting.clone());
        self.listings.insert(folder.path().to_owned(), listing);
        let contents = contents?;

        // A manifest comes before what lies below it, and loose pictures after.
        let (before, after) = match contents.has_manifest {
            true => (&contents.packs[..], &[][..]),
            false => (&[][..], &contents.packs[..]),
        };
        self.add(before, &setting.root);
        let inner = Setting {
            depth: setting.depth + 1,
            is_below_manifest: setting.is_below_manifest || contents.has_manifest,
            outer: contents.album.clone(),
            ..setting.clone()
        };
        for (child, is_link) in &contents.subfolders {
            if !is_link {
                self.folder(child, &inner);
            } else if !inner.is_below_manifest || child.lies_within(folder) == Ok(true) {
                self.links
                    .push_back((child.clone(), inner.clone(), self.ancestors.clone()));
            }
        }
        self.add(after, &setting.root);
        self.problems.extend_from_slice(&contents.problems);
        self.warnings.extend_from_slice(&contents.warnings);
        self.split_marks.extend_from_slice(&contents.split_marks);
        Ok(())
    }

    fn add(&mut self, packs: &[Arc<Found>], root: &Path) {
        let room = limits::PACKS - self.packs.len();
        self.packs.extend(packs.iter().take(room).cloned());
        if packs.len() > room && !std::mem::replace(&mut self.is_full, true) {
            self.problems.push(Fault::TooManyPacks.at(root));
        }
    }

    /// By name, and with no ID twice.
    pub fn sorted(mut self) -> Self {
        let mut ids = HashSet::with_capacity(self.packs.len());
        for found in &mut self.packs {
            if ids.contains(&found.pack.id) {
                *found = Arc::new(found.with_other_id(|id| ids.contains(id)));
            }
            ids.insert(found.pack.id.clone());
        }
        self.packs.sort_by(|one, other| one.order.cmp(&other.order));
        self
    }

    pub fn into_catalogue(self) -> Catalogue {
        // The listings share the packs, which would otherwise have to be copied.
        drop(self.listings);
        let pack = |found| {
            Arc::try_unwrap(found)
                .map_or_else(|shared: Arc<Found>| shared.pack.clone(), |own| own.pack)
        };
        Catalogue {
            packs: self.packs.into_iter().map(pack).collect(),
            problems: self.problems,
            warnings: self.warnings,
            split_marks: self.split_marks,
        }
    }
}

/// For the top of a walk.
pub fn setting(origin: Origin, root: &Path, depth: usize) -> Setting {
    Setting {
        origin,
        root: root.into(),
        depth,
        is_below_manifest: false,
        outer: Arc::default(),
        is_installed: true,
    }
}
