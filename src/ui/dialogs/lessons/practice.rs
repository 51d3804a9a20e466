//! One round of a lesson: the board, and the words below it.

use adw::prelude::*;
use adw::subclass::prelude::*;

use super::LessonsWindow;
use crate::app::course::Course;
use crate::app::tiles::TileSet;
use crate::base::i18n::{fill, gettext, pgettext};
use crate::messages::{lessons, teaching};
use crate::teaching::lessons::{Guidance, Lesson};
use crate::ui::board::{Guide, Scene};
use crate::ui::widgets::goal::MissingTile;
use crate::ui::widgets::speech::{announce, sentences, set_description};
use crate::ui::widgets::{set_button_label, set_class, set_line, set_play_or_pause};

/// A goal of more tiles than this would cover the board with marks.
const MOST_MARKED: usize = 3;

impl LessonsWindow {
    pub(super) fn show_practice(&self, course: &Course) {
        let (imp, lesson) = (self.imp(), course.exercise().lesson());
        let Some(tiles) = &*imp.tiles.borrow() else {
            return;
        };
        let number = Lesson::ALL.iter().filter(|&&each| each <= lesson).count();
        imp.heading.set_title(&lessons::title(lesson));
        let place = fill(
            gettext("Lesson {number} of {total}"),
            &[("number", &number), ("total", &Lesson::ALL.len())],
        );
        let rounds = (0..lesson.rounds()).map(|round| {
            if round <= course.exercise().round() {
                '●'
            } else {
                '○'
            }
        });
        imp.heading
            .set_subtitle(&format!("{place}  {}", String::from_iter(rounds)));
        let plain = Scene::plain(
            *course.exercise().board(),
            tiles,
            self.app().play().settings(),
        );
        imp.board.show_scene(&Scene {
            guide: guide(course, tiles),
            hint: course.hint(),
            ..plain
        });
        let (size, home) = (
            course.exercise().board().size(),
            course.exercise().board().missing(),
        );
        imp.goal.set_visible(lesson == Lesson::Picture);
        imp.goal.set_image(Some(&tiles.goal));
        imp.goal.set_missing(Some(MissingTile {
            size,
            home,
            number: home.number(),
        }));
        self.show_words(course, tiles);

        set_button_label(
            &imp.onward,
            &match (course.is_demonstration(), course.is_last_round()) {
                (true, _) => gettext("Your Turn"),
                (false, true) if number < Lesson::ALL.len() => gettext("Next Lesson"),
                (false, _) => gettext("Continue"),
            },
        );
        // Beside the list of lessons, it carries the welcome.
        set_description(&*imp.onward, "");
        if imp.take_back.is_focus() && !course.is_broken() {
            imp.board.grab_focus();
        }
        imp.onward.set_visible(!course.is_broken());
        imp.take_back.set_visible(course.is_broken());
        imp.hint.set_visible(!course.is_demonstration());
        imp.pause.set_visible(course.is_demonstration());
        let play = pgettext("verb: show the moves one after another", "Play");
        set_play_or_pause(
            &imp.pause,
            course.beat().is_some(),
            &play,
            &gettext("Pause"),
        );
        self.action_set_enabled("lessons.onward", course.is_passed());
        self.action_set_enabled("lessons.hint", !course.is_passed());
    }

    fn show_words(&self, course: &Course, tiles: &TileSet) {
        let (imp, exercise) = (self.imp(), course.exercise());
        let step =
            |words: fn(&_, &[usize]) -> String| Some(words(exercise.teacher(), &tiles.numbers));
        let (task, news, advice, places) = match course.guidance() {
            // The trap is long, so each of its parts has a caption of its own.
            Guidance::Demonstration if exercise.lesson() == Lesson::Trap => (
                gettext("Watch"),
                Some(lessons::idea(Lesson::Trap)),
                step(teaching::aim).filter(|_| !exercise.is_done()),
                None,
            ),
            Guidance::Demonstration => (
                gettext("Watch"),
                None,
                Some(lessons::idea(exercise.lesson())),
                None,
            ),
            _ if exercise.is_done() => (
                lessons::task(exercise),
                Some(gettext("You did it!")),
                None,
                None,
            ),
            Guidance::Alone => (
                lessons::task(exercise),
                None,
                Some(gettext("On your own this time. The bulb gives a hint.")),
                None,
            ),
            _ if exercise.lesson() == Lesson::Sliding && !course.is_broken() => (
                lessons::task(exercise),
                None,
                Some(gettext("Click the tile with the arrow.")),
                step(teaching::spoken),
            ),
            _ if course.is_broken() => (
                lessons::task(exercise),
                teaching::news(course.news()),
                None,
                None,
            ),
            _ => (
                lessons::task(exercise),
                teaching::news(course.news()),
                step(teaching::aim),
                step(teaching::spoken),
            ),
        };
        let is_new_task = imp.task.text() != task;
        imp.task.set_label(&task);
        set_line(&imp.news, news.clone());
        set_class(
            &*imp.news,
            "success",
            !course.is_broken() && !course.is_demonstration(),
        );
        set_class(
            &*imp.news,
            "title-3",
            exercise.is_done() && !course.is_demonstration(),
        );
        set_line(&imp.advice, advice.clone());
        let has_way = course.guidance() <= Guidance::Way
            && !(course.is_demonstration() && exercise.lesson() == Lesson::Trap)
            && exercise.lesson() != Lesson::Sliding
            && !exercise.is_done();
        set_line(
            &imp.legend,
            teaching::legend(exercise.teacher()).filter(|_| has_way && !course.is_broken()),
        );

        let gist = format!(
            "{task}{:?}{:?}",
            advice.as_ref().or(news.as_ref()),
            course.hint()
        );
        if imp.spoken.replace(gist.clone()) != gist {
            let lines = [is_new_task.then_some(task), news, advice, places];
            announce(self, &sentences(lines.into_iter().flatten()));
        }
    }
}

fn guide(course: &Course, tiles: &TileSet) -> Guide {
    let (exercise, numbers) = (course.exercise(), &tiles.numbers);
    let step = || Guide::of_step(exercise.teacher(), numbers);
    match course.guidance() {
        _ if exercise.board().is_solved() => Guide::default(),
        _ if exercise.is_done() => {
            let board = exercise.board();
            let at_home = board
                .size()
                .cells()
                .take_while(|&cell| board.tile(cell) == Some(cell));
            Guide::of_finished(at_home.collect())
        }
        _ if exercise.lesson() == Lesson::Sliding => Guide::of_next_move(exercise.teacher()),
        Guidance::Demonstration | Guidance::Way => {
            step().with_way(exercise.teacher(), exercise.board())
        }
        Guidance::Marks => step(),
        Guidance::Alone if exercise.goal().len() <= MOST_MARKED => {
            Guide::of_goal(&exercise.goal(), numbers)
        }
        Guidance::Alone => Guide::default(),
    }
}
