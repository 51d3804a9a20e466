//! Always one next thing to do: the next goal, and the step after a win.

use super::waiting::NewGame;
use super::ways::Leaving;
use super::{Action, Cue, Play};
use crate::board::Size;
use crate::board::deal::Shuffle;
use crate::game::daily::Daily;
use crate::game::goals::{self, Goal, LADDER};
use crate::game::record::{League, Score};
use crate::game::splits::{self, Line};
use crate::game::{Help, Mode, Progress};
use crate::pack::Pack;
use crate::store::settings::Switch;
use crate::teaching::drills::{Drill, Skill};
use crate::teaching::lessons::Lesson;

/// So many wins in a row show that a game has become easy, or that it is too hard.
const FEW: usize = 3;

/// The goals that are met. They are derived from the history, but not again with every move.
#[derive(Default)]
pub struct Ladder {
    met: Vec<Goal>,
    revision: Option<u64>,
}

/// The one step that a win offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    /// Another picture, as hard as this one.
    Picture,
    Harder(Size, Shuffle),
    Lesson(Lesson),
    Drill(Drill),
    /// Copies the result of a daily puzzle.
    Share,
    /// Another picture of its size, once that result has been copied.
    Shared,
}

impl Play {
    pub fn has_met(&self, goal: Goal) -> bool {
        self.ladder.met.contains(&goal)
    }

    /// The lowest that can be worked on today. `None` also until the history has been read.
    pub fn next_goal(&self) -> Option<Goal> {
        let must_wait = |goal: &Goal| matches!(goal, Goal::Streak(_)) && self.is_today_solved();
        let mut open = LADDER
            .into_iter()
            .filter(|goal| !self.has_met(*goal) && !must_wait(goal));
        open.next().filter(|_| self.keeper.is_read())
    }

    /// Whether the first screen has its card, which gives way to Resume.
    pub fn shows_path(&self) -> bool {
        let is_idle = !self.is_under_way()
            && !self.can(Action::DismissResult)
            && self.mode() == Mode::Classic
            && self.saved_game().is_none();
        is_idle && !self.is_challenged() && self.is_on(Switch::ShowGoals) && self.keeper.is_read()
    }

    /// The easy one, until the player has solved a 4×4 or has begun today's.
    pub fn suitable_daily(&self) -> Daily {
        let [easy, full] = Daily::both(self.now.today);
        let begun = [full, easy]
            .into_iter()
            .find(|&daily| self.is_daily_begun(daily) || self.dailies().contains_key(&daily));
        begun.unwrap_or(if self.has_met(Goal::Unaided(Daily::FULL)) {
            full
        } else {
            easy
        })
    }

    /// A goal that is reached while a win is on show is that win's to celebrate.
    pub(super) fn follow_goals(&mut self) {
        let revision = self.keeper.is_read().then(|| self.keeper.revision());
        let earlier_revision = std::mem::replace(&mut self.ladder.revision, revision);
        if earlier_revision == revision {
            return;
        }
        let has_learned = self.has_finished(Lesson::Whole);
        let met = LADDER
            .into_iter()
            .filter(|goal| goal.is_met(self.history(), has_learned))
            .collect();
        let earlier = std::mem::replace(&mut self.ladder.met, met);
        let win = self
            .current
            .as_mut()
            .and_then(|current| current.win.as_mut());
        if let Some(win) = win.filter(|_| earlier_revision.is_some()) {
            let new = self.ladder.met.iter().rfind(|goal| !earlier.contains(goal));
            win.goal = new.copied().or(win.goal);
        }
    }

    /// Sets the game up as the goal needs it.
    pub(super) fn pursue(&mut self, goal: Goal) {
        let (size, shuffle) = match goal {
            Goal::Method => return self.cue(Cue::OpenLessons(None)),
            Goal::Streak(_) => return self.open_today(),
            Goal::Puzzles(1) => (Size::of(3, 3), Shuffle::Light),
            Goal::Puzzles(_) => (self.settings.size, self.settings.shuffle),
            Goal::Unaided(size)
            | Goal::ThreeStars(size)
            | Goal::Within(size, _)
            | Goal::Average(size, ..) => (size, Shuffle::Full),
        };
        self.switch_way(Mode::Speed, matches!(goal, Goal::Average(..)));
        self.clear_board(Leaving::Replaced);
        let is_solved = self
            .chosen_pack()
            .is_some_and(|pack| self.standings().contains_key(&pack.id));
        let pack = self
            .next_picture()
            .filter(|_| is_solved && matches!(goal, Goal::Puzzles(_)));
        self.deal_as(pack, size, shuffle);
    }

    fn deal_as(&mut self, pack: Option<String>, size: Size, shuffle: Shuffle) {
        (self.settings.size, self.settings.shuffle) = (size, shuffle);
        self.start(
            pack,
            NewGame::Deal {
                size,
                shuffle,
                seed: None,
            },
        );
    }

    /// For a game that has just been added to the history.
    pub(super) fn onward_from(&self, won: &Progress) -> Onward {
        let category = won.category();
        if category.league == League::Daily {
            return Onward::Share;
        }
        let wins = self
            .history()
            .scores()
            .rev()
            .filter(|score| score.is_win() && score.category == category);
        let latest = Vec::from_iter(wins.take(FEW));
        let all_were = |test: fn(&Score) -> bool| {
            latest.len() == FEW && latest.iter().all(|score| test(score))
        };
        if all_were(|score| score.help != Help::None) {
            return self
                .lesson_for(won)
                .map_or_else(|| Onward::Drill(drill_for(won)), Onward::Lesson);
        }
        // Whoever has done the harder game has chosen this one on purpose.
        let is_new = |&(size, shuffle): &(Size, Shuffle)| {
            let is_same = |score: &Score| {
                score.is_ranked_win()
                    && (score.category.size, score.category.shuffle) == (size, shuffle)
            };
            !self
                .history()
                .scores()
                .any(|score| is_same(score) || goals::is_feat_on(score, size))
        };
        let harder = goals::harder(category.size, category.shuffle)
            .filter(|_| all_were(|score| score.is_ranked));
        harder
            .filter(is_new)
            .map_or(Onward::Picture, |(size, shuffle)| {
                Onward::Harder(size, shuffle)
            })
    }

    /// The first unfinished one that this game needed.
    fn lesson_for(&self, won: &Progress) -> Option<Lesson> {
        let (size, missing) = (won.deal.size(), won.deal.missing());
        let is_needed = |lesson: &Lesson| match lesson {
            Lesson::Sliding => false,
            Lesson::OtherGap | Lesson::InnerGap => missing != size.last_cell(),
            Lesson::Large => size.area() > 9,
            _ => true,
        };
        Lesson::ALL
            .into_iter()
            .filter(is_needed)
            .find(|&lesson| !self.has_finished(lesson))
    }

    pub(super) fn go_onward(&mut self) {
        let Some(current) = self.current() else {
            return;
        };
        match current
            .win
            .as_ref()
            .map_or(Onward::Picture, |win| win.onward)
        {
            Onward::Picture => self.next_puzzle(),
            Onward::Shared => self.deal_as(
                self.next_picture(),
                current.game.board().size(),
                Shuffle::Full,
            ),
            Onward::Harder(size, shuffle) => self.deal_as(self.next_picture(), size, shuffle),
            Onward::Lesson(lesson) => self.cue(Cue::OpenLessons(Some(lesson))),
            Onward::Drill(drill) => self.cue(Cue::OpenDrill(drill)),
            Onward::Share => self.share_daily(),
        }
    }

    pub(super) fn next_puzzle(&mut self) {
        self.deal_as(
            self.next_picture(),
            self.settings.size,
            self.settings.shuffle,
        );
    }

    /// The next unsolved picture of the same folder, or failing that simply the next.
    fn next_picture(&self) -> Option<String> {
        let (chosen, solved) = (self.chosen_pack()?, self.standings());
        let others = Vec::from_iter(self.packs.pictures_after(chosen));
        let unsolved = others.iter().find(|pack| !solved.contains_key(&pack.id));
        Some(unsolved.or(others.first()).unwrap_or(&chosen).id.clone())
    }

    /// Its name, if the first win of this pack has left none of its album unsolved.
    pub(super) fn album_finished_by(&self, pack: &Pack) -> Option<String> {
        let is_of_pack = |score: &&Score| {
            score.is_win() && score.pack.as_ref().is_some_and(|each| each.id == pack.id)
        };
        if pack.folder().is_empty() || self.history().scores().filter(is_of_pack).count() != 1 {
            return None;
        }
        let (solved, others) = (
            self.standings(),
            Vec::from_iter(self.packs.pictures_after(pack)),
        );
        let is_finished =
            !others.is_empty() && others.iter().all(|other| solved.contains_key(&other.id));
        is_finished.then(|| pack.album.name.clone())
    }
}

/// For the stage that took longest.
fn drill_for(won: &Progress) -> Drill {
    let longest = splits::stages(won)
        .into_iter()
        .max_by_key(|(_, split)| (split.time, split.moves.len()));
    let skill = match longest {
        Some((Line::Row(_), _)) => Skill::RowEnd,
        _ => Skill::LastRows,
    };
    Drill::near(skill, won.deal.size())
}
