//! Finding the files that a manifest names, without ever leaving its folder.

use std::ffi::OsString;

use super::format;
use super::location::is_hidden;
use super::manifest::{Manifest, NamedSource, Reference};
use super::tile_set::{self, Tiles};
use super::{Fault, Location, Problem, Source, fold};
use crate::board::Size;

pub struct PackFolder<'a> {
    pub folder: &'a Location,
    pub names: &'a [OsString],
    pub manifest_file: &'a Location,
}

impl PackFolder<'_> {
    /// The source and the thumbnail.
    pub fn pictures(&self, manifest: &Manifest) -> Result<(Source, Option<Location>), Problem> {
        let thumbnail = manifest
            .thumbnail
            .as_ref()
            .map(|name| self.picture(name))
            .transpose()?;
        let source = match &manifest.source {
            Some(NamedSource::Image(name)) => Source::Image(self.picture(name)?),
            Some(NamedSource::Tiles(pattern)) => self.tiles(pattern)?,
            Some(NamedSource::Numbers) => Source::Numbers(manifest.order),
            None => return self.only_source(thumbnail),
        };
        Ok((source, thumbnail))
    }

    fn picture(&self, reference: &Reference) -> Result<Location, Problem> {
        let missing = || self.problem(reference, Fault::MissingFiles(vec![reference.name.clone()]));
        self.find_picture(reference)?.ok_or_else(missing)
    }

    fn tiles(&self, pattern: &Reference) -> Result<Source, Problem> {
        let lowered = pattern.name.to_ascii_lowercase();
        let (Some(row_at), Some(column_at)) = (lowered.find("{row}"), lowered.find("{col}")) else {
            return Err(self.problem(pattern, Fault::TilePattern));
        };
        let file_name = |row: usize, column: usize| {
            let mut name = pattern.name.clone();
            // The later one first, so that the earlier one stays where it was found.
            let mut fields = [(row_at, row), (column_at, column)];
            fields.sort();
            for (at, number) in fields.into_iter().rev() {
                name.replace_range(at..at + "{row}".len(), &number.to_string());
            }
            name
        };
        let mut tiles = Tiles::new();
        for cell in Size::CLASSIC[5].cells() {
            let (row, column) = (Size::CLASSIC[5].row(cell), Size::CLASSIC[5].column(cell));
            let reference = Reference {
                name: file_name(row, column),
                line: pattern.line,
            };
            tiles.extend(
                self.find_picture(&reference)?
                    .map(|file| ((row, column), file)),
            );
        }
        tile_set::complete(tiles, file_name)
            .map_err(|holes| self.problem(pattern, Fault::MissingFiles(holes)))
    }

    fn only_source(
        &self,
        thumbnail: Option<Location>,
    ) -> Result<(Source, Option<Location>), Problem> {
        let mut pictures = Vec::new();
        for name in self.names.iter().filter(|name| !is_hidden(name)) {
            let file = self.folder.join(name);
            if format::examine(&file)?.is_some() {
                if !file.lies_within(self.folder)? {
                    return Err(Fault::LeavesPack(file.name()).at(file.path()));
                }
                pictures.push(file);
            }
        }
        if pictures.len() > 1 {
            pictures.retain(|picture| Some(picture) != thumbnail.as_ref());
        }
        let (mut sets, mut loose) = tile_set::gather(pictures);
        match (sets.pop(), loose.pop(), sets.len() + loose.len()) {
            (Some(set), None, 0) => Ok((set.source?, thumbnail.or(set.thumbnail))),
            (None, Some(picture), 0) => Ok((Source::Image(picture), thumbnail)),
            (None, None, _) => Err(Fault::NoPicture.at(self.manifest_file.path())),
            _ => Err(Fault::SeveralPictures.at(self.manifest_file.path())),
        }
    }

    fn find_picture(&self, reference: &Reference) -> Result<Option<Location>, Problem> {
        let leaves = || self.problem(reference, Fault::LeavesPack(reference.name.clone()));
        let mut file = self.folder.clone();
        for part in relative_parts(&reference.name).ok_or_else(leaves)? {
            let found = match &file {
                file if file == self.folder => nearest_name(self.names, part),
                file if file.facts()?.is_folder => nearest_name(&file.names()?, part),
                _ => None,
            };
            let Some(name) = found else {
                return Ok(None);
            };
            file = file.join(name);
            if !file.lies_within(self.folder)? {
                return Err(leaves());
            }
        }
        format::require_picture(&file)?;
        Ok(Some(file))
    }

    fn problem(&self, reference: &Reference, fault: Fault) -> Problem {
        fault.at(self.manifest_file.path()).on_line(reference.line)
    }
}

/// The name as written, or else as Windows and macOS would match it.
pub fn nearest_name(names: &[OsString], wanted: &str) -> Option<OsString> {
    let folded = fold(wanted);
    let exact = names.iter().find(|&name| name == wanted);
    exact
        .or_else(|| {
            names
                .iter()
                .find(|name| fold(&name.to_string_lossy()) == folded)
        })
        .cloned()
}

/// The parts of a path with either kind of slash, unless it is absolute or climbs.
pub fn relative_parts(path: &str) -> Option<Vec<&str>> {
    let has_drive = matches!(
        path.as_bytes(),
        [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..]
    );
    let parts: Vec<_> = path
        .split(['/', '\\'])
        .filter(|part| !["", "."].contains(part))
        .collect();
    (!has_drive && !path.starts_with(['/', '\\']) && !parts.contains(&"..")).then_some(parts)
}
