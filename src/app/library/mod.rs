//! The installed packs, kept up to date as their folders change.

mod found;
#[cfg(test)]
mod tests;
mod watching;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use self::found::{Found, SETTLING};
use super::tasks;
use crate::base::places::Places;
use crate::pack::discovery::{self, Index, Listed};
use crate::pack::{Fault, Origin, Pack, Problem};

/// Gathers a burst of changes into one search.
const GATHERING: Duration = Duration::from_millis(120);

#[derive(Default)]
struct Search {
    is_running: bool,
    is_wanted: bool,
    /// `None` before the first search, and while one has it.
    index: Option<Index>,
    /// The files and folders to look at again.
    changed: HashSet<PathBuf>,
    /// Closed when a search that starts from now on has ended.
    waiting: Vec<async_channel::Sender<()>>,
}

pub struct Library {
    places: Places,
    packs: RefCell<Vec<Rc<Pack>>>,
    problems: RefCell<Vec<Problem>>,
    /// Found on decoding. Each lasts as long as its pack stays the same.
    undecodable: RefCell<Vec<(Rc<Pack>, Problem)>>,
    watches: RefCell<BTreeMap<PathBuf, gio::FileMonitor>>,
    search: RefCell<Search>,
    is_settling: Cell<bool>,
    is_out_of_watches: Cell<bool>,
    on_changed: Box<dyn Fn()>,
}

impl Library {
    /// Holds the built-in packs alone until it is first searched.
    pub fn new(places: Places, on_changed: impl Fn() + 'static) -> Rc<Self> {
        Rc::new(Self {
            places,
            packs: RefCell::new(discovery::built_in().into_iter().map(Rc::new).collect()),
            problems: RefCell::default(),
            undecodable: RefCell::default(),
            watches: RefCell::default(),
            search: RefCell::default(),
            is_settling: Cell::default(),
            is_out_of_watches: Cell::default(),
            on_changed: Box::new(on_changed),
        })
    }

    pub fn packs(&self) -> Vec<Rc<Pack>> {
        self.packs.borrow().clone()
    }

    /// Warnings too.
    pub fn problems(&self) -> Vec<Problem> {
        self.problems.borrow().clone()
    }

    pub fn report_undecodable(self: &Rc<Self>, pack: Rc<Pack>, problem: Problem) {
        if !self
            .undecodable
            .borrow()
            .iter()
            .any(|(known, _)| *known == pack)
        {
            self.undecodable.borrow_mut().push((pack, problem));
            self.update_after(GATHERING);
        }
    }

    pub async fn search_again(self: &Rc<Self>, changed: Vec<PathBuf>) {
        let (waiting, ended) = async_channel::bounded(1);
        self.search.borrow_mut().waiting.push(waiting);
        self.search.borrow_mut().changed.extend(changed);
        self.update_after(Duration::ZERO);
        let _ = ended.recv().await;
    }

    /// Looks at every folder, but opens only the pictures that have changed.
    pub fn search_after(self: &Rc<Self>, delay: Duration) {
        let roots = self.places.pack_folders().cloned();
        self.search.borrow_mut().changed.extend(roots);
        self.update_after(delay);
    }

    /// Looks only at what is known to have changed.
    fn update_after(self: &Rc<Self>, delay: Duration) {
        let mut search = self.search.borrow_mut();
        search.is_wanted = true;
        if !std::mem::replace(&mut search.is_running, true) {
            let library = Rc::downgrade(self);
            tasks::spawn(async move {
                glib::timeout_future(delay).await;
                if let Some(library) = library.upgrade() {
                    library.update_now().await;
                }
            });
        }
    }

    async fn update_now(self: Rc<Self>) {
        let running = Search {
            is_running: true,
            ..Search::default()
        };
        let Search {
            index,
            changed,
            waiting,
            ..
        } = self.search.replace(running);
        let (places, changed) = (self.places.clone(), Vec::from_iter(changed));
        let undecodable = Vec::from_iter(
            self.undecodable
                .borrow()
                .iter()
                .map(|(_, problem)| problem.clone()),
        );
        let found =
            gio::spawn_blocking(move || Found::search(&places, index, &changed, undecodable));
        if let Ok(found) = found.await {
            self.search.borrow_mut().index = Some(found.index);
            let has_other_packs = found.packs.map(|packs| self.take_packs(packs)).is_some();
            let has_other_problems = self.take_problems(found.problems, &found.undecodable);
            if has_other_packs || has_other_problems {
                (self.on_changed)();
            }
            drop(waiting);
            if let Some(folders) = found.folders {
                self.watch_only(folders).await;
            }
            if found.is_settling {
                self.look_again_when_settled();
            }
        }
        self.search.borrow_mut().is_running = false;
        if self.search.borrow().is_wanted {
            self.update_after(GATHERING);
        }
    }

    fn look_again_when_settled(self: &Rc<Self>) {
        if !self.is_settling.replace(true) {
            let library = Rc::downgrade(self);
            tasks::spawn(async move {
                glib::timeout_future(SETTLING / 4).await;
                if let Some(library) = library.upgrade() {
                    library.is_settling.set(false);
                    library.update_after(Duration::ZERO);
                }
            });
        }
    }

    /// A pack that has not changed keeps its `Rc`, by which the list knows to leave its row be.
    fn take_packs(&self, listed: Vec<Listed>) {
        let mut packs = self.packs.borrow_mut();
        let built_in = packs.partition_point(|pack| pack.origin == Origin::BuiltIn);
        let earlier = packs.split_off(built_in);
        packs.extend(listed.into_iter().map(|listed| match listed {
            Listed::Kept(index) => earlier[index].clone(),
            Listed::New(pack) => Rc::from(pack),
        }));
        let mut undecodable = self.undecodable.borrow_mut();
        undecodable.retain(|(pack, _)| packs.iter().any(|listed| Rc::ptr_eq(listed, pack)));
    }

    /// Says whether they differ from those before.
    fn take_problems(&self, mut problems: Vec<Problem>, settled: &[Problem]) -> bool {
        let undecodable = self.undecodable.borrow();
        let undecodable = undecodable.iter().map(|(_, problem)| problem);
        problems.extend(
            undecodable
                .filter(|problem| settled.contains(problem))
                .cloned(),
        );
        if self.is_out_of_watches.get() {
            problems.push(Fault::OutOfWatches.at(&self.places.packs));
        }
        self.problems.replace(problems) != *self.problems.borrow()
    }
}
