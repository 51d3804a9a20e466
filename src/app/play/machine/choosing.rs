//! Choosing a pack, a size and a shuffle, and following the packs as they change.

use std::path::PathBuf;
use std::rc::Rc;

use super::Play;
use crate::app::play::artwork::ArtworkRequest;
use crate::app::play::command::{Command, Cue};
use crate::app::play::notices::Topic;
use crate::app::play::waiting::Leaving;
use crate::base::i18n::{fill, gettext, ngettext};
use crate::messages;
use crate::pack::{Fault, Pack, Problem};
use crate::store::settings::Settings;
use crate::store::{Change, PackChoices};

impl Play {
    /// Its picture is loaded at once, so that Start need not wait for it.
    pub(super) fn choose_pack(&mut self, id: String) {
        if self.is_choice_locked() {
            return;
        }
        self.change_choice(|settings| settings.choose_pack(id));
        if let Some(pack) = self.packs.chosen(&self.settings) {
            self.starter
                .artwork
                .get(ArtworkRequest::new(pack, pack.frame));
        }
    }

    pub(super) fn change_settings(&mut self, mut new: Settings) {
        let choice = |settings: &Settings| (settings.size, settings.shuffle);
        if choice(&new) != choice(&self.settings) && !self.is_choice_locked() {
            self.change_choice(|settings| (settings.size, settings.shuffle) = choice(&new));
        }
        (new.size, new.shuffle) = choice(&self.settings);
        if let Some(current) = self
            .current
            .as_mut()
            .filter(|_| new.colours != self.settings.colours)
        {
            current.repaint(new.colours);
        }
        self.settings = new;
    }

    /// A finished picture gives way to a blank board, and a waiting deal to another.
    fn change_choice(&mut self, change: impl FnOnce(&mut Settings)) {
        let was_dealt = self.is_under_way();
        self.clear_board(Leaving::SetAside);
        self.notices.dismiss(Topic::Refused);
        self.withdraw_invitation();
        change(&mut self.settings);
        if was_dealt {
            self.deal(None);
        }
    }

    pub(super) fn change_packs(&mut self, ids: &[String], change: impl Fn(&mut PackChoices)) {
        for id in ids {
            let mut choices = self.packs.choices(id);
            change(&mut choices);
            if choices != self.packs.choices(id) {
                self.keeper.change(Change::Pack(id.clone(), choices));
            }
        }
        self.packs
            .set_choices(self.keeper.remembered().packs.clone());
    }

    pub(super) fn set_hidden(&mut self, ids: &[String], is_hidden: bool) {
        self.change_packs(ids, |choices| choices.is_hidden = is_hidden);
    }

    pub(super) fn show_and_choose(&mut self, id: String) {
        self.set_hidden(std::slice::from_ref(&id), false);
        self.choose_pack(id);
    }

    pub(super) fn take_in_packs(&mut self, found: Vec<Rc<Pack>>, problems: Vec<Problem>) {
        self.packs.set_found(found, &mut self.settings);
        let told = self.packs.replace_problems(problems);
        self.notices.tell_of_problems(self.packs.problems(), &told);
    }

    pub(super) fn take_in_added(
        &mut self,
        results: Vec<Result<PathBuf, Problem>>,
        updated: &[String],
    ) {
        let placed = Vec::from_iter(results.iter().flatten().cloned());
        let problems = Vec::from_iter(results.into_iter().filter_map(Result::err));
        let added = Vec::from_iter(self.packs.within(&placed).map(|pack| pack.id.clone()));
        let twins = problems
            .iter()
            .filter(|problem| problem.fault == Fault::AlreadyAdded)
            .count();
        self.notices.dismiss(Topic::Adding);
        if let Some(first) = added.first() {
            self.show_and_choose(first.clone());
        }
        if !updated.is_empty() && problems.iter().all(|problem| problem.fault.is_remark()) {
            let names = messages::list(updated.iter().map(|name| messages::excerpt(name)));
            // Translators: {names} are the names of one or more albums.
            self.notices.tell(
                Topic::Done,
                fill(gettext("Updated: {names}"), &[("names", &names)]),
            );
        } else if !added.is_empty() && twins < placed.len() {
            self.notices.tell(
                Topic::Done,
                ngettext("{count} puzzle added", "{count} puzzles added", added.len()),
            );
        }
        match &problems[..] {
            [] => {}
            [problem] => self.dispatch(Command::refusal(problem)),
            _ => self.cue(Cue::ShowProblems(problems)),
        }
    }
}
