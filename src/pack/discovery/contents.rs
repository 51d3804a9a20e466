//! The packs that one folder's own files make.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glib::FilenameCollationKey;

use super::listing::{Entries, Entry};
use crate::board::Frame;
use crate::board::deal::Missing;
use crate::i18n::languages;
use crate::pack::folder::{PackFolder, nearest_name};
use crate::pack::location::is_hidden;
use crate::pack::manifest::{self, Manifest, one_line};
use crate::pack::{Credits, Fault, Location, Origin, Pack, Problem, Source, fold, tile_set};

/// Where a folder lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub origin: Origin,
    /// The packs folder.
    pub root: Arc<Path>,
    pub depth: usize,
    /// There, pictures are that pack's own, and only other manifests make packs.
    pub is_below_manifest: bool,
}

pub struct Found {
    pub pack: Pack,
    pub order: FilenameCollationKey,
    /// What its ID is made from.
    path: PathBuf,
}

impl Found {
    pub fn picture(file: Location, setting: &Setting) -> Self {
        let pack = plain_pack(
            &file.stem(),
            Source::Image(file.clone()),
            None,
            vec![file.clone()],
        );
        Self::placed(pack, file.path().to_owned(), setting)
    }

    /// The ID comes from `path` alone, so that other packs coming and going never change it.
    fn placed(pack: Pack, path: PathBuf, setting: &Setting) -> Self {
        let inner = path.strip_prefix(&setting.root).unwrap_or(&path);
        let pack = Pack {
            id: id(setting.origin, inner),
            origin: setting.origin,
            folder: one_line(&inner.parent().unwrap_or(inner).to_string_lossy()),
            ..pack
        };
        Self::new(pack, path)
    }

    fn new(pack: Pack, path: PathBuf) -> Self {
        let order = fold(&pack.name).into();
        Self { pack, order, path }
    }

    /// For when another pack has its ID.
    pub fn with_other_id(&self, is_taken: impl Fn(&str) -> bool) -> Self {
        let mut pack = self.pack.clone();
        pack.id = id(pack.origin, &self.path);
        while is_taken(&pack.id) {
            pack.id.push('~');
        }
        Self::new(pack, self.path.clone())
    }
}

#[derive(Default)]
pub struct Contents {
    pub has_manifest: bool,
    pub packs: Vec<Arc<Found>>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Each with whether it is a link.
    pub subfolders: Vec<(Location, bool)>,
}

impl Contents {
    pub fn of(folder: &Location, entries: &mut Entries, setting: &Setting) -> Self {
        let mut contents = Self::default();
        if let Err(problem) = contents.add_manifest(folder, entries, setting) {
            contents.problems.push(problem);
        }
        let mut pictures = Vec::new();
        for (name, entry) in entries.iter_mut().filter(|(name, _)| !is_hidden(name)) {
            let child = folder.join(name);
            if let Entry::Folder { is_link } = *entry {
                contents.subfolders.push((child, is_link));
            } else if !setting.is_below_manifest && !contents.has_manifest {
                entry.examine(&child);
                match entry {
                    Entry::Picture(_) => pictures.push(child),
                    Entry::Archive => contents
                        .warnings
                        .push(Fault::PackedArchive.at(child.path())),
                    Entry::Broken(problem) => contents.problems.push(Problem::clone(problem)),
                    _ => {}
                }
            }
        }
        contents.add_pictures(folder, pictures, setting);
        contents
    }

    fn add_manifest(
        &mut self,
        folder: &Location,
        entries: &Entries,
        setting: &Setting,
    ) -> Result<(), Problem> {
        let names: Vec<_> = entries.keys().cloned().collect();
        let Some(name) = manifest::FILE_NAMES
            .iter()
            .find_map(|name| nearest_name(&names, name))
        else {
            return Ok(());
        };
        let file = &folder.join(name);
        if setting.depth == 0 {
            return Err(Fault::ManifestOutsidePack.at(file.path()));
        }
        self.has_manifest = true;
        if !file.lies_within(folder)? {
            return Err(Fault::LeavesPack(file.name()).at(file.path()));
        }
        let mut manifest = Manifest::read(file, languages())?;
        let warnings = manifest.warnings.drain(..);
        self.warnings
            .extend(warnings.map(|(line, fault)| fault.at(file.path()).on_line(line)));
        let files = PackFolder {
            folder,
            names: &names,
            manifest_file: file,
        };
        let (source, thumbnail) = files.pictures(&manifest)?;
        let name = manifest.name.unwrap_or_else(|| folder.name());
        let plain = plain_pack(&name, source, thumbnail, vec![folder.clone()]);
        let pack = Pack {
            credits: manifest.credits,
            frame: manifest.frame,
            missing: manifest.missing.unwrap_or(plain.missing),
            ..plain
        };
        self.packs
            .push(Found::placed(pack, folder.path().to_owned(), setting).into());
        Ok(())
    }

    fn add_pictures(&mut self, folder: &Location, pictures: Vec<Location>, setting: &Setting) {
        let (sets, loose) = tile_set::gather(pictures);
        for set in sets {
            match set.source {
                Ok(source) => {
                    let pack = plain_pack(&set.name, source, set.thumbnail, set.files);
                    let path = folder.path().join(set.key);
                    self.packs.push(Found::placed(pack, path, setting).into());
                }
                Err(problem) => self.problems.push(problem),
            }
        }
        let found = loose.into_iter().map(|file| Found::picture(file, setting));
        self.packs.extend(found.map(Arc::new));
    }
}

fn id(origin: Origin, path: &Path) -> String {
    let prefix = match origin {
        Origin::BuiltIn => "",
        Origin::Player => "user:",
        Origin::System => "system:",
    };
    format!("{prefix}{}", escaped(path))
}

fn plain_pack(
    name: &str,
    source: Source,
    thumbnail: Option<Location>,
    parts: Vec<Location>,
) -> Pack {
    let missing = match source {
        Source::Numbers(_) => Missing::Last,
        _ => Missing::Random,
    };
    let mut stamp = DefaultHasher::new();
    for file in source.files().iter().chain(&thumbnail) {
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
