//! Thumbnails kept on disk, and copies for the board of the pictures that are costly to decode.
//! The cache only saves time, so none of its failures is reported.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use gio::Cancellable;

use super::artwork::{Artwork, shrunk};
use super::decode::{decode_stream, is_costly};
use super::detail::Detail;
use super::format::Format;
use super::picture::Picture;
use super::{Origin, Pack, Problem, Source};
use crate::base::files;

/// Several thousand thumbnails.
const CAPACITY: u64 = 256 << 20;
const WHOLE: Detail = Detail(f64::INFINITY);

#[derive(Clone, Copy, Hash)]
enum Kind {
    Thumbnail { short_side: i32 },
    Board { zoom_bits: u64 },
}

impl Kind {
    fn board(zoom: f64) -> Self {
        Self::Board {
            zoom_bits: zoom.to_bits(),
        }
    }

    fn quality(self) -> u8 {
        match self {
            Self::Thumbnail { .. } => 88,
            Self::Board { .. } => 95,
        }
    }
}

#[derive(Clone, Debug)]
pub struct PictureCache {
    folder: PathBuf,
    capacity: u64,
    /// The bytes that may be written before the folder is measured again.
    room: Arc<AtomicU64>,
    costly: Arc<Mutex<()>>,
}

impl PictureCache {
    /// Touches no file until it is used.
    pub fn new(folder: PathBuf) -> Self {
        Self::with_capacity(folder, CAPACITY)
    }

    pub(super) fn with_capacity(folder: PathBuf, capacity: u64) -> Self {
        Self {
            folder,
            capacity,
            room: Arc::default(),
            costly: Arc::default(),
        }
    }

    /// As [`Artwork::thumbnail`]. A pack whose files have changed gets a new one.
    pub fn thumbnail(
        &self,
        pack: &Pack,
        short_side: i32,
        cancellable: &Cancellable,
    ) -> Result<Artwork, Problem> {
        if pack.origin == Origin::BuiltIn {
            return Artwork::thumbnail(pack, short_side, cancellable);
        }
        let kind = Kind::Thumbnail { short_side };
        self.kept_or(pack, kind, cancellable, || {
            let turn = has_costly_picture(pack).then(|| self.turn());
            // It makes no copy of its own: a gallery's worth would crowd the thumbnails out.
            let board = || {
                self.read(
                    pack,
                    Kind::board(pack.frame.zoom()),
                    Detail(short_side.into()),
                    cancellable,
                )
            };
            match (turn.is_some() && !pack.has_cover()).then(board).flatten() {
                Some(small) => Ok(Artwork::Picture(small)),
                None => Artwork::thumbnail(pack, short_side, cancellable),
            }
        })
    }

    /// As [`Artwork::load`].
    pub fn artwork(
        &self,
        pack: &Pack,
        zoom: f64,
        cancellable: &Cancellable,
    ) -> Result<Artwork, Problem> {
        let load = || Artwork::load(pack, zoom, cancellable);
        if !has_costly_picture(pack) {
            return load();
        }
        let kind = Kind::board(zoom);
        let copy = self.read(pack, kind, WHOLE, cancellable);
        copy.map_or_else(
            || {
                let _turn = self.turn();
                self.kept_or(pack, kind, cancellable, load)
            },
            |copy| Ok(Artwork::Picture(copy)),
        )
    }

    /// Costly pictures are decoded one at a time, so that their memory does not add up.
    fn turn(&self) -> MutexGuard<'_, ()> {
        self.costly.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kept_or(
        &self,
        pack: &Pack,
        kind: Kind,
        cancellable: &Cancellable,
        make: impl FnOnce() -> Result<Artwork, Problem>,
    ) -> Result<Artwork, Problem> {
        if let Some(picture) = self.read(pack, kind, WHOLE, cancellable) {
            return Ok(Artwork::Picture(picture));
        }
        let artwork = make()?;
        if let Artwork::Picture(picture) = &artwork {
            let _ = self.write(pack, kind, picture);
        }
        Ok(artwork)
    }

    fn path(&self, pack: &Pack, kind: Kind) -> PathBuf {
        let mut key = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), &pack.source, pack.stamp, kind).hash(&mut key);
        self.folder.join(format!("{:016x}.jpg", key.finish()))
    }

    fn read(
        &self,
        pack: &Pack,
        kind: Kind,
        detail: Detail,
        cancellable: &Cancellable,
    ) -> Option<Picture> {
        let file = File::open(self.path(pack, kind)).ok()?;
        // Many disks do not record when a file was read.
        let _ = file.set_modified(SystemTime::now());
        let pixbuf = decode_stream(
            &Format::Jpeg,
            &mut BufReader::new(file),
            detail,
            cancellable,
        );
        Some(shrunk(&pixbuf.ok()?, detail))
    }

    fn write(&self, pack: &Pack, kind: Kind, picture: &Picture) -> io::Result<()> {
        let bytes = picture.to_jpeg(kind.quality())?;
        files::create_own_folder(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&bytes)?;
        file.persist(self.path(pack, kind))?;
        let take = |room: u64| room.checked_sub(bytes.len() as u64);
        let taken = (self.room).fetch_update(Ordering::Relaxed, Ordering::Relaxed, take);
        taken.map(drop).or_else(|_| self.make_room())
    }

    /// Deletes what has gone unused for longest, until an eighth of the capacity is free.
    fn make_room(&self) -> io::Result<()> {
        let describe = |entry: fs::DirEntry| {
            let metadata = entry.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len(), entry.path()))
        };
        let entries = fs::read_dir(&self.folder)?.flatten();
        let mut files: Vec<_> = entries.filter_map(describe).collect();
        files.sort();
        let mut used: u64 = files.iter().map(|(_, bytes, _)| bytes).sum();
        for (_, bytes, path) in files {
            if used > self.capacity / 8 * 7 && fs::remove_file(path).is_ok() {
                used -= bytes;
            }
        }
        let room = self.capacity.saturating_sub(used);
        self.room.store(room, Ordering::Relaxed);
        Ok(())
    }
}

fn has_costly_picture(pack: &Pack) -> bool {
    matches!(&pack.source, Source::Image(file) if is_costly(file))
}
