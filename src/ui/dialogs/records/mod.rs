//! The Records window.

mod deleting;
mod export;
mod goals;
mod history;
mod replaying;
mod rows;
mod stages;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use self::history::{Line, Lines};
use crate::app::App;
use crate::app::play::{Command, Play};
use crate::app::stopwatch::Stopwatch;

use crate::base::i18n::gettext;
use crate::game::record::{Category, GameId, League, Outcome, PackName, Score};
use crate::game::statistics::Statistics;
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
        pub pages: TemplateChild<adw::ViewStack>,
        #[template_child]
        pub filters: TemplateChild<gtk::Box>,
        #[template_child]
        pub history_page: TemplateChild<adw::ViewStackPage>,
        #[template_child]
        pub unfinished_page: TemplateChild<adw::ViewStackPage>,
        #[template_child]
        pub unfinished: TemplateChild<gtk::ListView>,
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
        pub stages_group: TemplateChild<adw::PreferencesGroup>,
        #[template_child]
        pub stage_times: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub goals: TemplateChild<gtk::ListBox>,
        #[template_child]
        pub history: TemplateChild<gtk::ListView>,

        pub app: OnceCell<Rc<App>>,
        /// As in the drop-down.
        pub categories: RefCell<Vec<Category>>,
        /// As in the drop-down, after "All Puzzles".
        pub pack_names: RefCell<Vec<PackName>>,
        pub is_listing: Cell<bool>,
        /// The history's revision that is on show, and the game that was in play.
        pub shown: Cell<Option<(u64, Option<GameId>)>>,
        pub lines: Lines,
        pub unfinished_lines: Lines,
        pub undo_toast: RefCell<Option<adw::Toast>>,
        /// What that toast would bring back.
        pub deleted: RefCell<Vec<GameId>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for RecordsWindow {
        const NAME: &str = "QuinzeRecordsWindow";
        type Type = super::RecordsWindow;
        type ParentType = adw::Window;

        fn class_init(class: &mut Self::Class) {
            class.bind_template();
            let id = Some(glib::VariantTy::INT64);
            let given = |id: Option<&glib::Variant>| {
                GameId(id.and_then(glib::Variant::get).unwrap_or_default())
            };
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
            class.install_action("records.delete", id, move |window, _, id| {
                window.delete(given(id))
            });
            class.install_action("records.continue", id, move |window, _, id| {
                window.continue_game(given(id))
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
        let window: Self = glib::Object::new();
        let imp = window.imp();
        imp.app.get_or_init(|| app.clone());
        window.list_categories(Vec::new(), category);

        name_choice(&imp.sizes);
        name_choice(&imp.packs);
        name_menu(&imp.export);
        for filter in [&imp.sizes, &imp.packs] {
            filter.connect_selected_notify(clone!(
                #[weak]
                window,
                move |_| {
                    if !window.imp().is_listing.get() {
                        window.reload(&window.app().play());
                    }
                }
            ));
        }
        for (list, lines) in [
            (&imp.history, &imp.lines),
            (&imp.unfinished, &imp.unfinished_lines),
        ] {
            let model = lines.model.clone();
            // Its rows are slow to make, so a list waits until it is looked at.
            list.connect_map(move |list| {
                if list.model().is_none() {
                    list.set_factory(Some(&rows::factory()));
                    list.set_model(Some(&gtk::NoSelection::new(Some(model.clone()))));
                }
            });
        }
        imp.pages.connect_visible_child_notify(clone!(
            #[weak]
            window,
            move |_| window.fit_page()
        ));
        keys::close_on_escape(&window);
        focus_when_shown(&*imp.sizes);
        app.observe(&window, |window, play, _| window.follow(play));
        if imp.lines.is_empty() && imp.unfinished_page.is_visible() {
            imp.pages.set_visible_child_name("unfinished");
        }
        after_next_frame(
            &window,
            clone!(
                #[weak]
                app,
                move || {
                    drop(stopwatch);
                    app.send(Command::ReadAgain);
                }
            ),
        );
        window
    }

    fn app(&self) -> &Rc<App> {
        self.imp().app.get().expect("`new` sets the app")
    }

    fn follow(&self, play: &Play) {
        let shown = Some((play.keeper().revision(), play.id_in_play()));
        if self.imp().shown.replace(shown) != shown {
            self.reload(play);
        }
    }

    fn reload(&self, play: &Play) {
        let imp = self.imp();
        let category = imp
            .categories
            .borrow()
            .get(imp.sizes.selected() as usize)
            .copied()
            .unwrap_or_default();
        let chosen = (imp.packs.selected() as usize).checked_sub(1);
        let chosen = chosen.and_then(|index| Some(imp.pack_names.borrow().get(index)?.id.clone()));

        let in_play = play.id_in_play();
        let (mut categories, mut packs, mut unfinished) =
            (HashSet::new(), HashMap::new(), Vec::new());
        for score in play
            .history()
            .scores()
            .filter(|score| Some(score.id) != in_play)
        {
            if score.outcome == Outcome::Unfinished {
                unfinished.push(score.clone());
            } else {
                categories.insert(score.category);
                let pack = score.pack.as_ref().filter(|_| score.category == category);
                packs.extend(pack.map(|pack| (&pack.id, pack)));
            }
        }
        let chosen = chosen.filter(|chosen| packs.contains_key(chosen));
        let is_chosen = |score: &Score| {
            chosen.is_none() || score.pack.as_ref().map(|pack| &pack.id) == chosen.as_ref()
        };
        let statistics = Statistics::new(play.history(), category, in_play, is_chosen);

        self.list_categories(Vec::from_iter(categories), category);
        self.list_packs(
            packs
                .into_values()
                .map(|pack| rows::present_name(pack))
                .collect(),
            chosen,
        );
        self.show_summary(&statistics, category.league);
        self.show_stage_times(category);
        imp.lines
            .replace(Line::all(statistics.sessions, statistics.games));
        imp.history_page.set_title(Some(&match category.league {
            League::Speed => gettext("Sessions"),
            _ => gettext("History"),
        }));
        unfinished.sort_by_key(|score| score.played);
        imp.unfinished_page.set_visible(!unfinished.is_empty());
        imp.unfinished_lines
            .replace(Line::all(Vec::new(), unfinished));
        self.fit_page();
    }

    /// Only the first two pages are about one category.
    fn fit_page(&self) {
        let imp = self.imp();
        let is_filtered = matches!(
            imp.pages.visible_child_name().as_deref(),
            Some("summary" | "history")
        );
        let is_empty = is_filtered && imp.lines.is_empty();
        if imp.pages.visible_child_name().as_deref() == Some("goals") {
            self.show_goals();
        }
        imp.filters.set_visible(is_filtered);
        imp.empty.set_visible(is_empty);
        imp.pages.set_visible(!is_empty);
    }

    fn list_packs(&self, mut packs: Vec<PackName>, chosen: Option<String>) {
        let imp = self.imp();
        packs.sort_by_cached_key(|pack| {
            (
                glib::FilenameCollationKey::from(messages::printable(&pack.name)),
                pack.id.clone(),
            )
        });
        let names = packs
            .iter()
            .map(|pack| messages::shortened(&pack.name, LONGEST_NAME));
        let names: gtk::StringList = std::iter::once(gettext("All Puzzles"))
            .chain(names)
            .collect();
        let position = packs
            .iter()
            .position(|pack| Some(&pack.id) == chosen.as_ref())
            .map_or(0, |index| index + 1);
        imp.is_listing.set(true);
        if imp.packs.model().is_none() || *imp.pack_names.borrow() != packs {
            imp.packs.set_model(Some(&names));
        }
        imp.packs.set_selected(position as u32);
        imp.is_listing.set(false);
        imp.pack_names.replace(packs);
    }

    fn show_summary(&self, statistics: &Statistics, league: League) {
        let imp = self.imp();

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
            .set_visible(statistics.averages[0].best.is_some());
        rows::show_averages(&imp.averages, &statistics.averages, league);
        for (list, scores, lead) in [
            (&imp.best_times, &statistics.best_times, rows::Lead::Time),
            (
                &imp.fewest_moves,
                &statistics.fewest_moves,
                rows::Lead::Moves,
            ),
        ] {
            rows::fill_list(list, scores.iter().map(|score| rows::leader(score, lead)));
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
