//! The history as a list model, newest first. An item is made only when its row is.

use std::cell::{Cell, RefCell};

use gio::prelude::*;
use gio::subclass::prelude::*;
use glib::BoxedAnyObject;

use crate::game::record::{History, League};

mod imp {
    use super::*;

    #[derive(Default)]
    pub struct HistoryModel {
        pub history: RefCell<History>,
        pub league: Cell<League>,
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
            self.history.borrow().scores.len() as u32
        }

        /// A `(Score, PackName, League)`.
        fn item(&self, position: u32) -> Option<glib::Object> {
            let history = self.history.borrow();
            let score = history.scores.iter().nth_back(position as usize)?;
            Some(
                BoxedAnyObject::new((*score, history.packs[score.pack].clone(), self.league.get()))
                    .upcast(),
            )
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
    pub fn replace(&self, history: History, league: League) {
        self.imp().league.set(league);
        let ids = |history: &History| {
            history
                .scores
                .iter()
                .rev()
                .map(|score| score.id)
                .collect::<Vec<_>>()
        };
        let new = ids(&history);
        let old = ids(&self.imp().history.replace(history));
        let (start, removed, added) = crate::ui::widgets::changed_run(&old, &new, PartialEq::eq);
        self.items_changed(start as u32, removed as u32, added as u32);
    }
}
