//! One cell of the board: a button that stays put while its picture slides.

use std::cell::{Cell as Mutable, RefCell};

use gtk::prelude::*;
use gtk::subclass::prelude::*;

use super::marks;
use crate::board::{Cell, Direction, Size};
use crate::i18n::{fill, gettext};
use crate::ui::face::Face;
use crate::ui::speech::{sentences, set_description, set_name};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Blank,
    Gap,
    Tile { home: Cell, face: Face },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrow {
    #[default]
    None,
    Subtle,
    Bold,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub content: Content,
    /// The way that a click would slide it.
    pub travel: Option<Direction>,
    pub arrow: Arrow,
    pub is_numbered: bool,
}

/// Where the picture is drawn, against where it rests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub transparency: f64,
}

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct Tile {
        pub picture: gtk::Picture,
        pub look: RefCell<Option<Look>>,
        pub pose: Mutable<Pose>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Tile {
        const NAME: &str = "QuinzeTile";
        type Type = super::Tile;
        type ParentType = gtk::Button;

        fn new() -> Self {
            let picture =
                gtk::Picture::builder().accessible_role(gtk::AccessibleRole::Presentation);
            Self {
                picture: picture.build(),
                look: RefCell::default(),
                pose: Mutable::default(),
            }
        }
    }

    impl ObjectImpl for Tile {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_child(Some(&self.picture));
        }
    }

    impl WidgetImpl for Tile {
        fn snapshot(&self, snapshot: &gtk::Snapshot) {
            let (tile, pose) = (self.obj(), self.pose.get());
            let side = tile.width() as f32;
            snapshot.translate(&gtk::graphene::Point::new(pose.x, pose.y));
            snapshot.push_opacity(1.0 - pose.transparency);
            self.parent_snapshot(snapshot);
            snapshot.pop();
            if tile.is_focus() && tile.state_flags().contains(gtk::StateFlags::FOCUS_VISIBLE) {
                marks::focus(snapshot, side);
            }
            if let Some(look) = &*self.look.borrow() {
                if let (Content::Tile { home, .. }, true) = (&look.content, look.is_numbered) {
                    marks::number(snapshot, side, tile.upcast_ref(), home.number());
                }
                if let Some(travel) = look.travel {
                    marks::arrow(snapshot, side, travel, look.arrow);
                }
            }
        }

        fn state_flags_changed(&self, earlier: &gtk::StateFlags) {
            self.parent_state_flags_changed(earlier);
            self.obj().queue_draw();
        }
    }

    impl ButtonImpl for Tile {}
}

glib::wrapper! {
    pub struct Tile(ObjectSubclass<imp::Tile>)
        @extends gtk::Button, gtk::Widget,
        @implements gtk::Accessible, gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

impl Default for Tile {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl Tile {
    pub fn show_look(&self, look: Look, size: Size, cell: Cell) {
        if self.imp().look.borrow().as_ref() == Some(&look) {
            return;
        }
        let (face, class) = match &look.content {
            Content::Blank => (None, "blank"),
            Content::Gap => (None, "gap"),
            Content::Tile { face, .. } => (Some(face), "tile"),
        };
        self.imp().picture.set_paintable(face);
        if !self.has_css_class(class) {
            self.set_css_classes(&[class]);
        }
        set_name(self, &name(&look.content, size, cell));
        set_description(self, &description(&look, size));
        self.imp().look.replace(Some(look));
        self.queue_draw();
    }

    pub fn spoken(&self, size: Size, cell: Cell) -> Option<String> {
        let look = self.imp().look.borrow().clone()?;
        Some(sentences([
            name(&look.content, size, cell),
            description(&look, size),
        ]))
    }

    /// `point` is in the tile's own coordinates.
    pub fn has_arrow_at(&self, point: &gtk::graphene::Point) -> bool {
        let look = self.imp().look.borrow();
        let disc = look
            .as_ref()
            .and_then(|look| marks::disc(self.width() as f32, look.travel?, look.arrow));
        disc.is_some_and(|(centre, radius)| centre.distance(point).0 <= radius)
    }

    pub fn set_pose(&self, pose: Pose) {
        if self.imp().pose.replace(pose) != pose {
            self.queue_draw();
        }
    }

    #[cfg(test)]
    pub fn look_and_pose(&self) -> (Look, Pose) {
        (
            self.imp().look.borrow().clone().unwrap(),
            self.imp().pose.get(),
        )
    }
}

fn placed(sentence: String, size: Size, cell: Cell) -> String {
    fill(
        sentence,
        &[
            ("row", &(size.row(cell) + 1)),
            ("column", &(size.column(cell) + 1)),
        ],
    )
}

fn name(content: &Content, size: Size, cell: Cell) -> String {
    let sentence = match content {
        // Translators: spoken for a cell of the board while no tiles are shown.
        Content::Blank => gettext("Blank, row {row}, column {column}"),
        // Translators: spoken for the one cell of the board that has no tile.
        Content::Gap => gettext("Gap, row {row}, column {column}"),
        Content::Tile { home, .. } => fill(
            gettext("Tile {number}, row {row}, column {column}"),
            &[("number", &home.number())],
        ),
    };
    placed(sentence, size, cell)
}

fn description(look: &Look, size: Size) -> String {
    let Content::Tile { home, .. } = look.content else {
        return String::new();
    };
    let sentence = match look.travel {
        Some(Direction::Left) => gettext("Belongs in row {row}, column {column}. Can slide left."),
        Some(Direction::Right) => {
            gettext("Belongs in row {row}, column {column}. Can slide right.")
        }
        Some(Direction::Up) => gettext("Belongs in row {row}, column {column}. Can slide up."),
        Some(Direction::Down) => gettext("Belongs in row {row}, column {column}. Can slide down."),
        None => gettext("Belongs in row {row}, column {column}. Cannot slide."),
    };
    let description = placed(sentence, size, home);
    match look.arrow {
        Arrow::Hint => fill(
            // Translators: {description} says where the tile belongs and which way it can slide.
            gettext("Hint: move this tile. {description}"),
            &[("description", &description)],
        ),
        _ => description,
    }
}
