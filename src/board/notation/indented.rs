//! Indented JSON gives every tile and every bracket a line of its own, which is no row.

use super::tokens::number;

/// Joins such lines into one, and passes any other on.
#[derive(Default)]
pub struct Joiner {
    held: String,
    depth: usize,
}

impl Joiner {
    /// The lines that this one completes.
    pub fn push(&mut self, line: &str) -> Vec<String> {
        let item = line.trim().trim_end_matches(',').trim_matches('"');
        match item {
            "[" if self.held.len() < super::MAX_BYTES => self.depth += 1,
            "]" if self.depth > 0 => self.depth -= 1,
            _ if self.depth > 0
                && item.len() <= "null".len()
                && number(item).is_some()
                && self.held.len() < super::MAX_BYTES => {}
            _ => return self.close().into_iter().chain([line.to_owned()]).collect(),
        }
        self.held.extend([line.trim(), " "]);
        Vec::from_iter((self.depth == 0).then(|| self.close()).flatten())
    }

    pub fn close(&mut self) -> Option<String> {
        Some(std::mem::take(self).held).filter(|held| !held.is_empty())
    }
}

pub fn unindented(text: &str) -> String {
    let mut joiner = Joiner::default();
    let mut lines = Vec::from_iter(text.split('\n').flat_map(|line| joiner.push(line)));
    lines.extend(joiner.close());
    lines.join("\n")
}
