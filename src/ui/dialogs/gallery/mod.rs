//! The gallery: large thumbnails, with an album for each folder.

mod cell;
mod editing;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use crate::app::App;
use crate::app::albums::{Albums, Entry, Place};
use crate::app::play::{Command, Play, Topic};
use crate::app::stopwatch::Stopwatch;
use crate::base::i18n::gettext;
use crate::game::statistics::Standings;
use crate::pack::Pack;
use crate::ui::widgets::card_column::CardColumn;
use crate::ui::widgets::notices::NoticeCards;
use crate::ui::widgets::speech::{focus_when_shown, name_menu};
use crate::ui::widgets::{after_next_frame, changed_run, keys, pack_list};

type Packs = Rc<[Rc<Pack>]>;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "gallery.ui")]
    pub struct GalleryWindow {
        #[template_child]
        pub back: TemplateChild<gtk::Button>,
        #[template_child]
        pub add: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub search: TemplateChild<gtk::SearchEntry>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub grid: TemplateChild<gtk::GridView>,
        #[template_child]
        pub nothing: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub cards: TemplateChild<CardColumn>,
        #[template_child]
        pub puzzle_menu: TemplateChild<gio::MenuModel>,

        pub app: OnceCell<Rc<App>>,
        pub store: OnceCell<gio::ListStore>,
        pub place: RefCell<Place>,
        pub standings: RefCell<Standings>,
        /// The history's revision that those are for.
        pub revision: Cell<Option<u64>>,
        /// The listed and the hidden packs that the entries were made from.
        pub(super) packs: RefCell<[Packs; 2]>,
        /// As in the store.
        pub entries: RefCell<Vec<Entry>>,
        /// What the menu was last opened for.
        pub edited: RefCell<Option<editing::Edited>>,
        pub notices: NoticeCards,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for GalleryWindow {
        const NAME: &str = "QuinzeGalleryWindow";
        type Type = super::GalleryWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.install_action("gallery.back", None, |window, _, _| {
                window.go_to(Place::Top)
            });
            class.install_action("gallery.search", None, |window, _, _| {
                window.imp().search.grab_focus();
            });
            class.install_action("gallery.surprise", None, |window, _, _| window.surprise());
            class.install_action("gallery.menu", None, |window, _, _| {
                window.open_focused_menu()
            });
            editing::install_actions(class);
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for GalleryWindow {}
    impl WidgetImpl for GalleryWindow {}
    impl WindowImpl for GalleryWindow {}
    impl AdwWindowImpl for GalleryWindow {}
}

glib::wrapper! {
    pub struct GalleryWindow(ObjectSubclass<imp::GalleryWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl GalleryWindow {
    /// It opens on the folder of the selected puzzle.
    pub fn new(app: &Rc<App>) -> Self {
        let stopwatch = Stopwatch::start("gallery");
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.app.get_or_init(|| app.clone());
        imp.place.replace(
            app.play()
                .selected_pack()
                .map(|pack| Place::of(pack))
                .unwrap_or_default(),
        );
        name_menu(&imp.add);
        window.set_up_grid();
        window.set_up_search();
        keys::close_on_escape(&window);
        for (keys, action) in [
            ("<Alt>Left", "gallery.back"),
            ("<Control>f", "gallery.search"),
            (keys::MENU, "gallery.menu"),
            (keys::ADD, "win.add"),
            (keys::PASTE, "win.paste"),
            (keys::UNDO, "win.undo-removal"),
        ] {
            keys::bind(&window, keys, gtk::NamedAction::new(action));
        }
        app.observe(&window, |window, play, _| window.refresh(play));
        after_next_frame(&window, move || drop(stopwatch));
        focus_when_shown(&*imp.grid);
        window
    }

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    fn set_up_grid(&self) {
        let imp = self.imp();
        let store = imp.store.get_or_init(gio::ListStore::new::<BoxedAnyObject>);
        imp.grid.set_factory(Some(&self.cell_factory()));
        imp.grid
            .set_model(Some(&gtk::NoSelection::new(Some(store.clone()))));
        imp.grid.connect_activate(clone!(
            #[weak(rename_to = window)]
            self,
            move |_, position| window.open(position as usize)
        ));
    }

    fn set_up_search(&self) {
        let search = &self.imp().search;
        search.set_key_capture_widget(Some(self));
        // Or Return would go to whatever the search had left with the focus.
        search.connect_search_started(|search| _ = search.grab_focus());
        search.connect_search_changed(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| window.fill()
        ));
        search.connect_stop_search(clone!(
            #[weak(rename_to = window)]
            self,
            move |search| match search.text().is_empty() {
                true => window.close(),
                false => search.set_text(""),
            }
        ));
        search.connect_activate(clone!(
            #[weak(rename_to = window)]
            self,
            move |_| {
                // The field tells of a change only after a delay.
                window.fill();
                window.open(0);
            }
        ));
    }

    fn refresh(&self, play: &Play) {
        let (imp, packs) = (
            self.imp(),
            [play.packs().listed().clone(), play.packs().hidden().clone()],
        );
        let earlier = imp.packs.replace(packs.clone());
        let revision = Some(play.keeper().revision());
        let has_other_standings = imp.revision.replace(revision) != revision;
        if has_other_standings {
            imp.standings.replace(play.standings());
        }
        if has_other_standings
            || earlier
                .iter()
                .zip(&packs)
                .any(|(old, new)| !Rc::ptr_eq(old, new))
        {
            self.fill();
        }
        let is_of_games = |topic| {
            matches!(
                topic,
                Topic::Challenge | Topic::Discarded | Topic::Storage | Topic::Unstored
            )
        };
        let notices = play
            .notices()
            .iter()
            .filter(|notice| !is_of_games(notice.topic));
        imp.notices.show(&imp.cards, self.app(), notices, || {
            _ = imp.grid.grab_focus()
        });
    }

    fn with_albums<T>(&self, read: impl FnOnce(Albums) -> T) -> T {
        let ([listed, hidden], standings) =
            (&*self.imp().packs.borrow(), &*self.imp().standings.borrow());
        read(Albums {
            listed,
            hidden,
            standings,
        })
    }

    /// Replaces only the run of entries that differs, so that the rest keep their place.
    fn fill(&self) {
        let (imp, query) = (self.imp(), self.imp().search.text());
        let (place, is_searching) = (imp.place.borrow().clone(), !query.trim().is_empty());
        let new = self.with_albums(|albums| match is_searching {
            true => albums.matching(pack_list::matcher(&query)),
            false => albums.entries(&place),
        });
        if new.is_empty() && !is_searching && place != Place::Top {
            return self.go_to(Place::Top);
        }
        let old = imp.entries.replace(new.clone());
        let (start, removed, added) = changed_run(&old, &new, PartialEq::eq);
        let added: Vec<_> = new[start..][..added]
            .iter()
            .cloned()
            .map(BoxedAnyObject::new)
            .collect();
        imp.store
            .get()
            .inspect(|store| store.splice(start as u32, removed as u32, &added));
        imp.nothing.set_visible(new.is_empty());
        let place = if is_searching { Place::Top } else { place };
        imp.back.set_visible(place != Place::Top);
        let title =
            self.with_albums(|albums| Some(cell::title(&place, albums.puzzles(&place).next()?)));
        self.set_title(title.as_deref());
    }

    fn go_to(&self, place: Place) {
        let imp = self.imp();
        imp.place.replace(place);
        // First, since the grid cannot scroll among cells that it has not laid out.
        imp.scroller.vadjustment().set_value(0.0);
        self.fill();
        focus_when_shown(&*imp.grid);
    }

    fn open(&self, position: usize) {
        let entry = self.imp().entries.borrow().get(position).cloned();
        match entry {
            Some(Entry::Album { place, .. }) => self.go_to(place),
            Some(Entry::Puzzle { pack, .. }) => self.choose(&pack),
            None => {}
        }
    }

    fn surprise(&self) {
        let (imp, query) = (self.imp(), self.imp().search.text());
        let place = if query.trim().is_empty() {
            imp.place.borrow().clone()
        } else {
            Place::Top
        };
        let pack = self.with_albums(|albums| {
            let packs = albums.surprises(&place, pack_list::matcher(&query));
            self.app().services.dealer().pick(&packs).copied().cloned()
        });
        pack.inspect(|pack| self.choose(pack));
    }

    fn choose(&self, pack: &Pack) {
        if self.app().play().is_choice_locked() {
            let reason = gettext("Finish or stop your game before you choose another puzzle.");
            return self.app().send(Command::Tell(Topic::Done, reason));
        }
        self.close();
        self.app().send(Command::ShowAgain(vec![pack.id.clone()]));
        self.app().send(Command::ChoosePack(pack.id.clone()));
    }
}
