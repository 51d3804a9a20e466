//! Thumbnails kept on disk. The cache only saves time, so none of its failures is reported.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use gio::Cancellable;

use super::artwork::Artwork;
use super::decode::decode_bytes;
use super::detail::Detail;
use super::format::Format;
use super::picture::Picture;
use super::{Origin, Pack, Problem};
use crate::files;

/// Several thousand thumbnails.
const CAPACITY: u64 = 256 << 20;

const QUALITY: u8 = 88;

#[derive(Clone, Debug)]
pub struct ThumbnailCache {
    folder: PathBuf,
    capacity: u64,
    /// The bytes that may be written before the folder is measured again.
    room: Arc<AtomicU64>,
}

impl ThumbnailCache {
    /// Touches no file until it is used.
    pub fn new(folder: PathBuf) -> Self {
        Self::with_capacity(folder, CAPACITY)
    }

    pub(super) fn with_capacity(folder: PathBuf, capacity: u64) -> Self {
        Self {
            folder,
            capacity,
            room: Arc::default(),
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
        let mut key = DefaultHasher::new();
        (
            env!("CARGO_PKG_VERSION"),
            &pack.source,
            pack.stamp,
            short_side,
        )
            .hash(&mut key);
        let path = self.folder.join(format!("{:016x}.jpg", key.finish()));
        if let Some(picture) = read(&path, cancellable) {
            return Ok(Artwork::Picture(picture));
        }
        let artwork = Artwork::thumbnail(pack, short_side, cancellable)?;
        if let Artwork::Picture(picture) = &artwork {
            let _ = self.write(&path, picture);
        }
        Ok(artwork)
    }

    fn write(&self, path: &Path, picture: &Picture) -> io::Result<()> {
        let bytes = encode(picture).map_err(io::Error::other)?;
        files::create_own_folder(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        file.write_all(&bytes)?;
        file.persist(path)?;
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

fn encode(picture: &Picture) -> Result<Vec<u8>, jpeg_encoder::EncodingError> {
    let mut bytes = Vec::new();
    let (width, height) = (picture.width() as u16, picture.height() as u16);
    let encoder = jpeg_encoder::Encoder::new(&mut bytes, QUALITY);
    encoder.encode(
        &picture.packed(),
        width,
        height,
        jpeg_encoder::ColorType::Rgb,
    )?;
    Ok(bytes)
}

fn read(path: &Path, cancellable: &Cancellable) -> Option<Picture> {
    let mut file = File::open(path).ok()?;
    // Many disks do not record when a file was read.
    let _ = file.set_modified(SystemTime::now());
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).ok()?;
    let pixbuf = decode_bytes(&Format::Jpeg, &bytes, Detail(f64::INFINITY), cancellable).ok()?;
    Some(Picture::covering(&pixbuf, pixbuf.width(), pixbuf.height()))
}
