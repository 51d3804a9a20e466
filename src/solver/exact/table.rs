//! A pattern database (Korf and Felner, 2002): how many moves a few tiles need to get home, when
//! the moves of all other tiles are free.
//!
//! Moving one of the tiles changes that distance by exactly one. The two distances that it could
//! lead to differ in their second bit, so that bit is all that the table keeps.

use super::cells::{CellSet, members};
use super::memo::Memo;
use super::orders::{self, MAX_ORDERS, Reorderings, Shift};
use super::placements::{Crossing, Placements};
use crate::board::Size;

/// A bit for each order of the tiles.
type OrderSet = [u64; MAX_ORDERS.div_ceil(64)];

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
    second_bits: Vec<OrderSet>,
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
        let mut table = Self {
            placements,
            reorderings,
            goal: placements.number(homes, missing),
            second_bits: vec![OrderSet::default(); placements.count()],
        };
        table.fill();
        table
    }

    /// Searches breadth first from the goal, all the orders of a placement at once.
    fn fill(&mut self) {
        let mut seen = vec![OrderSet::default(); self.placements.count()];
        // Neighbouring levels share no placement, so one array can hold both.
        let mut reached = seen.clone();
        reached[usize::from(self.goal)][0] = 1;
        let (odd, even): (Vec<_>, Vec<_>) = (0..seen.len() as u16)
            .partition(|&placement| self.placements.are_odd_apart(placement, self.goal));
        for (distance, level) in [even, odd].iter().cycle().enumerate() {
            let mut is_finished = true;
            for &placement in level {
                let at = usize::from(placement);
                let fresh: OrderSet =
                    std::array::from_fn(|word| reached[at][word] & !seen[at][word]);
                if fresh.iter().fold(0, |any, word| any | word) == 0 {
                    continue;
                }
                is_finished = false;
                unite(&mut seen[at], &fresh);
                if distance & 2 != 0 {
                    unite(&mut self.second_bits[at], &fresh);
                }
                self.spread(placement, &fresh, &mut reached);
            }
            if is_finished {
                return;
            }
        }
    }

    /// Marks everything that is one move from these orders of a placement.
    fn spread(&self, placement: u16, orders: &OrderSet, reached: &mut [OrderSet]) {
        let mut ranks = [0; MAX_ORDERS];
        let mut count = 0;
        for (word, &bits) in orders.iter().enumerate() {
            for bit in members(bits) {
                ranks[count] = (word * 64 + bit) as u16;
                count += 1;
            }
        }
        for Crossing { placement, shift } in self.placements.crossings(placement) {
            let target = &mut reached[usize::from(placement)];
            if shift == Shift::NONE {
                unite(target, orders);
                continue;
            }
            let reordered = self.reorderings.after(shift);
            for &rank in &ranks[..count] {
                let rank = usize::from(reordered[usize::from(rank)]);
                target[rank / 64] |= 1 << (rank % 64);
            }
        }
    }

    /// `cells` are where the tiles lie, in the order of their homes.
    pub fn pattern(&self, cells: &[usize], gap: usize) -> Pattern {
        let mut tiles: Vec<_> = (0..cells.len()).collect();
        tiles.sort_by_key(|&tile| cells[tile]);
        let order = orders::rank(&tiles);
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
        let start = 1 << 8 | second_bit(*self.word(placement, order), order) | first_bit;
        let mut pattern = Pattern {
            placement,
            order,
            distance: start,
        };
        while (pattern.placement, pattern.order) != (self.goal, 0) {
            let crossings = self.placements.crossings(pattern.placement);
            pattern = crossings
                .map(|crossing| self.after(pattern, crossing))
                .map(|(next, &word)| next.settled(word))
                .find(|next| next.distance < pattern.distance)
                .expect("only the goal has no nearer neighbour");
        }
        start - pattern.distance
    }

    #[inline]
    pub fn crossing(&self, pattern: Pattern, edge: usize) -> &'static Crossing {
        self.placements.crossing(pattern.placement, edge)
    }

    /// The pattern after a crossing, and the word that [settles](Pattern::settled) its distance.
    /// The word is left unread so that the caller can read many at once.
    #[inline]
    pub fn after(
        &self,
        pattern: Pattern,
        Crossing { placement, shift }: Crossing,
    ) -> (Pattern, &u64) {
        let order = self.reorderings.after(shift)[usize::from(pattern.order)];
        (
            Pattern {
                placement,
                order,
                ..pattern
            },
            self.word(placement, order),
        )
    }

    #[inline]
    fn word(&self, placement: u16, order: u16) -> &u64 {
        &self.second_bits[usize::from(placement)][usize::from(order / 64)]
    }
}

impl Pattern {
    /// Turns the distance before a crossing into the one after it.
    #[inline]
    pub fn settled(self, word: u64) -> Self {
        let farther = self.distance + 1;
        let distance = farther - ((farther ^ second_bit(word, self.order)) & 2);
        Self { distance, ..self }
    }
}

/// Two or nothing.
#[inline]
fn second_bit(word: u64, order: u16) -> u16 {
    (word >> (order % 64) << 1 & 2) as u16
}

fn unite(orders: &mut OrderSet, more: &OrderSet) {
    for (word, more) in orders.iter_mut().zip(more) {
        *word |= more;
    }
}
