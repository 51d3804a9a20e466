//! Keeps a depth-first search from reaching one position by several short routes (Taylor and
//! Korf, 1993).
//!
//! A route is redundant if a shorter one, or an equally long one that sorts first, has the same
//! effect. The first of a position's shortest solutions contains no redundant route, so a search
//! that refuses them all still finds it.

use std::collections::HashSet;

use super::cells;
use crate::board::{Direction, Size};
use crate::solver::grid;

/// Longer routes save fewer nodes than they cost to list.
const LONGEST_ROUTE: usize = 10;

pub const MAX_EXITS: usize = Direction::ALL.len();

/// A move that is worth trying.
#[derive(Clone, Copy, Default)]
pub struct Exit {
    /// The cell of the tile that moves, and the edge that it crosses.
    pub from: u8,
    pub edge: u8,
    pub state: u16,
}

#[derive(Clone, Copy, Default)]
pub struct Exits {
    pub slots: [Exit; MAX_EXITS],
    pub count: u8,
}

/// A state stands for the gap's cell and as many of the last moves as matter. Before any move,
/// the state is the gap's cell.
pub struct Automaton(Vec<Exits>);

impl Automaton {
    pub fn new(size: Size) -> Self {
        let routes = routes(size);
        // A route needs a state only if some redundant route begins with it.
        let mut matters: Vec<_> = routes.iter().map(|route| route.refuses_more).collect();
        matters[..size.area()].fill(true);
        for (index, route) in routes.iter().enumerate().rev() {
            matters[route.without_last] |= matters[index];
        }
        let mut states = Vec::with_capacity(routes.len());
        let mut kept = Vec::new();
        for (route, matters) in routes.iter().zip(matters) {
            if matters {
                states.push(kept.len() as u16);
                kept.push(route);
            } else {
                states.push(states[route.without_first]);
            }
        }
        let exits = |route: &Route| {
            let mut exits = Exits::default();
            for (slot, next) in exits
                .slots
                .iter_mut()
                .zip(route.longer.into_iter().flatten())
            {
                let from = routes[next as usize].gap;
                let edge = cells::edge(from.into(), route.gap.into()) as u8;
                *slot = Exit {
                    from,
                    edge,
                    state: states[next as usize],
                };
                exits.count += 1;
            }
            exits
        };
        Self(kept.into_iter().map(exits).collect())
    }

    #[inline]
    pub fn exits(&self, state: u16) -> &Exits {
        &self.0[usize::from(state)]
    }
}

/// A sequence of moves from some cell, with no redundant part. It refers to others by index.
#[derive(Clone, Copy, Default)]
struct Route {
    start: u8,
    gap: u8,
    /// Four bits for each cell: where its tile began.
    effect: u64,
    without_first: usize,
    without_last: usize,
    /// The route one move longer, for each legal move that is not refused.
    longer: [Option<u32>; MAX_EXITS],
    /// Whether a move is refused here that `without_first` allows.
    refuses_more: bool,
}

/// Every route, in the order that decides which of two with one effect is redundant.
fn routes(size: Size) -> Vec<Route> {
    let steps = grid::steps(size);
    let empty = |cell| Route {
        start: cell,
        gap: cell,
        effect: 0xFEDC_BA98_7654_3210,
        ..Route::default()
    };
    let mut routes: Vec<_> = (0..size.area() as u8).map(empty).collect();
    let mut effects: HashSet<_> = routes
        .iter()
        .map(|route| (route.start, route.effect))
        .collect();
    let mut level = 0..routes.len();
    for length in 0..LONGEST_ROUTE {
        for index in level.clone() {
            let route = routes[index];
            for (choice, step) in steps[usize::from(route.gap)].iter().enumerate() {
                let without_first = match length {
                    0 => Some(step.from as u32),
                    _ => routes[route.without_first].longer[choice],
                };
                let Some(without_first) = without_first else {
                    continue;
                };
                let effect = swap_cells(route.effect, route.gap.into(), step.from);
                if effects.insert((route.start, effect)) {
                    routes[index].longer[choice] = Some(routes.len() as u32);
                    routes.push(Route {
                        start: route.start,
                        gap: step.from as u8,
                        effect,
                        without_first: without_first as usize,
                        without_last: index,
                        ..Route::default()
                    });
                } else {
                    routes[index].refuses_more = true;
                }
            }
        }
        level = level.end..routes.len();
    }
    routes
}

fn swap_cells(effect: u64, one: usize, other: usize) -> u64 {
    let difference = (effect >> (4 * one) ^ effect >> (4 * other)) & 0xF;
    effect ^ difference << (4 * one) ^ difference << (4 * other)
}
