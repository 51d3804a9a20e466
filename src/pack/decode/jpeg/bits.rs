//! The Huffman-coded bits of a JPEG's scans (ITU-T T.81, annexes C and F).

use std::iter::repeat_n;

const LONGEST_CODE: u32 = 16;

/// For each value of the next 16 bits, the symbol that they start with and the length of its code.
pub struct Codes(Vec<(u8, u8)>);

impl Codes {
    /// From the number of codes of each length, and their symbols in order.
    pub fn new(counts: &[u8; 16], symbols: &[u8]) -> Option<Self> {
        let lengths = (1..=16u8)
            .zip(counts)
            .flat_map(|(length, &count)| repeat_n(length, count.into()));
        let mut table = Vec::new();
        for (&symbol, length) in symbols.iter().zip(lengths) {
            table.extend(repeat_n((symbol, length), 1 << (16 - length)));
            (table.len() <= 1 << LONGEST_CODE).then_some(())?;
        }
        Some(Self(table))
    }
}

/// Reads up to the next marker, and fails past it.
#[derive(Default)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    /// From the top bit down.
    buffer: u64,
    filled: u32,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            ..Self::default()
        }
    }

    /// Passes the restart marker that must come next.
    pub fn restart(&mut self) -> Option<()> {
        let [0xff, 0xd0..=0xd7, rest @ ..] = self.bytes else {
            return None;
        };
        *self = Self::new(rest);
        Some(())
    }

    #[inline]
    fn peek(&mut self) -> u32 {
        if self.filled < LONGEST_CODE {
            self.refill();
        }
        (self.buffer >> (64 - LONGEST_CODE)) as u32
    }

    fn refill(&mut self) {
        while self.filled <= 56 {
            let (byte, rest) = match self.bytes {
                [0xff, 0, rest @ ..] => (0xff, rest),
                [byte @ ..=0xfe, rest @ ..] => (*byte, rest),
                _ => return,
            };
            self.buffer |= u64::from(byte) << (56 - self.filled);
            (self.bytes, self.filled) = (rest, self.filled + 8);
        }
    }

    /// At most 16.
    #[inline]
    pub fn bits(&mut self, count: u8) -> Option<u32> {
        let bits = self.peek() >> LONGEST_CODE.checked_sub(count.into())?;
        self.filled = self.filled.checked_sub(count.into())?;
        self.buffer <<= count;
        Some(bits)
    }

    #[inline]
    pub fn symbol(&mut self, codes: &Codes) -> Option<u8> {
        let &(symbol, length) = codes.0.get(self.peek() as usize)?;
        self.bits(length).map(|_| symbol)
    }

    /// One that starts with a zero bit is negative.
    #[inline]
    pub fn number(&mut self, size: u8) -> Option<i16> {
        let bits = self.bits(size)? as i32;
        let all = (1 << size) - 1;
        Some((if bits > all / 2 { bits } else { bits - all }) as i16)
    }
}

/// Writes with the plainest of tables, in which each symbol is its own code of eight bits.
pub struct Writer {
    bytes: Vec<u8>,
    buffer: u64,
    filled: u32,
}

impl Writer {
    /// The body of the segment that defines those tables.
    pub fn tables() -> Vec<u8> {
        let table = |(class, symbols): (u8, u8)| {
            let counts = (1..=16).map(move |length| if length == 8 { symbols } else { 0 });
            [class << 4].into_iter().chain(counts).chain(0..symbols)
        };
        [(0, 16), (1, 64)].into_iter().flat_map(table).collect()
    }

    pub fn after(header: Vec<u8>) -> Self {
        Self {
            bytes: header,
            buffer: 0,
            filled: 0,
        }
    }

    /// A coefficient, after a run of at most three `zeros`.
    #[inline]
    pub fn number(&mut self, zeros: u32, number: i16) {
        let size = u16::BITS - number.unsigned_abs().leading_zeros();
        let bits = (i32::from(number) - i32::from(number < 0)) as u32 & ((1 << size) - 1);
        self.bits((zeros << 4 | size) << size | bits, 8 + size);
    }

    #[inline]
    pub fn end_block(&mut self) {
        self.bits(0, 8);
    }

    #[inline]
    fn bits(&mut self, bits: u32, count: u32) {
        self.buffer = self.buffer << count | u64::from(bits);
        self.filled += count;
        while self.filled >= 8 {
            self.filled -= 8;
            match (self.buffer >> self.filled) as u8 {
                0xff => self.bytes.extend([0xff, 0]),
                byte => self.bytes.push(byte),
            }
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bits(0x7f, 7);
        self.bytes
    }
}
