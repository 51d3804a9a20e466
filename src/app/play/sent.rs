//! How a puzzle that someone has sent names its pack.

use std::path::PathBuf;

use crate::board::Order;
use crate::pack::{Pack, Source};

#[derive(Clone, Debug)]
pub enum SentPack {
    Id(String),
    Folder(PathBuf),
    Numbers(Order),
}

impl SentPack {
    pub(super) fn is(&self, pack: &Pack) -> bool {
        match self {
            Self::Id(id) => pack.id == *id,
            Self::Folder(folder) => pack.lies_in(folder),
            Self::Numbers(order) => pack.source == Source::Numbers(*order),
        }
    }
}
