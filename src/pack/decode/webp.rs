//! WebP, which libwebp can shrink while it decodes.

use std::mem::zeroed;
use std::slice;

use gdk_pixbuf::Pixbuf;
use gio::Cancellable;
use libwebp_sys::{
    MODE_RGBA, VP8_STATUS_OK, WEBP_DEMUX_DONE, WEBP_DEMUX_PARSE_ERROR, WEBP_FF_CANVAS_HEIGHT,
    WEBP_FF_CANVAS_WIDTH, WebPChunkIterator, WebPData, WebPDecode, WebPDecoderConfig,
    WebPDemuxDelete, WebPDemuxGetChunk, WebPDemuxGetFrame, WebPDemuxGetI, WebPDemuxPartial,
    WebPInitDecoderConfig, WebPIterator, WebPRGBABuffer,
};

use super::colour::{Channels, Converter};
use super::shrinker::Shrinker;
use super::undecodable;
use crate::pack::Fault;
use crate::pack::detail::Detail;
use crate::pack::format::Format;

/// The first frame of a file.
struct Still<'a> {
    canvas: (u32, u32),
    /// Where the frame begins on the canvas.
    corner: (u32, u32),
    width: u32,
    height: u32,
    coded: &'a [u8],
    profile: Option<&'a [u8]>,
}

pub fn decode(bytes: &[u8], detail: Detail, cancel: &Cancellable) -> Result<Pixbuf, Fault> {
    let still = Still::of(bytes)?;
    let (width, height) = still.canvas;
    Format::WebP.check_pixels(width.into(), height.into())?;
    let divisor = detail.divisor(width, height);
    let pixels = still.pixels(divisor).ok_or_else(damaged)?;
    let converter = Converter::new(Channels::Rgba, still.profile);
    Shrinker::new(
        (width / divisor, height / divisor),
        converter,
        detail,
        cancel,
    )
    .finish_with(pixels.chunks_exact((width / divisor) as usize * Channels::Rgba.count()))
}

fn damaged() -> Fault {
    undecodable(Format::WebP.name())
}

impl<'a> Still<'a> {
    fn of(file: &'a [u8]) -> Result<Self, Fault> {
        let data = WebPData {
            bytes: file.as_ptr(),
            size: file.len(),
        };
        // SAFETY: the iterators are plain data that need no release. Where a call succeeds, it
        // points them into `file` and not into the demuxer, which is deleted once.
        unsafe {
            let mut state = WEBP_DEMUX_PARSE_ERROR;
            let demuxer = WebPDemuxPartial(&data, &mut state);
            if state != WEBP_DEMUX_DONE || demuxer.is_null() {
                WebPDemuxDelete(demuxer);
                return Err(if state == WEBP_DEMUX_PARSE_ERROR {
                    damaged()
                } else {
                    Fault::Truncated
                });
            }
            let canvas = [WEBP_FF_CANVAS_WIDTH, WEBP_FF_CANVAS_HEIGHT]
                .map(|side| WebPDemuxGetI(demuxer, side));
            let part = |data: WebPData| slice::from_raw_parts(data.bytes, data.size);
            let (mut frame, mut chunk): (WebPIterator, WebPChunkIterator) = zeroed();
            let has_frame = WebPDemuxGetFrame(demuxer, 1, &mut frame) != 0;
            let has_profile = WebPDemuxGetChunk(demuxer, c"ICCP".as_ptr(), 1, &mut chunk) != 0;
            WebPDemuxDelete(demuxer);
            (has_frame && frame.width > 0 && frame.height > 0)
                .then(|| Self {
                    canvas: canvas.into(),
                    corner: (frame.x_offset as u32, frame.y_offset as u32),
                    width: frame.width as u32,
                    height: frame.height as u32,
                    coded: part(frame.fragment),
                    profile: has_profile.then(|| part(chunk.chunk)),
                })
                .ok_or_else(damaged)
        }
    }

    /// The canvas in rows of RGBA, so many times smaller. It is clear where the frame is not.
    fn pixels(&self, divisor: u32) -> Option<Vec<u8>> {
        let (columns, rows) = (self.canvas.0 / divisor, self.canvas.1 / divisor);
        let (width, height) = (
            (self.width / divisor).max(1),
            (self.height / divisor).max(1),
        );
        let left = (self.corner.0 / divisor).min(columns.checked_sub(width)?);
        let top = (self.corner.1 / divisor).min(rows.checked_sub(height)?);
        let stride = columns as usize * Channels::Rgba.count();
        let mut pixels = vec![0; stride * rows as usize];
        let from_corner =
            &mut pixels[top as usize * stride + left as usize * Channels::Rgba.count()..];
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
                rgba: from_corner.as_mut_ptr(),
                stride: stride as i32,
                size: from_corner.len(),
            };
            WebPDecode(self.coded.as_ptr(), self.coded.len(), &mut config)
        };
        (status == VP8_STATUS_OK).then_some(pixels)
    }
}
