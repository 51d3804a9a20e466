//! What follows from a command: a win, its rank and its goal, and work for the workers.

use super::Play;
use crate::app::play::command::{Cue, Effect};
use crate::app::play::keeper::Quitting;
use crate::app::play::notices::Topic;
use crate::app::play::session::chosen_event;
use crate::app::play::win::Win;
use crate::app::sound::Sound;
use crate::board::Board;
use crate::game::record::Record;
use crate::messages;
use crate::solver::Solution;
use crate::store::settings::Switch;
use crate::teaching::lessons::Lesson;

impl Play {
    pub(super) fn follow_game(&mut self) {
        let Some(current) = &mut self.current else {
            return;
        };
        current.answer_hints(self.now.instant);
        let cues = current.take_cues();
        let has_moved = cues.iter().any(|cue| matches!(cue, Cue::Moved { .. }));
        let is_stuck = cues.iter().any(|cue| matches!(cue, Cue::Stuck(_)));
        self.effects.extend(cues.into_iter().map(Effect::Cue));
        if has_moved && !self.is_under_way() {
            self.win();
        } else if has_moved {
            self.notices.dismiss(Topic::Refused);
            self.sound(Sound::Slide);
        } else if is_stuck {
            self.sound(Sound::Refused);
        }
    }

    fn win(&mut self) {
        self.identify_game();
        self.notices.dismiss_all();
        self.invitation = None;
        // The search for a hint may be for the same position as that for the par, and have ended.
        self.solving = None;
        let Some(current) = &mut self.current else {
            return;
        };
        let Some(record) = current.finish(self.now) else {
            return;
        };
        self.keeper.note_win(record.clone(), self.now.today);
        let has_clock = !self.settings.is_on(Switch::HideClock);
        let win = current
            .win
            .insert(Win::new(&record, self.keeper.remembered(), has_clock));
        win.album = self
            .packs
            .album_finished_by(&current.pack, self.keeper.history());

        let sound = if win.was_watched() {
            Sound::Slide
        } else {
            Sound::Win
        };
        self.sound(sound);
        self.cue(Cue::Won);
    }

    fn sound(&mut self, sound: Sound) {
        if self.is_on(Switch::Sound) {
            self.effects.push(Effect::Sound(sound));
        }
    }

    pub(super) fn take_solution(&mut self, board: Board, solution: Solution) {
        let Some(current) = &mut self.current else {
            return;
        };
        let has_new_par = current.take_solution(board, solution);
        if let (true, Some(record), Some(Win { score, .. })) =
            (has_new_par, current.record(self.now), &current.win)
        {
            self.keeper.save(Record {
                par: score.par,
                played: score.played,
                ..record
            });
        }
    }

    /// No win card is there to celebrate a goal that the lessons reach.
    pub(super) fn note_lesson(&mut self, lesson: Lesson, rounds: usize) {
        self.keeper.note_lesson(lesson, rounds);
        if let Some(text) = messages::goals::reached(&self.ladder.follow(&self.keeper)) {
            self.notices.tell(Topic::Done, text);
        }
    }

    pub(super) fn follow_history(&mut self) {
        self.keeper.delete_surplus();
        let event = self
            .is_speed_solving()
            .then(|| chosen_event(&self.settings, &self.packs));
        self.session.follow(event, &self.keeper, self.id_in_play());
        let reached = self.ladder.follow(&self.keeper);
        if let Some(win) = self
            .current
            .as_mut()
            .and_then(|current| current.win.as_mut())
        {
            win.follow_rank(&self.keeper);
            win.goals.extend(reached);
        }
        // No notice offers a game that has been deleted, or one that Resume offers.
        let saved = self
            .saved_game()
            .filter(|_| !self.is_starting())
            .map(|saved| saved.id);
        if self
            .notices
            .offered_id()
            .is_some_and(|id| self.history().score(id).is_none() || Some(id) == saved)
        {
            self.notices.dismiss(Topic::Discarded);
        }
    }

    pub(super) fn direct_workers(&mut self) {
        let wanted = self
            .current()
            .and_then(|current| current.position_to_solve(self.solving));
        if std::mem::replace(&mut self.solving, wanted) != wanted {
            self.effects.push(Effect::Solve(wanted));
        }
        self.effects
            .extend(self.starter.artwork.take_request().map(Effect::LoadArtwork));
        self.trash_confirmed_removals();
        let request = match self.quitting {
            Quitting::Done => Some(self.keeper.last_request(&self.settings)),
            _ => self.keeper.request(&self.settings),
        };
        self.effects.extend(request.map(Effect::Store));
        self.effects
            .extend(self.quitting.follow(&self.keeper).map(Effect::Cue));
    }
}
