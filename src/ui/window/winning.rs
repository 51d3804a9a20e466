//! Recording a game that is won, and finding its rank and its par.

use std::time::SystemTime;

use glib::clone;

use super::Window;
use crate::game::record::Record;
use crate::ui::coach::Search;
use crate::ui::result_card::Outcome;

impl Window {
    pub(super) fn record_win(&self) {
        let Some(game) = self.with_session(|session| session.to_saved()) else {
            return;
        };
        let progress = &game.progress;
        let (time, moves, is_ranked) = (progress.time, progress.moves.len(), progress.is_ranked());
        let amend = clone!(
            #[weak(rename_to = window)]
            self,
            move |change: &dyn Fn(&mut Outcome)| {
                // By now the outcome on show may be a later game's.
                let is_same = |outcome: &&mut Outcome| outcome.time == time;
                window.with_session(|session| session.outcome.as_mut().filter(is_same).map(change));
                window.refresh();
            }
        );
        let par_search = Search::solve(
            progress.deal,
            false,
            clone!(
                #[strong]
                amend,
                move |solution| {
                    amend(&|outcome| outcome.par = Some((solution.moves.len(), solution.optimal)));
                }
            ),
        );
        self.with_session(|session| {
            session.outcome = Some(Outcome {
                time,
                moves,
                is_ranked,
                rank: None,
                par: None,
            });
            session.par_search = Some(par_search);
        });

        let record = Record::finished_at(SystemTime::now(), game);
        let ranking = self.profile().store().record(record, true);
        glib::spawn_future_local(async move {
            let rank = ranking.await;
            amend(&|outcome| outcome.rank = rank);
        });
    }

    pub(super) fn dismiss_result(&self) {
        self.with_session(|session| session.outcome = None);
        self.refresh();
    }
}
