//! Square, opaque pictures that any thread may hold, and their tiles.

use gdk_pixbuf::{Colorspace, InterpType, Pixbuf};

use crate::board::{Cell, Size};

/// Lies behind transparency. It is unlike the gap in both the light and the dark style.
pub(super) const BACKDROP: u32 = 0x99c1f1;

/// A tile is compared by the mean colours of this many blocks each way.
const BLOCKS: usize = 6;

/// Rows of RGB bytes. Copies and tiles share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    side: i32,
    stride: i32,
    bytes: glib::Bytes,
}

impl Picture {
    /// The centre square, shrunk to `wanted` unless that would save too little to be worth the time.
    pub(super) fn crop(source: &Pixbuf, wanted: i32) -> Self {
        let shorter = source.width().min(source.height());
        let side = if shorter > wanted * 9 / 8 {
            wanted
        } else {
            shorter
        };
        Self::from_square(&cover(source, side, side))
    }

    fn from_square(pixbuf: &Pixbuf) -> Self {
        Self {
            side: pixbuf.width(),
            stride: pixbuf.rowstride(),
            bytes: pixbuf.read_pixel_bytes(),
        }
    }

    pub fn side(&self) -> i32 {
        self.side
    }

    pub fn stride(&self) -> usize {
        self.stride as usize
    }

    pub fn bytes(&self) -> &glib::Bytes {
        &self.bytes
    }

    pub fn pixbuf(&self) -> Pixbuf {
        let Self { side, stride, .. } = *self;
        Pixbuf::from_bytes(&self.bytes, Colorspace::Rgb, false, 8, side, side, stride)
    }

    pub fn scaled(&self, side: i32) -> Self {
        if side == self.side {
            return self.clone();
        }
        Self::from_square(&cover(&self.pixbuf(), side, side))
    }

    pub fn tile(&self, size: Size, home: Cell) -> Self {
        let (whole, count) = (self.side as usize, size.columns());
        let (top, left) = (
            size.row(home) * whole / count,
            size.column(home) * whole / count,
        );
        let start = top * self.stride() + left * 3;
        Self {
            side: (whole / count).max(1) as i32,
            stride: self.stride,
            bytes: glib::Bytes::from_bytes(&self.bytes, start..),
        }
    }

    /// The mean colours of each tile's blocks.
    pub fn fingerprints(&self, size: Size) -> Vec<Vec<u8>> {
        let blocks = self.scaled((size.columns() * BLOCKS) as i32);
        let fingerprint = |home| {
            let tile = blocks.tile(size, home);
            let rows = tile.bytes.chunks(tile.stride()).take(BLOCKS);
            rows.flat_map(|row| &row[..BLOCKS * 3]).copied().collect()
        };
        size.cells().map(fingerprint).collect()
    }

    /// The difference between the two tiles that are most alike.
    pub fn closest_tiles(&self, size: Size) -> f64 {
        let prints = self.fingerprints(size);
        let pairs = (0..prints.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs
            .map(|(one, other)| difference(&prints[one], &prints[other]))
            .fold(f64::MAX, f64::min)
    }
}

/// The root mean square, from 0 to 255.
pub fn difference(one: &[u8], other: &[u8]) -> f64 {
    let squares = one
        .iter()
        .zip(other)
        .map(|(&one, &other)| f64::from(one.abs_diff(other)).powi(2));
    (squares.sum::<f64>() / one.len() as f64).sqrt()
}

pub(super) fn canvas(width: i32, height: i32) -> Pixbuf {
    let stride = width * 3;
    let pixels = BACKDROP.to_be_bytes()[1..].repeat((width * height) as usize);
    Pixbuf::from_mut_slice(pixels, Colorspace::Rgb, false, 8, width, height, stride)
}

/// The centre of `source`, scaled to fill a canvas without stretching.
pub(super) fn cover(source: &Pixbuf, width: i32, height: i32) -> Pixbuf {
    let (full_width, full_height) = (f64::from(source.width()), f64::from(source.height()));
    let scale = (f64::from(width) / full_width).max(f64::from(height) / full_height);
    let margin = |full: f64, kept: i32| -((full * scale - f64::from(kept)) / 2.0).floor().max(0.0);
    let (left, top) = (margin(full_width, width), margin(full_height, height));
    let target = canvas(width, height);
    if source.has_alpha() {
        let filter = if scale == 1.0 {
            InterpType::Nearest
        } else {
            InterpType::Bilinear
        };
        source.composite(
            &target, 0, 0, width, height, left, top, scale, scale, filter, 255,
        );
    } else if scale == 1.0 {
        source.copy_area(-left as i32, -top as i32, width, height, &target, 0, 0);
    } else {
        source.scale(
            &target,
            0,
            0,
            width,
            height,
            left,
            top,
            scale,
            scale,
            InterpType::Bilinear,
        );
    }
    target
}
