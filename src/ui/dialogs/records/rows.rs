//! The rows of the Records window.

use adw::prelude::*;
use glib::BoxedAnyObject;

use crate::game::record::{Average, League, PackName, Score};
use crate::i18n::{fill, gettext, ngettext, pgettext};
use crate::messages::{self, games, play};
use crate::ui::dialogs::reading_window;
use crate::ui::widgets::speech::{name_items, sentences, set_name};

/// Which figure a row starts with.
#[derive(Clone, Copy)]
pub enum Lead {
    Time,
    Moves,
}

pub fn fill_list(list: &gtk::ListBox, rows: impl Iterator<Item = gtk::Widget>) {
    while let Some(row) = list.first_child() {
        list.remove(&row);
    }
    for row in rows {
        list.append(&row);
    }
    if list.first_child().is_none() {
        list.append(&plain_row(
            &gettext("No ranked games yet"),
            &gettext("Solve a fresh deal without hints or Undo."),
        ));
    }
}

/// Side by side, so that they are seen without scrolling: those that there are, and the next to come.
pub fn show_averages(row: &gtk::Box, averages: &[Average], league: League) {
    while let Some(card) = row.first_child() {
        row.remove(&card);
    }
    let reached = averages
        .iter()
        .filter(|average| average.current.is_some())
        .count();
    for average in averages.iter().take(reached + 1) {
        let (figure, note) = match average.current.zip(average.best) {
            Some((current, best)) => (
                games::time_in(league, current),
                // Translators: the best that an average has ever been.
                fill(
                    gettext("Best: {time}"),
                    &[("time", &games::time_in(league, best))],
                ),
            ),
            None => (
                "–".to_owned(),
                ngettext(
                    "Needs {count} ranked game",
                    "Needs {count} ranked games",
                    average.games,
                ),
            ),
        };
        let lines = [games::average_of(average.games), figure, note];
        let card = gtk::Box::builder()
            .orientation(gtk::Orientation::Vertical)
            .spacing(2)
            .focusable(true);
        let card = card
            .css_classes(["card", "average", "numeric"])
            .accessible_role(gtk::AccessibleRole::Group)
            .build();
        set_name(&card, &sentences(lines.clone()));
        for (text, classes) in
            lines
                .into_iter()
                .zip([&["caption"][..], &["title-3"], &["caption", "dim-label"]])
        {
            let label = gtk::Label::builder()
                .label(text)
                .css_classes(classes)
                .justify(gtk::Justification::Center);
            card.append(
                &label
                    .wrap(true)
                    .wrap_mode(pango::WrapMode::WordChar)
                    .max_width_chars(1)
                    .build(),
            );
        }
        row.append(&card);
    }
}

fn plain_row(title: &str, text: &str) -> gtk::Widget {
    let row = reading_window::row(title, text);
    row.set_subtitle(text);
    row.upcast()
}

pub fn leader(score: &Score, pack: &PackName, lead: Lead, league: League) -> gtk::Widget {
    let row = gtk::ListBoxRow::builder()
        .activatable(false)
        .child(&score_row(score, pack, lead, league))
        .build();
    set_name(&row, &title(score, lead, league));
    row.upcast()
}

pub fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(object) = item.property::<Option<BoxedAnyObject>>("item") {
            let (score, pack, league) = &*object.borrow::<(Score, PackName, League)>();
            item.set_property("activatable", false);
            item.set_property("child", score_row(score, pack, Lead::Time, *league));
        }
    });
    factory
}

fn title(score: &Score, lead: Lead, league: League) -> String {
    let (time, moves) = (games::time_in(league, score.time), play::moves(score.moves));
    match lead {
        Lead::Time => format!("{time} · {moves}"),
        Lead::Moves => format!("{moves} · {time}"),
    }
}

fn score_row(score: &Score, pack: &PackName, lead: Lead, league: League) -> gtk::Box {
    let note = match (score.ranked, score.undo_used) {
        (false, _) => Some(gettext("Not ranked")),
        (true, true) => Some(gettext("Undo was used")),
        (true, false) => None,
    };
    let details = [
        Some(messages::records::date(score.finished)),
        note,
        Some(messages::printable(&pack.name)),
    ];
    let details = details
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let lines = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .hexpand(true)
        .build();
    for (text, classes) in [
        (title(score, lead, league), ["numeric", "body"]),
        (details, ["caption", "dim-label"]),
    ] {
        let label = gtk::Label::builder()
            .label(text)
            .css_classes(classes)
            .xalign(0.0);
        lines.append(&label.ellipsize(pango::EllipsizeMode::End).build());
    }

    let row = gtk::Box::builder().css_classes(["score"]).build();
    row.append(&lines);
    row.append(&menu_button(score.id, &title(score, lead, league)));
    row
}

/// Its menu is made only when it is opened.
fn menu_button(id: i64, title: &str) -> gtk::MenuButton {
    let button = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .css_classes(["flat"]);
    let button = button.valign(gtk::Align::Center).build();
    let name = fill(gettext("Menu for {name}"), &[("name", &title)]);
    for part in [button.clone().upcast()]
        .into_iter()
        .chain(button.first_child())
    {
        part.reset_relation(gtk::AccessibleRelation::LabelledBy);
        set_name(&part, &name);
    }
    button.set_create_popup_func(move |button| {
        let menu = gio::Menu::new();
        for (label, action) in [
            (
                pgettext("verb: look at a game again", "Review"),
                "records.review",
            ),
            (gettext("Play Again"), "records.play"),
            (gettext("Delete"), "records.delete"),
        ] {
            let item = gio::MenuItem::new(Some(&label), None);
            item.set_action_and_target_value(Some(action), Some(&id.into()));
            menu.append_item(&item);
        }
        button.set_menu_model(Some(&menu));
        button.popover().inspect(name_items);
    });
    button
}
