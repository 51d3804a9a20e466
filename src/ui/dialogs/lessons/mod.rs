//! Learn to Solve: the list of lessons, and a live board to practise on.

mod contents;
mod practice;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use crate::app::course::Course;
use crate::app::input::Input;
use crate::app::play::Command;
use crate::app::sound::Sound;
use crate::app::tiles::TileSet;
use crate::app::timer::Timer;
use crate::app::{App, tasks};
use crate::board::{Frame, Size};
use crate::messages;
use crate::ui::widgets::goal::GoalView;

use crate::teaching::lessons::Lesson;
use crate::ui::board::BoardView;
use crate::ui::widgets::keys::{self, Press};
use crate::ui::widgets::speech::{announce, focus_when_shown};

/// The pack of the lesson with a picture.
const PICTURE: &str = "scenery";

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "lessons.ui")]
    pub struct LessonsWindow {
        #[template_child]
        pub heading: TemplateChild<adw::WindowTitle>,
        #[template_child]
        pub back: TemplateChild<gtk::Button>,
        #[template_child]
        pub contents: TemplateChild<gtk::Box>,
        #[template_child]
        pub welcome: TemplateChild<gtk::Label>,
        #[template_child]
        pub list: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub practice: TemplateChild<gtk::Box>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub task: TemplateChild<gtk::Label>,
        #[template_child]
        pub goal: TemplateChild<GoalView>,
        #[template_child]
        pub news: TemplateChild<gtk::Label>,
        #[template_child]
        pub advice: TemplateChild<gtk::Label>,
        #[template_child]
        pub legend: TemplateChild<gtk::Label>,
        #[template_child]
        pub pause: TemplateChild<gtk::Button>,
        #[template_child]
        pub restart: TemplateChild<gtk::Button>,
        #[template_child]
        pub hint: TemplateChild<gtk::Button>,
        #[template_child]
        pub take_back: TemplateChild<gtk::Button>,
        #[template_child]
        pub onward: TemplateChild<gtk::Button>,
        #[template_child]
        pub drills: TemplateChild<gtk::Button>,

        pub app: OnceCell<Rc<App>>,
        /// `None` while the list is shown.
        pub course: RefCell<Option<Course>>,
        pub tiles: RefCell<Option<TileSet>>,
        pub beat: Timer,
        /// What a screen reader was last told.
        pub spoken: RefCell<String>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for LessonsWindow {
        const NAME: &str = "QuinzeLessonsWindow";
        type Type = super::LessonsWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("lessons.list", None, |window, _, _| window.turn_to(None));
            class.install_action("lessons.onward", None, |window, _, _| window.go_on());
            class.install_action("lessons.restart", None, |window, _, _| {
                window.change(Course::restart)
            });
            class.install_action("lessons.pause", None, |window, _, _| {
                window.change(Course::hold_or_go_on)
            });
            class.install_action("lessons.hint", None, |window, _, _| {
                window.change(Course::ask_for_hint)
            });
            class.install_action("lessons.take-back", None, |window, _, _| {
                window.change(Course::take_back)
            });
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for LessonsWindow {}

    impl WidgetImpl for LessonsWindow {
        fn unrealize(&self) {
            self.beat.stop();
            self.parent_unrealize();
        }
    }

    impl WindowImpl for LessonsWindow {}
    impl AdwWindowImpl for LessonsWindow {}
}

glib::wrapper! {
    pub struct LessonsWindow(ObjectSubclass<imp::LessonsWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl LessonsWindow {
    pub fn new(app: &Rc<App>) -> Self {
        let window: Self = glib::Object::new();
        window.imp().app.get_or_init(|| app.clone());
        window.imp().board.connect_input(clone!(
            #[weak]
            window,
            move |input, _| window.take_input(input)
        ));
        keys::close_on_escape(&window);
        keys::listen(&window, Self::handle_key);
        window.set_up_contents();
        // Progress may be read from the store only after the window has opened.
        app.observe(&window, |window, play, _| window.show_progress(play));
        window.turn_to(None);
        window
    }

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    pub fn open(&self, lesson: Lesson) {
        let finished = self
            .app()
            .play()
            .keeper()
            .remembered()
            .rounds_finished(lesson);
        self.turn_to(Some(Course::new(
            lesson,
            finished,
            self.app().services.dealer(),
        )));
    }

    fn go_on(&self) {
        let next = Self::first_unfinished(&self.app().play());
        match (self.imp().course.take(), next) {
            (Some(course), _) => self.turn_to(course.next()),
            (None, Some(lesson)) => self.open(lesson),
            (None, None) => self.leave_for_a_game(),
        }
    }

    fn turn_to(&self, course: Option<Course>) {
        let (imp, colours) = (self.imp(), self.app().play().settings().colours);
        let size = course
            .as_ref()
            .map(|course| course.exercise().board().size());
        imp.tiles
            .replace(size.map(|size| TileSet::numbered(size, colours)));
        if let Some(size) = size.filter(|_| course.as_ref().is_some_and(is_with_picture)) {
            tasks::spawn(self.clone().load_picture(size));
        }
        imp.course.replace(course);
        let is_practising = size.is_some();
        imp.contents.set_visible(!is_practising);
        imp.drills.set_visible(!is_practising);
        let of_practice: [&gtk::Widget; 3] = [
            imp.practice.upcast_ref(),
            imp.back.upcast_ref(),
            imp.restart.upcast_ref(),
        ];
        for widget in of_practice {
            widget.set_visible(is_practising);
        }
        if is_practising {
            self.change(|_| {});
        } else {
            imp.beat.stop();
            self.show_contents();
        }
        if imp.onward.is_sensitive() {
            focus_when_shown(&*imp.onward);
        } else {
            focus_when_shown(&*imp.board);
        }
    }

    /// Numbers stand in until it has loaded.
    async fn load_picture(self, size: Size) {
        let tiles = self.app().tiles(PICTURE, size, Frame::default()).await;
        if self.is_realized()
            && self
                .imp()
                .course
                .borrow()
                .as_ref()
                .is_some_and(is_with_picture)
        {
            self.imp().tiles.replace(Some(tiles));
            self.change(|_| {});
        }
    }

    fn change(&self, change: impl FnOnce(&mut Course)) {
        let imp = self.imp();
        imp.course.borrow_mut().as_mut().map(change);
        let Some(course) = &*imp.course.borrow() else {
            return;
        };
        self.app().send(Command::Practised(
            course.exercise().lesson(),
            course.rounds_finished(),
        ));
        self.show_practice(course);
        imp.beat.repeat(
            course.beat(),
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.change(Course::play_next_beat)
            ),
        );
    }

    fn take_input(&self, input: Input) {
        let (imp, mut sound) = (self.imp(), None);
        self.change(|course| {
            sound = course.take_input(input);
            if sound == Some(Sound::Slide) {
                imp.board.follow_next_slide();
            }
        });
        match sound {
            Some(Sound::Refused) => {
                input.cell().inspect(|&cell| imp.board.shake(cell));
                announce(self, &messages::play::refused_move());
            }
            Some(Sound::Win) => _ = imp.onward.grab_focus(),
            _ => {}
        }
        sound.inspect(|&sound| self.app().sound(sound));
    }

    fn handle_key(&self, event: &gtk::gdk::KeyEvent) -> bool {
        let settings = self.app().play().settings().clone();
        match keys::read(event, &settings.move_keys) {
            _ if self.imp().course.borrow().is_none() => return false,
            _ if keys::matches(event, keys::HINT) => self.change(Course::ask_for_hint),
            Some(Press::Slide(key)) => self.take_input(Input::Key(key).steered(&settings)),
            Some(Press::MoveFocus(direction)) => self.imp().board.move_focus(direction),
            None => return false,
        }
        true
    }
}

fn is_with_picture(course: &Course) -> bool {
    course.exercise().lesson() == Lesson::Picture
}
