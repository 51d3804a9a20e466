//! The widget that holds the board, the sidebar and the notices, and folds the sidebar away.

mod layout;

use std::cell::Cell;

use glib::clone;
use gtk::Allocation;
use gtk::Orientation::{Horizontal, Vertical};
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use self::layout::Parts;

mod imp {
    use super::*;

    #[derive(Default, glib::Properties)]
    #[properties(wrapper_type = super::Stage)]
    pub struct Stage {
        /// Whether the chooser is a drawer over the board, for want of room beside it.
        #[property(get, set)]
        folded: Cell<bool>,
        #[property(get, set = Self::set_drawer_open)]
        drawer_open: Cell<bool>,
        /// Notices that lack room beside the board then scroll there, instead of covering it.
        #[property(get, set = Self::set_playing)]
        playing: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Stage {
        const NAME: &str = "QuinzeStage";
        type Type = super::Stage;
        type ParentType = gtk::Widget;

        fn class_init(class: &mut Self::Class) {
            class.set_css_name("stage");
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Stage {
        fn dispose(&self) {
            while let Some(child) = self.obj().first_child() {
                child.unparent();
            }
        }
    }

    impl WidgetImpl for Stage {
        fn measure(&self, orientation: gtk::Orientation, _: i32) -> (i32, i32, i32, i32) {
            let sizes = self.obj().parts().map(|parts| parts.measure(orientation));
            let (minimum, natural) = sizes.unwrap_or_default();
            (minimum, natural, -1, -1)
        }

        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            let stage = self.obj();
            let Some(parts) = stage.parts() else { return };
            let layout = parts.lay_out(width, height, self.playing.get());
            parts
                .chooser
                .set_child_visible(!layout.is_folded || self.drawer_open.get());
            parts.notices.set_child_visible(layout.notices.height() > 0);
            for (child, area) in [
                (&parts.board, layout.board),
                (&parts.buttons, layout.buttons),
                (&parts.readouts, layout.readouts),
                (parts.notices.upcast_ref(), layout.notices),
                (&parts.chooser, layout.chooser),
            ] {
                stage.place(child, area, width);
            }
            // Others show and hide widgets on hearing this, which GTK forbids during allocation.
            if layout.is_folded != self.folded.get() {
                glib::idle_add_local_once(clone!(
                    #[weak]
                    stage,
                    move || stage.fold(layout.is_folded)
                ));
            }
        }
    }

    impl Stage {
        fn set_drawer_open(&self, is_open: bool) {
            self.drawer_open.set(is_open);
            self.obj().queue_allocate();
        }

        fn set_playing(&self, is_playing: bool) {
            if self.playing.replace(is_playing) != is_playing {
                self.obj().queue_allocate();
            }
        }
    }
}

glib::wrapper! {
    pub struct Stage(ObjectSubclass<imp::Stage>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Stage {
    fn parts(&self) -> Option<Parts> {
        let mut children = super::widgets::children(self);
        Some(Parts {
            board: children.next()?,
            buttons: children.next()?,
            readouts: children.next()?,
            notices: children.next()?.downcast().ok()?,
            chooser: children.next()?,
        })
    }

    fn fold(&self, is_folded: bool) {
        self.set_css_classes(if is_folded { &["folded"] } else { &[] });
        self.set_drawer_open(false);
        self.set_folded(is_folded);
    }

    /// A child that is not shown is parked outside: GTK 4.8 still tells screen readers where it is.
    fn place(&self, child: &gtk::Widget, area: Allocation, stage_width: i32) {
        let width = area.width().max(child.measure(Horizontal, -1).0);
        let height = area.height().max(child.measure(Vertical, width).0);
        let x = match self.direction() {
            _ if !child.is_child_visible() => 2 * stage_width,
            gtk::TextDirection::Rtl => stage_width - area.x() - width,
            _ => area.x(),
        };
        child.size_allocate(&Allocation::new(x, area.y(), width, height), -1);
    }
}
