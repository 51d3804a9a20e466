//! Remembers recent positions, so that the beam neither holds one twice nor goes round in circles.

use crate::board::Size;

/// Slots for each position that a lane holds. Older positions are written over and forgotten.
const MEMORY: usize = 16;

pub struct Seen<const CELLS: usize> {
    tile_keys: [u64; CELLS],
    cell_keys: [u64; CELLS],
    /// For each cell of the gap, the upper halves of hashes.
    slots: Vec<Vec<u32>>,
}

impl<const CELLS: usize> Seen<CELLS> {
    pub fn new(size: Size, lane_width: usize) -> Self {
        Self {
            tile_keys: std::array::from_fn(scramble),
            cell_keys: std::array::from_fn(|cell| scramble(CELLS + cell)),
            slots: vec![vec![u32::MAX; (MEMORY * lane_width).next_power_of_two()]; size.area()],
        }
    }

    /// The hash after a move. Hashes are sums over the tiles, counted from zero at the start.
    #[inline]
    pub fn moved(&self, hash: u64, tile: u8, from: usize, to: usize) -> u64 {
        let shift = self.cell_keys[to].wrapping_sub(self.cell_keys[from]);
        hash.wrapping_add(shift.wrapping_mul(self.tile_keys[usize::from(tile) % CELLS]))
    }

    /// Whether the position is new.
    #[inline]
    pub fn insert(&mut self, gap: usize, hash: u64) -> bool {
        let slots = &mut self.slots[gap];
        let slot = (hash >> 8) as usize & (slots.len() - 1);
        let mark = (hash >> 32) as u32;
        std::mem::replace(&mut slots[slot], mark) != mark
    }
}

/// A number that looks random and is the same everywhere.
fn scramble(seed: usize) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    (0..3).fold(seed as u64 + 1, |bits, _| {
        let bits = bits.wrapping_mul(GOLDEN_RATIO);
        bits ^ bits >> 32
    })
}
