//! The list of packs or of a speed session's attempts, the size and the shuffle.

mod attempts;
mod rows;
mod search;
mod sizes;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use self::attempts::Attempts;
use crate::app::App;
use crate::app::play::{Command, Play};
use crate::base::i18n::gettext;
use crate::board::deal::Shuffle;
use crate::messages;
use crate::pack::{Origin, Pack};
use crate::store::settings::Settings;
use crate::ui::widgets::speech::name_choice;
use crate::ui::widgets::{pack_list, set_line};

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chooser.ui")]
    pub struct Chooser {
        #[template_child]
        pub search_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListView>,
        #[template_child]
        pub no_match: TemplateChild<gtk::Label>,
        #[template_child]
        pub gallery: TemplateChild<gtk::Button>,
        #[template_child]
        pub credits: TemplateChild<gtk::Label>,
        #[template_child]
        pub size: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub shuffle: TemplateChild<gtk::DropDown>,

        #[template_child]
        pub gallery_label: TemplateChild<gtk::Label>,
        #[template_child]
        pub puzzles: TemplateChild<gtk::Box>,
        #[template_child]
        pub session_slot: TemplateChild<adw::Bin>,
        /// Made when speed solving is first on.
        pub attempts: OnceCell<Attempts>,
        pub app: OnceCell<Rc<App>>,
        pub matching: gtk::FilterListModel,
        pub selection: gtk::SingleSelection,
        /// As in the list's model, before the search.
        pub packs: RefCell<Rc<[Rc<Pack>]>>,
        pub selected: RefCell<Option<Rc<Pack>>>,
        pub picture_size: Cell<Option<(i32, i32)>>,
        /// Changes made by the program are not the player's choices.
        pub is_updating: Cell<bool>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Chooser {
        const NAME: &str = "QuinzeChooser";
        type Type = super::Chooser;
        type ParentType = adw::Bin;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            class.set_css_name("chooser");
        }

        fn instance_init(chooser: &glib::subclass::InitializingObject<Self>) {
            chooser.init_template();
        }
    }

    impl ObjectImpl for Chooser {}

    impl WidgetImpl for Chooser {
        /// The whole list is one stop for the Tab key.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let focus = self.obj().root().and_then(|root| root.focus());
            let is_in_list = focus.is_some_and(|focus| {
                focus.is_ancestor(&*self.list) || focus.is_ancestor(&*self.session_slot)
            });
            match direction {
                gtk::DirectionType::TabForward if is_in_list => self.gallery.grab_focus(),
                gtk::DirectionType::TabBackward if is_in_list => self
                    .search_slot
                    .child()
                    .is_some_and(|field| field.grab_focus()),
                _ => self.parent_focus(direction),
            }
        }
    }

    impl BinImpl for Chooser {}
}

glib::wrapper! {
    pub struct Chooser(ObjectSubclass<imp::Chooser>)
        @extends adw::Bin, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
}

impl Chooser {
    pub fn set_app(&self, app: &Rc<App>) {
        self.imp().app.get_or_init(|| app.clone());
        self.set_up_list(app);
        self.set_up_sizes();
        self.set_up_shuffles();
    }

    /// `picture_size` decides which shapes are offered.
    pub fn show_state(&self, play: &Play, picture_size: Option<(i32, i32)>) {
        let (imp, settings) = (self.imp(), play.settings());
        imp.picture_size.set(picture_size);
        let earlier = imp.packs.replace(play.packs().listed().clone());
        if let (false, Some(store)) = (
            Rc::ptr_eq(&earlier, play.packs().listed()),
            imp.matching.model().and_downcast(),
        ) {
            self.updating(|| pack_list::update(&store, &earlier, play.packs().listed()));
            self.offer_search();
            self.update_selection();
        }
        self.show_pack(play.selected_pack());
        self.show_session(play);
        self.show_size(play.selected_size());
        let under_way = play.current().filter(|_| play.is_under_way());
        // A 2×2 has only the full shuffle, but the player's choice stays on show.
        let shown = under_way
            .filter(|current| current.game.shuffle() != settings.shuffle.at(play.selected_size()));
        let shown = shown.map_or(settings.shuffle, |current| current.game.shuffle());
        let shuffle = Shuffle::NAMES.iter().position(|&(_, each)| each == shown);
        self.updating(|| imp.shuffle.set_selected(shuffle.unwrap_or(0) as u32));

        let lockable: [&gtk::Widget; 4] = [
            imp.search_slot.upcast_ref(),
            imp.list.upcast_ref(),
            imp.size.upcast_ref(),
            imp.shuffle.upcast_ref(),
        ];
        // A field that is disabled with the focus in it never hears of losing that.
        let is_typing = imp.search_slot.focus_child().is_some();
        if let Some(root) = self.root().filter(|_| is_typing && play.is_choice_locked()) {
            root.set_focus(None::<&gtk::Widget>);
        }
        // With nothing in it to take the focus, a scrolled window would stop Tab from going on.
        self.set_can_focus(!play.is_choice_locked());
        for widget in lockable {
            widget.set_sensitive(!play.is_choice_locked());
        }
    }

    /// With the list gone, the gallery's button says which puzzle is chosen.
    fn show_session(&self, play: &Play) {
        let (imp, is_shown) = (self.imp(), play.is_speed_solving());
        imp.puzzles.set_visible(!is_shown);
        imp.session_slot.set_visible(is_shown);
        let name = play
            .selected_pack()
            .filter(|_| is_shown)
            .map(|pack| pack.name.clone());
        imp.gallery_label
            .set_label(&name.unwrap_or_else(|| gettext("Gallery")));
        if let Some(app) = imp.app.get().filter(|_| is_shown) {
            let attempts = imp.attempts.get_or_init(|| Attempts::new(app));
            imp.session_slot.set_child(Some(&attempts.scroller));
            attempts.show_session(play.speed_session());
        }
    }

    fn show_pack(&self, pack: Option<&Rc<Pack>>) {
        let earlier = self.imp().selected.replace(pack.cloned());
        let Some(pack) = pack.filter(|&pack| earlier.as_ref() != Some(pack)) else {
            return;
        };
        let credits = [&pack.credits.author, &pack.credits.license]
            .into_iter()
            .flatten()
            .cloned();
        let credits = credits.reduce(|author, license| format!("{author} · {license}"));
        set_line(
            &self.imp().credits,
            credits.filter(|_| pack.origin != Origin::BuiltIn),
        );
        self.reveal(pack);
        self.update_selection();
        self.scroll_to_selection();
    }

    fn set_up_list(&self, app: &Rc<App>) {
        let imp = self.imp();
        imp.matching
            .set_model(Some(&gio::ListStore::new::<BoxedAnyObject>()));
        imp.selection.set_autoselect(false);
        imp.selection.set_model(Some(&imp.matching));
        imp.selection.connect_selected_notify(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |selection| {
                let pack = selection
                    .selected_item()
                    .as_ref()
                    .and_then(pack_list::pack_of);
                if let Some(pack) = pack.filter(|_| !chooser.imp().is_updating.get()) {
                    chooser.imp().selected.take();
                    chooser.send(Command::ChoosePack(pack.id.clone()));
                }
            }
        ));
        imp.list
            .set_factory(Some(&rows::factory(&app.pictures, &imp.scroller)));
        imp.list.set_model(Some(&imp.selection));
        // A card that appears below the list takes its room from it.
        let height = Cell::new(0.0);
        imp.scroller.vadjustment().connect_page_size_notify(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |view| {
                if view.page_size() < height.replace(view.page_size()) {
                    chooser.scroll_to_selection();
                }
            }
        ));
        // GTK 4.8 puts a scrollbar that belongs on the left out of sight.
        if gtk::minor_version() == 8 && self.direction() == gtk::TextDirection::Rtl {
            imp.scroller.set_placement(gtk::CornerType::TopRight);
        }
    }

    fn set_up_shuffles(&self) {
        let choice = &self.imp().shuffle;
        let names = Shuffle::NAMES.map(|(_, shuffle)| messages::games::shuffle(shuffle));
        choice.set_model(Some(&gtk::StringList::from_iter(names)));
        name_choice(choice);
        choice.connect_selected_notify(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |choice| {
                if let Some(&(_, shuffle)) = Shuffle::NAMES.get(choice.selected() as usize) {
                    chooser.change_settings(|settings| settings.shuffle = shuffle);
                }
            }
        ));
    }

    fn change_settings(&self, change: impl FnOnce(&mut Settings)) {
        if let Some(app) = self
            .imp()
            .app
            .get()
            .filter(|_| !self.imp().is_updating.get())
        {
            app.change_settings(change);
        }
    }

    fn send(&self, command: Command) {
        self.imp().app.get().inspect(|app| app.send(command));
    }

    fn update_selection(&self) {
        let imp = self.imp();
        let selected = imp.selected.borrow().as_ref().map(|pack| pack.id.clone());
        let mut packs = imp
            .matching
            .iter()
            .flatten()
            .filter_map(|item| pack_list::pack_of(&item));
        let position = packs.position(|pack| Some(&pack.id) == selected.as_ref());
        let position = position.map_or(gtk::INVALID_LIST_POSITION, |position| position as u32);
        self.updating(|| imp.selection.set_selected(position));
        imp.no_match.set_visible(imp.matching.n_items() == 0);
        imp.scroller.set_visible(imp.matching.n_items() > 0);
    }

    /// Once the list has been laid out with its new rows.
    fn scroll_to_selection(&self) {
        let (list, selection) = (self.imp().list.get(), self.imp().selection.clone());
        glib::idle_add_local_once(move || {
            if selection.selected_item().is_some() {
                let _ = list.activate_action(
                    "list.scroll-to-item",
                    Some(&selection.selected().to_variant()),
                );
            }
        });
    }

    fn updating(&self, change: impl FnOnce()) {
        let outer = self.imp().is_updating.replace(true);
        change();
        self.imp().is_updating.set(outer);
    }
}
