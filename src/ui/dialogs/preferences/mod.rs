//! The Preferences window.

mod children;
mod move_keys;

use std::rc::Rc;

use adw::prelude::*;

use crate::app::App;
use crate::base::i18n::{gettext, pgettext};
use crate::pack::numbers::Colours;
use crate::store::settings::{Animation, Settings, Switch};
use crate::ui::widgets::keys;
use crate::ui::widgets::speech::{set_description, set_name};

/// `is_taken` says whether a key has another use than to move a tile.
pub fn window(app: &Rc<App>, is_taken: fn(gtk::gdk::Key) -> bool) -> adw::PreferencesWindow {
    let rows = Rows(app.clone());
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
        rows.switch(
            Switch::ColourPreview,
            &gettext("Keep the Thumbnail in Color"),
            &gettext("It otherwise turns gray during a game"),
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
        rows.switch(
            Switch::HoldLastTile,
            &gettext("Always Hold Back the Last Tile"),
            &gettext("As in a puzzle from a shop"),
        ),
        rows.switch(
            Switch::ShowGoals,
            &gettext("Show Goals"),
            &gettext("The next goal and today’s puzzle, on the first screen"),
        ),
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

    let window = adw::PreferencesWindow::builder()
        .search_enabled(false)
        .default_width(560)
        .default_height(580)
        .build();
    keys::close_on_escape(&window);
    window.set_title(Some(&gettext("Preferences")));
    for (title, icon, rows, more) in [
        (
            gettext("Game"),
            "applications-games-symbolic",
            &game[..],
            Some(children::group(app, &window)),
        ),
        (gettext("Tiles"), "view-grid-symbolic", &look, None),
        // Translators: a heading, for the ways in which tiles are moved.
        (
            gettext("Moving"),
            "input-keyboard-symbolic",
            &moving,
            Some(move_keys::group(app, &window, is_taken)),
        ),
    ] {
        let (page, group) = (
            adw::PreferencesPage::builder()
                .title(title)
                .icon_name(icon)
                .build(),
            adw::PreferencesGroup::new(),
        );
        rows.iter().for_each(|row| group.add(row));
        [group]
            .iter()
            .chain(&more)
            .for_each(|group| page.add(group));
        window.add(&page);
    }
    window
}

fn row_with(control: &impl IsA<gtk::Widget>, title: &str, subtitle: &str) -> adw::ActionRow {
    let control = control.as_ref();
    control.set_valign(gtk::Align::Center);
    set_name(control, title);
    set_description(control, subtitle);
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable_widget(control)
        .focusable(false)
        .build();
    row.set_title(title);
    row.set_subtitle(subtitle);
    row.add_suffix(control);
    // Or its title would be spoken twice.
    control.reset_relation(gtk::AccessibleRelation::LabelledBy);
    row
}

struct Rows(Rc<App>);

impl Rows {
    fn switch(&self, which: Switch, title: &str, subtitle: &str) -> adw::ActionRow {
        let switch = gtk::Switch::builder()
            .active(self.0.play().is_on(which))
            .build();
        let app = self.0.clone();
        switch.connect_active_notify(move |switch| {
            app.change_settings(|settings| settings.set(which, switch.is_active()))
        });
        row_with(&switch, title, subtitle)
    }

    fn choice<T: Copy + PartialEq + 'static>(
        &self,
        title: &str,
        choices: Vec<(String, T)>,
        field: fn(&mut Settings) -> &mut T,
    ) -> adw::ActionRow {
        let names: gtk::StringList = choices.iter().map(|(name, _)| name.clone()).collect();
        let current = *field(&mut self.0.play().settings().clone());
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
        let app = self.0.clone();
        row.connect_selected_notify(move |row| {
            if let Some((name, value)) = choices.get(row.selected() as usize) {
                set_description(row, name);
                app.change_settings(|settings| *field(settings) = *value);
            }
        });
        row.upcast()
    }
}
