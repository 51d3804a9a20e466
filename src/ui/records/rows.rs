//! The rows of the Records window.

use adw::prelude::*;
use glib::BoxedAnyObject;

use crate::game::record::{Average, PackName, Score};
use crate::i18n::{fill, gettext, ngettext, pgettext};
use crate::messages::{self, play};
use crate::ui::reading_window;
use crate::ui::speech::{set_description, set_name};
use crate::ui::widgets::icon_button;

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

pub fn average(average: &Average) -> gtk::Widget {
    let title = ngettext("Average of {count}", "Average of {count}", average.games);
    let text = match average.current.zip(average.best) {
        Some((current, best)) => fill(
            // Translators: two times.
            gettext("Current {current}, best {best}"),
            &[
                ("current", &play::exact_time(current)),
                ("best", &play::exact_time(best)),
            ],
        ),
        None => ngettext(
            "Needs {count} ranked game",
            "Needs {count} ranked games",
            average.games,
        ),
    };
    plain_row(&title, &text)
}

fn plain_row(title: &str, text: &str) -> gtk::Widget {
    let row = reading_window::row(title, text);
    row.set_subtitle(text);
    row.upcast()
}

pub fn leader(score: &Score, pack: &PackName, lead: Lead) -> gtk::Widget {
    let row = gtk::ListBoxRow::builder()
        .activatable(false)
        .child(&score_row(score, pack, lead))
        .build();
    set_name(&row, &title(score, lead));
    row.upcast()
}

pub fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(object) = item.property::<Option<BoxedAnyObject>>("item") {
            let (score, pack) = &*object.borrow::<(Score, PackName)>();
            item.set_property("activatable", false);
            item.set_property("child", score_row(score, pack, Lead::Time));
        }
    });
    factory
}

fn title(score: &Score, lead: Lead) -> String {
    let (time, moves) = (play::exact_time(score.time), play::moves(score.moves));
    match lead {
        Lead::Time => format!("{time} · {moves}"),
        Lead::Moves => format!("{moves} · {time}"),
    }
}

fn score_row(score: &Score, pack: &PackName, lead: Lead) -> gtk::Box {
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
        (title(score, lead), ["numeric", "body"]),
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
    for (icon, name, action) in [
        (
            "view-reveal-symbolic",
            pgettext("verb: look at a game again", "Review"),
            "records.review",
        ),
        (
            "view-refresh-symbolic",
            gettext("Play Again"),
            "records.play",
        ),
        ("user-trash-symbolic", gettext("Delete"), "records.delete"),
    ] {
        let button = icon_button(icon, &name);
        button.set_action_target(Some(score.id));
        button.set_action_name(Some(action));
        set_description(&button, &title(score, lead));
        row.append(&button);
    }
    row
}
