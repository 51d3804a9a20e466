//! A list of games, newest first.

use std::cell::RefCell;
use std::rc::Rc;

use crate::game::record::Score;
use crate::game::speed::Session;
use crate::ui::widgets::changed_run;
use crate::ui::widgets::lazy_list::LazyList;

#[derive(Clone, PartialEq)]
pub enum Line {
    /// Stands above its attempts.
    Session(Rc<Session>),
    /// Stands above the games that are in no session.
    OtherGames,
    /// With its number, if it is an attempt of a session.
    Game(Score, Option<usize>),
}

impl Line {
    /// Both are given oldest first.
    pub fn all(sessions: Vec<Session>, games: Vec<Score>) -> Vec<Self> {
        let mut lines = Vec::new();
        for session in sessions.into_iter().rev().map(Rc::new) {
            lines.push(Self::Session(session.clone()));
            let attempts = session.attempts.iter().enumerate().rev();
            lines.extend(attempts.map(|(index, score)| Self::Game(score.clone(), Some(index + 1))));
        }
        if !lines.is_empty() && !games.is_empty() {
            lines.push(Self::OtherGames);
        }
        lines.extend(games.into_iter().rev().map(|score| Self::Game(score, None)));
        lines
    }
}

#[derive(Default)]
pub struct Lines {
    pub model: LazyList,
    shown: RefCell<Rc<Vec<Line>>>,
}

impl Lines {
    pub fn is_empty(&self) -> bool {
        self.shown.borrow().is_empty()
    }

    pub fn replace(&self, lines: Vec<Line>) {
        let new = Rc::new(lines);
        let run = changed_run(&self.shown.replace(new.clone()), &new, PartialEq::eq);
        self.model
            .change(run, move |position| new[position].clone());
    }
}
