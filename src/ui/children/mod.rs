//! The window For Small Children. It has no menu, no dialog and no word, and takes no drop or paste.

mod confetti;
mod leaving;
mod pictures;
mod stage;

use std::cell::{OnceCell, RefCell, RefMut};
use std::rc::Rc;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;
use gtk::gdk;

use self::stage::Stage;
use super::board::{Arrow, BoardView, Scene};
use super::widgets::goal::GoalView;
use super::widgets::keys::{self, Press};
use super::widgets::speech::{announce, focus_when_shown};
use crate::app::children::{Answer, Playroom};
use crate::app::input::Input;
use crate::app::pictures::{Loaded, Loading};
use crate::app::play::Command;
use crate::app::sound::Sound;
use crate::app::tiles::TileSet;
use crate::app::timer::Timer;
use crate::app::{App, tasks};
use crate::base::i18n::gettext;
use crate::pack::Pack;
use crate::pack::artwork::Artwork;
use crate::store::children::ChildProgress;
use crate::store::settings::Animation;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "children.ui")]
    pub struct ChildrenWindow {
        #[template_child]
        pub back: TemplateChild<gtk::Button>,
        #[template_child]
        pub leave: TemplateChild<gtk::Button>,

        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub pictures: TemplateChild<gtk::GridView>,
        #[template_child]
        pub stage: TemplateChild<Stage>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub goal: TemplateChild<GoalView>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        pub parts: OnceCell<(Rc<App>, RefCell<Playroom>)>,
        pub offered: RefCell<Vec<Rc<Pack>>>,
        pub tiles: RefCell<Option<TileSet>>,
        pub loading: RefCell<Option<Loading>>,
        pub helping: Timer,
        pub holding: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for ChildrenWindow {
        const NAME: &str = "QuinzeChildrenWindow";
        type Type = super::ChildrenWindow;
        type ParentType = adw::ApplicationWindow;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("children.back", None, |window, _, _| window.go_back());
            class.install_action("children.next", None, |window, _, _| window.go_on());
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for ChildrenWindow {}

    impl WidgetImpl for ChildrenWindow {
        fn unrealize(&self) {
            self.loading.take();
            self.helping.stop();
            self.holding.stop();
            self.parent_unrealize();
        }
    }

    impl WindowImpl for ChildrenWindow {
        fn close_request(&self) -> glib::Propagation {
            self.obj().app().send(Command::Quit);
            self.parent_close_request()
        }
    }

    impl ApplicationWindowImpl for ChildrenWindow {}
    impl AdwApplicationWindowImpl for ChildrenWindow {}
}

glib::wrapper! {
    pub struct ChildrenWindow(ObjectSubclass<imp::ChildrenWindow>)
        @extends adw::ApplicationWindow, gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Accessible, gtk::Buildable,
            gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl ChildrenWindow {
    pub fn new(application: &adw::Application, app: &Rc<App>) -> Self {
        let window: Self = glib::Object::builder()
            .property("application", application)
            .build();
        let progress = ChildProgress::load(&app.services.places.children);
        let room = Playroom::new(progress, app.services.dealer());
        window
            .imp()
            .parts
            .get_or_init(|| (app.clone(), RefCell::new(room)));
        let monitor = WidgetExt::display(&window)
            .monitors()
            .item(0)
            .and_downcast::<gdk::Monitor>();
        let (width, height) = monitor.map_or((800, 600), |each| {
            (each.geometry().width(), each.geometry().height())
        });
        window.set_default_size(width, height);
        window.fullscreen();
        window.set_up_pictures(width.min(height));
        window.set_up_leaving();
        window.imp().board.connect_input(clone!(
            #[weak]
            window,
            move |input, at| window.take_input(input, at)
        ));
        keys::listen(&window, Self::handle_key);
        window.connect_map(|window| window.app().find_packs());
        app.observe(&window, |window, play, _| window.follow_packs(play));
        window
    }

    fn parts(&self) -> &(Rc<App>, RefCell<Playroom>) {
        self.imp().parts.get().expect("`new` sets the parts")
    }

    fn app(&self) -> &Rc<App> {
        &self.parts().0
    }

    fn room(&self) -> RefMut<'_, Playroom> {
        self.parts().1.borrow_mut()
    }

    fn choose(&self, pack: Rc<Pack>) {
        let chosen = pack.clone();
        let begin = clone!(
            #[weak(rename_to = window)]
            self,
            move |loaded: Loaded| match loaded {
                Ok(artwork) => window.begin(&chosen, &artwork),
                Err(_) => window.go_back(),
            }
        );
        let loading = self.app().pictures.artwork(&pack, pack.frame.zoom(), begin);
        self.imp().loading.replace(Some(loading));
    }

    fn begin(&self, pack: &Pack, artwork: &Artwork) {
        let (imp, size) = (self.imp(), self.room().begin(pack, Instant::now()));
        let tiles = TileSet::new(artwork, size, pack.frame, Default::default());
        imp.goal.set_image(Some(&tiles.goal));
        imp.tiles.replace(Some(tiles));
        imp.stage.set_shape(size);
        self.show_stage(true);
        self.show_turn();
        focus_when_shown(&*imp.board);
    }

    fn go_back(&self) {
        let imp = self.imp();
        imp.loading.take();
        imp.helping.stop();
        self.room().put_away();
        self.keep_progress();
        self.mark_done();
        self.show_stage(false);
        imp.pictures.child_focus(gtk::DirectionType::TabForward);
    }

    /// Not a `Stack`, whose pages a screen reader calls by their class's name.
    fn show_stage(&self, is_shown: bool) {
        let imp = self.imp();
        imp.stage.set_visible(is_shown);
        imp.back.set_visible(is_shown);
        imp.scroller.set_visible(!is_shown);
    }

    fn go_on(&self) {
        let next = self
            .room()
            .next_picture(&self.imp().offered.borrow())
            .cloned();
        next.into_iter().for_each(|pack| self.choose(pack));
    }

    fn take_input(&self, input: Input, at: Instant) {
        let (imp, answer) = (self.imp(), self.room().take_input(input, at));
        match answer {
            Answer::Nothing => {}
            Answer::GoOn => self.go_on(),
            Answer::Moved => {
                imp.board.follow_next_slide();
                self.show_turn();
                self.app().sound(Sound::Slide);
            }
            Answer::Stuck(cell) => {
                self.show_turn();
                cell.inspect(|&cell| imp.board.shake(cell));
                self.app().sound(Sound::Refused);
            }
            Answer::Won => {
                self.show_turn();
                self.celebrate();
            }
        }
    }

    fn celebrate(&self) {
        if self.app().play().settings().animation != Animation::None {
            self.imp().stage.throw_confetti();
        }
        self.app().sound(Sound::Win);
        self.imp().next.grab_focus();
        announce(self, &gettext("Congratulations!"));
        self.keep_progress();
    }

    fn show_turn(&self) {
        let (imp, room) = (self.imp(), self.room());
        let (Some(turn), Some(tiles)) = (room.turn(), &*imp.tiles.borrow()) else {
            return;
        };
        imp.stage.set_won(turn.is_won());
        imp.board.show_scene(&Scene {
            is_numbered: false,
            arrows: Arrow::None,
            hint: turn.beckoning(),
            ..Scene::plain(*turn.board(), tiles, self.app().play().settings())
        });
        let help = clone!(
            #[weak(rename_to = window)]
            self,
            move || window.help()
        );
        imp.helping.repeat(turn.next_wait(Instant::now()), help);
    }

    fn help(&self) {
        self.room().wait_until(Instant::now());
        self.show_turn();
        let way = self.room().turn().and_then(|turn| turn.beckoning());
        way.inspect(|&way| self.imp().board.beckon(way));
    }

    /// The parent hears of a failure after leaving.
    fn keep_progress(&self) {
        let (app, progress) = (self.app().clone(), self.room().progress().clone());
        let path = app.services.places.children.clone();
        let saving = app.services.store().run(move |_| progress.save(&path));
        tasks::spawn(async move {
            if let Some(Err(error)) = saving.await {
                app.send(Command::Trouble(error));
            }
        });
    }

    /// Every key but those that play is swallowed, since some of GTK's own open windows.
    fn handle_key(&self, event: &gdk::KeyEvent) -> bool {
        let (press, is_playing) = (
            keys::read(event, &None),
            self.room().turn().is_some_and(|turn| !turn.is_won()),
        );
        match press {
            _ if event.keyval() == gdk::Key::Escape => self.hold_to_leave(true),
            Some(Press::Slide(way)) if is_playing => {
                self.take_input(Input::Key(way), Instant::now())
            }
            Some(Press::MoveFocus(way)) if is_playing => self.imp().board.move_focus(way),
            Some(_) => return false,
            None => {
                return !keys::matches(event, keys::PRESS)
                    && !keys::matches(event, "Tab <Shift>Tab");
            }
        }
        true
    }
}
