//! The field that a long list of packs is searched with.

use std::rc::Rc;

use adw::prelude::*;
use adw::subclass::prelude::*;
use glib::clone;

use super::Chooser;
use crate::i18n::gettext;
use crate::pack::Pack;
use crate::ui::speech::set_name;

/// With more packs than this, the list has a search field.
const LONG_LIST: usize = 10;

/// Without letter case or accents.
fn searchable(text: &str) -> String {
    glib::normalize(text.to_lowercase(), glib::NormalizeMode::All)
        .replace(glib::Unichar::is_mark, "")
}

impl Chooser {
    /// The field is made only when it is needed, since it is slow to make.
    pub(super) fn offer_search(&self) {
        let (slot, is_long) = (
            &self.imp().search_slot,
            self.imp().packs.borrow().len() > LONG_LIST,
        );
        if is_long != slot.child().is_some() {
            slot.set_child(is_long.then(|| self.new_search_field()).as_ref());
        }
        slot.set_visible(is_long);
    }

    pub(super) fn matching_packs(&self) -> Vec<Rc<Pack>> {
        let query = self.query();
        let packs = self.imp().packs.borrow();
        packs
            .iter()
            .filter(|pack| matches(pack, &query))
            .cloned()
            .collect()
    }

    /// Ends a search that would hide `pack`.
    pub(super) fn reveal(&self, pack: &Pack) {
        if let Some(field) = self
            .search_field()
            .filter(|_| !matches(pack, &self.query()))
        {
            field.set_text("");
        }
    }

    fn query(&self) -> String {
        let query = self
            .search_field()
            .map(|field| searchable(field.text().trim()));
        query.unwrap_or_default()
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
            move |_| chooser.update_list()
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
                chooser.update_list();
                chooser.imp().selection.set_selected(0);
            }
        ));
        field
    }
}

fn matches(pack: &Pack, query: &str) -> bool {
    query.is_empty() || searchable(&pack.name).contains(query)
}
