//! The packs as the player sees them: renamed, framed, hidden or on their way to the trash.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use crate::pack::album::Album;
use crate::pack::{NUMBERS_ID, Pack, Problem};
use crate::store::PackChoices;

pub struct Packs {
    /// As their files describe them.
    found: Vec<Rc<Pack>>,
    choices: HashMap<String, PackChoices>,
    /// Replaced whenever it changes, so that a list can tell at a glance whether it has.
    listed: Rc<[Rc<Pack>]>,
    hidden: Rc<[Rc<Pack>]>,
    is_searched: bool,
    problems: Vec<Problem>,
    /// The IDs of those that are out of sight for being removed.
    leaving: HashSet<String>,
}

impl Packs {
    pub fn new(built_in: Vec<Rc<Pack>>) -> Self {
        Self {
            listed: built_in.clone().into(),
            found: built_in,
            choices: HashMap::new(),
            hidden: Rc::new([]),
            is_searched: false,
            problems: Vec::new(),

            leaving: HashSet::new(),
        }
    }

    /// Until then, only the built-in packs are known.
    pub fn is_searched(&self) -> bool {
        self.is_searched
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    pub fn replace_problems(&mut self, problems: Vec<Problem>) -> Vec<Problem> {
        std::mem::replace(&mut self.problems, problems)
    }

    /// Never empty.
    pub fn listed(&self) -> &Rc<[Rc<Pack>]> {
        &self.listed
    }

    pub fn hidden(&self) -> &Rc<[Rc<Pack>]> {
        &self.hidden
    }

    pub fn all(&self) -> impl Iterator<Item = &Rc<Pack>> + Clone {
        self.listed.iter().chain(self.hidden.iter())
    }

    pub fn with_id(&self, id: &str) -> Option<&Rc<Pack>> {
        self.all().find(|pack| pack.id == id)
    }

    /// Stands in for a pack that has gone.
    pub fn numbers(&self) -> &Rc<Pack> {
        self.with_id(NUMBERS_ID).unwrap_or(&self.listed[0])
    }

    /// Numbers or the first stands in for one that is missing, which may only be half saved. `None`
    /// means that it has not been looked for yet.
    pub fn chosen(&self, id: &str, prefers_numbers: bool) -> Option<&Rc<Pack>> {
        let listed = |id: &str| self.listed.iter().find(|pack| pack.id == id);
        let stand_in = listed(NUMBERS_ID)
            .filter(|_| prefers_numbers)
            .or(self.listed.first());
        listed(id).or(stand_in.filter(|_| self.is_searched || id.is_empty()))
    }

    /// The other pictures of its folder, going round from the one after it.
    pub fn pictures_after<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Rc<Pack>> {
        let at = self
            .listed
            .iter()
            .position(|each| each.id == pack.id)
            .unwrap_or(0);
        let is_sibling = |each: &&Rc<Pack>| {
            (each.origin, each.folder()) == (pack.origin, pack.folder())
                && each.id != pack.id
                && !each.is_numbers()
        };
        self.listed[at..]
            .iter()
            .chain(&self.listed[..at])
            .filter(is_sibling)
    }

    pub fn choices(&self, id: &str) -> PackChoices {
        self.choices.get(id).cloned().unwrap_or_default()
    }

    pub fn set_found(&mut self, found: Vec<Rc<Pack>>) {
        self.found = found;
        self.is_searched = true;
        self.update();
    }

    pub fn set_choices(&mut self, choices: HashMap<String, PackChoices>) {
        self.choices = choices;
        self.update();
    }

    pub fn set_leaving(&mut self, ids: &[String], is_leaving: bool) {
        for id in ids {
            if is_leaving {
                self.leaving.insert(id.clone());
            } else {
                self.leaving.remove(id);
            }
        }
        self.update();
    }

    fn update(&mut self) {
        let has_renamed_albums = self
            .choices
            .keys()
            .any(|id| id.starts_with(&Album::default().id()));
        let chosen = |pack: &Rc<Pack>| {
            let mut pack = self
                .choices
                .get(&pack.id)
                .map_or(pack.clone(), |choices| Rc::new(choices.applied_to(pack)));
            let for_album = has_renamed_albums
                .then(|| self.choices.get(&pack.album.id()))
                .flatten();
            if let Some(name) = for_album.and_then(|choices| choices.name.clone()) {
                Arc::make_mut(&mut Rc::make_mut(&mut pack).album).name = name;
            }
            pack
        };
        let is_hidden = |pack: &Rc<Pack>| {
            self.choices
                .get(&pack.id)
                .is_some_and(|choices| choices.is_hidden)
        };
        let staying = self
            .found
            .iter()
            .filter(|pack| !self.leaving.contains(&pack.id));
        let (mut hidden, mut listed): (Vec<_>, Vec<_>) = staying.map(chosen).partition(is_hidden);
        if listed.is_empty() && !hidden.is_empty() {
            listed.push(hidden.remove(0));
        }
        for (kept, new) in [(&mut self.listed, listed), (&mut self.hidden, hidden)] {
            let is_same =
                |(kept, new): (&Rc<Pack>, &Rc<Pack>)| Rc::ptr_eq(kept, new) || kept == new;
            if kept.len() != new.len() || !kept.iter().zip(&new).all(is_same) {
                *kept = new.into();
            }
        }
    }
}
