//! The widget that holds the board, the sidebar and the notices, and folds the sidebar away.

mod areas;

use std::cell::Cell;

use glib::clone;
use gtk::Allocation;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::areas::Parts;
use crate::board::Size;
use crate::ui::widgets::{children, set_class};

/// What the layout needs to know of the game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Shown {
    pub shape: Size,
    pub is_blank: bool,
    /// Cards that lack room beside the board then scroll there, instead of covering it.
    pub is_playing: bool,
    /// The session then has the first call on the room, even in play.
    pub is_racing: bool,
    pub is_taught: bool,
}

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::GameLayout)]
    pub struct GameLayout {
        /// Whether the chooser is a drawer that takes the board's place, for want of room beside it.
        #[property(get, set)]
        folded: Cell<bool>,
        #[property(get, set = Self::set_drawer_open)]
        drawer_open: Cell<bool>,
        pub shown: Cell<Shown>,
        /// The height of the tallest step so far, so that the board does not jump from step to step.
        pub tallest_step: Cell<i32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GameLayout {
        const NAME: &str = "QuinzeGameLayout";
        type Type = super::GameLayout;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("layout");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for GameLayout {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for GameLayout {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let sizes = self.obj().parts().map(|parts| parts.measure(orientation));
            let (minimum, natural) = sizes.unwrap_or_default();
            (minimum, natural, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let widget = self.obj();
            let Some(parts) = widget.parts() else { return };
            let layout = parts.lay_out(width, height);
            self.tallest_step.set(layout.tallest_step);
            for (child, area) in [
                (&parts.board, layout.board),
                (&parts.buttons, layout.buttons),
                (&parts.readouts, layout.readouts),
                (&parts.scroller, layout.cards),
                (&parts.chooser, layout.chooser),
                (&parts.preview, layout.preview),
            ] {
                widget.place(child, area, width);
            }
            // Others show and hide widgets on hearing this, which GTK forbids during allocation.
            if layout.is_folded != self.folded.get() {
                glib::idle_add_local_once(clone!(
                    #[weak]
                    widget,
                    move || widget.fold(layout.is_folded)
                ));
            }
        }
    }

    impl GameLayout {
        fn set_drawer_open(&self, is_open: bool) {
            if self.drawer_open.replace(is_open) != is_open {
                self.obj().queue_allocate();
            }
        }
    }
}

glib::wrapper! {
    pub struct GameLayout(ObjectSubclass<imp::GameLayout>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl GameLayout {
    pub fn set_game(&self, shown: Shown) {
        if self.imp().shown.replace(shown) != shown {
            self.imp().tallest_step.take();
            self.queue_allocate();
        }
    }

    fn parts(&self) -> Option<Parts> {
        let [board, buttons, readouts, scroller, chooser, preview] =
            Vec::from_iter(children(self)).try_into().ok()?;
        let viewport = scroller.downcast_ref::<gtk::ScrolledWindow>()?.child()?;
        Some(Parts {
            cards: viewport.first_child().and_downcast()?,
            board,
            buttons,
            readouts,
            scroller,
            chooser,
            preview,
            shown: self.imp().shown.get(),
            tallest_step: self.imp().tallest_step.get(),
            is_drawer_open: self.drawer_open(),
        })
    }

    fn fold(&self, is_folded: bool) {
        set_class(self, "folded", is_folded);
        self.set_drawer_open(false);
        self.set_folded(is_folded);
    }

    /// A child that is not shown is parked outside: GTK 4.8 still tells screen readers where it is.
    fn place(&self, child: &gtk::Widget, area: Option<Allocation>, whole_width: i32) {
        child.set_child_visible(area.is_some());
        let area = area.unwrap_or(Allocation::new(0, 0, 0, 0));
        let width = area.width().max(child.measure(Horizontal, -1).0);
        let height = area.height().max(child.measure(Vertical, width).0);
        let x = match self.direction() {
            _ if !child.is_child_visible() => 2 * whole_width,
            gtk::TextDirection::Rtl => whole_width - area.x() - width,
            _ => area.x(),
        };
        child.size_allocate(&Allocation::new(x, area.y(), width, height), -1);
    }
}
