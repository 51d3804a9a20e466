//! Whether one more picture in a folder would make, join or break up a tile set.

use std::collections::HashMap;

use super::{gather, is_blank, is_companion};
use crate::pack::{Location, fold};

pub struct Neighbours {
    /// By their names less the digits, which all the tiles of a set have in common.
    namesakes: HashMap<String, Vec<Location>>,
    in_sets: Vec<Location>,
}

impl Neighbours {
    pub fn in_folder(folder: &Location) -> Self {
        let names = folder.names().unwrap_or_default();
        let files: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
        let mut namesakes: HashMap<_, Vec<_>> = HashMap::new();
        for file in &files {
            namesakes
                .entry(letters(file))
                .or_default()
                .push(file.clone());
        }
        Self {
            namesakes,
            in_sets: in_sets(files),
        }
    }

    pub fn are_disturbed_by(&self, picture: &Location) -> bool {
        let related = match self.namesakes.get(&letters(picture)) {
            _ if is_blank(picture) => return !self.in_sets.is_empty(),
            _ if is_companion(picture) => &self.in_sets,
            Some(namesakes) => namesakes,
            None => return false,
        };
        let together = [related.as_slice(), std::slice::from_ref(picture)].concat();
        in_sets(together).len() != in_sets(related.clone()).len()
    }
}

fn letters(file: &Location) -> String {
    fold(&file.stem()).replace(|character: char| character.is_ascii_digit(), "")
}

fn in_sets(files: Vec<Location>) -> Vec<Location> {
    gather(files)
        .0
        .into_iter()
        .flat_map(|set| set.files)
        .collect()
}
