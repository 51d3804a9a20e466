//! What a tile or a thumbnail shows, rendered for exactly the pixels that it covers.

use std::cell::{OnceCell, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene};

use crate::board::{Cell, Size};
use crate::pack::artwork::Artwork;
use crate::pack::numbers::{self, Colours};
use crate::pack::picture::Picture;

/// Cairo's native-endian ARGB words.
const CAIRO_FORMAT: gdk::MemoryFormat = if cfg!(target_endian = "little") {
    gdk::MemoryFormat::B8g8r8a8Premultiplied
} else {
    gdk::MemoryFormat::A8r8g8b8Premultiplied
};

enum Subject {
    Picture(Picture),
    Number(Size, Cell, Colours),
    Goal(Size, Colours),
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Face {
        pub(super) subject: OnceCell<Subject>,
        texture: RefCell<Option<gdk::MemoryTexture>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Face {
        const NAME: &str = "QuinzeFace";
        type Type = super::Face;
        type Interfaces = (gdk::Paintable,);
    }

    impl ObjectImpl for Face {}

    impl PaintableImpl for Face {
        fn flags(&self) -> gdk::PaintableFlags {
            gdk::PaintableFlags::SIZE | gdk::PaintableFlags::CONTENTS
        }

        fn snapshot(&self, snapshot: &gdk::Snapshot, width: f64, height: f64) {
            let side = width.min(height);
            let pixels = (side.round() as i32 * density()).max(1);
            let mut texture = self.texture.borrow_mut();
            if texture
                .as_ref()
                .is_none_or(|texture| texture.width() != pixels)
            {
                *texture = self
                    .subject
                    .get()
                    .and_then(|subject| subject.render(pixels));
            }
            if let Some(texture) = &*texture {
                snapshot.append_texture(
                    texture,
                    &graphene::Rect::new(0.0, 0.0, side as f32, side as f32),
                );
            }
        }
    }
}

glib::wrapper! {
    pub struct Face(ObjectSubclass<imp::Face>) @implements gdk::Paintable;
}

impl Face {
    pub fn tile(artwork: &Artwork, size: Size, home: Cell, colours: Colours) -> Self {
        Self::new(match artwork {
            Artwork::Picture { whole, .. } => Subject::Picture(whole.tile(size, home)),
            Artwork::Numbers => Subject::Number(size, home, colours),
        })
    }

    /// With no picture, the solved Numbers board.
    pub fn thumbnail(picture: Option<Picture>, size: Size, colours: Colours) -> Self {
        Self::new(picture.map_or(Subject::Goal(size, colours), Subject::Picture))
    }

    fn new(subject: Subject) -> Self {
        let face: Self = glib::Object::new();
        face.imp().subject.get_or_init(|| subject);
        face
    }
}

impl Subject {
    fn render(&self, side: i32) -> Option<gdk::MemoryTexture> {
        let drawn = match *self {
            Self::Picture(ref picture) => {
                let (scaled, format) = (picture.scaled(side), gdk::MemoryFormat::R8g8b8);
                return Some(gdk::MemoryTexture::new(
                    side,
                    side,
                    format,
                    scaled.bytes(),
                    scaled.stride(),
                ));
            }
            Self::Number(size, home, colours) => numbers::render(side, |context, side| {
                numbers::draw_tile(context, side, size, home, colours)
            }),
            Self::Goal(size, colours) => numbers::render(side, |context, side| {
                numbers::draw_goal(context, side, size, colours)
            }),
        };
        let bytes = glib::Bytes::from_owned(drawn.ok()?);
        Some(gdk::MemoryTexture::new(
            side,
            side,
            CAIRO_FORMAT,
            &bytes,
            side as usize * 4,
        ))
    }
}

/// Device pixels to a point on the densest screen. A paintable is not told which one it is on.
pub fn density() -> i32 {
    let monitors = gdk::Display::default().map(|display| display.monitors());
    let scales = monitors
        .iter()
        .flat_map(|monitors| monitors.iter::<gdk::Monitor>().flatten());
    scales
        .map(|monitor| monitor.scale_factor())
        .max()
        .unwrap_or(1)
}
