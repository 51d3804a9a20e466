//! The guided game's one lasting dialog, which shows each step of the conversation.

mod answers;

use std::cell::{OnceCell, RefCell};
use std::mem::discriminant;
use std::rc::Rc;
use std::time::Instant;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use crate::app::App;
use crate::app::input::Input;
use crate::app::play::{Command, Topic};
use crate::app::sound::Sound;
use crate::app::tiles::{Image, TileSet};
use crate::base::i18n::gettext;
use crate::board::{Board, Frame, Size};
use crate::game::Game;
use crate::game::guided::{Answer, Conversation, SizeError};
use crate::game::record::{PackName, SavedGame};
use crate::messages;
use crate::pack::NUMBERS_ID;
use crate::store::settings::{Settings, Switch};
use crate::ui::board::tile::Tile;
use crate::ui::board::{Arrow, BoardView, Scene};
use crate::ui::widgets::keys::{self, Press};
use crate::ui::widgets::set_line;
use crate::ui::widgets::speech::{announce, set_description, set_name};

/// The board takes whatever room the words leave, down to this. The window must not grow once it has
/// been placed, or it could reach past the bottom of the screen.
const LEAST_BOARD: i32 = 199;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "guided.ui")]
    pub struct GuidedWindow {
        #[template_child]
        pub column: TemplateChild<gtk::Box>,
        #[template_child]
        pub heading: TemplateChild<gtk::Label>,
        #[template_child]
        pub body: TemplateChild<gtk::Label>,
        /// The field for the size, or the board.
        #[template_child]
        pub subject: TemplateChild<adw::Bin>,
        #[template_child]
        pub count: TemplateChild<gtk::Label>,
        #[template_child]
        pub trail: TemplateChild<gtk::Label>,
        #[template_child]
        pub answers: TemplateChild<gtk::Grid>,
        #[template_child]
        pub trouble: TemplateChild<gtk::Label>,
        #[template_child]
        pub lessons: TemplateChild<gtk::Button>,
        pub context: OnceCell<(Rc<App>, Settings)>,
        pub tiles: OnceCell<TileSet>,
        pub step: RefCell<Conversation<Rc<Image>>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GuidedWindow {
        const NAME: &str = "QuinzeGuidedWindow";
        type Type = super::GuidedWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_accessible_role(gtk::AccessibleRole::Dialog);
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for GuidedWindow {}
    impl WidgetImpl for GuidedWindow {}

    impl WindowImpl for GuidedWindow {
        /// Closing a question is an answer; only the last message really closes.
        fn close_request(&self) -> glib::Propagation {
            if !self.step.borrow().is_over() {
                self.obj().answer(Answer::Quit);
                return glib::Propagation::Stop;
            }
            self.parent_close_request()
        }
    }

    impl AdwWindowImpl for GuidedWindow {}
}

glib::wrapper! {
    pub struct GuidedWindow(ObjectSubclass<imp::GuidedWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl GuidedWindow {
    /// Its link to the lessons needs an action `win.learn`.
    pub fn new(app: &Rc<App>) -> Self {
        let (window, settings): (Self, _) = (glib::Object::new(), app.play().settings().clone());
        window.imp().context.get_or_init(|| (app.clone(), settings));
        keys::close_on_escape(&window);
        keys::listen(&window, |window, event| {
            match keys::read(event, &window.settings().move_keys).zip(window.position()) {
                Some((Press::Slide(direction), _)) => window.answer(Answer::Move(direction)),
                Some((Press::MoveFocus(direction), _)) => window.board().move_focus(direction),
                None => return false,
            }
            true
        });
        window.show_step(true);
        window
    }

    pub fn outcome(&self) -> Result<(), SizeError> {
        match &*self.imp().step.borrow() {
            Conversation::Failed(mistake) => Err(mistake.clone()),
            _ => Ok(()),
        }
    }

    pub fn show_trouble(&self, message: &str) {
        set_line(&self.imp().trouble, Some(message.to_owned()));
    }

    /// For when there is no main window to tell of it.
    pub fn show_store_troubles(&self) {
        self.context().0.observe(self, |window, play, _| {
            let is_trouble = |topic| matches!(topic, Topic::Storage | Topic::Unstored);
            let troubles = play
                .notices()
                .iter()
                .filter(|notice| is_trouble(notice.topic));
            let text = troubles
                .map(|notice| notice.text.clone())
                .reduce(|one, other| one + "\n\n" + &other);
            set_line(&window.imp().trouble, text);
        });
    }

    fn context(&self) -> &(Rc<App>, Settings) {
        self.imp().context.get().expect("`new` sets the context")
    }

    fn settings(&self) -> &Settings {
        &self.context().1
    }

    /// The size is chosen only once.
    fn tiles(&self, size: Size) -> &TileSet {
        self.imp()
            .tiles
            .get_or_init(|| TileSet::numbered(size, self.settings().colours))
    }

    fn play(&self, sound: Sound) {
        if self.settings().is_on(Switch::Sound) {
            self.context().0.services.sounds.play(sound);
        }
    }

    /// While a move is being asked for.
    fn position(&self) -> Option<Board> {
        match &*self.imp().step.borrow() {
            Conversation::AskMove { game, .. } => Some(*game.board()),
            _ => None,
        }
    }

    fn answer(&self, answer: Answer) {
        let (imp, before) = (self.imp(), self.position());
        let image = |size, home| self.tiles(size).image(home);
        let (earlier, is_move) = (imp.step.take(), matches!(answer, Answer::Move(_)));
        let question = discriminant(&earlier);
        let step = earlier.answer(
            answer,
            &mut self.context().0.services.dealer(),
            image,
            Instant::now(),
        );
        let is_new_question = discriminant(&step) != question;
        match &step {
            Conversation::Won(game) if is_new_question => self.celebrate(game),
            Conversation::AskMove { game, .. } if is_move => {
                if before == Some(*game.board()) {
                    self.refuse_move();
                } else {
                    self.play(Sound::Slide);
                }
            }
            _ => {}
        }
        imp.step.replace(step);
        self.show_step(is_new_question);
    }

    fn celebrate(&self, game: &Game<Rc<Image>>) {
        self.play(Sound::Win);
        let pack = PackName {
            id: NUMBERS_ID.to_owned(),
            name: gettext("Numbers"),
        };
        let game = SavedGame {
            pack,
            frame: Frame::default(),
            progress: game.progress(Instant::now()),
        };
        self.context().0.send(Command::WonElsewhere(game));
    }

    fn show_step(&self, is_new_question: bool) {
        let (imp, step) = (self.imp(), self.imp().step.borrow().clone());
        let (heading, body) = messages::guided::step(&step);
        imp.heading.set_label(&heading);
        imp.body.set_label(&body);
        let (count, trail) = messages::guided::moves_so_far(&step).unzip();
        set_line(&imp.count, count);
        set_line(&imp.trail, trail);
        match &step {
            Conversation::AskMove { game, .. } | Conversation::Won(game) => self.show_board(game),
            Conversation::AskSize { mistake, .. } => {
                imp.subject
                    .set_child(Some(&self.size_field(mistake.is_some())));
            }
            _ => imp.subject.set_child(gtk::Widget::NONE),
        }
        imp.subject.set_visible(imp.subject.child().is_some());
        let has_board = imp
            .subject
            .child()
            .is_some_and(|child| child.is::<BoardView>());
        imp.column.set_valign(if has_board {
            gtk::Align::Fill
        } else {
            gtk::Align::Center
        });
        imp.lessons
            .set_visible(matches!(step, Conversation::AskSize { .. }));
        if is_new_question {
            self.lay_out_answers(&step);
        }
        let position = self.position();
        if let Some(position) = &position {
            self.offer_moves(position);
        }

        self.place_focus(is_new_question, &messages::guided::spoken(&step));
        if let Some(position) = &position {
            self.withdraw_moves(position);
        }
    }

    /// A screen reader says the description of what has the focus.
    fn place_focus(&self, is_new_question: bool, spoken: &str) {
        let field = self
            .imp()
            .subject
            .child()
            .filter(ObjectExt::is::<gtk::Entry>);
        let stays = |focus: &gtk::Widget| !is_new_question && !self.is_withdrawn(focus);
        let focus = field
            .or(GtkWindowExt::focus(self).filter(stays))
            .or_else(|| self.first_answer());
        match focus {
            Some(tile) if tile.is::<Tile>() => announce(&tile, spoken),
            Some(focus) => {
                set_description(&focus, spoken);
                // Until then, presenting the window finds the field.
                if self.is_visible() {
                    focus.grab_focus();
                }
            }
            None => {}
        }
    }

    fn size_field(&self, was_wrong: bool) -> gtk::Entry {
        let field = gtk::Entry::builder()
            .xalign(0.5)
            .input_purpose(gtk::InputPurpose::Digits)
            .build();
        set_name(&field, &gettext("Size"));
        if was_wrong {
            field.add_css_class("error");
        }
        field.connect_activate(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.answer_size()
        ));
        field
    }

    fn answer_size(&self) {
        if let Some(field) = self.imp().subject.child().and_downcast::<gtk::Entry>() {
            self.answer(Answer::Size(field.text().into()));
        }
    }

    /// Made when it is first needed, and kept from move to move.
    fn board(&self) -> BoardView {
        if let Some(board) = self.imp().subject.child().and_downcast() {
            return board;
        }
        let board: BoardView = glib::Object::builder()
            .property("natural-side", LEAST_BOARD)
            .property("vexpand", true)
            .build();
        board.connect_input(clone!(
            #[weak(rename_to = window)]
            self,
            move |input, _| window.handle_input(input)
        ));
        self.imp().subject.set_child(Some(&board));
        board
    }

    fn handle_input(&self, input: Input) {
        let Some(position) = self
            .position()
            .filter(|position| input.is_deliberate(position))
        else {
            return;
        };
        match (
            input
                .slide(&position, false)
                .filter(|slide| slide.tiles == 1),
            input.cell(),
        ) {
            (Some(slide), _) => self.answer(Answer::Move(slide.direction)),
            (None, cell) => {
                cell.inspect(|&cell| self.board().shake(cell));
                self.refuse_move();
            }
        }
    }

    fn refuse_move(&self) {
        self.play(Sound::Refused);
        announce(self, &messages::play::refused_move());
    }

    fn show_board(&self, game: &Game<Rc<Image>>) {
        let plain = Scene::plain(
            *game.board(),
            self.tiles(game.board().size()),
            self.settings(),
        );
        self.board().show_scene(&Scene {
            images: game.images(),
            arrows: Arrow::Bold,
            ..plain
        });
    }
}
