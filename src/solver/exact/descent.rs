//! One round of IDA*: a depth-first search that takes a batch of positions at a time.
//!
//! Most look-ups miss the cache, and whether it prunes is a coin toss. Taken one position
//! at a time, the processor waits for each miss and guesses wrong at each branch. Here each stage
//! is a short loop without branches over the whole batch, so that the misses overlap.

use super::automaton::{Exit, MAX_EXITS};
use super::cells::CELLS;
use super::guide::Guide;
use super::partition::{GROUPS, PARTITIONS};
use super::placements::Crossing;
use super::table::Pattern;
use crate::board::Board;
use crate::solver::effort::{Effort, Stopped};

const BATCH: usize = 128;
const MAX_CANDIDATES: usize = BATCH * MAX_EXITS;

#[derive(Clone, Copy)]
pub struct Node {
    /// Four bits for each cell: the home of the tile in it, and zero for the gap.
    tiles: u64,
    patterns: [[Pattern; GROUPS]; PARTITIONS],
    /// The sum of each partition's distances.
    estimates: [u8; PARTITIONS],
    gap: u8,
    /// The automaton's state.
    state: u16,
    /// An index into the batch before.
    parent: u16,
}

impl Node {
    pub fn root(board: &Board, guide: &Guide) -> Self {
        let tile = |cell| Some((board.tile(cell)?.index() as u64) << (4 * cell.index()));
        let patterns = guide.patterns(board);
        Self {
            tiles: board.size().cells().filter_map(tile).sum(),
            patterns,
            estimates: patterns.map(|groups| groups.iter().map(|group| group.distance as u8).sum()),
            gap: board.gap().index() as u8,
            state: board.gap().index() as u16,
            parent: 0,
        }
    }

    pub fn estimate(&self) -> u8 {
        self.estimates.into_iter().fold(0, u8::max)
    }

    #[inline]
    fn tile(&self, cell: u8) -> usize {
        (self.tiles >> (4 * cell)) as usize % CELLS
    }
}

/// A move from a node of the batch, and what has been looked up about it so far. It is aligned so
/// as never to straddle two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Candidate {
    parent: u16,
    exit: Exit,
    tile: u8,
    /// The moving tile's group in each partition.
    patterns: [Pattern; PARTITIONS],
    estimates: [u8; PARTITIONS],
}

pub struct Descent<'a> {
    guide: &'a Guide,
    candidates: Box<[Candidate; MAX_CANDIDATES]>,
    /// Indices of the candidates that have not been pruned.
    survivors: Vec<u16>,
    /// Buffers for children, kept to be used again.
    spare: Vec<Vec<Node>>,
    /// Once the goal is found, the gap's cells from there back towards the root.
    trail: Vec<usize>,
    crossings: Gather<'a, Crossing>,
    bytes: Gather<'a, u8>,
}

impl<'a> Descent<'a> {
    /// The cells that the gap visits in a solution of `length` moves, which is at least the
    /// root's estimate.
    pub fn run(
        guide: &'a Guide,
        root: Node,
        length: u8,
        effort: &mut Effort,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let mut descent = Self {
            guide,
            candidates: Box::new([Candidate::default(); MAX_CANDIDATES]),
            survivors: Vec::new(),
            spare: Vec::new(),
            trail: Vec::new(),
            crossings: Gather::default(),
            bytes: Gather::default(),
        };
        let found = descent.finisher(&[root], length, effort)?;
        Ok(found.map(|_| descent.trail.into_iter().rev().collect()))
    }

    /// The index of a node that reaches the goal in `moves_left` moves.
    fn finisher(
        &mut self,
        batch: &[Node],
        moves_left: u8,
        effort: &mut Effort,
    ) -> Result<Option<usize>, Stopped> {
        if moves_left == 0 {
            return Ok(Some(0));
        }
        effort.spend(batch.len())?;
        self.list_candidates(batch);
        for partition in 0..PARTITIONS {
            self.prune(batch, partition, moves_left);
        }
        if self.survivors.len() > BATCH {
            // The last round ends at the first solution, so the likeliest batch goes first.
            let estimates = |&index: &u16| self.candidates[usize::from(index)].estimates;
            self.survivors
                .sort_by_key(|index| estimates(index).iter().sum::<u8>());
        }
        let mut children = self.spare.pop().unwrap_or_default();
        self.make_children(batch, &mut children);
        for batch in children.chunks(BATCH) {
            if let Some(index) = self.finisher(batch, moves_left - 1, effort)? {
                self.trail.push(batch[index].gap.into());
                return Ok(Some(batch[index].parent.into()));
            }
        }
        self.spare.push(children);
        Ok(None)
    }

    fn list_candidates(&mut self, batch: &[Node]) {
        let mut count = 0;
        for (parent, node) in batch.iter().enumerate() {
            let exits = self.guide.automaton.exits(node.state);
            // Unused slots are written too, and then written over.
            let candidates = &mut self.candidates[count..][..MAX_EXITS];
            for (candidate, exit) in candidates.iter_mut().zip(exits.slots) {
                (candidate.parent, candidate.exit) = (parent as u16, exit);
            }
            count += usize::from(exits.count);
        }
        self.survivors.clear();
        self.survivors.extend(0..count as u16);
    }

    /// Looks the survivors up in one partition, and keeps those that may still finish in time.
    fn prune(&mut self, batch: &[Node], partition: usize, moves_left: u8) {
        let groups = &self.guide.groups[partition];
        let survivors = &mut self.survivors[..];

        let crossing_for = |&index: &u16| {
            let candidate = &mut self.candidates[usize::from(index)];
            let node = &batch[usize::from(candidate.parent)];
            let tile = node.tile(candidate.exit.from);
            let group = &groups[tile];
            let pattern = node.patterns[partition][group.index];
            candidate.tile = tile as u8;
            candidate.patterns[partition] = pattern;
            candidate.estimates[partition] = node.estimates[partition] - pattern.distance as u8;
            group.crossing(pattern, candidate.exit.edge)
        };
        let crossings = self.crossings.read(survivors.iter().map(crossing_for));

        let byte_for = |(&index, &crossing): (&u16, &Crossing)| {
            let candidate = &mut self.candidates[usize::from(index)];
            let table = groups[usize::from(candidate.tile) % CELLS].table;
            let (pattern, byte) = table.after(candidate.patterns[partition], crossing);
            candidate.patterns[partition] = pattern;
            byte
        };
        let places = survivors.iter().zip(crossings).map(byte_for);
        let bytes = self.bytes.read(places);

        let mut kept = 0;
        for (at, &byte) in bytes.iter().enumerate() {
            let index = survivors[at];
            let candidate = &mut self.candidates[usize::from(index)];
            let pattern = &mut candidate.patterns[partition];
            *pattern = pattern.settled(byte);
            candidate.estimates[partition] += pattern.distance as u8;
            survivors[kept] = index;
            kept += usize::from(candidate.estimates[partition] < moves_left);
        }
        self.survivors.truncate(kept);
    }

    fn make_children(&self, batch: &[Node], children: &mut Vec<Node>) {
        let candidate = |&index: &u16| &self.candidates[usize::from(index)];
        let parent = |candidate: &Candidate| batch[usize::from(candidate.parent)];
        let survivors = self.survivors.iter().map(candidate);
        children.clear();
        children.extend(survivors.clone().map(parent));
        for (node, candidate) in children.iter_mut().zip(survivors) {
            let Exit { from, state, .. } = candidate.exit;
            let tile = u64::from(candidate.tile);
            node.tiles ^= tile << (4 * from) | tile << (4 * node.gap);
            for (partition, groups) in self.guide.groups.iter().enumerate() {
                node.patterns[partition][groups[tile as usize % CELLS].index] =
                    candidate.patterns[partition];
            }
            node.estimates = candidate.estimates;
            (node.gap, node.state, node.parent) = (from, state, candidate.parent);
        }
    }
}

/// Reads values that are scattered in memory, in a loop so short that many reads are in flight.
#[derive(Default)]
struct Gather<'a, T> {
    places: Vec<&'a T>,
    values: Vec<T>,
}

impl<'a, T: Copy> Gather<'a, T> {
    #[inline]
    fn read(&mut self, places: impl Iterator<Item = &'a T>) -> &[T] {
        self.places.clear();
        self.places.extend(places.map(prefetched));
        self.values.clear();
        self.values.extend(self.places.iter().copied());
        &self.values
    }
}

/// Starts fetching a value while the other places are still being worked out.
#[inline]
fn prefetched<T>(place: &T) -> &T {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch has no effect but on the cache.
    // Stable Rust has no safe way to ask for one, and it saves 10 to 20% of the time on 4×4.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    place
}
