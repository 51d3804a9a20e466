//! The first few coefficients of each block of a progressive JPEG (ITU-T T.81, annexes A and G).

use std::ops::RangeInclusive;

use super::bits::{Codes, Reader, Writer};

struct Channel {
    id: u8,
    /// Its blocks in one unit of an interleaved scan.
    across: usize,
    down: usize,
}

pub struct Blocks {
    width: usize,
    height: usize,
    channels: Vec<Channel>,
    /// How many coefficients each block has here, in zigzag order.
    kept: usize,
    /// For each channel.
    coefficients: Vec<Vec<i16>>,
}

pub struct Scan {
    /// The index of each channel, with its codes.
    pub channels: Vec<(usize, Option<Codes>)>,
    pub band: RangeInclusive<usize>,
    /// Whether it adds one bit to what an earlier scan has given.
    pub refines: bool,
    /// The lowest bit that it gives.
    pub shift: u8,
    /// Units from one restart marker to the next, or zero.
    pub interval: usize,
}

impl Blocks {
    /// From the body of the frame's header.
    pub fn new(header: &[u8], kept: usize) -> Option<Self> {
        let (&[8, h0, h1, w0, w1, 1..=4], channels) = header.split_first_chunk()? else {
            return None;
        };
        let channel = |fields: &[u8]| {
            let (across, down) = (usize::from(fields[1] >> 4), usize::from(fields[1] & 15));
            let id = fields[0];
            (across * down > 0 && across.max(down) <= 4).then_some(Channel { id, across, down })
        };
        let channels = channels.chunks_exact(3).take(4).map(channel);
        let mut blocks = Self {
            width: u16::from_be_bytes([w0, w1]).into(),
            height: u16::from_be_bytes([h0, h1]).into(),
            channels: channels.collect::<Option<_>>()?,
            kept,
            coefficients: Vec::new(),
        };
        let (columns, rows) = blocks.units(1, 1);
        let zeros =
            |channel: &Channel| vec![0; columns * channel.across * rows * channel.down * kept];
        blocks.coefficients = blocks.channels.iter().map(zeros).collect();
        Some(blocks)
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = u8> {
        self.channels.iter().map(|channel| channel.id)
    }

    /// The columns and rows of blocks that cover the picture at this sampling.
    fn units(&self, across: usize, down: usize) -> (usize, usize) {
        let most = |side: fn(&Channel) -> usize| self.channels.iter().map(side).fold(1, usize::max);
        (
            (self.width * across).div_ceil(8 * most(|channel| channel.across)),
            (self.height * down).div_ceil(8 * most(|channel| channel.down)),
        )
    }

    /// Goes through the blocks as a scan of these channels does, with the number of each block's
    /// unit and the place of its channel among those given.
    fn visit(
        &mut self,
        channels: &[usize],
        mut visit: impl FnMut(usize, usize, &mut [i16]) -> Option<()>,
    ) -> Option<()> {
        let interleaved = self.units(1, 1);
        let (columns, rows) = match *channels {
            [only] => self.units(self.channels[only].across, self.channels[only].down),
            _ => interleaved,
        };
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            for (place, &index) in channels.iter().enumerate() {
                let Channel { across, down, .. } = self.channels[index];
                let stride = interleaved.0 * across;
                let (across, down) = if channels.len() > 1 {
                    (across, down)
                } else {
                    (1, 1)
                };
                for y in row * down..(row + 1) * down {
                    for x in column * across..(column + 1) * across {
                        let block = &mut self.coefficients[index][(y * stride + x) * self.kept..];
                        visit(row * columns + column, place, &mut block[..self.kept])?;
                    }
                }
            }
        }
        Some(())
    }

    /// To refine any coefficient but the first, one must know all 64. Those last bits are left out:
    /// they are worth a few levels of brightness within a block.
    pub fn read(&mut self, scan: &Scan, mut bits: Reader) -> Option<()> {
        let (first, last) = (*scan.band.start(), *scan.band.end());
        if first >= self.kept || (first > 0 && scan.refines) {
            return Some(());
        }
        let channels: Vec<_> = scan.channels.iter().map(|&(index, _)| index).collect();
        let (mut means, mut empty_blocks, mut restart) = ([0i16; 4], 0, scan.interval);
        self.visit(&channels, |unit, place, block| {
            if scan.interval > 0 && unit == restart {
                bits.restart()?;
                (means, empty_blocks, restart) = ([0; 4], 0, unit + scan.interval);
            }
            if scan.refines {
                block[0] |= (bits.bits(1)? as i16) << scan.shift;
                return Some(());
            }
            let codes = scan.channels[place].1.as_ref()?;
            if first == 0 {
                let size = bits.symbol(codes)?;
                means[place] = means[place].wrapping_add(bits.number(size)?);
                block[0] = means[place] << scan.shift;
                return Some(());
            }
            let mut index = first;
            while empty_blocks == 0 && index <= last {
                let symbol = bits.symbol(codes)?;
                let (zeros, size) = (symbol >> 4, symbol & 15);
                if size == 0 && zeros < 15 {
                    empty_blocks = (1 << zeros) + bits.bits(zeros)?;
                    break;
                }
                index += usize::from(zeros);
                let number = bits.number(size)?;
                if let Some(coefficient) = block.get_mut(index) {
                    *coefficient = number << scan.shift;
                }
                index += 1;
            }
            empty_blocks = empty_blocks.saturating_sub(1);
            Some(())
        })
    }

    /// As one sequential scan of all channels.
    pub fn write(mut self, bits: &mut Writer) {
        let channels: Vec<_> = (0..self.channels.len()).collect();
        let mut means = [0i16; 4];
        self.visit(&channels, |_, place, block| {
            bits.number(0, block[0].wrapping_sub(means[place]));
            means[place] = block[0];
            let mut zeros = 0;
            for &coefficient in &block[1..] {
                match coefficient {
                    0 => zeros += 1,
                    _ => bits.number(std::mem::take(&mut zeros), coefficient),
                }
            }
            bits.end_block();
            Some(())
        });
    }
}
