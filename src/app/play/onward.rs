//! The one step that a win offers.

use crate::board::Size;
use crate::board::deal::Shuffle;
use crate::game::record::{League, Score};
use crate::game::splits::{self, Line};
use crate::game::{Help, Progress, goals};
use crate::store::Remembered;
use crate::teaching::drills::{Drill, Skill};
use crate::teaching::lessons::Lesson;

/// So many wins in a row show that a game has become easy, or that it is too hard.
const FEW: usize = 3;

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

impl Onward {
    /// For a game that has just been added to the history.
    pub(super) fn after(won: &Progress, past: &Remembered) -> Self {
        let (category, history) = (won.category(), &past.history);
        if category.league == League::Daily {
            return Self::Share;
        }
        let wins = history
            .scores()
            .rev()
            .filter(|score| score.is_win() && score.category == category);
        let latest = Vec::from_iter(wins.take(FEW));
        let all_were = |test: fn(&Score) -> bool| {
            latest.len() == FEW && latest.iter().all(|score| test(score))
        };
        if all_were(|score| score.help != Help::None) {
            return lesson_for(won, past).map_or_else(|| Self::Drill(drill_for(won)), Self::Lesson);
        }
        // Whoever has done the harder game has chosen this one on purpose.
        let is_new = |&(size, shuffle): &(Size, Shuffle)| {
            let is_same = |score: &Score| {
                score.is_ranked_win()
                    && (score.category.size, score.category.shuffle) == (size, shuffle)
            };
            !history
                .scores()
                .any(|score| is_same(score) || goals::is_feat_on(score, size))
        };
        let harder = goals::harder(category.size, category.shuffle)
            .filter(|_| all_were(|score| score.is_ranked));
        harder
            .filter(is_new)
            .map_or(Self::Picture, |(size, shuffle)| Self::Harder(size, shuffle))
    }
}

/// The first unfinished one that this game needed.
fn lesson_for(won: &Progress, past: &Remembered) -> Option<Lesson> {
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
        .find(|&lesson| !past.has_finished(lesson))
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
