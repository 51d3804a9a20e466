//! Try From Here: playing a game on from one of its positions, against what was played then.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::{PracticeWindow, Purpose, State, figures};
use crate::app::App;
use crate::app::round::{Original, Round};
use crate::app::tiles::TileSet;
use crate::base::i18n::{gettext, ngettext};
use crate::game::Progress;
use crate::messages::review;
use crate::ui::widgets::goal::MissingTile;

const GOAL_SIDE: usize = 120;

impl PracticeWindow {
    /// From after so many of the game's moves.
    pub fn try_again(app: &Rc<App>, game: &Progress, moves: usize, tiles: Rc<TileSet>) -> Self {
        let window = Self::new(app, &gettext("Try From Here"));
        let imp = window.imp();
        imp.choices.set_visible(false);
        imp.next.set_visible(false);
        imp.average
            .set_label(&gettext("A try is not ranked, and is not kept."));
        window.set_figure(1, 0, &gettext("This Try"));
        window.set_figure(2, 0, &gettext("In the Game"));
        let (size, home) = (game.deal.size(), game.deal.missing());
        let tile = GOAL_SIDE / size.columns().max(size.rows());
        imp.goal
            .set_size_request((tile * size.columns()) as i32, (tile * size.rows()) as i32);
        imp.goal.set_image(Some(&tiles.goal));
        imp.goal.set_missing(Some(MissingTile {
            size,
            home,
            number: tiles.numbers[home.index()],
        }));
        imp.goal.set_visible(true);
        let state = |(round, originals)| State {
            round,
            tiles,
            purpose: Purpose::Try(originals),
        };
        imp.state.replace(Round::trying(game, moves).map(state));
        window.change(|_| {});
        window
    }

    pub(super) fn show_try(&self, originals: &[Original], round: &Round) {
        for (row, (original, &own)) in (1..).zip(originals.iter().zip(round.reached())) {
            self.set_figure(
                0,
                row,
                &original
                    .line
                    .map_or_else(|| gettext("To the end"), review::line),
            );
            for (column, each) in [(1, own), (2, original.figures)] {
                self.set_figure(column, row, &figures(each).replace(" · ", "\n"));
            }
        }
        let moves = round
            .reached()
            .last()
            .copied()
            .flatten()
            .zip(originals.last().and_then(|last| last.figures));
        self.imp()
            .task
            .set_label(&match moves.map(|(own, then)| (own.moves, then.moves)) {
                Some((own, then)) if own < then => ngettext(
                    "That took {count} move less than in the game.",
                    "That took {count} moves fewer than in the game.",
                    then - own,
                ),
                Some((own, then)) if own > then => ngettext(
                    "That took {count} move more than in the game.",
                    "That took {count} moves more than in the game.",
                    own - then,
                ),
                Some(_) => gettext("That took as many moves as in the game."),
                None if round.is_done() => gettext("You did it!"),
                None => gettext("Play on from here, and see if you can do better."),
            });
    }
}
