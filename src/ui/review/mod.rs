//! Replays a finished game, with the true distance to the goal after each move.

mod controls;

use std::cell::{OnceCell, RefCell};

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::board::{BoardView, Scene};
use super::chart::{Chart, Series};
use super::coach::Search;
use super::face::Face;
use super::keys;
use super::speech::set_description;

use crate::board::Board;
use crate::game::Progress;
use crate::i18n::{fill, gettext, ngettext};
use crate::pack::artwork::Artwork;
use crate::solver;
use crate::store::settings::{Animation, Settings, Switch};

struct Replay {
    /// After none of the moves, one of them, and so on.
    positions: Vec<Board>,
    faces: Vec<Face>,
    is_numbered: bool,
    animation: Animation,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "review.ui")]
    pub struct ReviewWindow {
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub status: TemplateChild<gtk::Label>,
        #[template_child]
        pub chart: TemplateChild<Chart>,
        #[template_child]
        pub controls: TemplateChild<gtk::Box>,
        #[template_child]
        pub slider: TemplateChild<gtk::Scale>,
        #[template_child]
        pub play: TemplateChild<gtk::Button>,
        pub metronome: RefCell<Option<glib::SourceId>>,
        pub(super) replay: OnceCell<Replay>,
        /// One for each position, filled in as the solver finds them.
        pub distances: RefCell<Vec<Option<usize>>>,
        pub search: RefCell<Option<Search>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewWindow {
        const NAME: &str = "QuinzeReviewWindow";
        type Type = super::ReviewWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for ReviewWindow {}

    impl WidgetImpl for ReviewWindow {
        fn unrealize(&self) {
            self.search.take();
            self.obj().set_playing(false);
            self.parent_unrealize();
        }
    }

    impl WindowImpl for ReviewWindow {}
    impl AdwWindowImpl for ReviewWindow {}
}

glib::wrapper! {
    pub struct ReviewWindow(ObjectSubclass<imp::ReviewWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl ReviewWindow {
    pub fn new(progress: Progress, artwork: &Artwork, settings: &Settings) -> Self {
        let window: Self = glib::Object::new();
        let (imp, size) = (window.imp(), progress.deal.size());

        let replay = imp.replay.get_or_init(|| Replay {
            positions: progress.deal.trail(&progress.moves),
            faces: size
                .cells()
                .map(|home| Face::tile(artwork, size, home, settings.colours))
                .collect(),
            is_numbered: artwork.needs_numbers(size, settings.is_on(Switch::TileNumbers)),
            animation: settings.animation,
        });
        imp.distances.replace(vec![None; replay.positions.len()]);
        window.set_up_controls(replay.positions.len() - 1);
        imp.chart.set_visible(solver::is_exact(size));
        if solver::is_exact(size) {
            window.measure_distances(progress);
        }
        keys::close_on_escape(&window);
        window.refresh();
        window
    }

    fn measure_distances(&self, progress: Progress) {
        let search = Search::start(
            move |cancel, report| {
                solver::distances(
                    &progress.deal,
                    &progress.moves,
                    cancel,
                    &mut |index, distance| report((index, distance)),
                );
            },
            clone!(
                #[weak(rename_to = window)]
                self,
                move |(index, distance): (usize, usize)| {
                    if let Some(known) = window.imp().distances.borrow_mut().get_mut(index) {
                        *known = Some(distance);
                    }
                    window.refresh();
                }
            ),
        );
        self.imp().search.replace(Some(search));
    }

    fn refresh(&self) {
        let (imp, Some(replay)) = (self.imp(), self.imp().replay.get()) else {
            return;
        };
        let index = (imp.slider.value().round() as usize).min(replay.positions.len() - 1);
        let scene = Scene::plain(replay.positions[index], &replay.faces, replay.animation);
        imp.board.show_scene(&Scene {
            is_numbered: replay.is_numbered,
            ..scene
        });

        let distances = imp.distances.borrow().clone();
        let led_away = |&index: &usize| {
            index > 0
                && distances[index - 1]
                    .zip(distances[index])
                    .is_some_and(|(before, after)| after > before)
        };
        let values = distances
            .iter()
            .map(|distance| distance.map(|distance| distance as f64))
            .collect();
        let series = Series::with_levels(values, &[1, 2, 5, 10, 20, 30], |level| level.to_string());
        let marks: Vec<_> = (0..distances.len()).filter(led_away).collect();
        let detours = ngettext(
            "{count} move led away from the goal",
            "{count} moves led away from the goal",
            marks.len(),
        );
        set_description(&*imp.chart, &detours);
        imp.chart.show_series(Series {
            marks,
            cursor: Some(index),
            ..series
        });

        let total = distances.len() - 1;
        let mut status = fill(
            gettext("Move {number} of {total}"),
            &[("number", &index), ("total", &total)],
        );
        if imp.chart.get_visible() {
            status.push('\n');
            status += &match distances[index] {
                Some(distance) if led_away(&index) => ngettext(
                    "A detour: {count} move from the goal",
                    "A detour: {count} moves from the goal",
                    distance,
                ),
                Some(0) => detours,
                Some(distance) => ngettext(
                    "{count} move from the goal",
                    "{count} moves from the goal",
                    distance,
                ),
                None => gettext("Solving…"),
            };
        }
        imp.status.set_label(&status);
        set_description(&*imp.slider, &status);
    }
}
