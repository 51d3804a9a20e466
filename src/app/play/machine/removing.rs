//! Hiding, removing and splitting a puzzle. Each can be undone for as long as its notice is shown.

use std::path::PathBuf;

use super::Play;
use crate::app::play::command::{Cue, Effect};
use crate::app::play::keeper::Quitting;
use crate::app::play::notices::{Offer, Topic};
use crate::app::play::packs::Removing;
use crate::base::i18n::{fill, gettext};
use crate::pack::removal::Removal;
use crate::store::PackChoices;

impl Play {
    /// `ids` are those of the puzzle, or of all in the album, that has this name.
    pub(super) fn remove(&mut self, name: String, ids: Vec<String>, removal: Removal) {
        let (sentence, offer) = match removal {
            Removal::Hide => {
                self.set_hidden(&ids, true);
                (gettext("“{name}” is hidden"), Offer::Hiding(ids))
            }
            Removal::Trash { paths, .. } => {
                let removing = self.packs.begin_removal(name.clone(), paths);
                (
                    gettext("“{name}” is being removed"),
                    Offer::Removal(removing),
                )
            }
        };
        self.notices
            .offer(fill(sentence, &[("name", &name)]), offer);
    }

    pub(super) fn trash_confirmed_removals(&mut self) {
        for removing in self.notices.take_confirmed_removals() {
            // Nobody will be there to hear how it went.
            if self.quitting == Quitting::Done {
                self.forget_choices(&removing);
            }
            self.effects.push(Effect::Trash(removing));
        }
    }

    pub(super) fn finish_removal(&mut self, left: Removing) {
        self.packs.end_removal(&left);
        if !left.paths.is_empty() {
            return self.cue(Cue::AskToDelete(left));
        }
        if left.is_in_trash {
            self.notices.tell(
                Topic::Done,
                fill(
                    gettext("“{name}” was moved to the trash"),
                    &[("name", &left.name)],
                ),
            );
        }
        self.forget_choices(&left);
    }

    /// Another file may come to have the same name, and so the same ID.
    fn forget_choices(&mut self, removed: &Removing) {
        self.change_packs(&removed.ids, |choices| *choices = PackChoices::default());
    }

    pub(super) fn tell_of_split(&mut self, name: &str, mark: PathBuf) {
        let sentence = gettext("“{name}” was split into its pictures");
        self.notices
            .offer(fill(sentence, &[("name", &name)]), Offer::Split(mark));
    }
}
