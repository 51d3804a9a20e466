//! Unpacking a `.zip`. Every entry is judged before the first is written.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::copy::{comes_along, is_empty_picture, is_video};
use super::folder::relative_parts;
use super::format::{Format, HEADER_BYTES};
use super::location::is_hidden;
use super::transfer::Transfer;
use super::{Fault, Location, Problem, code_page, limits, manifest, raw};

type Archive = ZipArchive<BufReader<File>>;

pub fn is_archive(path: &Path) -> bool {
    let start = Location::Disk(path.to_owned()).read(4).unwrap_or_default();
    start == b"PK\x03\x04" || start == b"PK\x05\x06"
}

/// Office documents are archives too, under other names.
pub fn is_zip_file(file: &Location) -> bool {
    file.extension().eq_ignore_ascii_case(".zip") && is_archive(file.path())
}

pub struct Unpacked {
    pub folder: PathBuf,
    /// Of the files that had to be left out.
    pub losses: Vec<Problem>,
}

/// A file worth unpacking.
struct Entry {
    index: usize,
    path: PathBuf,
    bytes: u64,
}

/// Unpacks into one new folder in `parent`: the archive's own top folder if it has one, or else
/// one named after the archive.
pub fn unpack(path: &Path, parent: &Path, transfer: &mut Transfer) -> Result<Unpacked, Problem> {
    let (mut archive, declared) = open(path).map_err(|fault| fault.at(path))?;
    let mut losses = Vec::new();
    let (raws, listed): (Vec<_>, Vec<_>) = list(&mut archive, path, &mut losses)?
        .into_iter()
        .partition(|file| raw::is_raw(&file.path));
    let stems = raw::developed_stems(&Vec::from_iter(listed.iter().map(|file| &file.path)));
    let lone = raws
        .iter()
        .filter(|file| !raw::has_twin(file.path.as_os_str(), &stems));
    losses.extend(lone.map(|file| Fault::Raw.at(&path.join(&file.path)).left_out()));
    let files = inspect(&mut archive, listed, path)?;
    let top = |file: &Path| Some(file.parent()?.iter().next()?.to_owned());
    let shared = files.first().and_then(|first| top(&first.path));
    let shared = shared.filter(|name| {
        files
            .iter()
            .all(|file| top(&file.path).as_ref() == Some(name))
    });
    let folder = parent.join(shared.as_deref().or(path.file_stem()).unwrap_or_default());
    let base = if shared.is_some() { parent } else { &folder };
    fs::create_dir(&folder).map_err(|error| Problem::writing(parent, &error))?;
    transfer.expect_bytes(files.iter().map(|file| file.bytes).sum());
    for file in files {
        let is_manifest = file.path.file_name().is_some_and(manifest::is_file_name);
        match extract(&mut archive, file.index, &base.join(&file.path), transfer) {
            // Without its manifest, the rest would make other puzzles than their author meant.
            Err(fault @ Fault::Unreadable(_)) if !is_manifest => {
                losses.push(fault.at(&path.join(&file.path)).left_out())
            }
            Err(Fault::Unreadable(cause)) => return Err(damaged(cause).at(path)),
            other => other.map_err(|fault| fault.at(path))?,
        }
    }
    // Of the entries that share a name, the library shows only the last.
    let lost = (declared as usize).saturating_sub(archive.len());
    losses.extend((lost > 0).then(|| Fault::RepeatedNames(lost).at(path)));
    Ok(Unpacked { folder, losses })
}

fn damaged(error: impl ToString) -> Fault {
    Fault::BadArchive(error.to_string())
}

/// With the number of entries that it declares.
fn open(path: &Path) -> Result<(Archive, u64), Fault> {
    let mut file = File::open(path).map_err(damaged)?;
    let declared = declared_entries(&mut file).map_err(damaged)?;
    if declared > limits::ARCHIVE_ENTRIES {
        return Err(Fault::TooManyEntries);
    }
    Ok((
        ZipArchive::new(BufReader::new(file)).map_err(damaged)?,
        declared,
    ))
}

/// Opening an archive loads its whole directory, so the count is read from its end first.
fn declared_entries(file: &mut File) -> io::Result<u64> {
    const LONGEST_END: u64 = 66_000;
    file.seek(SeekFrom::Start(
        file.metadata()?.len().saturating_sub(LONGEST_END),
    ))?;
    let mut end = Vec::new();
    file.read_to_end(&mut end)?;
    let record = |signature: &[u8], offset| {
        end.get(end.windows(4).rposition(|window| window == signature)? + offset..)
    };
    let short = record(b"PK\x05\x06", 10).and_then(<[u8]>::first_chunk);
    let long = record(b"PK\x06\x06", 32).and_then(<[u8]>::first_chunk);
    Ok(
        match (short.map(|&count| u16::from_le_bytes(count)), long) {
            (Some(u16::MAX), Some(&count)) => u64::from_le_bytes(count),
            (count, _) => count.unwrap_or_default().into(),
        },
    )
}

/// `standard` is the name in code page 437, the format's own, in which any bytes have a meaning.
pub(super) fn entry_name(raw: &[u8], standard: &str, language: &str) -> String {
    // macOS writes UTF-8 names without saying so.
    String::from_utf8(raw.to_vec()).unwrap_or_else(|_| {
        let name = code_page::decode(raw, language).unwrap_or_else(|| standard.to_owned());
        // Half of a character from another code page may read as a backslash. Before the dot of
        // an extension, that would make a hidden file of the picture.
        name.replace("\\.", "_.")
    })
}

/// The visible files, judged by the archive's directory alone.
fn list(
    archive: &mut Archive,
    path: &Path,
    losses: &mut Vec<Problem>,
) -> Result<Vec<Entry>, Problem> {
    if archive.len() as u64 > limits::ARCHIVE_ENTRIES {
        return Err(Fault::TooManyEntries.at(path));
    }
    // Not the language of messages, which is English for output that programs read.
    let languages = glib::language_names();
    let language = languages.first().map_or("", |name| name.as_str());
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive
            .by_index_raw(index)
            .map_err(|error| damaged(error).at(path))?;
        let name = entry_name(entry.name_raw(), entry.name(), language);
        // Dropbox lists the top folder as `/`.
        if name == "/" {
            continue;
        }
        let parts =
            relative_parts(&name).ok_or_else(|| Fault::LeavesPack(name.clone()).at(path))?;
        let is_folder = name.ends_with(['/', '\\']) && entry.size() == 0;
        let kind = entry.unix_mode().unwrap_or(0) & libc::S_IFMT;
        let bytes = entry.size();
        drop(entry);
        if kind == libc::S_IFLNK && stays_inside(archive, index) {
            losses.push(Fault::SpecialEntry(name).at(path).left_out());
            continue;
        } else if ![0, libc::S_IFREG, libc::S_IFDIR].contains(&kind) {
            return Err(Fault::SpecialEntry(name).at(path));
        } else if is_folder || parts.is_empty() || parts.iter().any(|part| is_hidden(part.as_ref()))
        {
            continue;
        } else if parts.len() > limits::DEPTH + 1 {
            return Err(Fault::TooDeep.at(&path.join(name)));
        }
        let file = Entry {
            index,
            path: parts.into_iter().collect(),
            bytes,
        };
        if is_empty_picture(&file.path, bytes) {
            losses.push(Fault::Truncated.at(&path.join(file.path)).left_out());
        } else {
            files.push(file);
        }
    }
    Ok(files)
}

/// For a link. One that leads out of its archive is a hazard, as it is in a folder.
fn stays_inside(archive: &mut Archive, index: usize) -> bool {
    let link = archive.by_index(index).ok();
    let target = link.and_then(|link| io::read_to_string(link.take(HEADER_BYTES)).ok());
    target.is_some_and(|target| relative_parts(&target).is_some())
}

/// Those of the files that are worth unpacking, judged by their first bytes.
fn inspect(archive: &mut Archive, files: Vec<Entry>, path: &Path) -> Result<Vec<Entry>, Problem> {
    let (mut wanted, mut total) = (Vec::new(), 0u64);
    for file in files {
        let entry = archive
            .by_index(file.index)
            .map_err(|error| damaged(error).at(path))?;
        let mut header = Vec::new();
        // A damaged file fails again when it is unpacked, and is named then.
        let is_damaged = entry.take(HEADER_BYTES).read_to_end(&mut header).is_err();
        let format = Format::sniff(&header);
        if format.is_some() || is_damaged || !is_video(&header) {
            total = total.saturating_add(file.bytes);
        }
        if total > limits::ARCHIVE_BYTES {
            return Err(Fault::ArchiveTooLarge.at(path));
        } else if let Some(format) = format {
            let checked = format.check_limits(file.bytes, io::Cursor::new(&header));
            checked.map_err(|fault| fault.at(&path.join(&file.path)))?;
        }
        // A manifest that is too long must be refused, not left out.
        let is_manifest = file.path.file_name().is_some_and(manifest::is_file_name);
        if is_manifest || is_damaged || comes_along(&header, file.bytes) {
            wanted.push(file);
        }
    }
    Ok(wanted)
}

fn extract(
    archive: &mut Archive,
    index: usize,
    target: &Path,
    transfer: &mut Transfer,
) -> Result<(), Fault> {
    let uncopyable = |error| Fault::Uncopyable(crate::base::files::cause(&error));
    let entry = archive.by_index(index).map_err(damaged)?;
    let declared = entry.size();
    target
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(uncopyable)?;
    let mut file = File::create_new(target).map_err(uncopyable)?;
    // The limit was checked against the declared size, which may be a lie.
    match transfer.copy(&mut entry.take(declared + 1), &mut file) {
        Ok(copied) if copied == declared => Ok(()),
        Ok(_) => Err(damaged(io::Error::from(io::ErrorKind::InvalidData))),
        Err(error) if error.raw_os_error().is_some() => Err(uncopyable(error)),
        Err(error) => {
            fs::remove_file(target).map_err(uncopyable)?;
            Err(Fault::Unreadable(error.to_string()))
        }
    }
}
