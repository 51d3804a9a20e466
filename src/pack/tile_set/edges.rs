//! Whether pictures that are named like tiles really continue into each other.

use gio::Cancellable;

use crate::board::{Cell, Direction, Size};
use crate::pack::Location;
use crate::pack::decode::decode;
use crate::pack::detail::Detail;
use crate::pack::picture::Picture;

/// In pixels. Small enough to be quick, and to smooth JPEG's noise away.
const SIDE: i32 = 64;

/// Most seams must, both across and down: photos of one place often share their sky.
pub fn continue_across_seams(size: Size, files: &[Location]) -> bool {
    let load = |file| {
        let pixbuf = decode(file, Detail(SIDE.into()), &Cancellable::new()).ok()?;
        let scaled = pixbuf.scale_simple(SIDE, SIDE, gdk_pixbuf::InterpType::Bilinear)?;
        Some(Picture::covering(&scaled, SIDE, SIDE))
    };
    let Some(tiles) = files.iter().map(load).collect::<Option<Vec<_>>>() else {
        return false;
    };
    [Direction::Right, Direction::Down].into_iter().all(|way| {
        let seam = |cell: Cell| {
            Some(continues(
                &tiles[cell.index()],
                &tiles[size.neighbour(cell, way)?.index()],
                way,
            ))
        };
        let (whole, broken): (Vec<_>, Vec<_>) = size
            .cells()
            .filter_map(seam)
            .partition(|&is_whole| is_whole);
        whole.len() > broken.len()
    })
}

/// The step across the seam is not much greater than the steps just beside it.
fn continues(first: &Picture, second: &Picture, way: Direction) -> bool {
    let line = |picture: &Picture, index: usize| -> Vec<u8> {
        match way {
            Direction::Down => picture.row(index).to_vec(),
            _ => (0..SIDE as usize)
                .flat_map(|y| &picture.row(y)[index * 3..][..3])
                .copied()
                .collect(),
        }
    };
    let last = SIDE as usize - 1;
    let lines = [
        line(first, last - 1),
        line(first, last),
        line(second, 0),
        line(second, 1),
    ];
    let [before, seam, after] = [0, 1, 2].map(|at| {
        let steps = lines[at]
            .iter()
            .zip(&lines[at + 1])
            .map(|(&one, &other)| f64::from(one.abs_diff(other)));
        steps.sum::<f64>() / lines[at].len() as f64
    });
    seam <= 2.0 * before.max(after) + 6.0
}
