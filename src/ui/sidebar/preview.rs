//! The thumbnail of the selected pack, in the frame that the board has.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use glib::clone;
use gtk::prelude::*;
use gtk::subclass::prelude::*;

use crate::app::App;
use crate::app::pictures::{Loaded, Loading};
use crate::app::play::{Command, Play};
use crate::app::tiles::Image;
use crate::app::timer::Timer;
use crate::base::i18n::gettext;
use crate::board::{Frame, Size};
use crate::pack::Pack;
use crate::pack::artwork::{Artwork, TILE_SIDE};
use crate::pack::numbers::Colours;
use crate::store::settings::Switch;
use crate::ui::widgets::goal::{GoalView, MissingTile};
use crate::ui::widgets::paintable::density;
use crate::ui::widgets::set_class;
use crate::ui::widgets::speech::set_name;

/// Most pictures are ready before a spinner would do more than flicker.
const SPINNER_DELAY: Duration = Duration::from_millis(150);

#[derive(Clone, PartialEq)]
struct Wanted {
    pack: Rc<Pack>,
    short_side: i32,
    /// The player has framed the puzzle, so its author's thumbnail will not do.
    is_puzzle_itself: bool,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Preview {
        pub app: OnceCell<Rc<App>>,
        pub overlay: gtk::Overlay,
        pub goal: GoalView,
        pub spinner: gtk::Spinner,
        pub broken: gtk::Image,
        pub spinner_delay: Timer,
        pub is_grown: Cell<bool>,
        pub(super) wanted: RefCell<Option<Wanted>>,
        /// Until it has arrived, the last picture stays.
        pub loading: RefCell<Option<Loading>>,
        pub artwork: RefCell<Option<Artwork>>,
        pub drawn: Cell<Option<(Size, Frame, Colours)>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Preview {
        const NAME: &str = "QuinzePreview";
        type Type = super::Preview;
        type ParentType = gtk::Widget;
    }

    impl ObjectImpl for Preview {
        fn constructed(&self) {
            self.parent_constructed();
            self.goal.add_css_class("preview");
            set_name(&self.goal, &gettext("Preview"));
            self.spinner.add_css_class("osd");
            set_name(&self.spinner, &gettext("Loading"));
            self.broken.set_icon_name(Some("dialog-warning-symbolic"));
            self.broken.set_pixel_size(48);
            self.broken.add_css_class("dim-label");
            set_name(&self.broken, &gettext("The picture cannot be shown"));
            self.overlay.set_child(Some(&self.goal));
            for sign in [
                self.spinner.upcast_ref::<gtk::Widget>(),
                self.broken.upcast_ref(),
            ] {
                sign.set_visible(false);
                sign.set_halign(gtk::Align::Center);
                sign.set_valign(gtk::Align::Center);
                self.overlay.add_overlay(sign);
            }
            self.overlay.set_parent(&*self.obj());
        }

        fn dispose(&self) {
            self.overlay.unparent();
        }
    }

    impl WidgetImpl for Preview {
        fn size_allocate(&self, width: i32, height: i32, _: i32) {
            self.overlay.preferred_size();
            self.overlay.allocate(width, height, -1, None);
            if width.max(height) > TILE_SIDE && !self.is_grown.replace(true) {
                let app = self.app.get().cloned();
                glib::idle_add_local_once(move || _ = app.inspect(|app| app.redraw()));
            }
        }
    }
}

glib::wrapper! {
    pub struct Preview(ObjectSubclass<imp::Preview>)
        @extends gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Preview {
    /// Pressing on it peeks.
    pub fn set_app(&self, app: &Rc<App>) {
        self.imp().app.get_or_init(|| app.clone());
        let (press, pressed, released) = (gtk::GestureDrag::new(), app.clone(), app.clone());
        press.connect_drag_begin(move |_, _, _| pressed.send(Command::Peek(true)));
        press.connect_end(move |_, _| released.send(Command::Peek(false)));
        self.add_controller(press);
    }

    pub fn show_state(&self, play: &Play, missing: Option<MissingTile>) {
        let (imp, settings) = (self.imp(), play.settings());
        let mut frame = Frame::default();
        if let Some((pack, own_frame, _)) = play.pictured() {
            let is_puzzle_itself =
                pack.has_cover() && play.packs().choices(&pack.id).frame.is_some();
            if !pack.has_cover() || is_puzzle_itself {
                frame = own_frame;
            }
            let scale =
                density() * frame.zoom().ceil() as i32 * (1 + i32::from(imp.is_grown.get()));
            self.load(Wanted {
                pack: pack.clone(),
                short_side: TILE_SIDE * scale,
                is_puzzle_itself,
            });
        }
        let size = play.pictured().map_or(settings.size, |(.., size)| size);
        let look = (size, frame, settings.colours);
        let is_loading = imp.loading.borrow().is_some();
        let is_outdated = imp
            .drawn
            .get()
            .is_none_or(|drawn| drawn.0 != look.0 || drawn != look && !is_loading);
        if is_outdated {
            imp.drawn.set(Some(look));
            let image = |artwork| Rc::new(Image::goal(artwork, look.0, look.1, look.2));
            imp.goal
                .set_image(imp.artwork.borrow().as_ref().map(image).as_ref());
        }
        imp.goal
            .set_missing(missing.filter(|_| play.is_under_way()));
        imp.goal.set_sensitive(!play.is_under_way());
        set_class(&imp.goal, "in-colour", play.is_on(Switch::ColourPreview));
        self.set_busy(is_loading || play.is_starting() || play.selected_pack().is_none());
    }

    fn load(&self, wanted: Wanted) {
        let (imp, earlier) = (self.imp(), self.imp().wanted.replace(Some(wanted.clone())));
        let Some(app) = imp.app.get().filter(|_| earlier.as_ref() != Some(&wanted)) else {
            return;
        };
        // A game outlives its pack's files, and so must its thumbnail.
        let is_only_sharper = earlier.is_some_and(|earlier| earlier.pack == wanted.pack);
        let show = clone!(
            #[weak]
            imp,
            #[weak]
            app,
            move |loaded: Loaded| {
                imp.loading.take();
                if loaded.is_ok() || !is_only_sharper {
                    imp.broken.set_visible(loaded.is_err());
                    imp.artwork.replace(loaded.ok());
                    imp.drawn.take();
                }
                app.redraw();
            }
        );
        imp.loading.replace(Some(if wanted.is_puzzle_itself {
            app.pictures.artwork(&wanted.pack, 1.0, show)
        } else {
            app.pictures
                .thumbnail(&wanted.pack, wanted.short_side, show)
        }));
    }

    fn set_busy(&self, is_busy: bool) {
        let spinner = self.imp().spinner.clone();
        if !is_busy {
            spinner.set_visible(false);
            spinner.stop();
        }
        self.imp()
            .spinner_delay
            .repeat(is_busy.then_some(SPINNER_DELAY), move || {
                spinner.set_visible(true);
                spinner.start();
            });
    }

    /// Of the whole picture, in pixels, once it has arrived.
    pub fn picture_size(&self) -> Option<(i32, i32)> {
        match &*self.imp().artwork.borrow() {
            Some(Artwork::Picture(whole)) => Some((whole.width(), whole.height())),
            _ => None,
        }
    }
}
