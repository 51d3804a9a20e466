//! A list of games, newest first. An item is made only when its row is.

use std::cell::RefCell;
use std::rc::Rc;

use gio::prelude::*;
use gio::subclass::prelude::*;
use glib::BoxedAnyObject;

use crate::game::record::Score;
use crate::game::speed::Session;
use crate::ui::widgets::changed_run;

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

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct HistoryModel {
        pub lines: RefCell<Vec<Line>>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for HistoryModel {
        const NAME: &str = "QuinzeHistoryModel";
        type Type = super::HistoryModel;
        type Interfaces = (gio::ListModel,);
    }

    impl ObjectImpl for HistoryModel {}

    impl ListModelImpl for HistoryModel {
        fn item_type(&self) -> glib::Type {
            BoxedAnyObject::static_type()
        }

        fn n_items(&self) -> u32 {
            self.lines.borrow().len() as u32
        }

        fn item(&self, position: u32) -> Option<glib::Object> {
            Some(BoxedAnyObject::new(self.lines.borrow().get(position as usize)?.clone()).upcast())
        }
    }
}

glib::wrapper! {
    pub struct HistoryModel(ObjectSubclass<imp::HistoryModel>) @implements gio::ListModel;
}

impl Default for HistoryModel {
    fn default() -> Self {
        glib::Object::new()
    }
}

impl HistoryModel {
    /// Only the rows that differ change, so that deleting one does not scroll the list.
    pub fn replace(&self, lines: Vec<Line>) {
        let old = self.imp().lines.replace(lines);
        let (start, removed, added) = changed_run(&old, &self.imp().lines.borrow(), PartialEq::eq);
        self.items_changed(start as u32, removed as u32, added as u32);
    }
}
