//! The Records window.

mod deleting;
mod export;
mod history;
mod rows;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use self::history::HistoryModel;
use super::chart::{Chart, Series};
use super::keys;
use super::listener::Listener;
use super::profile::Profile;
use super::size_choice;
use super::speech::{focus_when_shown, name_choice, name_menu};
use super::stopwatch::Stopwatch;
use crate::board::Size;
use crate::game::record::{History, PackName, Record, SavedGame, Statistics};
use crate::i18n::gettext;
use crate::messages;

/// Round numbers of seconds for the chart's lines.
const TIME_STEPS: [u64; 13] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600];
/// As many characters of a pack's name as a narrow window has room for.
const LONGEST_NAME: usize = 22;

pub enum Request {
    PlayAgain(SavedGame),
    Review(SavedGame),
}

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "records.ui")]
    pub struct RecordsWindow {
        #[template_child]
        pub toasts: TemplateChild<adw::ToastOverlay>,
        #[template_child]
        pub export: TemplateChild<gtk::MenuButton>,
        #[template_child]
        pub sizes: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub packs: TemplateChild<gtk::DropDown>,
        #[template_child]
        pub empty: TemplateChild<adw::StatusPage>,
        #[template_child]
        pub pages: TemplateChild<gtk::Stack>,
        #[template_child]
        pub chart_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub chart: TemplateChild<Chart>,
        #[template_child]
        pub averages: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub best_times: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub fewest_moves: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub history: TemplateChild<gtk::ListView>,

        pub profile: OnceCell<Rc<Profile>>,
        /// As in the drop-down, after "All Puzzles".
        pub pack_names: RefCell<Vec<PackName>>,
        pub is_listing_packs: Cell<bool>,
        pub opening: RefCell<Option<Stopwatch>>,
        pub model: HistoryModel,
        pub undo_toast: RefCell<Option<adw::Toast>>,
        /// What that toast would bring back, with the ids.
        pub deleted: RefCell<Vec<(i64, Record)>>,
        pub(super) on_request: Listener<Request>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordsWindow {
        const NAME: &str = "QuinzeRecordsWindow";
        type Type = super::RecordsWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            let id = Some(glib::VariantTy::INT64);
            let given =
                |id: Option<&glib::Variant>| id.and_then(glib::Variant::get).unwrap_or_default();
            class.install_action_async("records.play", id, move |window, _, id| async move {
                window.request(given(id.as_ref()), Request::PlayAgain).await;
            });
            class.install_action_async("records.review", id, move |window, _, id| async move {
                window.request(given(id.as_ref()), Request::Review).await;
            });
            class.install_action_async("records.delete", id, move |window, _, id| async move {
                window.delete(given(id.as_ref())).await;
            });
            class.install_action(
                "records.export",
                Some(glib::VariantTy::STRING),
                |window, _, kind| {
                    window.export(kind.and_then(glib::Variant::get).unwrap_or_default());
                },
            );
        }

        fn instance_init(window: &glib::subclass::InitializingObject<Self>) {
            window.init_template();
        }
    }

    impl ObjectImpl for RecordsWindow {}
    impl WidgetImpl for RecordsWindow {}
    impl WindowImpl for RecordsWindow {}
    impl AdwWindowImpl for RecordsWindow {}
}

glib::wrapper! {
    pub struct RecordsWindow(ObjectSubclass<imp::RecordsWindow>)
        @extends adw::Window, gtk::Window, gtk::Widget,
        @implements gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root,
            gtk::ShortcutManager;
}

impl RecordsWindow {
    pub fn new(profile: Rc<Profile>) -> Self {
        let stopwatch = Stopwatch::start("records");
        // The database is read while the widgets are built.
        let loading = load(&profile, profile.settings().size, None);
        let window: Self = glib::Object::new();
        let imp = window.imp();
        size_choice::fill(&imp.sizes);
        size_choice::select(&imp.sizes, profile.settings().size);
        imp.profile.get_or_init(|| profile);
        window.list_packs(Vec::new(), None);
        name_choice(&imp.packs);
        name_menu(&imp.export);
        for filter in [&imp.sizes, &imp.packs] {
            filter.connect_selected_notify(clone!(
                #[weak]
                window,
                move |_| {
                    if !window.imp().is_listing_packs.get() {
                        window.reload();
                    }
                }
            ));
        }
        // Its rows are slow to make, so the history waits until it is looked at.
        imp.history.connect_map(clone!(
            #[weak]
            imp,
            move |list| {
                if list.model().is_none() {
                    list.set_factory(Some(&rows::factory()));
                    list.set_model(Some(&gtk::NoSelection::new(Some(imp.model.clone()))));
                }
            }
        ));
        keys::close_on_escape(&window);
        focus_when_shown(&*imp.sizes);
        window.imp().opening.replace(Some(stopwatch));
        window.show_loaded(loading);
        window
    }

    pub fn connect_request(&self, listen: impl Fn(Request) + 'static) {
        self.imp().on_request.set(listen);
    }

    fn profile(&self) -> &Profile {
        self.imp().profile.get().expect("`new` sets the profile")
    }

    fn reload(&self) {
        let imp = self.imp();
        let size = size_choice::selected(&imp.sizes);
        let chosen = (imp.packs.selected() as usize).checked_sub(1);
        let chosen = chosen.and_then(|index| Some(imp.pack_names.borrow().get(index)?.id.clone()));
        self.show_loaded(load(self.profile(), size, chosen));
    }

    fn show_loaded(&self, loading: impl Future<Output = Option<Loaded>> + 'static) {
        let window = self.downgrade();
        glib::spawn_future_local(async move {
            let (packs, chosen, statistics) = loading
                .await
                .unwrap_or_else(|| (Vec::new(), None, Statistics::new(Vec::new())));
            if let Some(window) = window.upgrade() {
                window.show_summary(&statistics, &packs);
                window.imp().model.replace(History {
                    packs: packs.clone(),
                    scores: statistics.history,
                });
                window.list_packs(packs, chosen);
                if let Some(opening) = window.imp().opening.take() {
                    opening.stop_when_drawn(&window);
                }
            }
        });
    }

    fn list_packs(&self, mut packs: Vec<PackName>, chosen: Option<usize>) {
        let imp = self.imp();
        let chosen = chosen.map(|index| packs[index].clone());
        packs.sort_by_cached_key(|pack| {
            glib::FilenameCollationKey::from(messages::printable(&pack.name))
        });
        let names = packs
            .iter()
            .map(|pack| messages::shortened(&pack.name, LONGEST_NAME));
        let names: gtk::StringList = std::iter::once(gettext("All Puzzles"))
            .chain(names)
            .collect();
        let position = packs
            .iter()
            .position(|pack| Some(pack) == chosen.as_ref())
            .map_or(0, |index| index + 1);
        imp.is_listing_packs.set(true);
        if imp.packs.model().is_none() || *imp.pack_names.borrow() != packs {
            imp.packs.set_model(Some(&names));
        }
        imp.packs.set_selected(position as u32);
        imp.is_listing_packs.set(false);
        imp.pack_names.replace(packs);
    }

    fn show_summary(&self, statistics: &Statistics, packs: &[PackName]) {
        let imp = self.imp();
        imp.empty.set_visible(statistics.history.is_empty());
        imp.pages.set_visible(!statistics.history.is_empty());
        imp.chart_group.set_visible(statistics.times.len() > 1);
        let times = statistics
            .times
            .iter()
            .map(|time| Some(time.as_secs_f64()))
            .collect();
        let name = |seconds| messages::play::clock(Duration::from_secs(seconds));
        imp.chart
            .show_series(Series::with_levels(times, &TIME_STEPS, name));
        rows::fill_list(&imp.averages, statistics.averages.iter().map(rows::average));
        for (list, scores, lead) in [
            (&imp.best_times, &statistics.best_times, rows::Lead::Time),
            (
                &imp.fewest_moves,
                &statistics.fewest_moves,
                rows::Lead::Moves,
            ),
        ] {
            rows::fill_list(
                list,
                scores
                    .iter()
                    .map(|score| rows::leader(score, &packs[score.pack], lead)),
            );
        }
    }

    async fn request(&self, id: i64, request: fn(SavedGame) -> Request) {
        let reading = self
            .profile()
            .store()
            .run(move |database| database.record(id));
        match reading.await.flatten() {
            Some(record) => self.imp().on_request.tell(request(record.game)),
            None => self.toast(&gettext("This record cannot be replayed")),
        }
    }

    fn toast(&self, text: &str) {
        self.imp()
            .toasts
            .add_toast(adw::Toast::new(&glib::markup_escape_text(text)));
    }
}

/// The packs that have records, the index of the chosen one, and the figures.
type Loaded = (Vec<PackName>, Option<usize>, Statistics);

fn load(
    profile: &Profile,
    size: Size,
    pack: Option<String>,
) -> impl Future<Output = Option<Loaded>> + use<> {
    profile.store().run(move |database| {
        let History {
            mut packs,
            mut scores,
        } = database.history(size)?;
        let names = messages::records::PackNames::new();
        for pack in &mut packs {
            pack.name = names.of(&pack.id, &pack.name).to_owned();
        }
        let chosen = packs
            .iter()
            .position(|each| Some(&each.id) == pack.as_ref());
        scores.retain(|score| chosen.is_none_or(|chosen| chosen == score.pack));
        Ok((packs, chosen, Statistics::new(scores)))
    })
}
