//! The main window. Input becomes an action, the action changes the state, and `refresh` makes
//! the widgets match.

mod actions;
mod adding;
mod choosing;
mod coaching;
mod dialogs;
mod moves;
mod play;
mod refresh;
mod saving;
mod timers;
mod winning;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::board::BoardView;
use super::chooser::Chooser;
use super::coach::{Coach, Search};
use super::easel::Easel;
use super::face::Face;
use super::library::Library;
use super::notices::{Notices, Topic};
use super::profile::Profile;
use super::result_card::{Outcome, ResultCard};
use super::speech;
use super::stage::Stage;
use crate::board::Board;
use crate::game::record::{PackName, SavedGame};
use crate::game::{Game, Phase, Progress};
use crate::launch::Launch;
use crate::pack::artwork::Artwork;
use crate::pack::{Pack, Problem};
use crate::store::settings::Switch;

/// The game on the board. It holds its own artwork, and so outlives its pack.
struct Session {
    game: Game<Face>,
    artwork: Artwork,
    pack: PackName,
    help: coaching::Help,
    /// Of a game that has been won, until the player dismisses it.
    outcome: Option<Outcome>,
    par_search: Option<Search>,
}

struct State {
    pack: Rc<Pack>,
    /// The ID of the player's choice, while the first pack stands in for it.
    remembered_pack: Option<String>,
    session: Option<Session>,
    /// Starts as soon as the selected pack's artwork is ready.
    pending: Option<Progress>,
    last_deal: Option<Board>,
    /// The time and the moves that stay on show after Stop.
    stopped_at: (Duration, usize),
    /// From an earlier run, until it is resumed or another game starts.
    saved: Option<SavedGame>,
    told_problems: Vec<Problem>,
}

struct Parts {
    profile: Rc<Profile>,
    library: Rc<Library>,
    state: RefCell<State>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub chooser: TemplateChild<Chooser>,
        #[template_child]
        pub notices: TemplateChild<Notices>,
        #[template_child]
        pub result: TemplateChild<ResultCard>,
        #[template_child]
        pub start: TemplateChild<gtk::Button>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub paused: TemplateChild<gtk::Box>,
        #[template_child]
        pub saved_summary: TemplateChild<gtk::Label>,
        #[template_child]
        pub readouts: TemplateChild<gtk::Grid>,
        #[template_child]
        pub time: TemplateChild<gtk::Entry>,
        #[template_child]
        pub moves: TemplateChild<gtk::Entry>,
        #[template_child]
        pub playback: TemplateChild<gtk::Box>,
        #[template_child]
        pub playback_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub playback_toggle: TemplateChild<gtk::Button>,

        pub(super) parts: OnceCell<Parts>,
        pub easel: Rc<Easel>,
        pub coach: Rc<Coach>,
        pub clock: RefCell<Option<glib::SourceId>>,
        pub metronome: RefCell<Option<glib::SourceId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &str = "QuinzeWindow";
        type Type = super::Window;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for Window {}
    impl WidgetImpl for Window {}

    impl WindowImpl for Window {
        fn close_request(&self) -> glib::Propagation {
            self.obj().save_and_stop();
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for Window {}
    impl AdwApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(application: &adw::Application, profile: Rc<Profile>) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();

        speech::name_menu(&window.imp().menu_button);
        let (width, height) = profile.settings().window;
        if width > 0 && height > 0 {
            window.set_default_size(width, height);
        }
        window.set_maximized(profile.is_on(Switch::Maximized));

        let on_changed = clone!(
            #[weak]
            window,
            move || window.follow_library()
        );
        let library = Library::new(profile.places.clone(), on_changed);
        let remembered = profile.settings().pack.clone();
        let built_in = library
            .packs()
            .into_iter()
            .find(|pack| pack.id == remembered);
        let state = RefCell::new(State {
            remembered_pack: Some(remembered).filter(|id| built_in.is_none() && !id.is_empty()),
            pack: built_in.unwrap_or_else(|| library.packs().swap_remove(0)),
            session: None,
            pending: None,
            last_deal: None,
            stopped_at: Default::default(),
            saved: None,
            told_problems: Vec::new(),
        });
        window.imp().parts.get_or_init(|| Parts {
            profile,
            library,
            state,
        });

        window.imp().notices.connect_losing_focus(clone!(
            #[weak]
            window,
            move || window.focus_home()
        ));
        window.set_up_actions();
        window.set_up_play();
        window.set_up_choosing();
        window.set_up_adding();
        window.set_up_saving();
        window.set_up_coaching();
        window.refresh();
        window
    }

    /// Does what a command line asks, in this order: files, pack, size, game.
    pub fn launch(&self, launch: Launch) {
        let window = self.clone();
        glib::spawn_future_local(async move { window.carry_out(launch).await });
    }

    async fn carry_out(&self, launch: Launch) {
        self.add_files(launch.files).await;
        let mut named = None;
        if let Some(wanted) = &launch.pack {
            named = self.library().look_up(wanted).await;
            if named.is_none() {
                return self.refuse(&crate::messages::packs::unknown(wanted));
            }
        } else if launch.start.is_some() {
            self.wait_for_remembered_pack().await;
        }
        if let Some(start) = launch.start {
            return self.start_given(named.unwrap_or_else(|| self.pack()), launch.size, start);
        }
        if let Some(pack) = named {
            self.choose_pack(pack);
        }
        if let Some(size) = launch.size {
            self.choose_size(size);
        }
    }

    fn parts(&self) -> &Parts {
        self.imp()
            .parts
            .get()
            .expect("`new` sets the parts before it connects anything")
    }

    fn profile(&self) -> &Rc<Profile> {
        &self.parts().profile
    }

    fn library(&self) -> &Rc<Library> {
        &self.parts().library
    }

    /// `change` must not touch a widget, whose signals might need the state.
    fn with_state<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.parts().state.borrow_mut())
    }

    fn with_session<T>(&self, change: impl FnOnce(&mut Session) -> T) -> Option<T> {
        self.with_state(|state| state.session.as_mut().map(change))
    }

    fn pack(&self) -> Rc<Pack> {
        self.with_state(|state| state.pack.clone())
    }

    fn phase(&self) -> Option<Phase> {
        self.with_session(|session| session.game.phase())
    }

    fn position(&self) -> Option<Board> {
        self.with_session(|session| *session.game.board())
    }

    fn is_under_way(&self) -> bool {
        matches!(self.phase(), Some(Phase::Running | Phase::Paused))
    }

    fn refuse(&self, reason: &str) {
        self.imp().stage.set_drawer_open(false);
        self.imp().notices.post(Topic::Refused, reason);
    }

    /// A notice is narrow, so it names the file without its folders.
    fn refuse_for(&self, problem: &Problem) {
        self.refuse(&crate::messages::packs::problem(&problem.without_folders()));
    }

    #[cfg(test)]
    pub fn game(&self) -> Option<Game<Face>> {
        self.with_session(|session| session.game.clone())
    }
}
