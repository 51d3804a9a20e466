//! Moving what has been copied into its place among the packs, beside or instead of a namesake.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use gio::Cancellable;
use gio::prelude::*;
use rustix::fs::{CWD, RenameFlags, renameat_with};

use super::album::AlbumFile;
use super::folder::nearest_name;
use super::location::is_hidden;
use super::staging::Staging;
use super::{Fault, Location, Pack, Problem, discovery, manifest, tile_set};
use crate::base::files;

/// Where each thing now is among the packs, and what there is to say of it or of its parts.
pub type Added = Vec<Result<PathBuf, Problem>>;

/// What to do with something whose name is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnClash {
    KeepBoth,
    /// The old one goes to the trash, and the new one takes its place and so its IDs.
    Update,
}

pub(super) enum Prepared {
    /// It was in the packs folder all along.
    Present(PathBuf),
    Staged(PathBuf),
}

enum Arrival {
    Present(PathBuf),
    New {
        staged: PathBuf,
        namesake: Option<PathBuf>,
        /// A folder among the namesakes that has the very same files.
        twin: Option<PathBuf>,
    },
}

/// Dropping this deletes the copies.
pub struct Arrivals {
    packs: PathBuf,
    arrivals: Vec<Result<Arrival, Problem>>,
    _staging: Option<Staging>,
}

impl Arrivals {
    pub(super) fn new(
        packs: &Path,
        staging: Option<Staging>,
        prepared: Vec<Result<Prepared, Problem>>,
    ) -> Self {
        let arrival = |prepared| match prepared {
            Prepared::Present(path) => Arrival::Present(path),
            Prepared::Staged(staged) => {
                let namesakes = namesakes(&staged, packs);
                let twin = namesakes
                    .iter()
                    .find(|each| staged.is_dir() && are_same(&staged, each))
                    .cloned();
                Arrival::New {
                    staged,
                    twin,
                    namesake: namesakes.into_iter().next(),
                }
            }
        };
        Self {
            arrivals: prepared
                .into_iter()
                .map(|prepared| prepared.map(arrival))
                .collect(),
            packs: packs.to_owned(),
            _staging: staging,
        }
    }

    /// The names of the albums and packs that are there already, with other files. Two photos often
    /// share a name by chance, so those are not among them.
    pub fn clashes(&self) -> Vec<String> {
        let name = |arrival: &Arrival| match arrival {
            Arrival::New {
                namesake: Some(old),
                twin: None,
                ..
            } if old.is_dir() => {
                Some(album_name(old).unwrap_or_else(|| Location::Disk(old.clone()).name()))
            }
            _ => None,
        };
        self.arrivals.iter().flatten().filter_map(name).collect()
    }

    /// As [`Arrivals::place`], but only what [`Arrivals::clashes`] names can be updated.
    pub fn place_albums(mut self, on_clash: OnClash) -> Added {
        for arrival in self.arrivals.iter_mut().flatten() {
            if let Arrival::New { namesake, twin, .. } = arrival {
                namesake.take_if(|old| {
                    !old.is_dir() || twin.is_some() || on_clash == OnClash::KeepBoth
                });
            }
        }
        self.place(on_clash)
    }

    pub fn place(self, on_clash: OnClash) -> Added {
        let losses = Vec::from_iter(
            self.arrivals
                .iter()
                .filter_map(|arrival| arrival.as_ref().err())
                .cloned(),
        );
        let is_update = |namesake: &Option<PathBuf>, twin: &PathBuf| {
            on_clash == OnClash::Update && namesake.as_ref().is_some_and(|old| old != twin)
        };
        let mut added = Vec::new();
        for arrival in self.arrivals {
            match arrival {
                Err(problem) => added.push(Err(problem)),
                Ok(Arrival::Present(path)) => added.push(Ok(path)),
                Ok(Arrival::New {
                    staged,
                    namesake,
                    twin: Some(twin),
                }) if !is_update(&namesake, &twin) && !is_one_pack(&staged) => {
                    added.extend([Err(Fault::AlreadyAdded.at(&twin)), Ok(twin)])
                }
                Ok(Arrival::New {
                    staged, namesake, ..
                }) => {
                    let placed =
                        files::move_to_free_name(&staged, free_names(&staged, &self.packs));
                    match (
                        placed.map_err(|error| Problem::writing(&self.packs, &error)),
                        namesake,
                    ) {
                        (Ok(new), Some(old)) if on_clash == OnClash::Update => {
                            added.push(update(&old, &new, &losses).map(|()| old))
                        }
                        (Ok(new), Some(_)) if new.is_dir() => {
                            added.extend([Err(Fault::KeptBoth.at(&new)), Ok(new)])
                        }
                        (placed, _) => added.push(placed),
                    }
                }
            }
        }
        added
    }
}

/// The two swap places in one step, so both are whole and in sight whenever Quinze is killed.
fn update(old: &Path, new: &Path, losses: &[Problem]) -> Result<(), Problem> {
    let swap = || {
        renameat_with(CWD, old, CWD, new, RenameFlags::EXCHANGE)
            .map_err(|error| Problem::writing(old, &error.into()))
    };
    let discard = |problem| super::removal::delete(&[new.to_owned()]).and(Err(problem));
    if let Some(flaw) = costly_flaw(old, new, losses) {
        return discard(Fault::SpoiledUpdate(Box::new(flaw.without_folders())).at(old));
    }
    let prepared = keep_tile_sets(old, new).map_err(|error| Problem::writing(new, &error));
    prepared.and_then(|()| swap()).or_else(discard)?;
    gio::File::for_path(new)
        .trash(Cancellable::NONE)
        .or_else(|error| {
            swap()?;
            discard(Fault::CannotUpdate(error.message().to_owned()).at(old))
        })
}

/// A problem of the new version, with a manifest or with a picture that the old one plays.
fn costly_flaw(old: &Path, new: &Path, losses: &[Problem]) -> Option<Problem> {
    let packs = discovery::at(old).packs;
    let played: HashSet<_> = packs
        .iter()
        .flat_map(Pack::files)
        .filter_map(|file| file.path().file_name())
        .collect();
    let is_costly = |flaw: &Problem| {
        flaw.path
            .file_name()
            .is_some_and(|name| manifest::is_file_name(name) || played.contains(name))
    };
    let losses = losses.iter().filter_map(|loss| match &loss.fault {
        Fault::LeftOut(cause) => Some(cause.clone().at(&loss.path)),
        _ => None,
    });
    discovery::at(new)
        .problems
        .into_iter()
        .chain(losses)
        .find(is_costly)
}

/// What has its name, with or without a number, and then the albums that call themselves the same.
fn namesakes(staged: &Path, packs: &Path) -> Vec<PathBuf> {
    let taken = free_names(staged, packs).take_while(|path| path.exists());
    let mut found = Vec::from_iter(taken.filter(|path| path.is_dir() == staged.is_dir()));
    if let Some(name) = album_name(staged) {
        let names = Location::Disk(packs.to_owned()).names().unwrap_or_default();
        let others = names
            .iter()
            .filter(|name| !is_hidden(name))
            .map(|name| packs.join(name));
        found.extend(others.filter(|other| album_name(other).as_ref() == Some(&name)));
    }
    found
}

fn is_one_pack(folder: &Path) -> bool {
    let names = Location::Disk(folder.to_owned())
        .names()
        .unwrap_or_default();
    manifest::FILE_NAMES
        .iter()
        .any(|name| nearest_name(&names, name).is_some())
}

/// What was one puzzle in the old version stays one, and what was split stays split, or IDs would change.
fn keep_tile_sets(old: &Path, new: &Path) -> io::Result<()> {
    let folder = Location::Disk(old.to_owned());
    let names = folder.names().unwrap_or_default();
    let (sets, _) = tile_set::gather(names.iter().map(|name| folder.join(name)).collect());
    for set in sets {
        if set.split_mark(old).exists() {
            fs::write(set.split_mark(new), "")?;
        } else if set.split_mark(new).exists() {
            fs::remove_file(set.split_mark(new))?;
        }
    }
    let mut inner = names.iter().filter(|name| new.join(name).is_dir());
    inner.try_for_each(|name| keep_tile_sets(&old.join(name), &new.join(name)))
}

fn album_name(folder: &Path) -> Option<String> {
    let folder = Location::Disk(folder.to_owned());
    AlbumFile::find(&folder, &folder.names().ok()?)?
        .ok()?
        .own
        .name
}

/// But for their hidden files.
fn are_same(one: &Path, other: &Path) -> bool {
    let names = |folder: &Path| {
        let names = Location::Disk(folder.to_owned())
            .names()
            .unwrap_or_default();
        Vec::from_iter(names.into_iter().filter(|name| !is_hidden(name)))
    };
    if one.is_dir() {
        let own = names(one);
        return own == names(other)
            && own
                .iter()
                .all(|name| are_same(&one.join(name), &other.join(name)));
    }
    let length = |file: &Path| {
        file.metadata()
            .ok()
            .filter(fs::Metadata::is_file)
            .map(|facts| facts.len())
    };
    length(one) == length(other)
        && fs::read(one).is_ok_and(|own| fs::read(other).is_ok_and(|its| own == its))
}

/// Some names would hide the pack.
pub(super) fn unhidden(name: &str) -> String {
    match name.trim_start_matches('.') {
        name if name.is_empty() || is_hidden(name.as_ref()) => format!("{name}_"),
        visible => visible.to_owned(),
    }
}

/// `Beach.jpg`, `Beach (2).jpg` and so on.
fn free_names(staged: &Path, packs: &Path) -> impl Iterator<Item = PathBuf> {
    let name = unhidden(&Location::Disk(staged.to_owned()).name());
    let stem = if staged.is_dir() {
        name.clone()
    } else {
        Location::Disk(name.clone().into()).stem()
    };
    let extension = name[stem.len()..].to_owned();
    (1..).map(move |copy| match copy {
        1 => packs.join(&name),
        _ => packs.join(format!("{stem} ({copy}){extension}")),
    })
}
