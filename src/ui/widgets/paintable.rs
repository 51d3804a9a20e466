//! An [`Image`], rendered for exactly the pixels that it covers.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::subclass::prelude::*;
use gtk::{gdk, graphene};

use super::tile_back;
use crate::app::tiles::Image;
use crate::pack::numbers;

/// Cairo's native-endian ARGB words.
const CAIRO_FORMAT: gdk::MemoryFormat = if cfg!(target_endian = "little") {
    gdk::MemoryFormat::B8g8r8a8Premultiplied
} else {
    gdk::MemoryFormat::A8r8g8b8Premultiplied
};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct ImagePaintable {
        pub image: OnceCell<Rc<Image>>,
        texture: RefCell<Option<gdk::MemoryTexture>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ImagePaintable {
        const NAME: &str = "QuinzeImagePaintable";
        type Type = super::ImagePaintable;
        type Interfaces = (gdk::Paintable,);
    }

    impl ObjectImpl for ImagePaintable {}

    impl PaintableImpl for ImagePaintable {
        fn flags(&self) -> gdk::PaintableFlags {
            gdk::PaintableFlags::SIZE | gdk::PaintableFlags::CONTENTS
        }

        fn snapshot(&self, snapshot: &gdk::Snapshot, width: f64, height: f64) {
            let density = density();
            let pixels = [width, height].map(|length| (length.round() as i32 * density).max(1));
            let mut texture = self.texture.borrow_mut();
            if texture
                .as_ref()
                .is_none_or(|texture| [texture.width(), texture.height()] != pixels)
            {
                *texture = self.image.get().and_then(|image| render(image, pixels));
            }
            if let Some(texture) = &*texture {
                snapshot.append_texture(
                    texture,
                    &graphene::Rect::new(0.0, 0.0, width as f32, height as f32),
                );
            }
        }
    }
}

glib::wrapper! {
    pub struct ImagePaintable(ObjectSubclass<imp::ImagePaintable>) @implements gdk::Paintable;
}

impl ImagePaintable {
    pub fn new(image: impl Into<Rc<Image>>) -> Self {
        let paintable: Self = glib::Object::new();
        paintable.imp().image.get_or_init(|| image.into());
        paintable
    }

    pub fn shows(&self, image: &Rc<Image>) -> bool {
        self.imp()
            .image
            .get()
            .is_some_and(|own| Rc::ptr_eq(own, image))
    }
}

fn render(image: &Image, [width, height]: [i32; 2]) -> Option<gdk::MemoryTexture> {
    let draw = |context: &cairo::Context| match *image {
        Image::Number(numbers, home) => numbers.draw_tile(context, width.into(), home),
        Image::SolvedNumbers(numbers) => numbers.draw_goal(context, width.into(), height.into()),
        _ => tile_back::draw(context, width.into()),
    };
    Some(if let Image::Picture(picture) = image {
        let scaled = picture.scaled(width, height);
        gdk::MemoryTexture::new(
            width,
            height,
            gdk::MemoryFormat::R8g8b8,
            scaled.bytes(),
            scaled.stride(),
        )
    } else {
        let bytes = glib::Bytes::from_owned(numbers::render(width, height, draw).ok()?);
        gdk::MemoryTexture::new(width, height, CAIRO_FORMAT, &bytes, width as usize * 4)
    })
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
