//! Replays a game, and says what to practise.

mod controls;
mod distances;
mod stages;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;

use crate::app::search::Search;
use crate::app::tiles::TileSet;
use crate::app::timer::Timer;
use crate::app::{App, tasks};
use crate::base::i18n::{fill, gettext};
use crate::board::Board;
use crate::game::Progress;
use crate::game::record::SavedGame;
use crate::game::splits::{Line, copied_game};
use crate::teaching::coach::Judgement;
use crate::ui::board::{BoardView, Scene};
use crate::ui::dialogs::practice::PracticeWindow;
use crate::ui::widgets::chart::Chart;
use crate::ui::widgets::speech::set_description;
use crate::ui::widgets::{keys, present_over};

/// The two columns stand side by side in a window that is this wide.
const WIDE: i32 = 760;

/// Another way through a stage than the player's.
#[derive(Clone)]
struct Track {
    positions: Vec<Board>,
    /// The number of the game's moves before it.
    start: usize,
    caption: String,
}

struct Replay {
    progress: Progress,
    /// After none of the moves, one of them, and so on.
    positions: Vec<Board>,
    tiles: Rc<TileSet>,
    app: Rc<App>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "review.ui")]
    pub struct ReviewWindow {
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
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
        pub stages: TemplateChild<gtk::Grid>,
        #[template_child]
        pub verdict: TemplateChild<gtk::Label>,
        #[template_child]
        pub practise: TemplateChild<gtk::Button>,
        #[template_child]
        pub advice: TemplateChild<gtk::Box>,
        #[template_child]
        pub columns: TemplateChild<gtk::Box>,
        #[template_child]
        pub distance: TemplateChild<gtk::Box>,
        pub judgement: OnceCell<Judgement>,
        pub usual_times: RefCell<BTreeMap<Line, Duration>>,
        /// On the board in place of the game.
        pub(super) other_way: RefCell<Option<Track>>,

        pub(super) replay: OnceCell<Replay>,
        pub player: Timer,
        pub is_playing: Cell<bool>,
        /// One for each position, filled in as the solver finds them.
        pub distances: RefCell<Vec<Option<usize>>>,
        pub searches: RefCell<Vec<Search>>,
        pub is_refresh_due: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ReviewWindow {
        const NAME: &str = "QuinzeReviewWindow";
        type Type = super::ReviewWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("review.practise", None, |window, _, _| window.practise());
            class.install_action("review.try", None, |window, _, _| window.try_from_here());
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
            self.searches.take();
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
            let tiles = app
                .tiles(&game.pack.id, game.progress.deal.size(), game.frame)
                .await;

            if parent.is_visible() {
                present_over(&parent, &Self::new(game.progress, Rc::new(tiles), &app));
            }
        });
    }

    pub fn new(progress: Progress, tiles: Rc<TileSet>, app: &Rc<App>) -> Self {
        let window: Self = glib::Object::new();
        let positions = progress.deal.trail(&progress.moves);
        window.imp().replay.get_or_init(|| Replay {
            progress,
            positions,
            tiles,
            app: app.clone(),
        });
        window.set_up_controls();
        window.ask_coach();
        window.connect_default_width_notify(Self::fit_width);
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

    /// Of the moves that are on the board.
    fn total(&self) -> usize {
        let other = self.imp().other_way.borrow();
        other
            .as_ref()
            .map_or(&self.replay().positions, |other| &other.positions)
            .len()
            - 1
    }

    fn fit_width(&self) {
        let is_wide = self.default_width() >= WIDE;
        for line in [&self.imp().advice, &self.imp().columns] {
            line.set_orientation(if is_wide {
                gtk::Orientation::Horizontal
            } else {
                gtk::Orientation::Vertical
            });
        }
        self.fit_stages(is_wide);
    }

    fn practise(&self) {
        let replay = self.replay();
        if let Some(stage) = self.stage_to_practise() {
            self.set_playing(false);
            present_over(
                self.upcast_ref(),
                &PracticeWindow::drill(&replay.app, stage.drill(&replay.progress)),
            );
        }
    }

    /// While another way is on the board, from where that began.
    fn try_from_here(&self) {
        let (replay, other) = (
            self.replay(),
            self.imp()
                .other_way
                .borrow()
                .as_ref()
                .map(|other| other.start),
        );
        self.set_playing(false);
        let window = PracticeWindow::try_again(
            &replay.app,
            &replay.progress,
            other.unwrap_or(self.index()),
            replay.tiles.clone(),
        );
        present_over(self.upcast_ref(), &window);
    }

    fn refresh(&self) {
        let (imp, replay, index) = (self.imp(), self.replay(), self.index());
        let other = imp.other_way.borrow();
        let position = other
            .as_ref()
            .map_or(&replay.positions, |other| &other.positions)[index];
        imp.board.show_scene(&Scene::plain(
            position,
            &replay.tiles,
            replay.app.play().settings(),
        ));
        imp.as_played
            .set_visible(replay.progress.move_times.is_some());
        imp.as_played.set_sensitive(other.is_none());
        self.action_set_enabled("review.try", other.is_some() || !position.is_solved());
        let count = fill(
            gettext("Move {number} of {total}"),
            &[("number", &index), ("total", &self.total())],
        );
        let distance = self.show_distances(other.is_none().then_some(index));
        let note = other
            .as_ref()
            .map(|other| other.caption.clone())
            .or(distance);
        let status = format!("{count}\n{}", note.unwrap_or_default());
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
