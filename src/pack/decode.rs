//! From a file to an upright gdk-pixbuf picture.

use std::cell::RefCell;
use std::io::{self, Cursor, Read};
use std::rc::Rc;

use flate2::bufread::GzDecoder;
use gdk_pixbuf::prelude::*;
use gdk_pixbuf::{Pixbuf, PixbufLoader};
use gio::Cancellable;

use super::detail::Detail;
use super::ending::is_complete;
use super::format::{self, Format};
use super::{Fault, Location, Problem, limits};

/// Decodes no more than the detail needs, where the format allows that.
/// Once cancelled it returns an error that means nothing.
pub fn decode(
    file: &Location,
    detail: Detail,
    cancellable: &Cancellable,
) -> Result<Pixbuf, Problem> {
    let format = format::require_picture(file)?;
    let bytes = file.read(limits::PICTURE_BYTES)?;
    check_whole(&format, &bytes).map_err(|fault| fault.at(file.path()))?;
    let pixbuf =
        load(&format, &bytes, detail, cancellable).map_err(|fault| fault.at(file.path()))?;
    // gdk-pixbuf reads the orientation of JPEG and TIFF files only.
    let is_unread = matches!(format, Format::Png | Format::WebP);
    if let Some(orientation) = is_unread.then(|| exif_orientation(&bytes)).flatten() {
        pixbuf.set_option("orientation", &orientation.to_string());
    }
    Ok(pixbuf.apply_embedded_orientation().unwrap_or(pixbuf))
}

fn check_whole(format: &Format, bytes: &[u8]) -> Result<(), Fault> {
    if *format == Format::Svgz {
        // The loader would unpack it with no limit.
        let mut text = GzDecoder::new(bytes).take(limits::PICTURE_BYTES + 1);
        match io::copy(&mut text, &mut io::sink()) {
            Ok(..=limits::PICTURE_BYTES) => Ok(()),
            Ok(_) => Err(Fault::PictureTooLarge),
            Err(_) => Err(Fault::Truncated),
        }
    } else if is_complete(format, bytes) || counts_rows(format, bytes) {
        Ok(())
    } else {
        Err(Fault::Truncated)
    }
}

/// Whether only the rows that the loader draws can tell if the file is whole. Some programs
/// misstate a bitmap's length.
fn counts_rows(format: &Format, bytes: &[u8]) -> bool {
    match format {
        Format::Other { .. } => true,
        Format::Bmp => !is_complete(format, bytes),
        _ => false,
    }
}

fn load(
    format: &Format,
    bytes: &[u8],
    detail: Detail,
    cancel: &Cancellable,
) -> Result<Pixbuf, Fault> {
    let no_loader = || Fault::NoLoader(format.name().to_owned());
    let loader = format
        .loader()
        .and_then(|name| PixbufLoader::with_type(name).ok());
    let loader = loader.ok_or_else(no_loader)?;

    let refusal = Rc::new(RefCell::new(None));
    let (sized, refused) = (format.clone(), refusal.clone());
    loader.connect_size_prepared(move |loader, width, height| {
        let (width, height) = decoded_size(&sized, width, height, detail);
        // The header of a rare format is first read here. A size of zero stops most loaders.
        refused.replace(sized.check_pixels(width, height).err());
        match *refused.borrow() {
            Some(_) => loader.set_size(0, 0),
            None => loader.set_size(width as i32, height as i32),
        }
    });

    let rows = counts_rows(format, bytes).then(|| drawn_rows(&loader));
    let written = bytes.chunks(1 << 16).try_for_each(|chunk| {
        cancel.set_error_if_cancelled()?;
        loader.write(chunk)
    });
    let closed = loader.close();
    if let Some(fault) = refusal.take() {
        return Err(fault);
    }
    match written.and(closed) {
        Err(_) if !is_complete(format, bytes) => return Err(Fault::Truncated),
        Err(error) => return Err(Fault::Undecodable(cause(error.message()).to_owned())),
        Ok(()) => {}
    }
    if rows.is_some_and(|rows| rows.borrow().contains(&false)) {
        return Err(Fault::Truncated);
    }
    // Some loaders fail without giving a cause.
    loader
        .pixbuf()
        .ok_or_else(|| Fault::Undecodable(format.name().to_owned()))
}

/// glycin puts the places in its own source first.
fn cause(message: &str) -> &str {
    let line = message.lines().next().unwrap_or_default();
    let after_places = line
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    after_places.map_or(line, |(_, cause)| cause)
}

/// For each row of the picture, whether the loader has drawn it yet.
fn drawn_rows(loader: &PixbufLoader) -> Rc<RefCell<Vec<bool>>> {
    let rows = Rc::new(RefCell::new(Vec::new()));
    let drawn = rows.clone();
    loader.connect_area_updated(move |loader, _, top, _, height| {
        let mut drawn = drawn.borrow_mut();
        drawn.resize(
            loader.pixbuf().map_or(0, |pixbuf| pixbuf.height() as usize),
            false,
        );
        for row in drawn.iter_mut().skip(top as usize).take(height as usize) {
            *row = true;
        }
    });
    rows
}

fn decoded_size(format: &Format, width: i32, height: i32, detail: Detail) -> (u64, u64) {
    let (scale, drawn) = (detail.scale(width, height), detail.size(width, height));
    let [width, height] = [width, height].map(|length| length.max(1) as u64);
    match format {
        // libjpeg shrinks by these factors for free; any other size would be scaled twice.
        Format::Jpeg => {
            let factor = [8, 4, 2]
                .into_iter()
                .find(|&factor| scale * factor as f64 <= 1.0)
                .unwrap_or(1);
            (width.div_ceil(factor), height.div_ceil(factor))
        }
        Format::Svg | Format::Svgz => (drawn.0 as u64, drawn.1 as u64),
        _ => (width, height),
    }
}

fn exif_orientation(bytes: &[u8]) -> Option<u32> {
    let exif = exif::Reader::new()
        .read_from_container(&mut Cursor::new(bytes))
        .or_else(|error| {
            // Some cameras' WebP files keep the "Exif" prefix that belongs in a JPEG.
            let prefix = bytes
                .windows(6)
                .position(|window| window == b"Exif\0\0")
                .ok_or(error)?;
            exif::Reader::new().read_raw(bytes[prefix + 6..].to_vec())
        });
    exif.ok()?
        .get_field(exif::Tag::Orientation, exif::In::PRIMARY)?
        .value
        .get_uint(0)
}

#[cfg(test)]
mod tests {
    use super::cause;

    #[test]
    fn a_cause_leaves_out_the_loaders_own_source_files() {
        assert_eq!(
            cause("Remote error: lib.rs:183:64: /a/b.rs:85:42: bad: very\nmore"),
            "bad: very"
        );
        assert_eq!(cause("Error reading PNG: bad"), "Error reading PNG: bad");
    }
}
