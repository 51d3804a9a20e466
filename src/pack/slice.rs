//! Writing a pack out as a tile set.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use gio::Cancellable;
use png::ColorType;
use serde::Serialize;

use super::artwork::{Artwork, FULL_SIDE, TILE_SIDE};
use super::numbers::{self, Colours, Numbers};
use super::picture::Picture;
use super::{Fault, Pack, Problem, manifest};
use crate::base::names::name_of;
use crate::board::deal::Missing;
use crate::board::{Cell, Frame, Order, Size};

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
    let zoom = size.columns().max(size.rows()) as f64 * f64::from(TILE_SIDE) / f64::from(FULL_SIDE);
    let artwork = Artwork::load(pack, zoom, &never)?;
    // Scripts rely on the middle of a picture that has no focus.
    let frame = Frame::new(pack.frame.focus(), pack.frame.zoom());
    let stem = file_stem(&pack.name);
    // Two digits in a row could be read in two ways.
    let between = if size.columns().max(size.rows()) > 10 {
        "_"
    } else {
        ""
    };
    let mut files = Vec::new();
    for home in size.cells() {
        let name = format!(
            "{stem}_{}{between}{}.png",
            size.row(home),
            size.column(home)
        );
        let tile = tile(&artwork, frame, size, home);
        files.push((name, tile.map_err(failed)?));
    }

    let thumbnail_name = format!("{stem}_Thumbnail.png");
    let thumbnail = if pack.has_cover() {
        thumbnail(
            &Artwork::thumbnail(pack, TILE_SIDE, &never)?,
            Frame::default(),
            size,
        )
    } else {
        thumbnail(&artwork, frame, size)
    };
    // A tile set has no way to name any tile but the last.
    let missing = match pack.missing(size, false) {
        Missing::Last => Missing::Last,
        _ => Missing::Random,
    };
    let manifest = toml::to_string(&SlicedManifest {
        format: manifest::FORMAT,
        name: &pack.name,
        description: pack.credits.description.as_deref(),
        author: pack.credits.author.as_deref(),
        license: pack.credits.license.as_deref(),
        tiles: format!("{stem}_{{row}}{between}{{col}}.png"),
        thumbnail: &thumbnail_name,
        missing: name_of(&Missing::NAMES, missing),
    });
    files.push((thumbnail_name, thumbnail.map_err(failed)?));
    let manifest = manifest.map_err(io::Error::other).map_err(failed)?;
    files.push((manifest::FILE_NAMES[0].to_owned(), manifest.into_bytes()));
    Ok(files)
}

fn tile(artwork: &Artwork, frame: Frame, size: Size, home: Cell) -> io::Result<Vec<u8>> {
    match artwork {
        Artwork::Picture(whole) => {
            let tile = whole.framed(size, frame).tile(size, home);
            opaque(&tile.scaled(TILE_SIDE, TILE_SIDE))
        }
        Artwork::Numbers(order) => drawn(TILE_SIDE, TILE_SIDE, |context| {
            plain_numbers(size, *order).draw_tile(context, TILE_SIDE.into(), home)
        }),
    }
}

fn thumbnail(artwork: &Artwork, frame: Frame, size: Size) -> io::Result<Vec<u8>> {
    let shorter = size.columns().min(size.rows()) as i32;
    let [width, height] =
        [size.columns(), size.rows()].map(|side| side as i32 * TILE_SIDE / shorter);
    match artwork {
        Artwork::Picture(whole) => opaque(&whole.framed(size, frame).scaled(width, height)),
        Artwork::Numbers(order) => drawn(width, height, |context| {
            plain_numbers(size, *order).draw_goal(context, width.into(), height.into())
        }),
    }
}

fn plain_numbers(size: Size, order: Order) -> Numbers {
    Numbers {
        size,
        order,
        colours: Colours::Plain,
    }
}

/// A name that every file system takes, and that a manifest can hold.
pub fn file_stem(name: &str) -> String {
    let safe = |character| {
        if r#"/\:*?"<>|{}"#.contains(character) || char::is_control(character) {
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

fn encode(pixels: &[u8], width: i32, height: i32, colours: ColorType) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(colours);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

fn opaque(picture: &Picture) -> io::Result<Vec<u8>> {
    encode(
        &picture.packed(),
        picture.width(),
        picture.height(),
        ColorType::Rgb,
    )
}

fn drawn(
    width: i32,
    height: i32,
    draw: impl Fn(&cairo::Context) -> Result<(), cairo::Error>,
) -> io::Result<Vec<u8>> {
    let mut pixels = numbers::render(width, height, draw).map_err(io::Error::other)?;
    // Cairo's words are premultiplied ARGB; a PNG wants plain RGBA.
    for pixel in pixels.chunks_exact_mut(4) {
        let [alpha, red, green, blue] =
            u32::from_ne_bytes(std::array::from_fn(|index| pixel[index])).to_be_bytes();
        let plain = |value: u8| (u32::from(value) * 255 / u32::from(alpha.max(1))) as u8;
        pixel.copy_from_slice(&[plain(red), plain(green), plain(blue), alpha]);
    }
    encode(&pixels, width, height, ColorType::Rgba)
}
