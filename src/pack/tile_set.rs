//! Recognising `Name_RC.png` files among a folder's pictures.

use std::collections::BTreeMap;

use super::{Fault, Location, Problem, Source, fold};
use crate::board::Size;

/// With more holes than this, numbered files are taken for photos.
const MOST_HOLES: usize = 2;

#[derive(Debug)]
pub struct TileSet {
    pub name: String,
    /// A set with a hole is a problem.
    pub source: Result<Source, Problem>,
    pub thumbnail: Option<Location>,
    /// The tiles and their companions.
    pub files: Vec<Location>,
}

/// The tile sets, and the pictures that belong to none.
pub fn gather(pictures: Vec<Location>) -> (Vec<TileSet>, Vec<Location>) {
    let mut loose = Vec::new();
    let mut groups: BTreeMap<String, Vec<(String, Location)>> = BTreeMap::new();
    for picture in pictures {
        match fold(&picture.stem()).rsplit_once('_') {
            Some((name, suffix)) if is_number(suffix) || is_companion(suffix) => {
                groups
                    .entry(name.to_owned())
                    .or_default()
                    .push((suffix.to_owned(), picture));
            }
            _ => loose.push(picture),
        }
    }
    let mut sets = Vec::new();
    for group in groups.into_values() {
        match from_group(&group) {
            Some(set) => sets.push(set),
            None => loose.extend(group.into_iter().map(|(_, picture)| picture)),
        }
    }
    if !sets.is_empty() {
        loose.retain(|picture| !is_blank(picture));
    }
    (sets, loose)
}

pub fn is_blank(picture: &Location) -> bool {
    fold(&picture.stem()) == "blank"
}

/// By its name alone.
pub fn may_belong(picture: &Location) -> bool {
    let stem = fold(&picture.stem());
    is_blank(picture)
        || stem
            .rsplit_once('_')
            .is_some_and(|(_, suffix)| is_number(suffix) || is_companion(suffix))
}

fn is_number(suffix: &str) -> bool {
    !suffix.is_empty() && suffix.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_companion(suffix: &str) -> bool {
    matches!(suffix, "thumbnail" | "fullimage")
}

fn from_group(group: &[(String, Location)]) -> Option<TileSet> {
    let mut tiles = Tiles::new();
    for (suffix, file) in group.iter().filter(|(suffix, _)| is_number(suffix)) {
        let &[row, column] = suffix.as_bytes() else {
            return None;
        };
        tiles
            .entry((usize::from(row - b'0'), usize::from(column - b'0')))
            .or_insert(file.clone());
    }
    grid_size(&tiles).filter(|size| size.area() - tiles.len() <= MOST_HOLES)?;
    let sample = tiles.values().next()?.clone();
    let name = sample.stem().rsplit_once('_')?.0.to_owned();
    let extension = sample.name().split_off(sample.stem().len());
    let file_name = |row, column| format!("{name}_{row}{column}{extension}");
    let thumbnail = group.iter().find(|(suffix, _)| suffix == "thumbnail");
    let at_first_hole = |holes: Vec<String>| {
        let path = sample.path().with_file_name(&holes[0]);
        Fault::MissingFiles(holes).at(&path)
    };
    Some(TileSet {
        source: complete(tiles, file_name).map_err(at_first_hole),
        thumbnail: thumbnail.map(|(_, file)| file.clone()),
        files: group.iter().map(|(_, file)| file.clone()).collect(),
        name,
    })
}

/// By row and column.
pub type Tiles = BTreeMap<(usize, usize), Location>;

fn grid_size(tiles: &Tiles) -> Option<Size> {
    Size::square(
        tiles
            .keys()
            .map(|&(row, column)| row.max(column) + 1)
            .max()?,
    )
}

/// Fails with the names of the files that the smallest grid around `tiles` lacks.
pub fn complete(
    tiles: Tiles,
    file_name: impl Fn(usize, usize) -> String,
) -> Result<Source, Vec<String>> {
    let size = grid_size(&tiles).unwrap_or(Size::CLASSIC[0]);
    let cells = size.cells().map(|cell| (size.row(cell), size.column(cell)));
    let holes = cells.filter(|cell| !tiles.contains_key(cell));
    let holes: Vec<_> = holes.map(|(row, column)| file_name(row, column)).collect();
    if holes.is_empty() {
        Ok(Source::Tiles(size, tiles.into_values().collect()))
    } else {
        Err(holes)
    }
}
