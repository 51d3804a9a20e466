//! Packs as the items of GTK's list models.

use std::rc::Rc;

use glib::BoxedAnyObject;
use gtk::prelude::*;

use super::changed_run;
use crate::pack::{Credits, Pack};

pub fn pack_of(item: &glib::Object) -> Option<Rc<Pack>> {
    Some(
        item.downcast_ref::<BoxedAnyObject>()?
            .try_borrow::<Rc<Pack>>()
            .ok()?
            .clone(),
    )
}

/// Replaces only the run that differs, so that the other rows keep their place and their focus.
pub fn update(store: &gio::ListStore, old: &[Rc<Pack>], new: &[Rc<Pack>]) {
    let (start, removed, added) =
        changed_run(old, new, |old, new| Rc::ptr_eq(old, new) || old == new);
    let added: Vec<_> = new[start..][..added]
        .iter()
        .cloned()
        .map(BoxedAnyObject::new)
        .collect();
    store.splice(start as u32, removed as u32, &added);
}

/// By its name or its folder's, without letter case or accents.
pub fn matcher(query: &str) -> impl Fn(&Pack) -> bool + use<> {
    let query = searchable(query.trim());
    move |pack| {
        query.is_empty()
            || [&pack.name[..], pack.folder()]
                .iter()
                .any(|text| searchable(text).contains(&query))
    }
}

fn searchable(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    glib::normalize(text.to_lowercase(), glib::NormalizeMode::All)
        .replace(glib::Unichar::is_mark, "")
}

/// `None` for a query that everything matches.
pub fn filter(query: &str) -> Option<gtk::CustomFilter> {
    let matches = matcher(query);
    let is_searching = !query.trim().is_empty();
    is_searching.then(|| {
        gtk::CustomFilter::new(move |item| pack_of(item).is_some_and(|pack| matches(&pack)))
    })
}

/// Made on demand: setting a tooltip asks the X server for the pointer, which stalls a fast scroll.
pub fn offer_tooltip(
    widget: &impl IsA<gtk::Widget>,
    pack: impl Fn() -> Option<Rc<Pack>> + 'static,
) {
    widget.set_has_tooltip(true);
    widget.connect_query_tooltip(move |_, _, _, _, tooltip| {
        let Some(pack) = pack() else { return false };
        let Credits {
            description,
            author,
            license,
        } = &pack.credits;
        let lines = [
            Some(&pack.name),
            description.as_ref(),
            author.as_ref(),
            license.as_ref(),
        ];
        tooltip.set_text(Some(
            &Vec::from_iter(lines.into_iter().flatten().cloned()).join("\n"),
        ));
        true
    });
}
