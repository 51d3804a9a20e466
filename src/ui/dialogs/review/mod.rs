//! Replays a finished game, and shows where its moves and its time went.

mod controls;
mod distances;
mod splits;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::app::search::Search;
use crate::app::tiles::TileSet;
use crate::app::timer::Timer;
use crate::app::{App, tasks};
use crate::board::Board;
use crate::game::Progress;
use crate::game::record::SavedGame;
use crate::game::splits::copied_game;
use crate::i18n::{fill, gettext};
use crate::store::settings::Settings;
use crate::ui::board::{BoardView, Scene};
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::keys;
use crate::ui::widgets::present_over;
use crate::ui::widgets::speech::set_description;

struct Replay {
    progress: Progress,
    /// After none of the moves, one of them, and so on.
    positions: Vec<Board>,
    tiles: Rc<TileSet>,
    settings: Settings,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "review.ui")]
    pub struct ReviewWindow {
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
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
        #[template_child]
        pub as_played: TemplateChild<gtk::CheckButton>,
        #[template_child]
        pub splits: TemplateChild<gtk::ListBox>,

        pub(super) replay: OnceCell<Replay>,
        pub player: Timer,
        pub is_playing: Cell<bool>,
        /// One for each position, filled in as the solver finds them.
        pub distances: RefCell<Vec<Option<usize>>>,
        pub search: RefCell<Option<Search>>,
        pub is_refresh_due: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewWindow {
        const NAME: &str = "QuinzeReviewWindow";
        type Type = super::ReviewWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("review.copy", None, |window, _, _| {
                window.copy(&copied_game(&window.replay().progress), &gettext("Copied"))
            });
            class.install_action("review.copy-deal", None, |window, _, _| {
                window.copy(
                    &window.replay().progress.deal.to_string(),
                    &gettext("Deal copied"),
                )
            });
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for ReviewWindow {}

    impl WidgetImpl for ReviewWindow {
        fn unrealize(&self) {
            self.search.take();
            self.player.stop();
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
    /// Once the game's picture has loaded, or with Numbers if its pack has gone.
    pub fn open(parent: &gtk::Window, app: &Rc<App>, game: SavedGame) {
        let (parent, app) = (parent.clone(), app.clone());
        tasks::spawn(async move {
            let tiles = app.tiles_of(&game).await;
            let settings = app.play().settings().clone();
            if parent.is_visible() {
                present_over(
                    &parent,
                    &Self::new(game.progress, Rc::new(tiles), &settings),
                );
            }
        });
    }

    pub fn new(progress: Progress, tiles: Rc<TileSet>, settings: &Settings) -> Self {
        let window: Self = glib::Object::new();
        let positions = progress.deal.trail(&progress.moves);
        window.imp().replay.get_or_init(|| Replay {
            progress,
            positions,
            tiles,
            settings: settings.clone(),
        });
        window.set_up_controls();
        window.list_splits();
        window.measure_distances();
        keys::close_on_escape(&window);
        keys::bind(
            &window,
            keys::COPY,
            gtk::NamedAction::new("review.copy-deal"),
        );
        window.refresh();
        window
    }

    fn replay(&self) -> &Replay {
        self.imp().replay.get().expect("`new` sets the replay")
    }

    /// How many moves have been made in the position on show.
    fn index(&self) -> usize {
        (self.imp().slider.value().round() as usize).min(self.total())
    }

    fn total(&self) -> usize {
        self.replay().positions.len() - 1
    }

    fn refresh(&self) {
        let (imp, replay, index) = (self.imp(), self.replay(), self.index());
        imp.board.show_scene(&Scene::plain(
            replay.positions[index],
            &replay.tiles,
            &replay.settings,
        ));
        let mut status = fill(
            gettext("Move {number} of {total}"),
            &[("number", &index), ("total", &self.total())],
        );
        if let Some(distance) = self.show_distances(index) {
            status = format!("{status}\n{distance}");
        }
        imp.status.set_label(&status);
        set_description(&*imp.slider, &status);
    }

    fn copy(&self, text: &str, news: &str) {
        self.clipboard().set_text(text);
        self.imp()
            .toasts
            .add_toast(adw::Toast::new(&glib::markup_escape_text(news)));
    }
}
