//! Numbers the orders in which a few tiles can be read off the board.

/// The most tiles that one table follows.
const MAX_TILES: usize = 6;
/// The factorial of [`MAX_TILES`].
pub const MAX_ORDERS: usize = 720;

/// The place of `tiles` among all of their orders, sorted as in a dictionary.
pub fn rank(tiles: &[usize]) -> u16 {
    let digit = |at: usize| {
        tiles[at..]
            .iter()
            .filter(|&&later| later < tiles[at])
            .count()
    };
    (0..tiles.len()).fold(0, |rank, at| rank * (tiles.len() - at) + digit(at)) as u16
}

/// One tile passing others in reading order, as it can when it moves up or down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shift(u8);

impl Shift {
    pub const NONE: Self = Self(0);

    /// The tile that was read in place `from` is now read in place `to`.
    pub fn new(from: usize, to: usize) -> Self {
        if from == to {
            Self::NONE
        } else {
            Self((from * MAX_TILES + to) as u8)
        }
    }
}

/// What each shift makes of each order.
pub struct Reorderings(Vec<[u16; MAX_ORDERS]>);

impl Reorderings {
    pub fn new(tiles: usize) -> Self {
        let mut ranks = vec![[0; MAX_ORDERS]; MAX_TILES * MAX_TILES];
        for (before, order) in orders(tiles).iter().enumerate() {
            for (from, to) in (0..tiles).flat_map(|from| (0..tiles).map(move |to| (from, to))) {
                let mut order = order.clone();
                let tile = order.remove(from);
                order.insert(to, tile);
                ranks[usize::from(Shift::new(from, to).0)][before] = rank(&order);
            }
        }
        Self(ranks)
    }

    /// The new rank for each old one.
    #[inline]
    pub fn after(&self, shift: Shift) -> &[u16; MAX_ORDERS] {
        &self.0[usize::from(shift.0)]
    }
}

/// Every order of `tiles` tiles, by rank.
fn orders(tiles: usize) -> Vec<Vec<usize>> {
    let lengthen = |start: Vec<usize>| {
        let unused: Vec<_> = (0..tiles).filter(|tile| !start.contains(tile)).collect();
        unused
            .into_iter()
            .map(move |tile| [&start[..], &[tile]].concat())
    };
    (0..tiles).fold(vec![Vec::new()], |starts, _| {
        starts.into_iter().flat_map(lengthen).collect()
    })
}
