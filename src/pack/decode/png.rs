//! PNG, read a row at a time.

use std::io::ErrorKind;

use gdk_pixbuf::Pixbuf;
use gio::Cancellable;
use png::{ColorType, Decoder, DecodingError, Transformations};

use super::colour::{Channels, Converter};
use super::shrinker::Shrinker;
use super::{undecodable, unreadable};
use crate::pack::Fault;
use crate::pack::detail::Detail;
use crate::pack::format::Format;
use crate::pack::location::Stream;

pub fn decode(stream: impl Stream, detail: Detail, cancel: &Cancellable) -> Result<Pixbuf, Fault> {
    let mut decoder = Decoder::new(stream);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info().map_err(fault)?;
    let (width, height) = reader.info().size();
    Format::Png.check_pixels(width.into(), height.into())?;
    let channels = match reader.output_color_type().0 {
        ColorType::Grayscale => Channels::Grey,
        ColorType::GrayscaleAlpha => Channels::GreyAlpha,
        ColorType::Rgb | ColorType::Indexed => Channels::Rgb,
        ColorType::Rgba => Channels::Rgba,
    };
    let converter = Converter::new(channels, reader.info().icc_profile.as_deref());
    let mut shrinker = Shrinker::new((width, height), converter, detail, cancel);
    let stride = width as usize * channels.count();
    if reader.info().interlaced && detail.divisor(width, height) >= 3 {
        // The last pass is every other row, whole, which is enough for a third of the size.
        let mut copies = 2 + height % 2;
        while let Some(row) = reader.next_row().map_err(fault)? {
            if row.data().len() == stride {
                (0..std::mem::replace(&mut copies, 2))
                    .try_for_each(|_| shrinker.push(row.data()))?;
            }
        }
        return shrinker.finish();
    }
    if reader.info().interlaced {
        let mut pixels = vec![0; stride * height as usize];
        reader.next_frame(&mut pixels).map_err(fault)?;
        return shrinker.finish_with(pixels.chunks_exact(stride));
    }
    while let Some(row) = reader.next_row().map_err(fault)? {
        shrinker.push(row.data())?;
    }
    shrinker.finish()
}

fn fault(error: DecodingError) -> Fault {
    match error {
        DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            Fault::Truncated
        }
        DecodingError::IoError(error) => unreadable(error),
        _ => undecodable(error),
    }
}
