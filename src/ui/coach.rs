//! Keeps a plan for the position on the board, searching off the main thread.

use std::cell::RefCell;
use std::rc::Rc;

use super::listener::Listener;
use crate::board::Board;
use crate::game::plan::Plan;
use crate::solver::{self, Cancel, Solution};

/// A search that ends when this is dropped.
#[derive(Debug, Default)]
pub struct Search(Cancel);

impl Search {
    /// `on_found` is called on the main thread for each thing that `work` reports, and never
    /// once the search has been dropped.
    pub fn start<Found: Send + 'static>(
        work: impl FnOnce(&Cancel, &mut dyn FnMut(Found)) + Send + 'static,
        on_found: impl Fn(Found) + 'static,
    ) -> Self {
        let search = Self::default();
        let (cancel, stale) = (search.0.clone(), search.0.clone());
        let (report, reports) = async_channel::unbounded();
        // GIO's pool is small, and a long search must not keep pictures waiting.
        std::thread::spawn(move || {
            work(&cancel, &mut |found| {
                let _ = report.try_send(found);
            })
        });
        glib::spawn_future_local(async move {
            while let (Ok(found), false) = (reports.recv().await, stale.is_cancelled()) {
                on_found(found);
            }
        });
        search
    }

    /// Reports a good solution at once if `quickly`, and then the best that can be had.
    pub fn solve(board: Board, quickly: bool, on_found: impl Fn(Solution) + 'static) -> Self {
        let work = move |cancel: &Cancel, report: &mut dyn FnMut(Solution)| {
            if let Some(first) = quickly.then(|| solver::quick(&board, cancel)).flatten() {
                let is_final = first.optimal;
                report(first);
                if is_final {
                    return;
                }
            }
            if let Some(best) = solver::best(&board, cancel, &mut |_| {}) {
                report(best);
            }
        };
        Self::start(work, on_found)
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[derive(Default)]
pub struct Coach {
    plan: RefCell<Option<Plan>>,
    search: RefCell<Option<Search>>,
    on_planned: Listener<()>,
}

impl Coach {
    pub fn connect_planned(&self, listen: impl Fn() + 'static) {
        self.on_planned.set(move |()| listen());
    }

    pub fn plan<T>(&self, read: impl FnOnce(&Plan) -> T) -> Option<T> {
        self.plan.borrow().as_ref().map(read)
    }

    /// Call whenever the position changes, with `None` when the game has gone.
    pub fn follow(&self, board: Option<&Board>) {
        self.search.take();
        let plan = self
            .plan
            .take()
            .zip(board)
            .and_then(|(plan, board)| plan.followed_to(board));
        self.plan.replace(plan);
    }

    /// Looks for a plan, or for a better one where the best is within reach.
    pub fn think(self: &Rc<Self>, board: Board) {
        let can_improve = self.plan(|plan| !plan.is_optimal() && solver::is_exact(board.size()));
        if can_improve == Some(false) || self.search.borrow().is_some() {
            return;
        }
        let coach = Rc::downgrade(self);
        let search = Search::solve(board, can_improve.is_none(), move |solution| {
            let Some(coach) = coach.upgrade() else { return };
            let found = Plan::new(board, solution.moves, solution.optimal);
            let plan = coach
                .plan
                .take()
                .into_iter()
                .chain([found])
                .reduce(Plan::or_shorter);
            coach.plan.replace(plan);
            coach.on_planned.tell(());
        });
        self.search.replace(Some(search));
    }
}
