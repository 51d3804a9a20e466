//! All that the search looks up, for one size and missing tile.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::automaton::Automaton;
use super::cells::CELLS;
use super::group::{Group, GroupView};
use super::memo::Memo;
use super::partition::{self, PARTITIONS, Partition};
use super::table::Tables;
use crate::board::{Cell, Size};
use crate::solver::effort::{Cancel, Stopped};

const CANCEL_POLL: Duration = Duration::from_millis(2);

pub struct Guide {
    pub automaton: &'static Automaton,
    pub partitions: [Vec<Group>; PARTITIONS],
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
        thread::spawn(move || sender.send(slot.get_or_init(|| Self::small(size, missing))));
        loop {
            match receiver.recv_timeout(CANCEL_POLL) {
                Err(RecvTimeoutError::Timeout) => cancel.check()?,
                built => return Ok(built.expect("building tables does not panic")),
            }
        }
    }

    fn small(size: Size, missing: Cell) -> Self {
        static TABLES: LazyLock<Mutex<Tables>> = LazyLock::new(Mutex::default);

        let mut tables = TABLES.lock().unwrap_or_else(PoisonError::into_inner);
        let partitions = partition::small(size, missing);
        Self::new(size, missing, partitions, &mut tables, &Cancel::default())
            .expect("nobody can cancel")
    }

    /// A far stronger guide for 4×4. Its tables are its own, and are freed with it.
    pub fn large(missing: Cell, cancel: &Cancel) -> Result<Self, Stopped> {
        let partitions = partition::large(missing);
        Self::new(
            Size::of(4, 4),
            missing,
            partitions,
            &mut Tables::default(),
            cancel,
        )
    }

    fn new(
        size: Size,
        missing: Cell,
        partitions: [Partition; PARTITIONS],
        tables: &mut Tables,
        cancel: &Cancel,
    ) -> Result<Self, Stopped> {
        static AUTOMATA: Memo<Size, Automaton> = Memo::new();

        let [first, second] = partitions.map(|partition| {
            let filled = partition
                .into_iter()
                .filter(|&homes| homes != 0)
                .enumerate();
            let groups = filled
                .map(|(index, homes)| Group::new(size, missing, index, homes, tables, cancel));
            groups.collect::<Result<Vec<_>, _>>()
        });
        Ok(Self {
            automaton: AUTOMATA.slot(size).get_or_init(|| Automaton::new(size)),
            partitions: [first?, second?],
        })
    }

    /// In each partition, the group of each tile.
    pub fn by_tile(&self) -> [[GroupView<'_>; CELLS]; PARTITIONS] {
        self.partitions.each_ref().map(|groups| {
            std::array::from_fn(|tile| {
                // The missing tile is in no group, and is never looked up.
                let group = groups.iter().find(|group| group.has(tile));
                group.unwrap_or(&groups[0]).view()
            })
        })
    }
}
