//! The installed packs, kept up to date as their folders change.

mod found;
mod watching;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use glib::clone;

use self::found::{Found, SETTLING};
use crate::pack::{Pack, Problem, discovery};
use crate::places::Places;

/// Gathers a burst of changes into one search.
const GATHERING: Duration = Duration::from_millis(120);

#[derive(Default)]
struct Search {
    is_running: bool,
    is_wanted: bool,
    has_run: bool,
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
            self.search_after(GATHERING);
        }
    }

    pub async fn search_again(self: &Rc<Self>) {
        let (waiting, ended) = async_channel::bounded(1);
        self.search.borrow_mut().waiting.push(waiting);
        self.search_after(Duration::ZERO);
        let _ = ended.recv().await;
    }

    pub fn search_after(self: &Rc<Self>, delay: Duration) {
        let mut search = self.search.borrow_mut();
        search.is_wanted = true;
        if !std::mem::replace(&mut search.is_running, true) {
            let library = Rc::downgrade(self);
            glib::spawn_future_local(async move {
                glib::timeout_future(delay).await;
                if let Some(library) = library.upgrade() {
                    library.search_now().await;
                }
            });
        }
    }

    async fn search_now(self: Rc<Self>) {
        let (waiting, has_run) = {
            let mut search = self.search.borrow_mut();
            search.is_wanted = false;
            (std::mem::take(&mut search.waiting), search.has_run)
        };
        let places = self.places.clone();
        let undecodable: Vec<_> = self
            .undecodable
            .borrow()
            .iter()
            .map(|(pack, problem)| (Pack::clone(pack), problem.clone()))
            .collect();
        let found =
            gio::spawn_blocking(move || Found::search(&places, undecodable, !has_run)).await;
        if let Ok(found) = found {
            self.take(found.packs, found.problems);
            self.search.borrow_mut().has_run = true;
            drop(waiting);
            self.watch_only(found.folders).await;
            if found.is_settling && !self.is_settling.replace(true) {
                glib::timeout_add_local_once(
                    SETTLING / 4,
                    clone!(
                        #[weak(rename_to = library)]
                        self,
                        move || {
                            library.is_settling.set(false);
                            library.search_after(Duration::ZERO);
                        }
                    ),
                );
            }
        }
        self.search.borrow_mut().is_running = false;
        if self.search.borrow().is_wanted {
            self.search_after(GATHERING);
        }
    }

    /// A pack that has not changed keeps its `Rc`, by which the list knows to leave its row be.
    fn take(&self, packs: Vec<Pack>, problems: Vec<Problem>) {
        let earlier = self.packs.take();
        let known: HashMap<_, _> = earlier
            .iter()
            .map(|pack| (pack.id.as_str(), pack))
            .collect();
        let keep = |pack: Pack| match known.get(pack.id.as_str()) {
            Some(&same) if **same == pack => same.clone(),
            _ => Rc::new(pack),
        };
        let packs: Vec<_> = packs.into_iter().map(keep).collect();
        self.undecodable
            .borrow_mut()
            .retain(|(pack, _)| packs.contains(pack));
        self.packs.replace(packs);
        self.problems.replace(problems);
        (self.on_changed)();
    }
}
