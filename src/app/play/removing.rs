//! Removing a puzzle. Its files stay where they are for as long as that can be undone.

use std::path::PathBuf;

use super::{Cue, Effect, Play, Topic};
use crate::base::i18n::{fill, gettext};
use crate::pack::Pack;

use crate::pack::removal::Removal;
use crate::store::PackChoices;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removing {
    pub name: String,
    /// None for a puzzle that is only hidden.
    pub paths: Vec<PathBuf>,
    /// Of every puzzle and album that goes.
    ids: Vec<String>,
    pub is_in_trash: bool,
}

/// The one that can still be undone.
#[derive(Default)]
pub struct PendingRemoval(Option<Removing>);

impl Play {
    /// `ids` are those of the puzzle, or of all in the album, that has this name.
    pub(super) fn remove(&mut self, name: String, ids: Vec<String>, removal: Removal) {
        self.dismiss(Topic::Removed);
        let (sentence, paths, ids) = match removal {
            Removal::Hide => {
                self.set_hidden(&ids, true);
                (gettext("“{name}” is hidden"), Vec::new(), ids)
            }
            Removal::Trash { paths, .. } => {
                let going = self
                    .packs
                    .all()
                    .filter(|pack| paths.iter().any(|path| pack.lies_in(path)));
                let album = |pack: &Pack| {
                    pack.path()
                        .parent()
                        .filter(|folder| paths.iter().any(|path| folder.starts_with(path)))
                        .map(|_| pack.album.id())
                };
                let ids = Vec::from_iter(
                    going
                        .flat_map(|pack| [Some(pack.id.clone()), album(pack)])
                        .flatten(),
                );
                self.packs.set_leaving(&ids, true);
                (gettext("“{name}” is being removed"), paths, ids)
            }
        };
        self.tell(Topic::Removed, fill(sentence, &[("name", &name)]));
        self.removal.0 = Some(Removing {
            name,
            paths,
            ids,
            is_in_trash: false,
        });
    }

    pub(super) fn undo_removal(&mut self) {
        let Some(Removing { paths, ids, .. }) = self.removal.0.take() else {
            return;
        };
        self.dismiss(Topic::Removed);
        if paths.is_empty() {
            self.set_hidden(&ids, false);
        }
        self.packs.set_leaving(&ids, false);
    }

    /// When its notice goes.
    pub(super) fn confirm_removal(&mut self) {
        let removing = self.removal.0.take();
        self.effects.extend(
            removing
                .filter(|removing| !removing.paths.is_empty())
                .map(Effect::Trash),
        );
    }

    pub(super) fn finish_removal(&mut self, left: Removing) {
        self.packs.set_leaving(&left.ids, false);
        if !left.paths.is_empty() {
            return self.cue(Cue::AskToDelete(left));
        }
        if left.is_in_trash {
            self.tell(
                Topic::Done,
                fill(
                    gettext("“{name}” was moved to the trash"),
                    &[("name", &left.name)],
                ),
            );
        }
        self.forget_choices(left.ids);
    }

    /// Nobody will be there to hear how it went.
    pub(super) fn finish_removal_on_quitting(&mut self) {
        let removing = self.removal.0.clone();
        if let Some(removing) = removing.filter(|removing| !removing.paths.is_empty()) {
            self.forget_choices(removing.ids);
        }
    }

    /// Another file may come to have the same name, and so the same ID.
    fn forget_choices(&mut self, ids: Vec<String>) {
        self.change_packs(&ids, |choices| *choices = PackChoices::default());
    }

    pub(super) fn set_hidden(&mut self, ids: &[String], is_hidden: bool) {
        self.change_packs(ids, |choices| choices.is_hidden = is_hidden);
    }
}
