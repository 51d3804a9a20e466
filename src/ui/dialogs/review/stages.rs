//! The coach's sentence, and the table of stages. Each figure plays its moves on the board.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{ReviewWindow, Track};
use crate::app::search::Search;

use crate::app::tasks;
use crate::game::splits::{self, RECENT_GAMES};
use crate::messages::{play, review};
use crate::teaching::coach::{self, Judgement, Stage, Verdict};
use crate::ui::widgets::speech::{announce, set_description, set_name};
use crate::ui::widgets::{children, set_class, wrapping_label};

/// Of a window that has room for the table, in lines of text.
const LEAST_WIDTH: i32 = 17;

impl ReviewWindow {
    pub(super) fn ask_coach(&self) {
        let game = self.replay().progress.clone();
        let (window, recent) = (
            self.downgrade(),
            self.replay().app.recent_wins(game.category(), RECENT_GAMES),
        );
        let judging = Search::start(
            move |cancel, report| report(Judgement::of(&game, cancel)),
            clone!(
                #[weak(rename_to = window)]
                self,
                move |judgement| window.take_judgement(judgement)
            ),
        );
        self.imp().searches.borrow_mut().push(judging);
        tasks::spawn(async move {
            let recent = recent.await;
            if let Some(window) = window.upgrade() {
                let others = recent
                    .iter()
                    .filter(|other| other.deal != window.replay().progress.deal);
                window.imp().usual_times.replace(splits::mean_times(others));
                window.show_verdict();
            }
        });
    }

    fn take_judgement(&self, judgement: Judgement) {
        let imp = self.imp();
        let judgement = imp.judgement.get_or_init(|| judgement);
        for (column, way) in (1..).zip(review::ways()) {
            let heading = gtk::Label::builder()
                .label(way)
                .css_classes(["caption-heading", "dim-label"]);
            imp.stages.attach(
                &heading
                    .wrap(true)
                    .wrap_mode(pango::WrapMode::WordChar)
                    .build(),
                column,
                0,
                1,
                1,
            );
        }
        for (row, (stage, is_inner)) in (1..).zip(judgement.outline()) {
            self.add_row(2 * row, stage, is_inner);
        }
        self.fit_width();
        if let Some(stage) = self.stage_to_practise() {
            imp.practise.set_visible(true);
            set_description(
                &*imp.practise,
                &review::skill(stage.drill(&self.replay().progress).skill),
            );
            imp.slider.set_value(stage.split.moves.start as f64);
        }
        self.show_verdict();
        announce(self, &imp.verdict.text());
    }

    pub(super) fn stage_to_practise(&self) -> Option<&Stage> {
        match &self.imp().judgement.get()?.verdict {
            Verdict::Costly(stage) | Verdict::Ahead(stage) => Some(stage),
            _ => None,
        }
    }

    /// Where moves are no longer what holds a player back, time is.
    fn show_verdict(&self) {
        let (imp, game) = (self.imp(), &self.replay().progress);
        let Some(judgement) = imp.judgement.get() else {
            return;
        };
        let slowest = coach::slowest_for_the_player(game, &imp.usual_times.borrow())
            .filter(|_| judgement.weakest.is_none());
        let slowest = slowest.map(|(line, time, usual)| {
            format!("\n{}", review::slower_than_usual(line, time, usual))
        });
        imp.verdict
            .set_label(&(review::verdict(&judgement.verdict, game) + &slowest.unwrap_or_default()));
    }

    /// Where the words would break up beside their figures, each stage's name moves to the free row above.
    pub(super) fn fit_stages(&self, is_wide: bool) {
        let grid = &*self.imp().stages;
        let is_cramped =
            self.default_width() < LEAST_WIDTH * self.create_pango_layout(Some("0")).pixel_size().1;
        for label in children(grid).filter_map(|each| each.downcast::<gtk::Label>().ok()) {
            // Beside the board, a grid of labels that wrap misstates its height, and newer versions of GTK warn.
            label.set_wrap(!is_wide);
            label.set_ellipsize(if is_wide {
                pango::EllipsizeMode::End
            } else {
                pango::EllipsizeMode::None
            });
            if let (0, row, ..) = grid.query_child(&label) {
                let place = grid
                    .layout_manager()
                    .map(|layout| layout.layout_child(&label));
                if let Some(place) = place.and_downcast::<gtk::GridLayoutChild>() {
                    place.set_row(row + row % 2 - i32::from(is_cramped));
                    place.set_column_span(if is_cramped { 4 } else { 1 });
                }
            }
        }
    }

    fn add_row(&self, row: i32, stage: &Stage, is_inner: bool) {
        let (grid, title) = (&self.imp().stages, review::line(stage.split.line));
        let name = wrapping_label(&title);
        set_class(&name, "inner", is_inner);
        set_class(&name, "weakest", self.stage_to_practise() == Some(stage));
        grid.attach(&name, 0, row, 1, 1);
        let own = &self.replay().progress.moves[stage.split.moves.clone()];
        let ways = [
            Some(own),
            Some(&stage.method[..]),
            stage.shortest.as_deref(),
        ];
        for (column, (way, heading)) in (1..).zip(ways.into_iter().zip(review::ways())) {
            let Some(way) = way else {
                grid.attach(
                    &gtk::Label::builder()
                        .label("–")
                        .css_classes(["dim-label"])
                        .build(),
                    column,
                    row,
                    1,
                    1,
                );
                continue;
            };
            let (is_own, start) = (column == 1, stage.split.moves.start);
            let time = stage
                .split
                .time
                .filter(|_| is_own)
                .map(|time| format!(" · {}", play::clock(time)))
                .unwrap_or_default();
            let button = gtk::Button::builder()
                .label(format!("{}{time}", way.len()))
                .css_classes(["flat"])
                .build();
            let caption = format!("{title} · {heading}");
            set_name(
                &button,
                &format!("{caption}: {}{time}", play::moves(way.len())),
            );
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
            let other = (!is_own).then(|| Track {
                positions: self.replay().positions[start].trail(way),
                start,
                caption,
            });
            let end = if is_own {
                stage.split.moves.end
            } else {
                way.len()
            };
            button.connect_clicked(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.watch(other.clone(), if is_own { start } else { 0 }..end)
            ));
            grid.attach(&button, column, row, 1, 1);
        }
    }
}
