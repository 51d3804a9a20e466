//! All that the search looks up, for one size and missing tile.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::automaton::Automaton;
use super::cells::CELLS;
use super::memo::Memo;
use super::partition::{self, GROUPS, Group, PARTITIONS};
use super::table::Pattern;
use crate::board::{Board, Cell, Size};
use crate::solver::effort::{Cancel, Stopped};

const CANCEL_POLL: Duration = Duration::from_millis(2);

pub struct Guide {
    pub automaton: &'static Automaton,
    /// In each partition, the group of each tile.
    pub groups: [[Group; CELLS]; PARTITIONS],
}

impl Guide {
    /// Builds on first use, in a thread of its own, so that a cancelled caller can leave at once
    /// and the next one finds the work done.
    pub fn shared(size: Size, missing: Cell, cancel: &Cancel) -> Result<&'static Self, Stopped> {
        static GUIDES: Memo<(Size, Cell), Guide> = Memo::new();

        cancel.check()?;
        let slot = GUIDES.slot((size, missing));
        if let Some(guide) = slot.get() {
            return Ok(guide);
        }
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(slot.get_or_init(|| Self::new(size, missing))));
        loop {
            match receiver.recv_timeout(CANCEL_POLL) {
                Err(RecvTimeoutError::Timeout) => cancel.check()?,
                built => return Ok(built.expect("building tables does not panic")),
            }
        }
    }

    fn new(size: Size, missing: Cell) -> Self {
        static AUTOMATA: Memo<Size, Automaton> = Memo::new();

        let by_tile = |groups: Vec<Group>| {
            // The missing tile is in no group, and is never looked up.
            std::array::from_fn(|tile| {
                *groups
                    .iter()
                    .find(|group| group.has(tile))
                    .unwrap_or(&groups[0])
            })
        };
        Self {
            automaton: AUTOMATA.slot(size).get_or_init(|| Automaton::new(size)),
            groups: partition::partitions(size, missing).map(by_tile),
        }
    }

    pub fn patterns(&self, board: &Board) -> [[Pattern; GROUPS]; PARTITIONS] {
        self.groups.each_ref().map(|groups| {
            std::array::from_fn(|index| {
                let group = groups.iter().find(|group| group.index == index);
                group.map_or_else(Pattern::default, |group| group.pattern(board))
            })
        })
    }
}
