//! The main window. It sends the player's input to the [`App`], and draws the state that results.

pub(super) mod actions;
mod clipboard;
mod closing;
mod cues;
mod dialogs;
mod dropping;
mod folder;
mod hovering;
mod input;
mod layout;
mod refresh;
mod shortcuts;

use std::cell::OnceCell;
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use self::layout::GameLayout;
use super::board::BoardView;
use super::sidebar::chooser::Chooser;
use super::sidebar::path_card::PathCard;
use super::sidebar::preview::Preview;
use super::sidebar::result_card::ResultCard;
use super::sidebar::teacher_card::TeacherCard;
use super::widgets::card_column::CardColumn;
use super::widgets::notices::NoticeCards;
use super::widgets::{build_menu_when_opened, time_frames};
use crate::app::{App, tasks};

use crate::app::launch::Launch;
use crate::app::timer::Timer;
use crate::store::settings::Switch;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        pub menu_button: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub primary_menu: TemplateChild<gio::MenuModel>,
        #[template_child]
        pub subtitle: TemplateChild<gtk::Label>,
        #[template_child]
        pub layout: TemplateChild<GameLayout>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub chooser: TemplateChild<Chooser>,
        #[template_child]
        pub preview: TemplateChild<Preview>,
        #[template_child]
        pub cards: TemplateChild<CardColumn>,
        #[template_child]
        pub result: TemplateChild<ResultCard>,
        #[template_child]
        pub teacher: TemplateChild<TeacherCard>,
        #[template_child]
        pub speed_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub path: TemplateChild<PathCard>,
        #[template_child]
        pub header: TemplateChild<gtk::HeaderBar>,
        #[template_child]
        pub choose: TemplateChild<gtk::ToggleButton>,
        #[template_child]
        pub undo: TemplateChild<gtk::Button>,
        #[template_child]
        pub redo: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint: TemplateChild<gtk::Button>,
        #[template_child]
        pub restart: TemplateChild<gtk::Button>,

        #[template_child]
        pub start: TemplateChild<gtk::Button>,
        #[template_child]
        pub resume: TemplateChild<gtk::Button>,
        #[template_child]
        pub help: TemplateChild<gtk::Box>,
        #[template_child]
        pub teach: TemplateChild<gtk::ToggleButton>,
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

        pub app: OnceCell<Rc<App>>,
        pub notices: NoticeCards,
        pub leaving: Timer,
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
            self.obj().ask_to_close();
            glib::Propagation::Stop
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
    pub fn new(application: &adw::Application, app: &Rc<App>) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();
        let (imp, settings) = (window.imp(), app.play().settings().clone());
        imp.app.get_or_init(|| app.clone());
        if let (width @ 1.., height @ 1..) = settings.window {
            window.set_default_size(width, height);
        }
        window.set_maximized(settings.is_on(Switch::Maximized));
        build_menu_when_opened(&imp.menu_button, imp.primary_menu.get());
        imp.chooser.set_app(app);
        imp.preview.set_app(app);
        time_frames(&window);
        window.set_up_actions();
        window.set_up_input();
        window.accept_drops_on(&window);
        window.connect_map(|window| window.app().find_packs());
        let folding = app.clone();
        imp.layout.connect_folded_notify(move |_| folding.redraw());
        app.observe(&window, Self::draw);
        window
    }

    pub fn launch(&self, launch: Launch) {
        let window = self.clone();
        let ask = async move |names| window.ask_to_update(names).await;
        self.finish_before_quitting(self.app().clone().launch(launch, ask));
    }

    pub fn app(&self) -> &Rc<App> {
        self.imp()
            .app
            .get()
            .expect("`new` sets the app before it connects anything")
    }

    /// Closing the window must not cut a copy short.
    fn finish_before_quitting(&self, work: impl Future<Output = ()> + 'static) {
        let hold = self.application().map(|application| application.hold());
        tasks::spawn(async move {
            work.await;
            drop(hold);
        });
    }
}
