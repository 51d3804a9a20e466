//! The one picture that is kept ready to play with.

use std::rc::Rc;

use super::{Effect, Play};
use crate::app::pictures::Loaded;
use crate::board::Frame;
use crate::pack::artwork::Artwork;
use crate::pack::{Pack, Source};

#[derive(Clone, Debug)]
pub struct ArtworkRequest {
    pub pack: Rc<Pack>,
    pub zoom: f64,
}

/// A pack's name and frame make no difference to its pixels.
impl PartialEq for ArtworkRequest {
    fn eq(&self, other: &Self) -> bool {
        let (own, its) = (&self.pack, &other.pack);
        (&own.source, own.stamp, self.zoom) == (&its.source, its.stamp, other.zoom)
    }
}

impl ArtworkRequest {
    pub(super) fn new(pack: &Rc<Pack>, frame: Frame) -> Self {
        Self {
            pack: pack.clone(),
            zoom: frame.zoom(),
        }
    }
}

#[derive(Default)]
pub struct ArtworkSlot {
    wanted: Option<ArtworkRequest>,
    loaded: Option<Loaded>,
}

impl ArtworkSlot {
    /// An answer to an earlier request is dropped.
    pub fn fill(&mut self, request: &ArtworkRequest, loaded: Loaded) {
        if self.wanted.as_ref() == Some(request) {
            self.loaded = Some(loaded);
        }
    }
}

impl Play {
    /// `None` while it is loading, which this sets going.
    pub(super) fn artwork(&mut self, request: ArtworkRequest) -> Option<Loaded> {
        if let Source::Numbers(order) = request.pack.source {
            return Some(Ok(Artwork::Numbers(order)));
        }
        // A game outlives its pack's files, and can be restarted without them.
        if let Some(current) = self
            .current()
            .filter(|current| current.request() == request)
        {
            return Some(Ok(current.artwork.clone()));
        }
        if self.artwork.wanted.as_ref() != Some(&request) {
            self.artwork = ArtworkSlot {
                wanted: Some(request.clone()),
                loaded: None,
            };
            self.effects.push(Effect::LoadArtwork(request));
        }
        self.artwork.loaded.clone()
    }

    /// So that a failure is not the answer for ever.
    pub(super) fn forget_artwork(&mut self) {
        self.artwork = ArtworkSlot::default();
    }
}
