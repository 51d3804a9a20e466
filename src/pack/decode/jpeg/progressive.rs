//! The libraries hold every coefficient of a progressive JPEG, three to six bytes a pixel, however
//! small the picture that is wanted. This hands them a sequential JPEG with only those that count.

use std::collections::HashMap;

use gio::Cancellable;
use gio::prelude::*;

use super::bits::{Codes, Reader, Writer};
use super::blocks::{Blocks, Scan};

const SEQUENTIAL_FRAME: u8 = 0xc1;
const PROGRESSIVE_FRAME: u8 = 0xc2;
const CODES: u8 = 0xc4;
const START: u8 = 0xd8;
const END: u8 = 0xd9;
const SCAN: u8 = 0xda;
const RESTART_INTERVAL: u8 = 0xdd;

/// The counts and symbols of each table of codes, by its class and number.
type Tables<'a> = HashMap<u8, (&'a [u8; 16], &'a [u8])>;

/// The same picture when it is decoded at a `factor`th of its size. With a factor under 4, and for
/// a file that is in any way out of the ordinary, it is `None`. The size must be within the limits.
pub fn coarsened(bytes: &[u8], factor: u16, cancel: &Cancellable) -> Option<Vec<u8>> {
    // In zigzag order, the fifth coefficient is the last of the first 2×2.
    let kept = match factor {
        8 => 1,
        4 => 5,
        _ => return None,
    };
    let (mut written, mut rest) = (vec![0xff, START], bytes.get(2..)?);
    let (mut blocks, mut tables, mut interval) = (None, Tables::new(), 0);
    while !rest.starts_with(&[0xff, END]) {
        let &[0xff, marker, high, low] = rest.first_chunk()? else {
            return None;
        };
        let body = rest.get(4..2 + usize::from(u16::from_be_bytes([high, low])))?;
        rest = &rest[4 + body.len()..];
        match marker {
            PROGRESSIVE_FRAME if blocks.is_none() => {
                blocks = Some(Blocks::new(body, kept)?);
                write_segment(&mut written, SEQUENTIAL_FRAME, body);
            }
            CODES => read_tables(body, &mut tables)?,
            RESTART_INTERVAL => interval = u16::from_be_bytes(*body.first_chunk()?).into(),
            SCAN => {
                let blocks = blocks.as_mut().filter(|_| !cancel.is_cancelled())?;
                blocks.read(&scan(body, blocks, &tables, interval)?, Reader::new(rest))?;
                let ends_scan =
                    |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7);
                rest = &rest[rest.windows(2).position(ends_scan)?..];
            }
            // Quantisation tables, profiles, notes and comments.
            0xdb | 0xe0..=0xef | 0xfe => write_segment(&mut written, marker, body),
            _ => return None,
        }
    }
    let blocks = blocks?;
    let mut header = vec![blocks.ids().len() as u8];
    header.extend(blocks.ids().flat_map(|id| [id, 0]).chain([0, 63, 0]));
    write_segment(&mut written, CODES, &Writer::tables());
    write_segment(&mut written, SCAN, &header);
    let mut bits = Writer::after(written);
    blocks.write(&mut bits);
    let mut written = bits.finish();
    written.extend([0xff, END]);
    Some(written)
}

fn write_segment(written: &mut Vec<u8>, marker: u8, body: &[u8]) {
    written.extend([0xff, marker]);
    written.extend((body.len() as u16 + 2).to_be_bytes());
    written.extend(body);
}

fn read_tables<'a>(mut body: &'a [u8], tables: &mut Tables<'a>) -> Option<()> {
    while let [name, rest @ ..] = body {
        let (counts, rest) = rest.split_first_chunk::<16>()?;
        let (symbols, rest) =
            rest.split_at_checked(counts.iter().copied().map(usize::from).sum())?;
        tables.insert(*name, (counts, symbols));
        body = rest;
    }
    Some(())
}

fn scan(header: &[u8], blocks: &Blocks, tables: &Tables, interval: usize) -> Option<Scan> {
    let &[1..=4, ref channels @ .., first, last @ ..64, precision] = header else {
        return None;
    };
    let channel = |fields: &[u8]| {
        let name = if first == 0 {
            fields[1] >> 4
        } else {
            0x10 | fields[1] & 15
        };
        let codes = tables
            .get(&name)
            .and_then(|(counts, symbols)| Codes::new(counts, symbols));
        Some((blocks.ids().position(|id| id == fields[0])?, codes))
    };
    Some(Scan {
        channels: channels
            .chunks_exact(2)
            .take(4)
            .map(channel)
            .collect::<Option<_>>()?,
        band: first.into()..=last.into(),
        refines: precision >> 4 != 0,
        shift: precision & 15,
        interval,
    })
}
