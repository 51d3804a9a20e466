//! WebP. The loader for gdk-pixbuf does not hand over its colour profile.

use std::io::Cursor;

use gdk_pixbuf::Pixbuf;
use gio::Cancellable;
use image_webp::WebPDecoder;

use super::colour::{Channels, Converter};
use super::shrinker::Shrinker;
use super::undecodable;
use crate::pack::detail::Detail;
use crate::pack::format::Format;
use crate::pack::{Fault, ending};

pub fn decode(bytes: &[u8], detail: Detail, cancel: &Cancellable) -> Result<Pixbuf, Fault> {
    if !ending::is_complete(&Format::WebP, bytes) {
        return Err(Fault::Truncated);
    }
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(undecodable)?;
    decoder.set_memory_limit(bytes.len());
    let (width, height) = decoder.dimensions();
    Format::WebP.check_pixels(width.into(), height.into())?;
    let channels = if decoder.has_alpha() {
        Channels::Rgba
    } else {
        Channels::Rgb
    };
    let converter = Converter::new(channels, decoder.icc_profile().ok().flatten().as_deref());
    let stride = width as usize * channels.count();
    let mut pixels = vec![0; stride * height as usize];
    decoder.read_image(&mut pixels).map_err(undecodable)?;
    Shrinker::new((width, height), converter, detail, cancel)
        .finish_with(pixels.chunks_exact(stride.max(1)))
}
