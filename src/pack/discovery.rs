//! Walking folders for packs. Only manifests and the headers of pictures are read.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::folder::{PackFolder, nearest_name};
use super::location::is_hidden;
use super::manifest::{self, Manifest, one_line};
use super::{Catalogue, Credits, Fault, Location, NUMBERS_ID, Origin, Pack, Problem, Source};
use super::{fold, format, limits, tile_set};
use crate::board::Frame;
use crate::board::deal::Missing;
use crate::i18n::{gettext, languages};
use crate::places::Places;

/// In the order of the list. Each is a folder of `puzzles/`, whose files the resource bundle names.
const BUILT_IN: &[&str] = &["pets", "scenery", "lego", NUMBERS_ID, "snake", "spiral"];

pub fn built_in() -> Vec<Pack> {
    crate::resources::register();
    let root = Location::Embedded(Path::new(crate::resources::PATH).join("puzzles"));
    let mut search = Search::new(Origin::BuiltIn, root.path());
    for id in BUILT_IN {
        search.walk(&root.join(id), 1);
    }
    // Their words are in the game's own translations, where translators will see them.
    for pack in &mut search.found.packs {
        pack.name = gettext(&pack.name);
        pack.credits.description = pack.credits.description.take().map(gettext);
        pack.credits.author = pack.credits.author.take().map(gettext);
    }
    search.found.packs
}

/// The built-in packs, then the player's and the system's by name.
pub fn installed(places: &Places) -> Catalogue {
    let mut search = Search::new(Origin::Player, &places.packs);
    let system = places
        .system_packs
        .iter()
        .map(|root| (Origin::System, root));
    for (origin, root) in [(Origin::Player, &places.packs)].into_iter().chain(system) {
        if root.symlink_metadata().is_ok() {
            search.origin = origin;
            search.root = root;
            search.walk(&Location::Disk(root.clone()), 0);
        }
    }
    let mut found = search.sorted();
    found.packs.splice(0..0, built_in());
    found
}

/// The packs that a file or a folder would give if it lay in the player's packs folder.
pub fn at(path: &Path) -> Catalogue {
    let named = named(path);
    let mut search = Search::new(Origin::Player, named.parent().unwrap_or(&named));
    let location = Location::Disk(named.clone());
    match location.facts() {
        Ok(facts) if facts.is_folder => search.walk(&location, 1),
        _ => match format::require_picture(&location) {
            Ok(_) => search.loose_picture(location),
            Err(problem) => search.found.problems.push(problem),
        },
    }
    let mut found = search.sorted();
    if found.packs.is_empty() && found.problems.is_empty() {
        found.problems.push(Fault::NoPack.at(&named));
    }
    found
}

/// A path that ends in the name of its pack: `.` has none, and a manifest stands for its folder.
pub(super) fn named(path: &Path) -> std::path::PathBuf {
    let name = fold(&path.file_name().unwrap_or_default().to_string_lossy());
    let folder = match path.parent() {
        Some(folder) if manifest::FILE_NAMES.contains(&name.as_str()) && path.is_file() => folder,
        _ => path,
    };
    match folder.file_name() {
        Some(_) => folder.to_owned(),
        None => Path::new(".")
            .join(folder)
            .canonicalize()
            .unwrap_or_else(|_| path.to_owned()),
    }
}

/// Device and inode.
type Identity = (u64, u64);

struct Search<'a> {
    origin: Origin,
    root: &'a Path,
    ancestors: Vec<Identity>,
    visited: HashSet<Identity>,
    /// Linked folders wait until last, so that a new link never changes a pack's ID. Each has its
    /// ancestors, its depth, and whether it is below a manifest.
    links: VecDeque<(Location, Vec<Identity>, usize, bool)>,
    ids: HashSet<String>,
    is_full: bool,
    found: Catalogue,
}

impl<'a> Search<'a> {
    fn new(origin: Origin, root: &'a Path) -> Self {
        Self {
            origin,
            root,
            ancestors: Vec::new(),
            visited: HashSet::new(),
            links: VecDeque::new(),
            ids: HashSet::new(),
            is_full: false,
            found: Catalogue::default(),
        }
    }

    fn sorted(mut self) -> Catalogue {
        let key = |pack: &Pack| glib::FilenameCollationKey::from(fold(&pack.name));
        self.found.packs.sort_by_cached_key(key);
        self.found
    }

    fn walk(&mut self, top: &Location, depth: usize) {
        self.links
            .push_back((top.clone(), Vec::new(), depth, false));
        while let Some((folder, ancestors, depth, below_manifest)) = self.links.pop_front() {
            self.ancestors = ancestors;
            self.folder(&folder, depth, below_manifest);
        }
    }

    /// Below a manifest, pictures are that pack's own, and only other manifests make packs.
    fn folder(&mut self, folder: &Location, depth: usize, below_manifest: bool) {
        let outer = self.ancestors.len();
        if let Err(problem) = self.enter(folder, depth, below_manifest) {
            self.found.problems.push(problem);
        }
        self.ancestors.truncate(outer);
    }

    fn enter(&mut self, folder: &Location, depth: usize, below: bool) -> Result<(), Problem> {
        if let Some(identity) = folder.facts()?.identity {
            if self.ancestors.contains(&identity) {
                return Err(Fault::LinkLoop.at(folder.path()));
            } else if depth > limits::DEPTH {
                return Err(Fault::TooDeep.at(folder.path()));
            } else if self.is_full || !self.visited.insert(identity) {
                return Ok(());
            }
            self.ancestors.push(identity);
            self.found.folders.push(folder.path().to_owned());
        }
        let names = folder.names()?;
        let manifest = manifest::FILE_NAMES
            .iter()
            .find_map(|name| nearest_name(&names, name));
        let manifest = manifest.map(|name| folder.join(name));
        let read = manifest.as_ref().map(|manifest_file| match depth {
            0 => Err(Fault::ManifestOutsidePack.at(manifest_file.path())),
            _ => self.manifest_pack(&PackFolder {
                folder,
                names: &names,
                manifest_file,
            }),
        });
        self.found.problems.extend(read.and_then(Result::err));
        let below = below || manifest.is_some() && depth > 0;

        let mut pictures = Vec::new();
        for child in names
            .iter()
            .filter(|name| !is_hidden(name))
            .map(|name| folder.join(name))
        {
            if child.facts().is_ok_and(|facts| facts.is_folder) {
                if !child.path().is_symlink() {
                    self.folder(&child, depth + 1, below);
                } else if !below || child.lies_within(folder)? {
                    self.links
                        .push_back((child, self.ancestors.clone(), depth + 1, below));
                }
            } else if !below {
                match format::examine(&child) {
                    Ok(format) => pictures.extend(format.and(Some(child))),
                    Err(problem) => self.found.problems.push(problem),
                }
            }
        }
        self.pictures(folder, pictures);
        Ok(())
    }

    fn manifest_pack(&mut self, pack: &PackFolder) -> Result<(), Problem> {
        let file = pack.manifest_file;
        if !file.lies_within(pack.folder)? {
            return Err(Fault::LeavesPack(file.name()).at(file.path()));
        }
        let mut manifest = Manifest::read(file, languages())?;
        let warnings = manifest.warnings.drain(..);
        self.found
            .warnings
            .extend(warnings.map(|(line, fault)| fault.at(file.path()).on_line(line)));
        let (source, thumbnail) = pack.pictures(&manifest)?;
        let name = manifest.name.unwrap_or_else(|| pack.folder.name());
        let plain = plain_pack(&name, source, thumbnail, vec![pack.folder.clone()]);
        let missing = manifest.missing.unwrap_or(plain.missing);
        self.add(
            pack.folder.path(),
            Pack {
                credits: manifest.credits,
                frame: manifest.frame,
                missing,
                ..plain
            },
        );
        Ok(())
    }

    fn pictures(&mut self, folder: &Location, pictures: Vec<Location>) {
        let (sets, loose) = tile_set::gather(pictures);
        for set in sets {
            let name = if set.name.is_empty() {
                folder.name()
            } else {
                set.name.clone()
            };
            match set.source {
                Ok(source) => {
                    let pack = plain_pack(&name, source, set.thumbnail, set.files);
                    self.add(&folder.path().join(set.name + "_RC"), pack);
                }
                Err(problem) => self.found.problems.push(problem),
            }
        }
        for picture in loose {
            self.loose_picture(picture);
        }
    }

    fn loose_picture(&mut self, file: Location) {
        let pack = plain_pack(
            &file.stem(),
            Source::Image(file.clone()),
            None,
            vec![file.clone()],
        );
        self.add(file.path(), pack);
    }

    /// The ID comes from `path` alone, so that other packs coming and going never change it.
    fn add(&mut self, path: &Path, pack: Pack) {
        if self.found.packs.len() == limits::PACKS {
            if !std::mem::replace(&mut self.is_full, true) {
                self.found.problems.push(Fault::TooManyPacks.at(self.root));
            }
            return;
        }
        let prefix = match self.origin {
            Origin::BuiltIn => "",
            Origin::Player => "user:",
            Origin::System => "system:",
        };
        let inner = path.strip_prefix(self.root).unwrap_or(path);
        let mut id = format!("{prefix}{}", escaped(inner));
        if self.ids.contains(&id) {
            id = format!("{prefix}{}", escaped(path));
        }
        while !self.ids.insert(id.clone()) {
            id.push('~');
        }
        self.found.packs.push(Pack {
            id,
            origin: self.origin,
            folder: one_line(&inner.parent().unwrap_or(inner).to_string_lossy()),
            ..pack
        });
    }
}

fn plain_pack(
    name: &str,
    source: Source,
    thumbnail: Option<Location>,
    parts: Vec<Location>,
) -> Pack {
    let (files, missing) = match &source {
        Source::Image(file) => (std::slice::from_ref(file), Missing::Random),
        Source::Tiles(_, files) => (&files[..], Missing::Random),
        Source::Numbers(_) => (&[][..], Missing::Last),
    };
    let mut stamp = DefaultHasher::new();
    for file in files.iter().chain(&thumbnail) {
        file.facts().ok().hash(&mut stamp);
    }
    Pack {
        id: String::new(),
        name: Some(one_line(name))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "?".into()),
        credits: Credits::default(),
        origin: Origin::Player,
        identity: parts[0].facts().ok().and_then(|facts| facts.identity),
        stamp: stamp.finish(),
        source,
        thumbnail,
        missing,
        frame: Frame::default(),
        folder: String::new(),
        parts,
    }
}

/// Bytes that are not printable text become `%1B` and the like.
fn escaped(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        for character in chunk.valid().chars() {
            if character.is_control() {
                let _ = write!(text, "%{:02X}", u32::from(character));
            } else {
                text.push(character);
            }
        }
        for byte in chunk.invalid() {
            let _ = write!(text, "%{byte:02X}");
        }
    }
    text
}
