//! Unpacking a `.zip`. Every entry is judged before the first is written.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use super::folder::relative_parts;
use super::format::{Format, HEADER_BYTES};
use super::location::is_hidden;
use super::{Fault, Location, Problem, limits};

type Archive = ZipArchive<BufReader<File>>;

pub fn is_archive(path: &Path) -> bool {
    let start = Location::Disk(path.to_owned()).read(4).unwrap_or_default();
    start == b"PK\x03\x04" || start == b"PK\x05\x06"
}

/// Unpacks into one new folder in `parent`, and returns it: the archive's own top folder if it
/// has one, or else one named after the archive.
pub fn unpack(path: &Path, parent: &Path) -> Result<PathBuf, Problem> {
    let mut archive = open(path).map_err(|fault| fault.at(path))?;
    let files = inspect(&mut archive, path)?;
    let top = |file: &Path| Some(file.parent()?.iter().next()?.to_owned());
    let shared = files.first().and_then(|(_, first)| top(first));
    let shared = shared.filter(|name| {
        files
            .iter()
            .all(|(_, file)| top(file).as_ref() == Some(name))
    });
    let folder = parent.join(shared.as_deref().or(path.file_stem()).unwrap_or_default());
    let base = if shared.is_some() { parent } else { &folder };
    fs::create_dir(&folder).map_err(|error| Problem::writing(parent, &error))?;
    for (index, file) in files {
        extract(&mut archive, index, &base.join(&file)).map_err(|fault| fault.at(path))?;
    }
    Ok(folder)
}

fn damaged(error: impl ToString) -> Fault {
    Fault::BadArchive(error.to_string())
}

fn open(path: &Path) -> Result<Archive, Fault> {
    let mut file = File::open(path).map_err(damaged)?;
    if declared_entries(&mut file).map_err(damaged)? > limits::ARCHIVE_ENTRIES {
        return Err(Fault::TooManyEntries);
    }
    ZipArchive::new(BufReader::new(file)).map_err(damaged)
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

/// The index and the relative path of each file worth unpacking.
fn inspect(archive: &mut Archive, path: &Path) -> Result<Vec<(usize, PathBuf)>, Problem> {
    if archive.len() as u64 > limits::ARCHIVE_ENTRIES {
        return Err(Fault::TooManyEntries.at(path));
    }
    let mut files: Vec<(usize, PathBuf)> = Vec::new();
    let mut total = 0u64;
    for index in 0..archive.len() {
        let entry = archive
            .by_index_raw(index)
            .map_err(|error| damaged(error).at(path))?;
        // macOS writes UTF-8 names without saying so.
        let name = std::str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        let parts = relative_parts(name).ok_or_else(|| Fault::LeavesPack(name.into()).at(path))?;
        let is_folder = name.ends_with(['/', '\\']);
        total = total.saturating_add(entry.size());
        if ![0, libc::S_IFREG, libc::S_IFDIR]
            .contains(&(entry.unix_mode().unwrap_or(0) & libc::S_IFMT))
        {
            return Err(Fault::SpecialEntry(name.into()).at(path));
        } else if total > limits::ARCHIVE_BYTES {
            return Err(Fault::ArchiveTooLarge.at(path));
        } else if is_folder || parts.is_empty() || parts.iter().any(|part| is_hidden(part.as_ref()))
        {
            continue;
        } else if parts.len() > limits::DEPTH + 1 {
            return Err(Fault::TooDeep.at(&path.join(name)));
        }
        files.push((index, parts.into_iter().collect()));
    }
    for (index, file) in &files {
        let entry = archive
            .by_index(*index)
            .map_err(|error| damaged(error).at(path))?;
        let (bytes, mut header) = (entry.size(), Vec::new());
        entry
            .take(HEADER_BYTES)
            .read_to_end(&mut header)
            .map_err(|error| damaged(error).at(path))?;
        if let Some(format) = Format::sniff(&header) {
            format
                .check_limits(bytes, io::Cursor::new(header))
                .map_err(|fault| fault.at(&path.join(file)))?;
        }
    }
    Ok(files)
}

fn extract(archive: &mut Archive, index: usize, target: &Path) -> Result<(), Fault> {
    let uncopyable = |error| Fault::Uncopyable(crate::files::cause(&error));
    let entry = archive.by_index(index).map_err(damaged)?;
    let declared = entry.size();
    target
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(uncopyable)?;
    let mut file = File::create_new(target).map_err(uncopyable)?;
    // The limit was checked against the declared size, which may be a lie.
    match io::copy(&mut entry.take(declared + 1), &mut file) {
        Ok(copied) if copied == declared => Ok(()),
        Ok(_) => Err(damaged(io::Error::from(io::ErrorKind::InvalidData))),
        Err(error) if error.raw_os_error().is_some() => Err(uncopyable(error)),
        Err(error) => Err(damaged(error)),
    }
}
