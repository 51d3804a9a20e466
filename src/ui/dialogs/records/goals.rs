//! The whole ladder, with a tick on each goal that is met. Any of them can be played.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::{RecordsWindow, rows};
use crate::app::play::Command;
use crate::base::i18n::gettext;
use crate::game::goals::LADDER;
use crate::messages::goals;
use crate::ui::dialogs::reading_window;
use crate::ui::widgets::set_class;

impl RecordsWindow {
    pub(super) fn show_goals(&self) {
        let play = self.app().play();
        let ladder = LADDER.into_iter().map(|goal| {
            let state = if play.ladder().has_met(goal) {
                gettext("Reached")
            } else {
                String::new()
            };
            let row = reading_window::ticked_row(&goals::goal(goal), &state);
            set_class(&row, "finished", play.ladder().has_met(goal));
            if play.next_goal() == Some(goal) {
                row.set_subtitle(&gettext("Next goal"));
            }
            row.connect_activated(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| {
                    window.close();
                    window.app().send(Command::Pursue(goal));
                }
            ));
            row.upcast()
        });
        rows::fill_list(&self.imp().goals, ladder);
    }
}
