//! Opening the other windows.

use std::time::Instant;

use adw::prelude::*;

use super::{Window, shortcuts};
use crate::app::play::{Action, Command, Topic};
use crate::game::daily::Daily;
use crate::pack::Pack;
use crate::teaching::drills::{Drill, Skill};
use crate::teaching::lessons::Lesson;
use crate::ui::dialogs::gallery::GalleryWindow;
use crate::ui::dialogs::guided::GuidedWindow;
use crate::ui::dialogs::lessons::LessonsWindow;
use crate::ui::dialogs::practice::PracticeWindow;
use crate::ui::dialogs::records::RecordsWindow;
use crate::ui::dialogs::review::ReviewWindow;
use crate::ui::dialogs::send::SendWindow;
use crate::ui::dialogs::{calendar::CalendarWindow, preferences, problems};
use crate::ui::widgets::{dialog_over, present_over};

impl Window {
    pub(super) fn show_guided(&self) {
        self.app().send(Action::Pause);
        self.present_dialog(&GuidedWindow::new(self.app()));
    }

    pub(super) fn show_lessons(&self, lesson: Option<Lesson>) {
        self.app().send(Action::Pause);

        if !self.topmost().is::<LessonsWindow>() {
            let lessons = LessonsWindow::new(self.app());
            self.present_dialog(&lessons);
            lesson.inspect(|&lesson| lessons.open(lesson));
        }
    }

    /// The drill that was practised last, or else the first at the chosen size.
    pub(super) fn show_practice(&self) {
        let last = self
            .app()
            .play()
            .keeper()
            .remembered()
            .drills
            .values()
            .next_back()
            .copied();
        let first = Drill::near(Skill::FirstRow, self.app().play().settings().size);
        self.show_drill(last.map_or(first, |result| result.drill));
    }

    pub(super) fn show_drill(&self, drill: Drill) {
        self.app().send(Action::Pause);
        self.present_dialog(&PracticeWindow::drill(self.app(), drill));
    }

    /// They take the place of the dialog that has led there, if one has.
    pub(super) fn follow_link_to_lessons(&self) {
        if self.topmost() != *self {
            self.topmost().destroy();
        }
        self.show_lessons(None);
    }

    pub(super) fn show_calendar(&self, daily: Daily) {
        if !self.topmost().is::<CalendarWindow>() {
            self.present_dialog(&CalendarWindow::new(self.app(), daily));
        }
    }

    pub(super) fn show_today(&self) {
        self.app().redraw();
        let play = self.app().play();
        let daily = play.ladder().suitable_daily(play.history(), play.today());
        drop(play);
        self.show_calendar(daily);
    }

    pub(super) fn show_gallery(&self) {
        let gallery = GalleryWindow::new(self.app());
        self.accept_drops_on(&gallery);
        self.present_dialog(&gallery);
    }

    pub(super) fn show_preferences(&self) {
        self.present_dialog(&preferences::window(self.app(), shortcuts::is_taken));
    }

    pub(super) fn show_shortcuts(&self) {
        let move_keys = self.app().play().settings().move_keys.clone();
        self.present_dialog(&shortcuts::window(&move_keys));
    }

    pub(super) fn show_records(&self) {
        self.present_dialog(&RecordsWindow::new(self.app()));
    }

    pub(super) fn show_problems(&self) {
        let dialog = problems::window(
            self.app().play().packs().problems(),
            &self.app().services.places.packs,
        );
        self.app().send(Command::Dismiss(Topic::PackProblems));
        self.present_dialog(&dialog);
    }

    pub(super) fn review(&self) {
        let play = self.app().play();
        let review = play.current().map(|current| {
            ReviewWindow::new(
                current.game.progress(Instant::now()),
                current.tiles.clone(),
                self.app(),
            )
        });
        drop(play);
        review.inspect(|review| self.present_dialog(review));
    }

    pub(super) fn send(&self) {
        let won = self.app().play().current().map(|current| {
            let pack = Pack {
                frame: current.frame,
                ..Pack::clone(&current.pack)
            };
            let progress = current.game.progress(Instant::now());
            (pack, current.artwork.clone(), progress)
        });
        if let Some((pack, artwork, progress)) = won {
            self.present_dialog(&SendWindow::after_win(self.app(), pack, artwork, &progress));
        }
    }

    /// Its buttons can use the window's actions.
    pub(super) fn present_dialog(&self, dialog: &impl IsA<gtk::Window>) {
        dialog.as_ref().insert_action_group("win", Some(self));
        present_over(&self.topmost(), dialog);
    }

    /// The last dialog to have been opened, or else this window.
    pub(super) fn topmost(&self) -> gtk::Window {
        let this = self.clone().upcast();
        std::iter::successors(dialog_over(&this), dialog_over)
            .last()
            .unwrap_or(this)
    }
}
