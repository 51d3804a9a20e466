//! Counted pictures such as `1.jpg` to `9.jpg`. They may be tiles, or an album: only a manifest
//! can say.

use std::collections::BTreeMap;

use super::{are_equal_in_size, last_number};
use crate::board::Size;
use crate::pack::{Fault, Location, Problem};

/// For each run that could be the tiles of a board, how to make it so.
pub fn advice<'a>(pictures: impl IntoIterator<Item = &'a Location>) -> Vec<Problem> {
    let mut runs: BTreeMap<_, Vec<(usize, Location)>> = BTreeMap::new();
    for picture in pictures {
        let stem = picture.stem();
        let Some((before, digits, after)) = last_number(&stem) else {
            continue;
        };
        let pattern = format!("{before}{{n}}{after}{}", picture.extension());
        let run = runs.entry((picture.path().parent(), pattern)).or_default();
        run.extend(digits.parse().map(|number| (number, picture.clone())));
    }
    let advise = |((_, pattern), mut run): ((_, String), Vec<(usize, Location)>)| {
        run.sort_by_key(|&(number, _)| number);
        let (numbers, files): (Vec<_>, Vec<_>) = run.into_iter().unzip();
        let size = squarest(files.len())?;
        let is_unbroken =
            (0..=1).any(|first| (first..first + files.len()).eq(numbers.iter().copied()));
        let fault = Fault::CountedPictures { pattern, size };
        (is_unbroken && are_equal_in_size(&files)).then(|| fault.at(files[0].path()))
    };
    runs.into_iter().filter_map(advise).collect()
}

fn squarest(tiles: usize) -> Option<Size> {
    Size::all().find(|size| size.area() == tiles && size.columns() >= size.rows())
}
