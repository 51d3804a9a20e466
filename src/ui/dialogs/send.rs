//! Sending a puzzle: how hard, a message, and where to save it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::file_dialog::{self, Wanted};
use crate::app::pictures::{Loaded, Loading};
use crate::app::play::{Command, Topic};
use crate::app::tiles::TileSet;
use crate::app::{App, tasks};
use crate::base::files;
use crate::base::i18n::{fill, gettext};
use crate::board::Size;
use crate::board::deal::Shuffle;
use crate::game::{Challenge, Help, Progress};
use crate::messages::{self, games, play};
use crate::pack::artwork::Artwork;
use crate::pack::numbers::Colours;
use crate::pack::{Origin, Pack, sandbox, slice};
use crate::page;
use crate::ui::widgets::goal::{GoalView, MissingTile};
use crate::ui::widgets::speech::{announce, focus_when_shown, name_choice};
use crate::ui::widgets::{keys, let_shrink};

const LEVELS: [(Size, Shuffle); 5] = [
    (Size::of(3, 3), Shuffle::Light),
    page::USUAL,
    (Size::of(3, 3), Shuffle::Full),
    (Size::of(4, 4), Shuffle::Full),
    (Size::of(5, 5), Shuffle::Full),
];

struct Subject {
    app: Rc<App>,
    pack: Rc<Pack>,
    /// In the order of the list.
    challenges: Vec<Challenge>,
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "send.ui")]
    pub struct SendWindow {
        #[template_child]
        pub frame: TemplateChild<gtk::AspectFrame>,
        #[template_child]
        pub preview: TemplateChild<GoalView>,
        #[template_child]
        pub status: TemplateChild<gtk::Label>,
        #[template_child]
        pub levels: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub message: TemplateChild<gtk::Entry>,
        #[template_child]
        pub copy: TemplateChild<gtk::Button>,
        pub(super) subject: OnceCell<Subject>,
        pub artwork: OnceCell<Artwork>,
        pub loading: RefCell<Option<Loading>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for SendWindow {
        const NAME: &str = "QuinzeSendWindow";
        type Type = super::SendWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("send.save", None, |window, _, _| window.ask_where());
            class.install_action("send.copy", None, |window, _, _| window.copy_line());
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for SendWindow {}
    impl WidgetImpl for SendWindow {}
    impl WindowImpl for SendWindow {}
    impl AdwWindowImpl for SendWindow {}
}

glib::wrapper! {
    pub struct SendWindow(ObjectSubclass<imp::SendWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl SendWindow {
    pub fn of_pack(app: &Rc<App>, pack: &Rc<Pack>) -> Self {
        let window = Self::new(app, pack.clone(), None);
        let show = clone!(
            #[weak]
            window,
            move |loaded: Loaded| match loaded {
                Ok(artwork) => window.take_artwork(artwork),
                Err(problem) =>
                    window.show_trouble(&messages::packs::problem(&problem.without_folders())),
            }
        );
        let loading = app.pictures.artwork(pack, pack.frame.zoom(), show);
        window.imp().loading.replace(Some(loading));
        window
    }

    pub fn after_win(app: &Rc<App>, pack: Pack, artwork: Artwork, won: &Progress) -> Self {
        let challenge = Challenge {
            deal: won.deal,
            time_to_beat: (won.help != Help::Watched).then_some(won.time),
            message: String::new(),
        };
        let window = Self::new(app, Rc::new(pack), Some(challenge));
        window.take_artwork(artwork);
        window
    }

    fn new(app: &Rc<App>, pack: Rc<Pack>, won: Option<Challenge>) -> Self {
        let window: Self = glib::Object::new();
        let (imp, mut dealer) = (window.imp(), app.services.dealer());
        let usual = LEVELS
            .iter()
            .position(|&level| level == page::USUAL)
            .filter(|_| won.is_none());
        let own = won.map(|challenge| {
            let name = challenge.time_to_beat.map_or_else(
                || gettext("This game"),
                |time| {
                    fill(
                        gettext("This game: {time} to beat"),
                        &[("time", &play::exact_time(time))],
                    )
                },
            );
            (name, challenge)
        });
        let dealt = LEVELS.map(|(size, shuffle)| {
            let challenge = Challenge {
                deal: dealer.deal(size, pack.missing(size, false), shuffle),
                time_to_beat: None,
                message: String::new(),
            };
            (
                format!("{} · {}", play::size(size), games::shuffle(shuffle)),
                challenge,
            )
        });
        let (names, challenges): (Vec<_>, _) = own.into_iter().chain(dealt).unzip();
        imp.levels
            .set_model(Some(&gtk::StringList::from_iter(names)));
        imp.levels.set_selected(usual.unwrap_or(0) as u32);
        imp.levels.connect_selected_notify(clone!(
            #[weak]
            window,
            move |_| window.show_preview()
        ));
        name_choice(&imp.levels);
        let_shrink(&imp.levels);
        imp.message.set_max_length(page::LONGEST_MESSAGE as i32);
        imp.message
            .connect_activate(|field| _ = field.activate_action("send.save", None));
        imp.copy.set_visible(pack.origin == Origin::BuiltIn);
        imp.subject.get_or_init(|| Subject {
            app: app.clone(),
            pack,
            challenges,
        });
        window.action_set_enabled("send.save", false);
        keys::close_on_escape(&window);
        focus_when_shown(&*imp.message);
        window
    }

    fn subject(&self) -> &Subject {
        self.imp().subject.get().expect("`new` sets the subject")
    }

    fn challenge(&self) -> Challenge {
        let (imp, challenges) = (self.imp(), &self.subject().challenges);
        Challenge {
            message: imp.message.text().into(),
            ..challenges
                .get(imp.levels.selected() as usize)
                .unwrap_or(&challenges[0])
                .clone()
        }
    }

    fn take_artwork(&self, artwork: Artwork) {
        self.imp().artwork.get_or_init(|| artwork);
        self.action_set_enabled("send.save", true);
        self.show_preview();
    }

    fn show_preview(&self) {
        let (imp, deal) = (self.imp(), self.challenge().deal);
        let (size, home) = (deal.size(), deal.missing());
        imp.frame
            .set_ratio(size.columns() as f32 / size.rows() as f32);
        if let Some(artwork) = imp.artwork.get() {
            let tiles = TileSet::new(artwork, size, self.subject().pack.frame, Colours::Plain);
            imp.preview.set_image(Some(&tiles.goal));
            imp.preview.set_missing(Some(MissingTile {
                size,
                home,
                number: tiles.numbers[home.index()],
            }));
        }
    }

    fn show_trouble(&self, trouble: &str) {
        self.imp().status.set_label(trouble);
        self.imp().status.add_css_class("error");
        announce(self, trouble);
    }

    fn finish(&self, news: String) {
        self.close();
        self.subject().app.send(Command::Tell(Topic::Done, news));
    }

    fn copy_line(&self) {
        let pack = &self.subject().pack;
        self.clipboard().set_text(&page::words::chat_line(
            &pack.id,
            &pack.name,
            &self.challenge(),
        ));
        self.finish(gettext("Copied. Paste it into a chat."));
    }

    fn ask_where(&self) {
        let name = slice::file_stem(&self.subject().pack.name) + ".html";
        let save = clone!(
            #[weak(rename_to = window)]
            self,
            move |mut files: Vec<gio::File>| {
                files
                    .pop()
                    .into_iter()
                    .for_each(|file| tasks::spawn(window.clone().save(file)));
            }
        );
        file_dialog::ask(self.upcast_ref(), Wanted::Page(name), save);
    }

    pub(in crate::ui) async fn save(self, file: gio::File) {
        let (pack, challenge) = (Pack::clone(&self.subject().pack), self.challenge());
        let Some(artwork) = self.imp().artwork.get().cloned() else {
            return;
        };
        let write = move || {
            let page =
                page::write(&pack, &artwork, &challenge).map_err(|error| error.to_string())?;
            let flags = gio::FileCreateFlags::NONE;
            let written = with_ending(file).replace_contents(
                page.as_bytes(),
                None,
                false,
                flags,
                gio::Cancellable::NONE,
            );
            written.map_err(|error| error.message().to_owned())
        };
        match gio::spawn_blocking(write)
            .await
            .unwrap_or(Err(String::new()))
        {
            Ok(_) => self.finish(gettext("Saved. Send the file by mail or in a chat.")),
            Err(cause) => self.show_trouble(&fill(
                gettext("The puzzle could not be saved: {cause}"),
                &[("cause", &cause)],
            )),
        }
    }
}

/// Neither a browser nor Quinze takes a file for a page without it. A sandbox may write only to the
/// very name that was chosen.
fn with_ending(file: gio::File) -> gio::File {
    let bare = file
        .path()
        .filter(|path| !page::is_page(path) && !sandbox::is_active());
    let free = bare
        .map(|path| files::suffixed(&path, ".html"))
        .filter(|path| !path.exists());
    free.map_or(file, gio::File::for_path)
}
