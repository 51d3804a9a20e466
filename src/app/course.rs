//! Going through the lessons: each is shown, and then practised round by round.

use std::time::Duration;

use super::input::Input;
use super::play::SLOW_BEAT;
use super::sound::Sound;
use crate::board::Direction;
use crate::board::deal::Dealer;
use crate::teaching::News;
use crate::teaching::lessons::{Exercise, Guidance, Lesson};

/// A demonstration rests for this many beats at its start and at its end, and then repeats.
const REST: usize = 3;

pub struct Course {
    dealer: Dealer,
    exercise: Exercise,
    news: News,
    is_hinting: bool,
    is_held: bool,
    beats_to_rest: usize,
}

impl Course {
    /// Goes on after the rounds that are finished, or from the start if all of them are.
    pub fn new(lesson: Lesson, rounds_finished: usize, mut dealer: Dealer) -> Self {
        let round = if rounds_finished < lesson.rounds() {
            rounds_finished
        } else {
            0
        };
        Self {
            exercise: Exercise::new(lesson, round, &mut dealer),
            dealer,
            news: News::Nothing,
            is_hinting: false,
            is_held: false,
            beats_to_rest: REST,
        }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn is_demonstration(&self) -> bool {
        self.exercise.guidance() == Guidance::Demonstration
    }

    /// A learner who is stuck gets the fullest help for one move.
    pub fn guidance(&self) -> Guidance {
        if self.is_hinting {
            Guidance::Way
        } else {
            self.exercise.guidance()
        }
    }

    pub fn hint(&self) -> Option<Direction> {
        self.exercise.next_move().filter(|_| self.is_hinting)
    }

    /// Alone, a learner may go any way, and is not told that it was not the teacher's.
    pub fn is_broken(&self) -> bool {
        self.guidance() != Guidance::Alone
            && self.exercise.teacher().moves_to_take_back() > 0
            && !self.is_passed()
    }

    pub fn news(&self) -> News {
        match self.news {
            _ if self.is_broken() => News::Broken,
            _ if self.guidance() == Guidance::Alone => News::Nothing,
            news => news,
        }
    }

    /// Whether the learner may go on.
    pub fn is_passed(&self) -> bool {
        self.is_demonstration() || self.exercise.is_done()
    }

    pub fn is_last_round(&self) -> bool {
        self.exercise.round() + 1 >= self.exercise.lesson().rounds()
    }

    pub fn rounds_finished(&self) -> usize {
        self.exercise.round() + usize::from(self.exercise.is_done() && !self.is_demonstration())
    }

    /// `None` after the last round of the last lesson.
    pub fn next(self) -> Option<Self> {
        let lesson = self.exercise.lesson();
        let (lesson, round) = match self.is_last_round() {
            true => (Lesson::ALL.into_iter().find(|&later| later > lesson)?, 0),
            false => (lesson, self.exercise.round() + 1),
        };
        Some(Self::new(lesson, round, self.dealer))
    }

    /// What is to be heard of it.
    pub fn take_input(&mut self, input: Input) -> Option<Sound> {
        let board = *self.exercise.board();
        if self.is_passed() || !input.is_deliberate(&board) {
            return None;
        }
        let Some(slide) = input.slide(&board, false) else {
            return Some(Sound::Refused);
        };
        let news = (0..slide.tiles).filter_map(|_| self.exercise.slide(slide.direction));
        self.news = news
            .filter(|&news| news != News::Nothing)
            .last()
            .unwrap_or(News::Nothing);
        self.is_hinting = false;
        Some(if self.exercise.is_done() {
            Sound::Win
        } else {
            Sound::Slide
        })
    }

    pub fn ask_for_hint(&mut self) {
        self.is_hinting = !self.is_passed();
    }

    pub fn take_back(&mut self) {
        self.exercise.take_back();
        self.news = News::Mended;
    }

    pub fn restart(&mut self) {
        self.exercise.restart();
        (self.news, self.is_hinting, self.beats_to_rest) = (News::Nothing, false, REST);
    }

    pub fn beat(&self) -> Option<Duration> {
        (self.is_demonstration() && !self.is_held).then_some(SLOW_BEAT)
    }

    pub fn hold_or_go_on(&mut self) {
        self.is_held = !self.is_held;
    }

    pub fn play_next_beat(&mut self) {
        if self.beats_to_rest > 0 {
            self.beats_to_rest -= 1;
        } else if let Some(next) = self.exercise.next_move() {
            self.exercise.slide(next);
            self.beats_to_rest = if self.exercise.is_done() { REST } else { 0 };
        } else {
            self.restart();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_learner_who_follows_the_hints_finishes_every_round_of_every_lesson_in_order() {
        let mut next = Some(Course::new(Lesson::Sliding, 0, Dealer::seeded(1)));
        let mut finished = Vec::new();
        while let Some(mut course) = next {
            while !course.is_passed() {
                course.ask_for_hint();
                assert!(
                    course
                        .take_input(Input::Key(course.hint().unwrap()))
                        .is_some()
                );
            }
            if course.is_last_round() {
                finished.push((course.exercise().lesson(), course.rounds_finished()));
            }
            next = course.next();
        }
        assert_eq!(
            finished,
            Lesson::ALL.map(|lesson| (lesson, lesson.rounds()))
        );
    }

    #[test]
    fn a_demonstration_plays_by_itself_takes_no_input_and_repeats() {
        let mut course = Course::new(Lesson::RowEnd, 0, Dealer::seeded(2));
        let start = *course.exercise().board();
        assert_eq!(
            Direction::ALL.map(|way| course.take_input(Input::Key(way))),
            [None; 4]
        );
        let mut has_ended = false;
        assert!((0..100).any(|_| {
            course.play_next_beat();
            has_ended |= course.exercise().is_done();
            has_ended && *course.exercise().board() == start
        }));
        assert_eq!(course.rounds_finished(), 0);
    }
}
