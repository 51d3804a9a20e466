//! A board of its own for a drill, or for Try From Here.

mod drilling;
mod trying;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use self::drilling::Drilling;

use crate::app::App;
use crate::app::input::Input;
use crate::app::round::{Figures, Original, Round};
use crate::app::sound::Sound;
use crate::app::tiles::TileSet;
use crate::app::timer::Timer;
use crate::messages::{self, play};
use crate::ui::board::{BoardView, Scene};
use crate::ui::widgets::event_time::instant_of_key;
use crate::ui::widgets::goal::GoalView;
use crate::ui::widgets::keys::{self, Press};
use crate::ui::widgets::speech::{announce, focus_when_shown, sentences, set_description};

enum Purpose {
    Drill(Drilling),
    Try(Vec<Original>),
}

struct State {
    round: Round,
    tiles: Rc<TileSet>,
    purpose: Purpose,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "practice.ui")]
    pub struct PracticeWindow {
        #[template_child]
        pub choices: TemplateChild<gtk::Box>,
        #[template_child]
        pub skills: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub sizes: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub board: TemplateChild<BoardView>,
        #[template_child]
        pub goal: TemplateChild<GoalView>,
        #[template_child]
        pub task: TemplateChild<gtk::Label>,
        #[template_child]
        pub figures: TemplateChild<gtk::Grid>,
        #[template_child]
        pub average: TemplateChild<gtk::Label>,
        #[template_child]
        pub next: TemplateChild<gtk::Button>,
        pub app: OnceCell<Rc<App>>,
        pub(super) state: RefCell<Option<State>>,
        pub beat: Timer,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for PracticeWindow {
        const NAME: &str = "QuinzePracticeWindow";
        type Type = super::PracticeWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("practice.retry", None, |window, _, _| {
                window.change(|state| state.round.retry());
                window.imp().board.grab_focus();
            });
            class.install_action("practice.next", None, |window, _, _| window.deal());
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for PracticeWindow {}

    impl WidgetImpl for PracticeWindow {
        fn unrealize(&self) {
            self.state.take();
            self.beat.stop();
            self.parent_unrealize();
        }
    }

    impl WindowImpl for PracticeWindow {}
    impl AdwWindowImpl for PracticeWindow {}
}

glib::wrapper! {
    pub struct PracticeWindow(ObjectSubclass<imp::PracticeWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl PracticeWindow {
    fn new(app: &Rc<App>, title: &str) -> Self {
        let window: Self = glib::Object::builder().property("title", title).build();
        window.imp().app.get_or_init(|| app.clone());
        window.imp().board.connect_input(clone!(
            #[weak]
            window,
            move |input, at| window.take_input(input, at)
        ));
        keys::close_on_escape(&window);
        keys::listen(&window, Self::handle_key);
        focus_when_shown(&*window.imp().board);
        window
    }

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    fn slides_rows(&self) -> bool {
        self.app().play().slides_rows()
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let imp = self.imp();
        imp.state.borrow_mut().as_mut().map(change);
        let Some(State {
            round,
            tiles,
            purpose,
        }) = &*imp.state.borrow()
        else {
            return;
        };
        let scene = Scene::plain(*round.board(), tiles, self.app().play().settings());
        imp.board.show_scene(&Scene {
            slides_rows: self.slides_rows(),
            ..scene
        });
        match purpose {
            Purpose::Drill(drilling) => self.show_drill(drilling, round),
            Purpose::Try(originals) => self.show_try(originals, round),
        }
        // A screen reader says it when the focus enters the board.
        set_description(&*imp.board, &imp.task.text());
        imp.beat.repeat(
            round.beat(),
            clone!(
                #[weak(rename_to = window)]
                self,
                move || window.play_next_beat()
            ),
        );
    }

    fn play_next_beat(&self) {
        self.change(|state| state.round.play_next_beat(Instant::now()));
    }

    fn take_input(&self, input: Input, at: Instant) {
        let (imp, mut sound) = (self.imp(), None);
        self.change(|state| {
            sound = state.round.take_input(input, self.slides_rows(), at);
            match (sound, &state.purpose) {
                (Some(Sound::Slide), _) => imp.board.follow_next_slide(),
                (Some(Sound::Win), Purpose::Drill(drilling)) => {
                    self.keep_result(drilling, &state.round)
                }
                _ => {}
            }
        });
        match sound {
            Some(Sound::Refused) => {
                input.cell().inspect(|&cell| imp.board.shake(cell));
                announce(self, &messages::play::refused_move());
            }
            Some(Sound::Win) => {
                imp.next.grab_focus();
                let own = imp
                    .state
                    .borrow()
                    .as_ref()
                    .and_then(|state| *state.round.reached().last()?);
                announce(
                    self,
                    &sentences([
                        imp.task.text().into(),
                        figures(own),
                        imp.average.text().into(),
                    ]),
                );
            }
            _ => {}
        }
        sound.inspect(|&sound| self.app().sound(sound));
    }

    fn handle_key(&self, event: &gtk::gdk::KeyEvent) -> bool {
        let settings = self.app().play().settings().clone();
        match keys::read(event, &settings.move_keys) {
            Some(Press::Slide(key)) => {
                self.take_input(Input::Key(key).steered(&settings), instant_of_key(event))
            }
            Some(Press::MoveFocus(direction)) => self.imp().board.move_focus(direction),
            None if keys::matches(event, "space") && self.imp().next.is_visible() => self.deal(),
            None => return false,
        }
        true
    }

    /// Writes into the table, whose labels are made as they are needed.
    fn set_figure(&self, column: i32, row: i32, text: &str) {
        let grid = &self.imp().figures;
        let label = grid
            .child_at(column, row)
            .and_downcast()
            .unwrap_or_else(|| {
                let label = gtk::Label::builder()
                    .wrap(true)
                    .wrap_mode(pango::WrapMode::WordChar)
                    .justify(gtk::Justification::Center)
                    .build();
                if row == 0 {
                    label.set_css_classes(&["caption-heading", "dim-label"]);
                }
                grid.attach(&label, column, row, 1, 1);
                label
            });
        label.set_label(text);
    }
}

fn figures(figures: Option<Figures>) -> String {
    let Some(Figures { moves, time }) = figures else {
        return "–".to_owned();
    };
    time.map_or(play::moves(moves), |time| {
        format!("{} · {}", play::moves(moves), play::exact_time(time))
    })
}
