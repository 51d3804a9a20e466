//! Writing a pack out as a tile set.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use gdk_pixbuf::{Colorspace, Pixbuf};
use gio::Cancellable;
use serde::Serialize;

use super::artwork::{self, Artwork, TILE_SIDE};
use super::numbers::{self, Colours};
use super::{Fault, Pack, Problem, manifest};
use crate::board::Size;
use crate::board::deal::Missing;

#[derive(Serialize)]
struct SlicedManifest<'a> {
    format: u64,
    name: &'a str,
    description: Option<&'a str>,
    author: Option<&'a str>,
    license: Option<&'a str>,
    tiles: String,
    thumbnail: &'a str,
    missing: &'a str,
}

/// Writes nothing if that would replace a file.
pub fn slice(pack: &Pack, size: Size, folder: &Path) -> Result<(), Problem> {
    let files = files(pack, size, folder)?;
    let mut targets = files.iter().map(|(name, _)| folder.join(name));
    if let Some(taken) = targets.find(|target| target.symlink_metadata().is_ok()) {
        return Err(Fault::AlreadyExists.at(&taken));
    }
    fs::create_dir_all(folder).map_err(|error| Problem::writing(folder, &error))?;
    files.iter().try_for_each(|(name, bytes)| {
        let target = folder.join(name);
        fs::File::create_new(&target)
            .and_then(|mut file| file.write_all(bytes))
            .map_err(|error| Problem::writing(&target, &error))
    })
}

fn files(pack: &Pack, size: Size, folder: &Path) -> Result<Vec<(String, Vec<u8>)>, Problem> {
    let failed = |error| Problem::writing(folder, &error);
    let never = Cancellable::new();
    let artwork = Artwork::load(pack, &never)?;
    let stem = file_stem(&pack.name);
    let mut files = Vec::new();
    for home in size.cells() {
        let tile = match &artwork {
            Artwork::Picture { whole, .. } => Ok(whole.tile(size, home).scaled(TILE_SIDE).pixbuf()),
            Artwork::Numbers => drawn(|context, side| {
                numbers::draw_tile(context, side, size, home, Colours::default())
            }),
        };
        let name = format!("{stem}_{}{}.png", size.row(home), size.column(home));
        files.push((name, tile.and_then(png).map_err(failed)?));
    }

    let thumbnail_name = format!("{stem}_Thumbnail.png");
    let thumbnail = match artwork::thumbnail(pack, TILE_SIDE, &never)? {
        Some(picture) => Ok(picture.scaled(TILE_SIDE).pixbuf()),
        None => drawn(|context, side| numbers::draw_goal(context, side, size, Colours::default())),
    };
    let manifest = toml::to_string(&SlicedManifest {
        format: manifest::FORMAT,
        name: &pack.name,
        description: pack.credits.description.as_deref(),
        author: pack.credits.author.as_deref(),
        license: pack.credits.license.as_deref(),
        tiles: format!("{stem}_{{row}}{{col}}.png"),
        thumbnail: &thumbnail_name,
        missing: crate::lenient_toml::name_of(&Missing::NAMES, pack.missing),
    });
    files.push((thumbnail_name, thumbnail.and_then(png).map_err(failed)?));
    let manifest = manifest.map_err(io::Error::other).map_err(failed)?;
    files.push((manifest::FILE_NAMES[0].to_owned(), manifest.into_bytes()));
    Ok(files)
}

/// A name that every file system takes, and that a manifest can hold.
fn file_stem(name: &str) -> String {
    let safe = |character| {
        if r#"/\:*?"<>|{}"#.contains(character) {
            '-'
        } else {
            character
        }
    };
    let stem: String = name
        .trim_start_matches(['.', ' '])
        .chars()
        .map(safe)
        .take(50)
        .collect();
    if stem.is_empty() {
        "-".to_owned()
    } else {
        stem
    }
}

fn png(pixbuf: Pixbuf) -> io::Result<Vec<u8>> {
    pixbuf.save_to_bufferv("png", &[]).map_err(io::Error::other)
}

fn drawn(draw: impl Fn(&cairo::Context, f64) -> Result<(), cairo::Error>) -> io::Result<Pixbuf> {
    let mut pixels = numbers::render(TILE_SIDE, draw).map_err(io::Error::other)?;
    // Cairo's words are premultiplied ARGB; a PNG wants plain RGBA.
    for pixel in pixels.chunks_exact_mut(4) {
        let [alpha, red, green, blue] =
            u32::from_ne_bytes(std::array::from_fn(|index| pixel[index])).to_be_bytes();
        let plain = |value: u8| (u32::from(value) * 255 / u32::from(alpha.max(1))) as u8;
        pixel.copy_from_slice(&[plain(red), plain(green), plain(blue), alpha]);
    }
    let side = TILE_SIDE;
    Ok(Pixbuf::from_mut_slice(
        pixels,
        Colorspace::Rgb,
        true,
        8,
        side,
        side,
        side * 4,
    ))
}
