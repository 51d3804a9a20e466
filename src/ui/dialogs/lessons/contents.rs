//! The list of lessons, with a tick on each that is finished.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::LessonsWindow;
use crate::app::play::{Command, Play};
use crate::base::i18n::gettext;
use crate::board::Size;
use crate::game::goals::Goal;
use crate::messages::lessons;

use crate::teaching::lessons::Lesson;
use crate::ui::dialogs::reading_window;
use crate::ui::widgets::speech::{sentences, set_description};
use crate::ui::widgets::{children, set_button_label, set_class};

impl LessonsWindow {
    pub(super) fn first_unfinished(play: &Play) -> Option<Lesson> {
        Lesson::ALL
            .into_iter()
            .find(|&lesson| !play.keeper().remembered().has_finished(lesson))
    }

    pub(super) fn set_up_contents(&self) {
        for lesson in Lesson::ALL {
            let row = reading_window::ticked_row(&lessons::title(lesson), "");
            row.set_subtitle(&lessons::summary(lesson));
            row.connect_activated(clone!(
                #[weak(rename_to = window)]
                self,
                move |_| window.open(lesson)
            ));
            self.imp().list.append(&row);
        }
    }

    pub(super) fn show_contents(&self) {
        let imp = self.imp();
        imp.heading.set_title(&gettext("Learn to Solve"));
        imp.heading.set_subtitle("");
        imp.hint.set_visible(false);
        imp.pause.set_visible(false);
        imp.take_back.set_visible(false);
        imp.onward.set_visible(true);
        self.action_set_enabled("lessons.onward", true);
        self.show_progress(&self.app().play());
    }

    pub(super) fn show_progress(&self, play: &Play) {
        let imp = self.imp();
        if !imp.contents.get_visible() {
            return;
        }
        for (row, lesson) in children(&*imp.list).zip(Lesson::ALL) {
            let finished = play
                .keeper()
                .remembered()
                .has_finished(lesson)
                .then(|| gettext("Finished"));
            set_class(&row, "finished", finished.is_some());
            set_description(
                &row,
                &sentences(finished.into_iter().chain([lessons::summary(lesson)])),
            );
        }
        let introduction = gettext(
            "Finish one row at a time, and never touch it again. These short lessons show how.",
        );
        let (welcome, label) = match Self::first_unfinished(play) {
            None => (
                gettext(
                    "You know all there is to it, and larger boards only have more rows. If you get stuck in a game, press Teach Me.",
                ),
                if play.is_under_way() {
                    gettext("Close")
                } else {
                    gettext("Try a 3×3")
                },
            ),
            Some(_)
                if Lesson::ALL
                    .iter()
                    .any(|&lesson| play.keeper().remembered().rounds_finished(lesson) > 0) =>
            {
                (introduction, gettext("Continue"))
            }
            Some(_) => (introduction, gettext("Begin")),
        };
        imp.welcome.set_label(&welcome);
        set_button_label(&imp.onward, &label);
        set_description(&*imp.onward, &welcome);
    }

    /// Unless the player has a game to go back to.
    pub(super) fn leave_for_a_game(&self) {
        let app = self.app().clone();
        self.close();
        if !app.play().is_under_way() {
            app.send(Command::Pursue(Goal::Unaided(Size::of(3, 3))));
        }
    }
}
