//! A pack's pixels, ready to play. Loading is slow and belongs off the main thread.

use gio::Cancellable;

use super::decode::decode;
use super::picture::{self, Picture};
use super::{Location, Pack, Problem, Source};
use crate::board::Size;

/// The side of a 4×4 tile, of the thumbnail, and of the files that slicing writes.
pub const TILE_SIDE: i32 = 187;

/// Four tiles at twice the density.
const FULL_SIDE: i32 = 8 * TILE_SIDE;

/// A picture this small is enlarged first, so that its tiles meet without a step.
const SMALLEST_SIDE: i32 = 4 * TILE_SIDE;

/// Tiles that differ by less than this cannot be told apart at a glance.
const ALIKE: f64 = 7.0;

#[derive(Clone, Debug)]
pub enum Artwork {
    Picture {
        whole: Picture,
        /// The sizes at which two tiles look alike.
        look_alikes: Vec<Size>,
    },
    Numbers,
}

impl Artwork {
    pub fn load(pack: &Pack, cancellable: &Cancellable) -> Result<Self, Problem> {
        let Some(whole) = whole_picture(&pack.source, FULL_SIDE, cancellable)? else {
            return Ok(Self::Numbers);
        };
        let whole = match pack.source {
            Source::Image(_) => whole.scaled(whole.side().max(SMALLEST_SIDE)),
            _ => whole,
        };
        let small = whole.scaled(2 * TILE_SIDE);
        let look_alikes = Size::CLASSIC
            .into_iter()
            .filter(|&size| small.closest_tiles(size) < ALIKE);
        Ok(Self::Picture {
            look_alikes: look_alikes.collect(),
            whole,
        })
    }

    /// Whether its tiles get small numbers: where the player wants them, or could not win without.
    pub fn needs_numbers(&self, size: Size, are_wanted: bool) -> bool {
        matches!(self, Self::Picture { look_alikes, .. } if are_wanted || look_alikes.contains(&size))
    }

    pub fn look_alikes(&self) -> &[Size] {
        match self {
            Self::Picture { look_alikes, .. } => look_alikes,
            Self::Numbers => &[],
        }
    }
}

/// `None` for a pack that the game draws.
pub fn thumbnail(pack: &Pack, side: i32, cancel: &Cancellable) -> Result<Option<Picture>, Problem> {
    let own = pack.thumbnail.clone().map(Source::Image);
    whole_picture(own.as_ref().unwrap_or(&pack.source), side, cancel)
}

fn whole_picture(
    source: &Source,
    side: i32,
    cancellable: &Cancellable,
) -> Result<Option<Picture>, Problem> {
    let pixbuf = match source {
        Source::Image(file) => decode(file, side, cancellable)?,
        Source::Tiles(size, files) => assemble(*size, files, side, cancellable)?,
        Source::Numbers => return Ok(None),
    };
    Ok(Some(Picture::crop(&pixbuf, side)))
}

/// The first tile gives all of them their shape.
fn assemble(
    size: Size,
    files: &[Location],
    side: i32,
    cancellable: &Cancellable,
) -> Result<gdk_pixbuf::Pixbuf, Problem> {
    let count = size.columns() as i32;
    let largest = (side / count).max(1);
    let first = decode(&files[0], largest, cancellable)?;
    let (width, height) = cell_shape(first.width(), first.height(), largest);
    let whole = picture::canvas(width * count, height * count);
    for (cell, file) in size.cells().zip(files) {
        let tile = picture::cover(&decode(file, largest, cancellable)?, width, height);
        let (left, top) = (
            size.column(cell) as i32 * width,
            size.row(cell) as i32 * height,
        );
        tile.copy_area(0, 0, width, height, &whole, left, top);
    }
    Ok(whole)
}

fn cell_shape(width: i32, height: i32, largest: i32) -> (i32, i32) {
    let shorter = width.min(height);
    let kept = shorter.min(largest);
    // A slicing tool's rounding leaves square tiles a pixel or two off.
    let length = |length: i32| match length - shorter {
        0..=2 => kept,
        _ => (f64::from(length) / f64::from(shorter) * f64::from(kept)).min(f64::from(4 * kept))
            as i32,
    };
    (length(width), length(height))
}
