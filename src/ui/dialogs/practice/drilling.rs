//! A drill: round after round, each against the method and the shortest way.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{PracticeWindow, Purpose, State, figures};
use crate::app::App;
use crate::app::play::Command;
use crate::app::round::{Figures, Round};
use crate::app::search::Search;
use crate::app::tiles::TileSet;
use crate::base::i18n::{fill, gettext, ngettext};
use crate::board::{Direction, Size};
use crate::messages::{play, review};
use crate::teaching::drills::{Drill, DrillResult, Skill};
use crate::ui::widgets::let_shrink;
use crate::ui::widgets::speech::{announce, name_choice, set_name};

pub struct Drilling {
    drill: Drill,
    /// The method's, and the shortest once it has been found.
    ways: [Option<Vec<Direction>>; 2],
    _search: Search,
}

impl PracticeWindow {
    pub fn drill(app: &Rc<App>, drill: Drill) -> Self {
        let window = Self::new(app, &gettext("Practice"));
        let imp = window.imp();
        let skills = Skill::NAMES.map(|(_, skill)| (review::skill(skill), skill == drill.skill));
        let sizes = Drill::SIDES.map(|side| {
            (
                play::size(Size::of(side, side)),
                side == drill.size.columns(),
            )
        });
        for (choice, items) in [(&imp.skills, &skills[..]), (&imp.sizes, &sizes)] {
            choice.set_model(Some(&gtk::StringList::from_iter(
                items.iter().map(|(name, _)| name.clone()),
            )));
            choice.set_selected(
                items
                    .iter()
                    .position(|&(_, is_chosen)| is_chosen)
                    .unwrap_or(0) as u32,
            );
            name_choice(choice);
            choice.connect_selected_notify(clone!(
                #[weak]
                window,
                move |_| window.deal()
            ));
        }
        for (column, heading) in (0..).zip(review::ways()) {
            window.set_figure(column, 0, &heading);
        }
        for index in 0..2 {
            let button = gtk::Button::builder()
                .css_classes(["flat"])
                .tooltip_text(gettext("Show Me"))
                .build();
            button.set_child(Some(
                &adw::ButtonContent::builder()
                    .icon_name("media-playback-start-symbolic")
                    .halign(gtk::Align::Center)
                    .build(),
            ));
            button.connect_clicked(clone!(
                #[weak]
                window,
                move |_| window.show_way(index)
            ));

            imp.figures.attach(&button, index as i32 + 1, 1, 1, 1);
        }
        let_shrink(&imp.skills);
        window.deal();
        window
    }

    pub(super) fn deal(&self) {
        let imp = self.imp();
        let side = Drill::SIDES[imp.sizes.selected() as usize % Drill::SIDES.len()];
        let (_, skill) = Skill::NAMES[imp.skills.selected() as usize % Skill::NAMES.len()];
        let drill = Drill {
            skill,
            size: Size::of(side, side),
        };
        let (board, task) = drill.deal(&mut self.app().services.dealer());
        let take_shortest = clone!(
            #[weak(rename_to = window)]
            self,
            move |shortest| window.change(|state| {
                if let Purpose::Drill(drilling) = &mut state.purpose {
                    drilling.ways[1] = shortest;
                }
            })
        );
        let drilling = Drilling {
            drill,
            ways: [Some(task.method()), None],
            _search: Search::start(
                move |cancel, report| report(task.shortest(cancel)),
                take_shortest,
            ),
        };
        let tiles = Rc::new(TileSet::numbered(
            drill.size,
            self.app().play().settings().colours,
        ));
        let round = Round::new(board, vec![drill.goal()]);
        imp.state.replace(round.map(|round| State {
            round,
            tiles,
            purpose: Purpose::Drill(drilling),
        }));
        self.change(|_| {});
        // Before it is shown, the focus would make a screen reader pass over the window.
        if self.is_visible() {
            imp.board.grab_focus();
            announce(self, &imp.task.text());
        }
    }

    fn show_way(&self, index: usize) {
        self.change(|state| {
            if let Purpose::Drill(Drilling { ways, .. }) = &state.purpose {
                ways[index].as_ref().inspect(|way| state.round.show(way));
            }
        });
    }

    pub(super) fn keep_result(&self, drilling: &Drilling, round: &Round) {
        if let Some(figures) = round.reached()[0].filter(|_| round.is_first_try()) {
            let (time, moves) = (figures.time.unwrap_or_default(), figures.moves);
            self.app().send(Command::Drilled(DrillResult {
                drill: drilling.drill,
                time,
                moves,
            }));
        }
    }

    pub(super) fn show_drill(&self, drilling: &Drilling, round: &Round) {
        let (imp, own) = (self.imp(), figures(round.reached()[0]));
        imp.task.set_label(&match round.is_done() {
            _ if round.is_shown() => gettext("Watch"),
            true => gettext("You did it! Press Space for the next."),
            false => review::task(drilling.drill.skill),
        });
        self.set_figure(0, 1, &own.replace(" · ", "\n"));
        for ((column, way), heading) in (1..).zip(&drilling.ways).zip(&review::ways()[1..]) {
            if let Some(button) = imp
                .figures
                .child_at(column, 1)
                .and_downcast::<gtk::Button>()
            {
                let length = way
                    .as_ref()
                    .map_or("…".to_owned(), |way| way.len().to_string());
                button.reset_relation(gtk::AccessibleRelation::LabelledBy);
                set_name(&button, &format!("{heading}: {length}"));
                button
                    .child()
                    .inspect(|content| content.set_property("label", length));
            }
        }
        let average = drilling
            .drill
            .average(self.app().play().keeper().remembered().drills.values());
        let average = average.map(|(count, time, moves)| {
            // Translators: {figures} is like “21 moves · 0:09.50”.
            let sentence = ngettext(
                "Average of {count} round: {figures}",
                "Average of your last {count} rounds: {figures}",
                count,
            );
            fill(
                sentence,
                &[(
                    "figures",
                    &figures(Some(Figures {
                        moves,
                        time: Some(time),
                    })),
                )],
            )
        });
        imp.average.set_label(&average.unwrap_or_else(|| {
            gettext("Your first try at each round counts towards your average.")
        }));
    }
}
