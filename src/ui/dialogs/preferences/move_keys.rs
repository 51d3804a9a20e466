//! Choosing the four movement keys: press a direction's button, and then its key.

use std::rc::Rc;

use adw::prelude::*;
use glib::clone;
use gtk::gdk::{Key, ModifierType};

use crate::app::App;
use crate::base::i18n::{fill, gettext};
use crate::ui::dialogs::reading_window;
use crate::ui::widgets::keys::slide_title;
use crate::ui::widgets::speech::{announce, set_description, set_name};
use crate::ui::widgets::{icon_button, keys};

pub fn group(
    app: &Rc<App>,
    window: &adw::PreferencesWindow,
    is_taken: fn(Key) -> bool,
) -> adw::PreferencesGroup {
    let reset = icon_button("edit-undo-symbolic", &gettext("Reset"));
    let title = glib::markup_escape_text(&gettext("Movement Keys"));
    let group = adw::PreferencesGroup::builder()
        .title(title)
        .header_suffix(&reset)
        .build();
    let buttons = keys::DIRECTIONS.map(|direction| {
        let button = gtk::ToggleButton::builder()
            .valign(gtk::Align::Center)
            .build();
        let row = reading_window::row(&slide_title(direction), "");
        row.set_focusable(false);
        row.add_suffix(&button);
        group.add(&row);
        button.connect_toggled(clone!(
            #[weak]
            app,
            move |_| app.redraw()
        ));
        button.downgrade()
    });
    reset.connect_clicked(clone!(
        #[weak]
        app,
        move |_| app.change_settings(|settings| settings.move_keys = None)
    ));
    let (shown, described) = (buttons.clone(), group.clone());
    // Not for as long as the group exists: libadwaita 1.2 never frees the pages of this window.
    app.observe(window, move |_, play, _| {
        let chosen = keys::move_keys(&play.settings().move_keys);
        let buttons = shown.iter().filter_map(glib::WeakRef::upgrade);
        for ((button, key), direction) in buttons.zip(chosen).zip(keys::DIRECTIONS) {
            let label = if button.is_active() {
                gettext("Press a key…")
            } else {
                key.map(label).unwrap_or_default()
            };
            button.set_label(&label);
            button.reset_relation(gtk::AccessibleRelation::LabelledBy);
            set_name(&button, &slide_title(direction));
            set_description(&button, &label);
        }
        // Some layouts have a shortcut's letter where W, A, S or D usually is.
        let taken = chosen.into_iter().flatten().find(|&key| is_taken(key));
        described.set_description(
            taken
                .map(|key| glib::markup_escape_text(&refusal(key)))
                .as_deref(),
        );
    });
    let app = app.clone();
    keys::listen(window, move |window, event| {
        let mut buttons = buttons
            .iter()
            .filter_map(glib::WeakRef::upgrade)
            .enumerate();
        let waiting = buttons.find(|(_, button)| button.is_active());
        let Some((index, button)) = waiting.filter(|_| !event.is_modifier()) else {
            return false;
        };
        button.set_active(false);
        match keys::meaning(event) {
            Key::Escape | Key::Tab | Key::ISO_Left_Tab => {}
            key if is_taken(key) => {
                announce(window, &refusal(key));
                window.add_toast(adw::Toast::new(&glib::markup_escape_text(&refusal(key))));
            }
            key => choose(&app, index, key),
        }
        true
    });
    group
}

/// A key that another direction had is swapped with it.
fn choose(app: &Rc<App>, index: usize, key: Key) {
    app.change_settings(|settings| {
        let mut chosen = keys::move_keys(&settings.move_keys);
        if let Some(other) = chosen.iter().position(|&other| other == Some(key)) {
            chosen.swap(index, other);
        }
        chosen[index] = Some(key);
        let names: Option<Vec<String>> = chosen
            .iter()
            .map(|key| Some(key.as_ref()?.name()?.into()))
            .collect();
        settings.move_keys = names.and_then(|names| names.try_into().ok());
    });
}

fn label(key: Key) -> String {
    gtk::accelerator_get_label(key, ModifierType::empty()).into()
}

fn refusal(key: Key) -> String {
    fill(
        // Translators: {key} is what is written on a key, such as H.
        gettext("{key} has another use in the game. Choose a different key."),
        &[("key", &label(key))],
    )
}
