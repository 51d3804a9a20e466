//! Choosing a pack, a size and a shuffle, and following the packs as they change.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use super::artwork::ArtworkRequest;
use super::ways::Leaving;
use super::{Command, Cue, Play, Topic};
use crate::base::i18n::ngettext;
use crate::board::{Frame, Size};
use crate::game::Mode;
use crate::game::statistics::{self, Standings};
use crate::pack::{Fault, Pack, Problem};
use crate::store::settings::Settings;
use crate::store::{Change, PackChoices};

impl Play {
    pub fn packs(&self) -> &Rc<[Rc<Pack>]> {
        self.packs.listed()
    }

    pub fn hidden_packs(&self) -> &Rc<[Rc<Pack>]> {
        self.packs.hidden()
    }

    pub fn pack_with_id(&self, id: &str) -> Option<&Rc<Pack>> {
        self.packs.with_id(id)
    }

    /// For the ID of a pack or of an album.
    pub fn choices(&self, id: &str) -> PackChoices {
        self.packs.choices(id)
    }

    /// The other pictures of its album, going round from the one after it.
    pub fn pictures_after<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Rc<Pack>> {
        self.packs.pictures_after(pack)
    }

    pub fn problems(&self) -> &[Problem] {
        self.packs.problems()
    }

    /// Every pack that has been solved, with its best time at the chosen size.
    pub fn standings(&self) -> Standings {
        statistics::standings(self.history(), self.settings.size)
    }

    /// That of the game under way, or else of the next deal.
    pub fn selected_pack(&self) -> Option<&Rc<Pack>> {
        self.game_under_way()
            .map(|current| &current.pack)
            .or_else(|| self.chosen_pack())
    }

    /// That of the game under way, or else of the next deal.
    pub fn selected_size(&self) -> Size {
        self.game_under_way()
            .map_or(self.settings.size, |current| current.game.board().size())
    }

    pub(super) fn chosen_pack(&self) -> Option<&Rc<Pack>> {
        self.packs
            .chosen(self.settings.chosen_pack(), self.mode() == Mode::Speed)
    }

    /// What the thumbnail shows: the puzzle on the board, which keeps the frame that it was begun
    /// with, or else that of the next deal.
    pub fn pictured(&self) -> Option<(&Rc<Pack>, Frame, Size)> {
        match self.current() {
            Some(current) => Some((&current.pack, current.frame, current.game.board().size())),
            None => self
                .chosen_pack()
                .map(|pack| (pack, pack.frame, self.settings.size)),
        }
    }

    /// Its picture is loaded at once, so that Start need not wait for it.
    pub(super) fn choose_pack(&mut self, id: String) {
        if self.is_choice_locked() {
            return;
        }
        self.change_choice(|settings| settings.choose_pack(id));
        if let Some(pack) = self.chosen_pack() {
            self.artwork(ArtworkRequest::new(pack, pack.frame));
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

    /// By a game under way, unless that is a speed deal whose clock has yet to start.
    pub fn is_choice_locked(&self) -> bool {
        self.game_under_way()
            .is_some_and(|current| !self.is_speed_solving() || current.id.is_some())
    }

    /// A finished picture gives way to a blank board, and a waiting deal to another.
    fn change_choice(&mut self, change: impl FnOnce(&mut Settings)) {
        let was_dealt = self.is_under_way();
        self.clear_board(Leaving::SetAside);
        self.dismiss(Topic::Refused);
        self.withdraw_challenge();
        change(&mut self.settings);
        if was_dealt {
            self.deal();
        }
    }

    pub(super) fn change_packs(&mut self, ids: &[String], change: impl Fn(&mut PackChoices)) {
        for id in ids {
            let mut choices = self.packs.choices(id);
            change(&mut choices);
            if choices != self.packs.choices(id) {
                self.store(Change::Pack(id.clone(), choices));
            }
        }
        self.packs
            .set_choices(self.keeper.remembered().packs.clone());
    }

    /// The selection follows a pack whose file is renamed.
    pub(super) fn take_in_packs(&mut self, found: Vec<Rc<Pack>>, problems: Vec<Problem>) {
        let identity = |id: &String| self.packs.with_id(id).and_then(|pack| pack.identity);
        let identities = [&self.settings.pack, &self.settings.speed_pack].map(identity);
        self.packs.set_found(found);
        for (id, identity) in [&mut self.settings.pack, &mut self.settings.speed_pack]
            .into_iter()
            .zip(identities)
        {
            let renamed = self
                .packs
                .all()
                .find(|pack| identity.is_some() && pack.identity == identity);
            if let (None, Some(renamed)) = (self.packs.with_id(id), renamed) {
                id.clone_from(&renamed.id);
            }
        }
        let told = self.packs.replace_problems(problems);
        self.tell_of_problems(&told);
    }

    pub(super) fn take_in_added(&mut self, results: Vec<Result<PathBuf, Problem>>) {
        self.dismiss(Topic::Adding);
        let placed: HashSet<_> = results.iter().flatten().map(PathBuf::as_path).collect();
        let is_added = |pack: &&Rc<Pack>| {
            let mut places = pack.parts.iter().flat_map(|part| part.path().ancestors());
            places.any(|place| placed.contains(place))
        };
        let added: Vec<_> = self
            .packs
            .all()
            .filter(is_added)
            .map(|pack| pack.id.clone())
            .collect();
        if let Some(first) = added
            .first()
            .filter(|first| self.packs.choices(first).is_hidden)
        {
            self.set_hidden(std::slice::from_ref(first), false);
        }
        if let Some(first) = added.first() {
            self.choose_pack(first.clone());
        }
        let is_twin = |result: &Result<_, Problem>| {
            result
                .as_ref()
                .is_err_and(|problem| problem.fault == Fault::AlreadyAdded)
        };
        if !added.is_empty()
            && results.iter().filter(|result| is_twin(result)).count() < placed.len()
        {
            self.tell(
                Topic::Done,
                ngettext("{count} puzzle added", "{count} puzzles added", added.len()),
            );
        }
        let problems: Vec<_> = results.into_iter().filter_map(Result::err).collect();
        match &problems[..] {
            [] => {}
            [problem] => self.dispatch(Command::refusal(problem)),
            _ => self.cue(Cue::ShowProblems(problems)),
        }
    }
}
