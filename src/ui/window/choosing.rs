//! Choosing a pack and a size, and following the packs as they change.

use std::rc::Rc;
use std::time::Duration;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Window;
use crate::board::Size;
use crate::i18n::{gettext, ngettext};
use crate::pack::Pack;
use crate::ui::chooser::Event;
use crate::ui::notices::Topic;
use crate::ui::problems;

impl Window {
    pub(super) fn set_up_choosing(&self) {
        let imp = self.imp();
        imp.chooser.set_packs(self.library().packs());
        imp.chooser.connect_event(clone!(
            #[weak(rename_to = window)]
            self,
            move |event| match event {
                Event::Pack(pack) => window.choose_pack(pack),
                Event::Size(size) => window.choose_size(size),
                Event::Undecodable(pack, problem) =>
                    window.library().report_undecodable(pack, problem),
            }
        ));
        imp.easel.connect_loaded(clone!(
            #[weak(rename_to = window)]
            self,
            move || {
                if let Some(Err(problem)) = window.imp().easel.thumbnail() {
                    window.library().report_undecodable(window.pack(), problem);
                }
                window.start_pending();
            }
        ));
        if self.with_state(|state| state.remembered_pack.is_none()) {
            imp.easel.load(&self.pack(), false);
        }
        // The first frame does not need the player's packs.
        self.connect_map(|window| window.library().search_after(Duration::ZERO));
    }

    pub(super) fn choose_pack(&self, pack: Rc<Pack>) {
        self.choose(|| self.select(pack));
    }

    pub(super) fn choose_size(&self, size: Size) {
        self.choose(|| {
            self.profile()
                .change_settings(|settings| settings.size = size)
        });
    }

    /// A finished picture gives way to a blank board; a game under way locks the choice.
    fn choose(&self, change: impl FnOnce()) {
        if !self.is_under_way() {
            self.with_state(|state| {
                state.session = None;
                state.pending = None;
                state.stopped_at = Default::default();
            });
            self.imp().notices.dismiss(Topic::Refused);
            change();
        }
        self.refresh();
    }

    pub(super) fn select(&self, pack: Rc<Pack>) {
        self.profile()
            .change_settings(|settings| settings.pack = pack.id.clone());
        self.imp().easel.load(&pack, true);
        self.with_state(|state| {
            state.pack = pack;
            state.remembered_pack = None;
        });
    }

    pub(super) async fn wait_for_remembered_pack(&self) {
        if let Some(id) = self.with_state(|state| state.remembered_pack.clone()) {
            self.library().look_up(&id).await;
        }
    }

    /// Takes in what has changed in the folders. A game under way keeps its pack selected.
    pub(super) fn follow_library(&self) {
        let packs = self.library().packs();
        if !self.is_under_way() {
            let (selected, remembered) =
                self.with_state(|state| (state.pack.clone(), state.remembered_pack.clone()));
            let id = remembered.as_ref().unwrap_or(&selected.id);
            let is_renamed = |pack: &&Rc<Pack>| {
                remembered.is_none()
                    && pack.identity.is_some()
                    && pack.identity == selected.identity
            };
            let same = packs.iter().find(|pack| pack.id == *id);
            match same.or_else(|| packs.iter().find(is_renamed)) {
                Some(pack) if *pack == selected => {}
                Some(pack) => self.select(pack.clone()),
                // It may only be half saved, so the first pack stands in until it comes back.
                None => {
                    let is_starting = self.with_state(|state| state.pending.is_some());
                    self.imp().easel.load(&packs[0], is_starting);
                    self.with_state(|state| {
                        state.pack = packs[0].clone();
                        state.remembered_pack = Some(id.clone());
                    });
                }
            }
        }
        self.imp().chooser.set_packs(packs);
        self.tell_of_problems();
        self.start_pending();
    }

    fn tell_of_problems(&self) {
        let (notices, problems) = (&self.imp().notices, self.library().problems());
        let told =
            self.with_state(|state| std::mem::replace(&mut state.told_problems, problems.clone()));
        let has_news = problems.len() > told.len()
            || problems.iter().take(100).any(|each| !told.contains(each));
        if problems.is_empty() {
            notices.dismiss(Topic::PackProblems);
        } else if has_news
            || problems.len() != told.len() && notices.is_showing(Topic::PackProblems)
        {
            let text = ngettext(
                "{count} problem with your puzzles",
                "{count} problems with your puzzles",
                problems.len(),
            );
            let show = clone!(
                #[weak(rename_to = window)]
                self,
                move || window.show_problems()
            );
            notices.offer(Topic::PackProblems, &text, &gettext("Show Problems"), show);
        }
    }

    pub(super) fn show_problems(&self) {
        problems::show(
            self.upcast_ref(),
            &self.library().problems(),
            &self.profile().places.packs,
        );
    }
}
