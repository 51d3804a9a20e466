//! The packs as the player sees them: renamed, framed, hidden or on their way to the trash.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use crate::game::Mode;
use crate::game::daily::Daily;
use crate::game::history::History;
use crate::game::record::{Score, Slot};
use crate::game::statistics::Standings;
use crate::pack::album::Album;
use crate::pack::{NUMBERS_ID, Origin, Pack, Problem};
use crate::store::settings::Settings;

use crate::store::PackChoices;

/// Puzzles whose files are on their way to the trash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removing {
    pub name: String,
    pub paths: Vec<PathBuf>,
    /// Of every puzzle and album that goes.
    pub(super) ids: Vec<String>,
    pub is_in_trash: bool,
}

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

    pub(super) fn replace_problems(&mut self, problems: Vec<Problem>) -> Vec<Problem> {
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

    /// That of the next deal.
    pub fn chosen(&self, settings: &Settings) -> Option<&Rc<Pack>> {
        self.or_stand_in(settings.chosen_pack(), settings.mode() == Mode::Speed)
    }

    /// Numbers or the first stands in for one that is missing, which may only be half saved. `None`
    /// means that it has not been looked for yet.
    pub fn or_stand_in(&self, id: &str, prefers_numbers: bool) -> Option<&Rc<Pack>> {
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

    /// The next unsolved picture of the same folder, or failing that simply the next.
    pub fn next_picture<'a>(&'a self, after: &'a Rc<Pack>, solved: &Standings) -> &'a Rc<Pack> {
        let unsolved = self
            .pictures_after(after)
            .find(|pack| !solved.contains_key(&pack.id));
        unsolved
            .or_else(|| self.pictures_after(after).next())
            .unwrap_or(after)
    }

    /// Its name, if the first win of this pack has left none of its album unsolved.
    pub fn album_finished_by(&self, pack: &Pack, history: &History) -> Option<String> {
        let wins = || {
            history
                .scores()
                .filter(|score| score.is_win())
                .filter_map(|score: &Score| score.pack.as_ref())
        };
        if pack.folder().is_empty() || wins().filter(|each| each.id == pack.id).count() != 1 {
            return None;
        }
        let solved: HashSet<_> = wins().map(|each| &each.id).collect();
        let mut others = self.pictures_after(pack).peekable();
        let is_finished = others.peek().is_some() && others.all(|other| solved.contains(&other.id));
        is_finished.then(|| pack.album.name.clone())
    }

    /// The built-in pictures take turns, hidden or not, so that everyone has the same one. A game
    /// that has been begun keeps its own.
    pub fn of_daily(&self, daily: Daily, history: &History) -> Option<&Rc<Pack>> {
        if let Some(begun) = history.resumable(Slot::Daily(daily)) {
            return self.with_id(&begun.game.pack.id);
        }
        let is_picture = |pack: &&Rc<Pack>| pack.origin == Origin::BuiltIn && !pack.is_numbers();
        let mut pictures = Vec::from_iter(self.all().filter(is_picture));
        pictures.sort_by_key(|pack| &pack.id);
        // The easy puzzle is half a round ahead, and so has another picture.
        let ahead = if daily.size == Daily::EASY {
            pictures.len() / 2
        } else {
            0
        };
        daily.day.plus(ahead as i32).pick(&pictures).copied()
    }

    /// Those that lie in any of these files and folders.
    pub fn within<'a>(&'a self, paths: &'a [PathBuf]) -> impl Iterator<Item = &'a Rc<Pack>> {
        let paths: HashSet<&Path> = paths.iter().map(PathBuf::as_path).collect();
        self.all().filter(move |pack| {
            let mut places = pack.parts.iter().flat_map(|part| part.path().ancestors());
            places.any(|place| paths.contains(place))
        })
    }

    /// For the ID of a pack or of an album.
    pub fn choices(&self, id: &str) -> PackChoices {
        self.choices.get(id).cloned().unwrap_or_default()
    }

    /// The choice of a pack follows it when its file is renamed.
    pub(super) fn set_found(&mut self, found: Vec<Rc<Pack>>, settings: &mut Settings) {
        let chosen = [&mut settings.pack, &mut settings.speed_pack]
            .map(|id| (self.with_id(id).and_then(|pack| pack.identity), id));
        (self.found, self.is_searched) = (found, true);
        self.update();
        for (identity, id) in chosen {
            let renamed = self
                .all()
                .find(|pack| identity.is_some() && pack.identity == identity);
            if let (None, Some(renamed)) = (self.with_id(id), renamed) {
                id.clone_from(&renamed.id);
            }
        }
    }

    pub(super) fn set_choices(&mut self, choices: HashMap<String, PackChoices>) {
        self.choices = choices;
        self.update();
    }

    /// What lies in `paths` is out of sight until `end_removal`.
    pub(super) fn begin_removal(&mut self, name: String, paths: Vec<PathBuf>) -> Removing {
        let album = |pack: &Pack| {
            let is_going = |folder: &&Path| paths.iter().any(|path| folder.starts_with(path));
            pack.path()
                .parent()
                .filter(is_going)
                .map(|_| pack.album.id())
        };
        let ids = self
            .within(&paths)
            .flat_map(|pack| [Some(pack.id.clone()), album(pack)]);
        let ids = Vec::from_iter(ids.flatten());
        self.leaving.extend(ids.iter().cloned());
        self.update();
        Removing {
            name,
            paths,
            ids,
            is_in_trash: false,
        }
    }

    pub(super) fn end_removal(&mut self, removing: &Removing) {
        removing
            .ids
            .iter()
            .for_each(|id| _ = self.leaving.remove(id));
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
