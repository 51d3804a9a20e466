//! WebP, which libwebp can shrink while it decodes.

use std::mem::zeroed;
use std::slice;

use gdk_pixbuf::Pixbuf;
use gio::Cancellable;
use libwebp_sys::{
    MODE_RGBA, VP8_STATUS_OK, WebPChunkIterator, WebPData, WebPDecode, WebPDecoderConfig,
    WebPDemux, WebPDemuxDelete, WebPDemuxGetChunk, WebPDemuxGetFrame, WebPInitDecoderConfig,
    WebPIterator, WebPRGBABuffer,
};

use super::colour::{Channels, Converter};
use super::shrinker::Shrinker;
use super::{ending, undecodable};
use crate::pack::Fault;
use crate::pack::detail::Detail;
use crate::pack::format::Format;

/// The first frame of a file.
struct Still<'a> {
    width: u32,
    height: u32,
    coded: &'a [u8],
    profile: Option<&'a [u8]>,
}

pub fn decode(bytes: &[u8], detail: Detail, cancel: &Cancellable) -> Result<Pixbuf, Fault> {
    if !ending::is_complete(&Format::WebP, bytes) {
        return Err(Fault::Truncated);
    }
    let damaged = || undecodable(Format::WebP.name());
    let still = Still::of(bytes).ok_or_else(damaged)?;
    Format::WebP.check_pixels(still.width.into(), still.height.into())?;
    let divisor = detail.divisor(still.width, still.height);
    let (width, height) = (still.width / divisor, still.height / divisor);
    let pixels = still.pixels(width, height).ok_or_else(damaged)?;
    let converter = Converter::new(Channels::Rgba, still.profile);
    Shrinker::new((width, height), converter, detail, cancel)
        .finish_with(pixels.chunks_exact(width as usize * Channels::Rgba.count()))
}

impl<'a> Still<'a> {
    fn of(file: &'a [u8]) -> Option<Self> {
        let data = WebPData {
            bytes: file.as_ptr(),
            size: file.len(),
        };
        // SAFETY: the iterators are plain data that need no release. Where a call succeeds, it
        // points them into `file` and not into the demuxer, which is deleted once.
        unsafe {
            let demuxer = Some(WebPDemux(&data)).filter(|demuxer| !demuxer.is_null())?;
            let part = |data: WebPData| slice::from_raw_parts(data.bytes, data.size);
            let (mut frame, mut chunk): (WebPIterator, WebPChunkIterator) = zeroed();
            let has_frame = WebPDemuxGetFrame(demuxer, 1, &mut frame) != 0;
            let has_profile = WebPDemuxGetChunk(demuxer, c"ICCP".as_ptr(), 1, &mut chunk) != 0;
            WebPDemuxDelete(demuxer);
            (has_frame && frame.width > 0 && frame.height > 0).then(|| Self {
                width: frame.width as u32,
                height: frame.height as u32,
                coded: part(frame.fragment),
                profile: has_profile.then(|| part(chunk.chunk)),
            })
        }
    }

    /// Rows of RGBA.
    fn pixels(&self, width: u32, height: u32) -> Option<Vec<u8>> {
        let stride = width as usize * Channels::Rgba.count();
        let mut pixels = vec![0; stride * height as usize];
        // SAFETY: the configuration is plain data, and libwebp keeps within the buffer that it names.
        let status = unsafe {
            let mut config: WebPDecoderConfig = zeroed();
            (WebPInitDecoderConfig(&mut config) != 0).then_some(())?;
            config.options.use_scaling = (width < self.width).into();
            config.options.scaled_width = width as i32;
            config.options.scaled_height = height as i32;
            config.output.colorspace = MODE_RGBA;
            config.output.is_external_memory = 1;
            config.output.u.RGBA = WebPRGBABuffer {
                rgba: pixels.as_mut_ptr(),
                stride: stride as i32,
                size: pixels.len(),
            };
            WebPDecode(self.coded.as_ptr(), self.coded.len(), &mut config)
        };
        (status == VP8_STATUS_OK).then_some(pixels)
    }
}
