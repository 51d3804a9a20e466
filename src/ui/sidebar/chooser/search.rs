//! The field that a long list of packs is searched with.

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Chooser;
use crate::base::i18n::gettext;
use crate::pack::{Origin, Pack};
use crate::ui::widgets::pack_list;
use crate::ui::widgets::speech::set_name;

/// With more packs than this besides the built-in ones, the list has a search field.
const LONG_LIST: usize = 6;

impl Chooser {
    /// The field is made only when it is needed, since it is slow to make.
    pub(super) fn offer_search(&self) {
        let (slot, packs) = (&self.imp().search_slot, self.imp().packs.borrow().clone());
        let is_long = packs
            .iter()
            .filter(|pack| pack.origin != Origin::BuiltIn)
            .nth(LONG_LIST)
            .is_some();
        if is_long != slot.child().is_some() {
            slot.set_child(is_long.then(|| self.new_search_field()).as_ref());
            self.search();
        }
        slot.set_visible(is_long);
    }

    /// Ends a search that would hide `pack`.
    pub(super) fn reveal(&self, pack: &Pack) {
        if let Some(field) = self
            .search_field()
            .filter(|field| !pack_list::matcher(&field.text())(pack))
        {
            field.set_text("");
            self.search();
        }
    }

    fn search(&self) {
        let filter = self
            .search_field()
            .and_then(|field| pack_list::filter(&field.text()));
        self.updating(|| self.imp().matching.set_filter(filter.as_ref()));
        self.update_selection();
    }

    fn search_field(&self) -> Option<gtk::SearchEntry> {
        self.imp().search_slot.child().and_downcast()
    }

    fn new_search_field(&self) -> gtk::SearchEntry {
        let field = gtk::SearchEntry::builder()
            .placeholder_text(gettext("Search"))
            .build();
        set_name(&field, &gettext("Search"));
        field.connect_search_changed(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| chooser.search()
        ));
        field.connect_stop_search(clone!(
            #[weak(rename_to = imp)]
            self.imp(),
            move |field| {
                if field.text().is_empty() {
                    imp.list.grab_focus();
                }
                field.set_text("");
            }
        ));
        field.connect_activate(clone!(
            #[weak(rename_to = chooser)]
            self,
            move |_| {
                // The field tells of a change only after a delay.
                chooser.search();
                chooser.imp().selection.set_selected(0);
            }
        ));
        field
    }
}
