//! Switching For Small Children on, and choosing its albums.

use std::collections::BTreeMap;
use std::rc::Rc;

use adw::prelude::*;
use glib::clone;

use super::row_with;
use crate::app::App;
use crate::base::i18n::gettext;
use crate::messages;
use crate::pack::Origin;
use crate::store::settings::Switch;
use crate::ui::dialogs::question;
use crate::ui::widgets::present_over;

pub fn group(app: &Rc<App>, window: &adw::PreferencesWindow) -> adw::PreferencesGroup {
    let (group, title) = (adw::PreferencesGroup::new(), gettext("For Small Children"));
    let switch = gtk::Switch::new();
    group.add(&row_with(
        &switch,
        &title,
        &gettext("Large pictures, no words, and help that comes by itself"),
    ));
    switch.connect_active_notify(clone!(
        #[weak]
        window,
        #[weak]
        app,
        move |switch| {
            if switch.is_active() {
                let start =
                    move || app.change_settings(|settings| settings.set(Switch::Children, true));
                let dialog = question::suggested(
                    &title,
                    &messages::play::how_to_leave(),
                    &gettext("Start"),
                    start,
                );
                let switch = switch.clone();
                dialog.connect_response(None, move |_, _| switch.set_active(false));
                present_over(window.upcast_ref(), &dialog);
            }
        }
    ));
    for (folder, name) in albums(app) {
        let tick = gtk::CheckButton::new();
        tick.set_active(app.play().settings().children_albums.contains(&folder));
        group.add(&row_with(
            &tick,
            &name,
            &gettext("Offer it to small children"),
        ));
        let app = app.clone();
        tick.connect_toggled(move |tick| {
            app.change_settings(|settings| match tick.is_active() {
                true => _ = settings.children_albums.insert(folder.clone()),
                false => _ = settings.children_albums.remove(&folder),
            })
        });
    }
    group
}

/// Their names, by their folders.
fn albums(app: &App) -> BTreeMap<String, String> {
    let packs = app.play().packs().listed().clone();
    let own = packs.iter().filter(|pack| pack.origin != Origin::BuiltIn);
    let by_folder = BTreeMap::from_iter(own.map(|pack| (pack.folder(), pack.album.name.as_str())));
    let named = |(folder, name): (&str, &str)| match folder {
        "" => (String::new(), gettext("Your pictures that are in no album")),
        _ => (folder.to_owned(), messages::printable(name)),
    };
    by_folder.into_iter().map(named).collect()
}
