//! From a file to an upright, opaque picture in sRGB.
//!
//! JPEG, PNG and WebP are read by libraries of their own, which say whether a file is whole, hand
//! over its colour profile, and cost the same whichever loaders gdk-pixbuf has. It reads the rest.

mod colour;
pub mod ending;
pub mod jpeg;
mod loader;
mod png;
mod shrinker;
mod webp;

use std::io::Cursor;

use gdk_pixbuf::Pixbuf;
use gio::Cancellable;

use super::detail::Detail;
use super::format::{self, Format};
use super::{Fault, Location, Problem, limits};

/// At least as large as the detail needs, if the file is, and less than twice that.
/// Once cancelled it returns an error that means nothing.
pub fn decode(file: &Location, detail: Detail, cancel: &Cancellable) -> Result<Pixbuf, Problem> {
    let format = format::require_picture(file)?;
    let bytes = file.read(limits::PICTURE_BYTES)?;
    decode_bytes(&format, &bytes, detail, cancel).map_err(|fault| fault.at(file.path()))
}

pub fn decode_bytes(
    format: &Format,
    bytes: &[u8],
    detail: Detail,
    cancel: &Cancellable,
) -> Result<Pixbuf, Fault> {
    let by_loader = || loader::decode(format, bytes, detail, cancel);
    let decoded = match format {
        Format::Jpeg => jpeg::decode(bytes, detail, cancel),
        Format::Png => png::decode(bytes, detail, cancel),
        Format::WebP => webp::decode(bytes, detail, cancel),
        _ => return by_loader().map(upright),
    };
    let pixbuf = decoded.or_else(|fault| match fault {
        // The older libraries behind gdk-pixbuf know rarer variants, and forgive more.
        Fault::Undecodable(_) => by_loader().or(Err(fault)),
        _ => Err(fault),
    })?;
    if let Some(orientation) = exif_orientation(bytes) {
        pixbuf.set_option(ORIENTATION, &orientation.to_string());
    }
    Ok(upright(pixbuf))
}

/// The option in which gdk-pixbuf keeps the turn that is still to be made.
const ORIENTATION: &str = "orientation";

fn upright(pixbuf: Pixbuf) -> Pixbuf {
    pixbuf.apply_embedded_orientation().unwrap_or(pixbuf)
}

fn undecodable(error: impl ToString) -> Fault {
    Fault::Undecodable(error.to_string())
}

fn exif_orientation(bytes: &[u8]) -> Option<u32> {
    let mut reader = exif::Reader::new();
    // A fault in a camera's own notes is no reason to show its photo sideways.
    reader.continue_on_error(true);
    let despite_faults = |error: exif::Error| error.distill_partial_result(drop);
    let exif = reader.read_from_container(&mut Cursor::new(bytes));
    let exif = exif.or_else(despite_faults).or_else(|error| {
        if matches!(error, exif::Error::NotFound(_)) {
            return Err(error);
        }
        // Some cameras' WebP files keep the "Exif" prefix that belongs in a JPEG.
        let prefix = bytes.windows(6).position(|window| window == b"Exif\0\0");
        let raw = bytes[prefix.ok_or(error)? + 6..].iter().take(1 << 16);
        reader
            .read_raw(raw.copied().collect())
            .or_else(despite_faults)
    });
    exif.ok()?
        .get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
        .value
        .get_uint(0)
}
