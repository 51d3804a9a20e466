//! The packs that one folder's own files make.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glib::FilenameCollationKey;

use super::entry::{Entries, Entry};
use crate::base::i18n::languages;
use crate::board::Frame;
use crate::board::deal::Missing;
use crate::pack::album::{Album, AlbumFile};
use crate::pack::folder::{PackFolder, nearest_name};
use crate::pack::location::is_hidden;
use crate::pack::manifest::{self, Manifest, one_line};
use crate::pack::{Fault, Location, Origin, Pack, Problem, Source, fold, raw, tile_set};

/// Where a folder lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    pub origin: Origin,
    /// The packs folder.
    pub root: Arc<Path>,
    pub depth: usize,
    /// There, pictures are that pack's own, and only other manifests make packs.
    pub is_below_manifest: bool,
    /// That of the folder which it lies in.
    pub outer: Arc<Album>,
    /// Otherwise it is on its way in, and there is time to look at the edges of what may be tiles.
    pub is_installed: bool,
}

pub struct Found {
    pub pack: Pack,
    pub order: FilenameCollationKey,
    /// What its ID is made from.
    path: PathBuf,
}

impl Found {
    pub fn picture(
        file: Location,
        manifest: Manifest,
        album: &Arc<Album>,
        setting: &Setting,
    ) -> Self {
        let pack = described(
            &file.stem(),
            manifest,
            (Source::Image(file.clone()), None),
            vec![file.clone()],
            album,
        );
        Self::placed(pack, file.path().to_owned(), setting)
    }

    /// The ID comes from `path` alone, so that other packs coming and going never change it.
    fn placed(pack: Pack, path: PathBuf, setting: &Setting) -> Self {
        let inner = path.strip_prefix(&setting.root).unwrap_or(&path);
        let pack = Pack {
            id: id(setting.origin, inner),
            origin: setting.origin,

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
    pub has_album_file: bool,
    pub album: Arc<Album>,
    pub split_marks: Vec<PathBuf>,
    pub packs: Vec<Arc<Found>>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Each with whether it is a link.
    pub subfolders: Vec<(Location, bool)>,
}

impl Contents {
    pub fn of(folder: &Location, entries: &mut Entries, setting: &Setting) -> Self {
        let (mut contents, names) = (Self::default(), Vec::from_iter(entries.keys().cloned()));
        let named = contents.read_album(folder, &names, setting);
        if let Err(problem) = contents.add_manifest(folder, &names, setting) {
            contents.problems.push(problem);
        }
        let (mut pictures, stems) = (Vec::new(), raw::developed_stems(&names));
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
                    Entry::Broken(problem)
                        if problem.fault == Fault::Raw && raw::has_twin(name, &stems) => {}
                    Entry::Broken(problem) => contents.problems.push(Problem::clone(problem)),
                    _ => {}
                }
            }
        }
        contents.add_pictures(folder, pictures, named, setting);
        contents
    }

    /// Returns what it says of each picture. A broken one costs only its own words.
    fn read_album(
        &mut self,
        folder: &Location,
        names: &[OsString],
        setting: &Setting,
    ) -> HashMap<OsString, Manifest> {
        let found = AlbumFile::find(folder, names);
        self.has_album_file = found.is_some();
        let file = found.and_then(|read| read.map_err(|problem| self.problems.push(problem)).ok());
        let file = file.unwrap_or_default();
        let name = if setting.depth == 0 {
            String::new()
        } else {
            folder.name()
        };
        self.album = Arc::new(setting.outer.inner(&name, &file.own));
        self.warnings.extend(file.warnings);
        file.pictures
    }

    fn add_manifest(
        &mut self,
        folder: &Location,
        names: &[OsString],
        setting: &Setting,
    ) -> Result<(), Problem> {
        let Some(name) = manifest::FILE_NAMES
            .iter()
            .find_map(|name| nearest_name(names, name))
        else {
            return Ok(());
        };
        let file = &folder.join(name);
        if setting.depth == 0 {
            return Err(Fault::ManifestOutsidePack.at(file.path()));
        }
        self.has_manifest = true;
        let mut manifest =
            Manifest::parse(&manifest::contents(file, folder)?, file.path(), languages())?;
        let warnings = manifest.warnings.drain(..);
        self.warnings
            .extend(warnings.map(|(line, fault)| fault.at(file.path()).on_line(line)));
        let files = PackFolder {
            folder,
            names,
            manifest_file: file,
        };
        let pictures = files.pictures(&manifest)?;
        manifest.credits = self.album.credit(manifest.credits);
        let pack = described(
            &folder.name(),
            manifest,
            pictures,
            vec![folder.clone()],
            &setting.outer,
        );
        self.packs
            .push(Found::placed(pack, folder.path().to_owned(), setting).into());
        Ok(())
    }

    /// A picture that the album's file names is never a tile.
    fn add_pictures(
        &mut self,
        folder: &Location,
        pictures: Vec<Location>,
        mut named: HashMap<OsString, Manifest>,
        setting: &Setting,
    ) {
        let name_of = |file: &Location| file.path().file_name().unwrap_or_default().to_owned();
        let (mut loose, others): (Vec<_>, Vec<_>) = pictures
            .into_iter()
            .partition(|file| named.contains_key(&name_of(file)));
        let (sets, others) = tile_set::gather(others);
        loose.extend(others);
        for set in sets {
            let mark = set.split_mark(folder.path());
            if mark.exists() || !setting.is_installed && set.is_false() {
                self.split_marks.push(mark);
                loose.extend(set.files);
                continue;
            }
            match set.source {
                Ok(source) => {
                    let pack = described(
                        &set.name,
                        Manifest::default(),
                        (source, set.thumbnail),
                        set.files,
                        &self.album,
                    );
                    let pack = Pack {
                        split_mark: Some(mark),
                        ..pack
                    };
                    self.packs
                        .push(Found::placed(pack, folder.path().join(set.key), setting).into());
                }
                Err(problem) => self.problems.push(problem),
            }
        }
        for file in loose {
            let manifest = named.remove(&name_of(&file)).unwrap_or_default();
            self.packs
                .push(Found::picture(file, manifest, &self.album, setting).into());
        }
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

/// `name` serves if the manifest has none.
fn described(
    name: &str,
    manifest: Manifest,
    (source, thumbnail): (Source, Option<Location>),
    parts: Vec<Location>,
    album: &Arc<Album>,
) -> Pack {
    let frame = match source {
        Source::Image(_) => Frame::UNCHOSEN,
        _ => Frame::default(),
    };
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
        name: Some(manifest.name.unwrap_or_else(|| one_line(name)))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| "?".into()),
        credits: album.credit(manifest.credits),
        origin: Origin::Player,
        identity: parts[0].facts().ok().and_then(|facts| facts.identity),
        stamp: stamp.finish(),
        source,
        thumbnail,
        missing: manifest.missing.unwrap_or(missing),
        frame: manifest.frame.unwrap_or(frame),
        album: album.clone(),
        split_mark: None,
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
