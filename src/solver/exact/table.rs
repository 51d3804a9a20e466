//! A pattern database (Korf and Felner, 2002): how many moves a few tiles need to get home, when
//! the moves of all other tiles are free.
//!
//! Moving one of the tiles changes that distance by exactly one. The two distances that it could
//! lead to differ in their second bit, so that bit is all that the table keeps.

use std::array::from_fn;

use super::cells::CellSet;
use super::memo::Memo;
use super::orders::{self, BLOCK_BYTES, BLOCKS, OrderSet, Reorderings};
use super::placements::{Crossing, Placements};
use crate::board::Size;

/// An [`OrderSet`] without the unused byte of each block.
type PackedSet = [u8; BLOCKS * BLOCK_BYTES];

/// Where a table's tiles are, and how far that is from home.
#[derive(Clone, Copy, Default)]
pub struct Pattern {
    placement: u16,
    order: u16,
    pub distance: u16,
}

pub struct Table {
    placements: &'static Placements,
    reorderings: &'static Reorderings,
    goal: u16,
    /// For each placement, the orders whose distance has its second bit set.
    second_bits: Vec<PackedSet>,
}

impl Table {
    pub fn new(size: Size, homes: CellSet, missing: usize) -> Self {
        static NUMBERINGS: Memo<(Size, u32), (Placements, Reorderings)> = Memo::new();

        let tiles = homes.count_ones();
        let number = || {
            (
                Placements::new(size, tiles),
                Reorderings::new(tiles as usize),
            )
        };
        let (placements, reorderings) = NUMBERINGS.slot((size, tiles)).get_or_init(number);
        let goal = placements.number(homes, missing);
        let second_bits = second_bits(placements, reorderings, goal);
        Self {
            placements,
            reorderings,
            goal,
            second_bits: second_bits.iter().map(packed).collect(),
        }
    }

    /// `cells` are where the tiles lie, in the order of their homes.
    pub fn pattern(&self, cells: &[usize], gap: usize) -> Pattern {
        let order = orders::rank(cells);
        let occupied = cells.iter().map(|cell| 1 << cell).sum();
        let placement = self.placements.number(occupied, gap);
        Pattern {
            placement,
            order,
            distance: self.walk_home(placement, order),
        }
    }

    /// Finds a whole distance by counting the steps downhill. Any number that ends in the same
    /// two bits as the distance, and is too large to run out, serves to tell down from up.
    fn walk_home(&self, placement: u16, order: u16) -> u16 {
        let first_bit = u16::from(self.placements.are_odd_apart(placement, self.goal));
        let start = 1 << 8 | second_bit(*self.byte(placement, order), order) | first_bit;
        let mut pattern = Pattern {
            placement,
            order,
            distance: start,
        };
        while (pattern.placement, pattern.order) != (self.goal, 0) {
            let crossings = self.placements.crossings(pattern.placement);
            pattern = crossings
                .map(|crossing| self.after(pattern, crossing))
                .map(|(next, &byte)| next.settled(byte))
                .find(|next| next.distance < pattern.distance)
                .expect("only the goal has no nearer neighbour");
        }
        start - pattern.distance
    }

    #[inline]
    pub fn crossing(&self, pattern: Pattern, edge: usize) -> &'static Crossing {
        self.placements.crossing(pattern.placement, edge)
    }

    /// The pattern after a crossing, and the byte that [settles](Pattern::settled) its distance.
    /// The byte is left unread so that the caller can read many at once.
    #[inline]
    pub fn after(
        &self,
        pattern: Pattern,
        Crossing { placement, shift }: Crossing,
    ) -> (Pattern, &u8) {
        let order = self.reorderings.after(shift, pattern.order);
        (
            Pattern {
                placement,
                order,
                ..pattern
            },
            self.byte(placement, order),
        )
    }

    #[inline]
    fn byte(&self, placement: u16, order: u16) -> &u8 {
        &self.second_bits[usize::from(placement)][usize::from(order / 8)]
    }
}

impl Pattern {
    /// Turns the distance before a crossing into the one after it.
    #[inline]
    pub fn settled(self, byte: u8) -> Self {
        let farther = self.distance + 1;
        let distance = farther - ((farther ^ second_bit(byte, self.order)) & 2);
        Self { distance, ..self }
    }
}

/// Two or nothing.
#[inline]
fn second_bit(byte: u8, order: u16) -> u16 {
    u16::from(byte) >> (order % 8) << 1 & 2
}

/// Searches breadth first from the goal, all the orders of a placement at once.
fn second_bits(placements: &Placements, reorderings: &Reorderings, goal: u16) -> Vec<OrderSet> {
    // Neighbouring levels share no placement, so `reached` can hold both.
    let [mut reached, mut seen, mut second_bits] =
        from_fn(|_| vec![OrderSet::default(); placements.count()]);
    reached[usize::from(goal)][0] = 1;
    let all = 0..placements.count() as u16;
    let (odd, even): (Vec<_>, Vec<_>) =
        all.partition(|&placement| placements.are_odd_apart(placement, goal));
    for (distance, level) in [even, odd].iter().cycle().enumerate() {
        let mut is_finished = true;
        for &placement in level {
            let at = usize::from(placement);
            let mut fresh = reached[at];
            fresh
                .iter_mut()
                .zip(&seen[at])
                .for_each(|(block, seen)| *block &= !seen);
            if fresh == OrderSet::default() {
                continue;
            }
            is_finished = false;
            seen[at] = reached[at];
            if distance & 2 != 0 {
                orders::add(&mut second_bits[at], &fresh);
            }
            for Crossing { placement, shift } in placements.crossings(placement) {
                reorderings.add_shifted(&mut reached[usize::from(placement)], &fresh, shift);
            }
        }
        if is_finished {
            break;
        }
    }
    second_bits
}

fn packed(orders: &OrderSet) -> PackedSet {
    let mut packed = [0; size_of::<PackedSet>()];
    for (bytes, block) in packed.chunks_exact_mut(BLOCK_BYTES).zip(orders) {
        bytes.copy_from_slice(&block.to_le_bytes()[..BLOCK_BYTES]);
    }
    packed
}
