//! The Preferences window.

use std::rc::Rc;

use adw::prelude::*;

use super::profile::Profile;
use super::speech::{set_description, set_name};
use crate::i18n::{gettext, pgettext};
use crate::pack::numbers::Colours;
use crate::store::settings::{Animation, Settings, Switch};

/// `on_changed` is called after each change.
pub fn window(profile: &Rc<Profile>, on_changed: impl Fn() + 'static) -> adw::PreferencesWindow {
    let rows = Rows {
        profile: profile.clone(),
        on_changed: Rc::new(on_changed),
    };
    let speeds = [
        (pgettext("animation speed", "None"), Animation::None),
        (pgettext("animation speed", "Fast"), Animation::Fast),
        (pgettext("animation speed", "Normal"), Animation::Normal),
        (pgettext("animation speed", "Slow"), Animation::Slow),
    ];
    let schemes = [
        (pgettext("tile colors", "Plain"), Colours::Plain),
        (pgettext("tile colors", "By Row"), Colours::Rows),
        // Translators: a fringe is a row together with the column that is solved after it.
        (pgettext("tile colors", "By Fringe"), Colours::Fringe),
    ];
    let look = [
        rows.switch(
            Switch::TileNumbers,
            &gettext("Numbers on Picture Tiles"),
            "",
        ),
        rows.switch(
            Switch::Highlight,
            &gettext("Highlight Tiles That Can Move"),
            "",
        ),
        rows.choice(&gettext("Animation"), speeds.into(), |settings| {
            &mut settings.animation
        }),
        // Translators: “Numbers” is the name of a puzzle.
        rows.choice(&gettext("Colors for Numbers"), schemes.into(), |settings| {
            &mut settings.colours
        }),
    ];
    let moving = [
        rows.switch(
            Switch::SlideRows,
            &gettext("Slide Whole Rows"),
            &gettext("A click moves every tile between it and the gap"),
        ),
        rows.switch(
            Switch::HoverSlides,
            &gettext("Slide on Hover"),
            &gettext("Tiles move when the pointer passes over them"),
        ),
        rows.switch(
            Switch::ArrowsMoveGap,
            &gettext("Arrows Move the Gap"),
            &gettext("The keys steer the gap instead of the tiles"),
        ),
    ];
    let game = [
        rows.switch(Switch::Sound, &gettext("Sound"), ""),
        rows.switch(
            Switch::HideClock,
            &gettext("Hide the Clock and the Move Count"),
            "",
        ),
        rows.switch(
            Switch::PauseOnLeave,
            &gettext("Pause on Leaving the Window"),
            "",
        ),
    ];

    let page = adw::PreferencesPage::builder()
        .title(gettext("Preferences"))
        .build();
    for (title, rows) in [
        (gettext("Tiles"), &look[..]),
        // Translators: a heading, for the ways in which tiles are moved.
        (gettext("Moving"), &moving),
        (gettext("Game"), &game),
    ] {
        let group = adw::PreferencesGroup::builder()
            .title(glib::markup_escape_text(&title))
            .build();
        for row in rows {
            group.add(row);
        }
        page.add(&group);
    }
    let window = adw::PreferencesWindow::builder()
        .search_enabled(false)
        .default_width(540)
        .default_height(760)
        .build();
    window.set_title(Some(&gettext("Preferences")));
    window.add(&page);
    window
}

#[derive(Clone)]
struct Rows {
    profile: Rc<Profile>,
    on_changed: Rc<dyn Fn()>,
}

impl Rows {
    fn change(&self, change: impl FnOnce(&mut Settings)) {
        self.profile.change_settings(change);
        (self.on_changed)();
    }

    fn switch(&self, which: Switch, title: &str, subtitle: &str) -> adw::ActionRow {
        let switch = gtk::Switch::builder()
            .active(self.profile.is_on(which))
            .valign(gtk::Align::Center)
            .build();
        set_name(&switch, title);
        set_description(&switch, subtitle);
        let rows = self.clone();
        switch.connect_active_notify(move |switch| {
            rows.change(|settings| settings.set(which, switch.is_active()))
        });
        let row = adw::ActionRow::builder()
            .use_markup(false)
            .activatable_widget(&switch)
            .focusable(false)
            .build();
        row.set_title(title);
        row.set_subtitle(subtitle);
        row.add_suffix(&switch);
        // Or its title would be spoken twice.
        switch.reset_relation(gtk::AccessibleRelation::LabelledBy);
        row
    }

    fn choice<T: Copy + PartialEq + 'static>(
        &self,
        title: &str,
        choices: Vec<(String, T)>,
        field: fn(&mut Settings) -> &mut T,
    ) -> adw::ActionRow {
        let names: gtk::StringList = choices.iter().map(|(name, _)| name.clone()).collect();
        let current = *field(&mut self.profile.settings().clone());
        let row = adw::ComboRow::builder()
            .use_markup(false)
            .model(&names)
            .build();
        row.set_title(title);
        let chosen = choices
            .iter()
            .position(|(_, value)| *value == current)
            .unwrap_or(0);
        row.set_selected(chosen as u32);
        // GTK 4.8 does not tell a screen reader what is chosen.
        set_description(&row, &choices[chosen].0);
        let rows = self.clone();
        row.connect_selected_notify(move |row| {
            if let Some((name, value)) = choices.get(row.selected() as usize) {
                set_description(row, name);
                rows.change(|settings| *field(settings) = *value);
            }
        });
        row.upcast()
    }
}
