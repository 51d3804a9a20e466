//! The pixels of the selected pack, decoded off the main thread.

use std::cell::RefCell;
use std::rc::Rc;

use gio::Cancellable;
use gio::prelude::*;

use super::face::density;
use super::listener::Listener;
use super::stopwatch::Stopwatch;
use crate::pack::artwork::{self, Artwork, TILE_SIDE};
use crate::pack::picture::Picture;
use crate::pack::{Pack, Problem, Source};

/// `None` for a pack that the game draws.
pub type Thumbnail = Result<Option<Picture>, Problem>;

struct Canvas {
    pack: Rc<Pack>,
    cancellable: Cancellable,
    is_artwork_wanted: bool,
    thumbnail: Option<Thumbnail>,
    artwork: Option<Result<Artwork, Problem>>,
}

#[derive(Default)]
pub struct Easel {
    canvas: RefCell<Option<Canvas>>,
    on_loaded: Listener<()>,
}

impl Easel {
    pub fn connect_loaded(&self, listen: impl Fn() + 'static) {
        self.on_loaded.set(move |()| listen());
    }

    /// `None` while it is loading.
    pub fn thumbnail(&self) -> Option<Thumbnail> {
        self.canvas.borrow().as_ref()?.thumbnail.clone()
    }

    /// `None` while it is loading, or if only the thumbnail was asked for.
    pub fn artwork(&self) -> Option<Result<Artwork, Problem>> {
        self.canvas.borrow().as_ref()?.artwork.clone()
    }

    /// The thumbnail alone is all that the first frame needs, at a tenth of the time and memory.
    pub fn load(self: &Rc<Self>, pack: &Rc<Pack>, is_artwork_wanted: bool) {
        let earlier = self.canvas.take();
        let thumbnail = match earlier {
            Some(same) if same.pack == *pack && (same.is_artwork_wanted || !is_artwork_wanted) => {
                self.canvas.replace(Some(same));
                return;
            }
            Some(other) => {
                other.cancellable.cancel();
                other.thumbnail.filter(|_| other.pack == *pack)
            }
            None => None,
        };
        let (pack, cancellable) = (pack.clone(), Cancellable::new());
        let mut canvas = Canvas {
            pack,
            cancellable,
            is_artwork_wanted,
            thumbnail,
            artwork: None,
        };
        if canvas.pack.source == Source::Numbers && canvas.pack.thumbnail.is_none() {
            canvas.thumbnail = Some(Ok(None));
            canvas.artwork = Some(Ok(Artwork::Numbers));
        } else {
            self.decode(&canvas);
        }
        self.canvas.replace(Some(canvas));
    }

    fn decode(self: &Rc<Self>, canvas: &Canvas) {
        let (pack, is_artwork_wanted) = (Pack::clone(&canvas.pack), canvas.is_artwork_wanted);
        let (cancellable, stale) = (canvas.cancellable.clone(), canvas.cancellable.clone());
        let stopwatch = Stopwatch::start("picture");
        let side = TILE_SIDE * density();
        let decoding = gio::spawn_blocking(move || {
            super::memory::return_free_pages();
            let artwork = is_artwork_wanted.then(|| Artwork::load(&pack, &cancellable));
            let thumbnail = match (&artwork, &pack.thumbnail) {
                (Some(Ok(Artwork::Picture { whole, .. })), None) => Ok(Some(whole.scaled(side))),
                (Some(Err(problem)), _) => Err(problem.clone()),
                _ => artwork::thumbnail(&pack, side, &cancellable),
            };
            (thumbnail, artwork)
        });
        let easel = Rc::downgrade(self);
        glib::spawn_future_local(async move {
            let (Ok((thumbnail, artwork)), Some(easel)) = (decoding.await, easel.upgrade()) else {
                return;
            };
            if !stale.is_cancelled() {
                if let Some(canvas) = &mut *easel.canvas.borrow_mut() {
                    canvas.thumbnail = Some(thumbnail);
                    canvas.artwork = artwork;
                }
                easel.on_loaded.tell(());
            }
            drop(stopwatch);
        });
    }
}
