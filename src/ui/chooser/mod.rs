//! The sidebar: the thumbnail, the list of packs and the size.

mod rows;
mod search;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::{BoxedAnyObject, clone};

use super::easel::Thumbnail;
use super::face::Face;
use super::listener::Listener;
use super::size_choice;

use super::widgets::{changed_run, set_line};
use crate::board::Size;

use crate::pack::artwork::TILE_SIDE;
use crate::pack::numbers::Colours;
use crate::pack::{Origin, Pack, Problem};

/// Most pictures are ready before a spinner would do more than flicker.
const SPINNER_DELAY: Duration = Duration::from_millis(150);

/// As in the template and the style sheet.
const SPACING: i32 = 12;
const ROW_HEIGHT: i32 = 42;
const BELOW_PREVIEW: i32 = TILE_SIDE + SPACING;

pub enum Event {
    Pack(Rc<Pack>),
    Size(Size),
    Undecodable(Rc<Pack>, Problem),
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "chooser.ui")]
    pub struct Chooser {
        #[template_child]
        pub column: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub preview: TemplateChild<gtk::Picture>,
        #[template_child]
        pub spinner: TemplateChild<gtk::Spinner>,
        #[template_child]
        pub broken: TemplateChild<gtk::Image>,
        #[template_child]
        pub search_slot: TemplateChild<adw::Bin>,
        #[template_child]
        pub scroller: TemplateChild<gtk::ScrolledWindow>,
        #[template_child]
        pub list: TemplateChild<gtk::ListView>,
        #[template_child]
        pub no_match: TemplateChild<gtk::Label>,
        #[template_child]
        pub credits: TemplateChild<gtk::Label>,
        #[template_child]
        pub sizes: TemplateChild<gtk::DropDown>,

        pub selection: gtk::SingleSelection,
        pub packs: RefCell<Vec<Rc<Pack>>>,
        /// Those that the search lets through, as in the list's model.
        pub listed: RefCell<Vec<Rc<Pack>>>,
        pub selected: RefCell<Option<Rc<Pack>>>,
        pub previewed: RefCell<Option<(Thumbnail, Size, Colours)>>,
        pub rows: RefCell<Vec<rows::Row>>,
        pub is_filling_rows: Cell<bool>,
        pub is_loading: Cell<bool>,
        /// Changes made by the program are not the player's choices.
        pub is_updating: Cell<bool>,
        pub(super) on_event: Listener<Event>,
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

    impl ObjectImpl for Chooser {
        fn constructed(&self) {
            self.parent_constructed();
            self.obj().set_up_list();
            self.obj().set_up_sizes();
            self.column.vadjustment().connect_changed(clone!(
                #[weak(rename_to = imp)]
                self,
                move |_| imp.obj().keep_list_in_view_soon()
            ));
        }
    }

    impl WidgetImpl for Chooser {
        /// The whole list is one stop for the Tab key.
        fn focus(&self, direction: gtk::DirectionType) -> bool {
            let is_in_list = self
                .obj()
                .root()
                .and_then(|root| root.focus())
                .is_some_and(|focus| focus.is_ancestor(&*self.list));
            match direction {
                gtk::DirectionType::TabForward if is_in_list => self.sizes.grab_focus(),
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
    pub fn connect_event(&self, listen: impl Fn(Event) + 'static) {
        self.imp().on_event.set(listen);
    }

    pub fn set_packs(&self, packs: Vec<Rc<Pack>>) {
        self.imp().packs.replace(packs);
        self.offer_search();
        self.update_list();
    }

    pub fn show_choice(&self, pack: &Rc<Pack>, size: Size, is_locked: bool) {
        let imp = self.imp();
        let earlier = imp.selected.replace(Some(pack.clone()));
        if earlier.is_none_or(|earlier| !Rc::ptr_eq(&earlier, pack)) {
            let credits = [&pack.credits.author, &pack.credits.license]
                .into_iter()
                .flatten()
                .cloned();
            let credits = credits.reduce(|author, license| format!("{author} · {license}"));
            set_line(
                &imp.credits,
                credits.filter(|_| pack.origin != Origin::BuiltIn),
            );
            self.reveal(pack);
            self.update_selection();
            self.scroll_to_selection();
        }
        if imp.list.is_sensitive() == is_locked {
            self.keep_list_in_view_soon();
        }
        self.updating(|| size_choice::select(&imp.sizes, size));
        let lockable: [&gtk::Widget; 4] = [
            imp.preview.upcast_ref(),
            imp.search_slot.upcast_ref(),
            imp.list.upcast_ref(),
            imp.sizes.upcast_ref(),
        ];
        // With nothing in it to take the focus, a scrolled window would stop Tab from going on.
        self.set_can_focus(!is_locked);
        for widget in lockable {
            widget.set_sensitive(!is_locked);
        }
    }

    /// Until there is a `thumbnail`, the last one stays.
    pub fn show_preview(&self, thumbnail: Option<Thumbnail>, size: Size, colours: Colours) {
        let imp = self.imp();
        let Some(thumbnail) = thumbnail else { return };
        let previewed = Some((thumbnail.clone(), size, colours));
        if *imp.previewed.borrow() != previewed {
            imp.previewed.replace(previewed);
            imp.broken.set_visible(thumbnail.is_err());
            let face = thumbnail
                .ok()
                .map(|picture| Face::thumbnail(picture, size, colours));
            imp.preview.set_paintable(face.as_ref());
        }
    }

    pub fn set_loading(&self, is_loading: bool) {
        let update = clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move || {
                imp.spinner.set_visible(imp.is_loading.get());
                imp.spinner.set_spinning(imp.is_loading.get());
            }
        );
        match (self.imp().is_loading.replace(is_loading), is_loading) {
            (false, true) => {
                glib::timeout_add_local_once(SPINNER_DELAY, update);
            }
            (true, false) => update(),
            _ => {}
        }
    }

    fn set_up_list(&self) {
        let imp = self.imp();
        imp.selection.set_autoselect(false);
        imp.selection
            .set_model(Some(&gio::ListStore::new::<BoxedAnyObject>()));
        imp.selection.connect_selected_notify(clone!(
            #[weak]
            imp,
            move |selection| {
                let pack = imp
                    .listed
                    .borrow()
                    .get(selection.selected() as usize)
                    .cloned();
                if let (false, Some(pack)) = (imp.is_updating.get(), pack) {
                    imp.selected.take();
                    imp.on_event.tell(Event::Pack(pack));
                }
            }
        ));
        imp.list.set_factory(Some(&self.row_factory()));
        imp.list.set_model(Some(&imp.selection));
    }

    fn set_up_sizes(&self) {
        let imp = self.imp();
        size_choice::fill(&imp.sizes);
        imp.sizes.connect_selected_notify(clone!(
            #[weak]
            imp,
            move |sizes| {
                if !imp.is_updating.get() {
                    imp.on_event.tell(Event::Size(size_choice::selected(sizes)));
                }
            }
        ));
    }

    /// A change of height is heard during allocation, when nothing may scroll or resize.
    fn keep_list_in_view_soon(&self) {
        glib::idle_add_local_once(clone!(
            #[weak(rename_to = chooser)]
            self,
            move || chooser.keep_list_in_view()
        ));
    }

    /// Where there is room for the thumbnail or the list but not both, the list wins.
    fn keep_list_in_view(&self) {
        let (imp, view) = (self.imp(), self.imp().column.vadjustment());
        let room = view.page_size() as i32;
        if (1..BELOW_PREVIEW + ROW_HEIGHT).contains(&room) && imp.list.is_sensitive() {
            let list = room - SPACING - imp.sizes.allocated_height();
            imp.scroller
                .set_min_content_height(list.max(2 * ROW_HEIGHT));
            view.set_value(BELOW_PREVIEW.into());
        } else if imp.scroller.min_content_height() > 2 * ROW_HEIGHT {
            imp.scroller.set_min_content_height(2 * ROW_HEIGHT);
            view.set_value(0.0);
        }
    }

    /// Replaces only the run of rows that differs, so that the rest keep their place and focus.
    fn update_list(&self) {
        let imp = self.imp();
        let new = self.matching_packs();
        imp.no_match.set_visible(new.is_empty());
        imp.scroller.set_visible(!new.is_empty());
        let old = imp.listed.replace(new.clone());
        let (start, removed, added) = changed_run(&old, &new, Rc::ptr_eq);
        let added: Vec<_> = new[start..][..added]
            .iter()
            .cloned()
            .map(BoxedAnyObject::new)
            .collect();
        if let Some(store) = imp.selection.model().and_downcast::<gio::ListStore>() {
            self.updating(|| store.splice(start as u32, removed as u32, &added));
        }
        self.update_selection();
    }

    fn update_selection(&self) {
        let imp = self.imp();
        let is_selected = |pack: &Rc<Pack>| {
            imp.selected
                .borrow()
                .as_ref()
                .is_some_and(|selected| selected.id == pack.id)
        };
        let position = imp.listed.borrow().iter().position(is_selected);
        let position = position.map_or(gtk::INVALID_LIST_POSITION, |position| position as u32);
        self.updating(|| imp.selection.set_selected(position));
    }

    /// Once the list has been laid out with its new rows.
    fn scroll_to_selection(&self) {
        glib::idle_add_local_once(clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move || {
                if imp.selection.selected_item().is_some() {
                    let position = imp.selection.selected().to_variant();
                    let _ = imp
                        .list
                        .activate_action("list.scroll-to-item", Some(&position));
                }
            }
        ));
    }

    fn updating(&self, change: impl FnOnce()) {
        let outer = self.imp().is_updating.replace(true);
        change();
        self.imp().is_updating.set(outer);
    }
}
