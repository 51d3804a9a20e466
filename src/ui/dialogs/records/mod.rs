//! The Records window.

mod deleting;
mod export;
mod history;
mod replaying;
mod rows;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use self::history::HistoryModel;
use crate::app::App;
use crate::app::pictures::Loading;
use crate::app::stopwatch::Stopwatch;
use crate::app::tasks;
use crate::game::record::{Category, History, League, PackName, Record, Statistics};
use crate::i18n::gettext;
use crate::messages;
use crate::ui::widgets::chart::{Chart, Series};
use crate::ui::widgets::speech::{focus_when_shown, name_choice, name_menu};
use crate::ui::widgets::{after_next_frame, keys};

/// Round numbers of seconds for the chart's lines.
const TIME_STEPS: [u64; 13] = [1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1200, 1800, 3600];
/// As many characters of a pack's name as a narrow window has room for.
const LONGEST_NAME: usize = 22;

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
        pub averages_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub averages: TemplateChild<gtk::Box>,
        #[template_child]
        pub best_times: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub fewest_moves: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub history: TemplateChild<gtk::ListView>,

        pub app: OnceCell<Rc<App>>,
        /// As in the drop-down.
        pub categories: RefCell<Vec<Category>>,
        /// As in the drop-down, after "All Puzzles".
        pub pack_names: RefCell<Vec<PackName>>,
        pub is_listing: Cell<bool>,
        pub opening: RefCell<Option<Stopwatch>>,
        pub model: HistoryModel,
        pub undo_toast: RefCell<Option<adw::Toast>>,
        /// What that toast would bring back, with the ids.
        pub deleted: RefCell<Vec<(i64, Record)>>,
        /// The picture of a game that is to be reviewed.
        pub loading: RefCell<Option<Loading>>,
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
                window
                    .with_game(given(id.as_ref()), Self::Type::play_again)
                    .await;
            });
            class.install_action_async("records.review", id, move |window, _, id| async move {
                window
                    .with_game(given(id.as_ref()), Self::Type::review)
                    .await;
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
    pub fn new(app: &Rc<App>) -> Self {
        let (stopwatch, category) = (Stopwatch::start("records"), app.play().category_on_show());
        // The database is read while the widgets are built.
        let loading = load(app, category, None);
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.app.get_or_init(|| app.clone());
        window.list_categories(Vec::new(), category);
        window.list_packs(Vec::new(), None);
        name_choice(&imp.sizes);
        name_choice(&imp.packs);
        name_menu(&imp.export);
        for filter in [&imp.sizes, &imp.packs] {
            filter.connect_selected_notify(clone!(
                #[weak]
                window,
                move |_| {
                    if !window.imp().is_listing.get() {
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

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    fn reload(&self) {
        let imp = self.imp();
        let category = imp
            .categories
            .borrow()
            .get(imp.sizes.selected() as usize)
            .copied();
        let chosen = (imp.packs.selected() as usize).checked_sub(1);
        let chosen = chosen.and_then(|index| Some(imp.pack_names.borrow().get(index)?.id.clone()));
        self.show_loaded(load(self.app(), category.unwrap_or_default(), chosen));
    }

    fn show_loaded(&self, loading: impl Future<Output = Option<Loaded>> + 'static) {
        let window = self.downgrade();
        tasks::spawn(async move {
            if let Some((loaded, window)) = loading.await.zip(window.upgrade()) {
                let Loaded {
                    categories,
                    category,
                    packs,
                    chosen,
                    statistics,
                } = loaded;
                window.list_categories(categories, category);
                window.show_summary(&statistics, &packs, category.league);
                window.imp().model.replace(
                    History {
                        packs: packs.clone(),
                        scores: statistics.history,
                    },
                    category.league,
                );
                window.list_packs(packs, chosen);
                if let Some(opening) = window.imp().opening.take() {
                    after_next_frame(&window, move || drop(opening));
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
        imp.is_listing.set(true);
        if imp.packs.model().is_none() || *imp.pack_names.borrow() != packs {
            imp.packs.set_model(Some(&names));
        }
        imp.packs.set_selected(position as u32);
        imp.is_listing.set(false);
        imp.pack_names.replace(packs);
    }

    fn show_summary(&self, statistics: &Statistics, packs: &[PackName], league: League) {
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
        imp.averages_group
            .set_visible(statistics.averages[0].current.is_some());
        rows::show_averages(&imp.averages, &statistics.averages, league);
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
                    .map(|score| rows::leader(score, &packs[score.pack], lead, league)),
            );
        }
    }

    /// Those that have records, and the one that is `chosen`.
    fn list_categories(&self, mut all: Vec<Category>, chosen: Category) {
        let imp = self.imp();
        if !all.contains(&chosen) {
            all.push(chosen);
        }
        all.sort_by_key(|each| {
            (
                each.league as u8,
                each.size.area(),
                each.size,
                each.shuffle as u8,
            )
        });
        if *imp.categories.borrow() != all {
            let names: gtk::StringList = all
                .iter()
                .map(|&each| messages::games::category(each))
                .collect();
            imp.is_listing.set(true);
            imp.sizes.set_model(Some(&names));
            imp.sizes
                .set_selected(all.iter().position(|&each| each == chosen).unwrap_or(0) as u32);
            imp.is_listing.set(false);
            imp.categories.replace(all);
        }
    }

    fn toast(&self, text: &str) {
        self.imp()
            .toasts
            .add_toast(adw::Toast::new(&glib::markup_escape_text(text)));
    }
}

struct Loaded {
    categories: Vec<Category>,
    category: Category,
    /// Those that have records in it, and the index of the chosen one.
    packs: Vec<PackName>,
    chosen: Option<usize>,
    statistics: Statistics,
}

fn load(
    app: &App,
    category: Category,
    pack: Option<String>,
) -> impl Future<Output = Option<Loaded>> + use<> {
    app.services.store().read(move |database| {
        let History {
            mut packs,
            mut scores,
        } = database.history(category)?;
        let names = messages::records::PackNames::new();
        for pack in &mut packs {
            pack.name = names.of(&pack.id, &pack.name).to_owned();
        }
        let chosen = packs
            .iter()
            .position(|each| Some(&each.id) == pack.as_ref());
        scores.retain(|score| chosen.is_none_or(|chosen| chosen == score.pack));
        Ok(Loaded {
            categories: database.categories()?,
            category,
            packs,
            chosen,
            statistics: Statistics::new(scores),
        })
    })
}
