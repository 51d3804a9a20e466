//! A column of cards that shows each whole or not at all. The first matters most.

use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::ui::widgets::children;

const SPACING: i32 = 6;

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct CardColumn;

    #[glib::object_subclass]
    impl ObjectSubclass for CardColumn {
        const NAME: &str = "QuinzeCardColumn";
        type Type = super::CardColumn;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("cards");
            class.set_accessible_role(gtk::AccessibleRole::Group);
        }
    }

    impl ObjectImpl for CardColumn {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for CardColumn {
        fn request_mode(&self) -> gtk::SizeRequestMode {
            gtk::SizeRequestMode::HeightForWidth
        }

        /// It asks for no more height than its first card needs.
        fn measure(&self, orientation: gtk::Orientation, width: i32) -> (i32, i32, i32, i32) {
            let length = match orientation {
                Horizontal => self
                    .obj()
                    .cards()
                    .map(|card| card.measure(Horizontal, -1).0)
                    .max(),
                _ => self
                    .obj()
                    .cards()
                    .next()
                    .map(|card| height_of(&card, width)),
            };
            (length.unwrap_or(0), length.unwrap_or(0), -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            for (card, top, needed, fits) in self.obj().stack(width, height) {
                card.set_child_visible(fits);
                // GTK 4.8 tells screen readers where a card is, even one that is not shown.
                let left = if fits { 0 } else { i32::from(i16::MAX) };
                card.size_allocate(&gtk::Allocation::new(left, top, width, needed), -1);
            }
        }
    }
}

glib::wrapper! {
    pub struct CardColumn(ObjectSubclass<imp::CardColumn>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl CardColumn {
    /// Of the first card, and of those after it that fit into `room`.
    pub fn height_within(&self, width: i32, room: i32) -> i32 {
        let shown = self.stack(width, room).filter(|&(.., fits)| fits);
        shown
            .map(|(_, top, height, _)| top + height)
            .max()
            .unwrap_or(0)
    }

    fn cards(&self) -> impl Iterator<Item = gtk::Widget> {
        children(self).filter(WidgetExt::get_visible)
    }

    /// Each card with its top, its height and whether it is shown.
    fn stack(&self, width: i32, room: i32) -> impl Iterator<Item = (gtk::Widget, i32, i32, bool)> {
        self.cards().scan(0, move |next, card| {
            let (top, height) = (*next, height_of(&card, width));
            let fits = top == 0 || top + height <= room;
            if fits {
                *next += height + SPACING;
            }
            Some((card, top, height, fits))
        })
    }
}

fn height_of(card: &gtk::Widget, width: i32) -> i32 {
    let width = if width < 0 {
        width
    } else {
        width.max(card.measure(Horizontal, -1).0)
    };
    card.measure(Vertical, width).1
}
