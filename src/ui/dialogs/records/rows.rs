//! The rows of the Records window.

use adw::prelude::*;
use glib::BoxedAnyObject;

use super::history::Line;
use crate::base::i18n::{fill, gettext, ngettext, pgettext};
use crate::game::record::{League, Outcome, PackName, Score, Series};
use crate::game::speed::{Session, Solve};
use crate::game::statistics::Average;
use crate::messages::{self, games, play};
use crate::ui::dialogs::reading_window;
use crate::ui::widgets::speech::{name_items, sentences, set_description, set_name};
use crate::ui::widgets::wrapping_label;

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
            &gettext("Solve a new deal without hints or Undo."),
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
        .filter(|average| average.best.is_some())
        .count();
    for average in averages.iter().take(reached + 1) {
        let (figure, note) = match average.best {
            Some(best) => (
                games::figure_in(league, average.current),
                // Translators: the best that an average has ever been.
                fill(
                    gettext("Best: {time}"),
                    &[("time", &games::time_in(league, best))],
                ),
            ),
            None => (
                games::figure_in(league, None),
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

pub fn leader(score: &Score, lead: Lead) -> gtk::Widget {
    let title = title(score, lead);
    let row = gtk::ListBoxRow::builder()
        .activatable(false)
        .child(&score_row(score, &title))
        .build();
    set_name(&row, &title);
    row.upcast()
}

pub fn factory() -> gtk::SignalListItemFactory {
    let factory = gtk::SignalListItemFactory::new();
    factory.connect_bind(|_, item| {
        if let Some(object) = item.property::<Option<BoxedAnyObject>>("item") {
            let row = match &*object.borrow::<Line>() {
                Line::Session(session) => session_heading(session),
                Line::OtherGames => heading(&gettext("Not in a Session"), &[]),
                Line::Game(score, None) => score_row(score, &title(score, Lead::Time)),
                Line::Game(score, Some(number)) => {
                    score_row(score, &format!("{number}. {}", title(score, Lead::Time)))
                }
            };
            item.set_property("activatable", false);
            item.set_property("child", row);
        }
    });
    factory
}

pub fn present_name(pack: &PackName) -> PackName {
    PackName {
        id: pack.id.clone(),
        name: messages::records::pack_name(&pack.id, &pack.name).to_owned(),
    }
}

fn session_heading(session: &Session) -> gtk::Box {
    let (attempts, figure) = (&session.attempts, |solve| {
        games::figure_in(League::Speed, solve)
    });
    let series = match attempts.first().and_then(|attempt| attempt.series) {
        Some(Series::Pictures) => gettext("Pictures"),
        _ => gettext("Numbers"),
    };
    let count = ngettext("{count} attempt", "{count} attempts", attempts.len());
    let began = attempts
        .iter()
        .find_map(|attempt| attempt.played)
        .map(messages::records::date);
    let mean = fill(
        gettext("Mean: {time}"),
        &[("time", &figure(session.mean().map(Solve::Time)))],
    );
    let bests = Average::all(&[session.solves()])
        .into_iter()
        .filter_map(|average| {
            let sentence = ngettext(
                "Best average of {count}: {time}",
                "Best average of {count}: {time}",
                average.games,
            );
            Some(fill(sentence, &[("time", &figure(Some(average.best?)))]))
        });
    heading(
        &joined([Some(series), Some(count), began]),
        &Vec::from_iter([mean].into_iter().chain(bests)),
    )
}

fn heading(title: &str, figures: &[String]) -> gtk::Box {
    let lines = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes(["score", "session", "numeric"])
        .build();
    let title = wrapping_label(title);
    title.add_css_class("heading");
    lines.append(&title);
    for figure in figures {
        lines.append(&wrapping_label(figure));
    }
    lines
}

fn joined<const PARTS: usize>(parts: [Option<String>; PARTS]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

fn title(score: &Score, lead: Lead) -> String {
    let time = Some(games::time_in(score.category.league, score.solve()));
    let moves = score.pack.is_some().then(|| play::moves(score.moves));
    match (score.outcome, lead) {
        (Outcome::Unfinished, _) => joined([
            Some(games::category(score.category)),
            Some(play::clock(score.time)),
            moves,
        ]),
        (_, Lead::Time) => joined([time, moves]),
        (_, Lead::Moves) => joined([moves, time]),
    }
}

fn score_row(score: &Score, title: &str) -> gtk::Box {
    let note = match (score.is_ranked, score.undo_used) {
        _ if score.outcome == Outcome::Unfinished => None,
        (false, _) => Some(gettext("Not ranked")),
        (true, true) => Some(gettext("Undo was used")),
        (true, false) => None,
    };
    let pack = score
        .pack
        .as_ref()
        .map(|pack| messages::printable(&present_name(pack).name));
    let details = joined([score.played.map(messages::records::date), note, pack]);
    let lines = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .hexpand(true)
        .valign(gtk::Align::Center)
        .build();
    for (text, classes) in [
        (title, ["numeric", "body"]),
        (&details, ["caption", "dim-label"]),
    ] {
        let label = wrapping_label(text);
        label.set_css_classes(&classes);
        label.set_visible(!text.is_empty());
        lines.append(&label);
    }
    let row = gtk::Box::builder()
        .css_classes(["score"])
        .spacing(6)
        .build();
    row.append(&lines);
    if score.outcome == Outcome::Unfinished {
        let button = gtk::Button::builder()
            .label(gettext("Continue"))
            .valign(gtk::Align::Center)
            .build();
        button.set_detailed_action_name(&format!("records.continue(int64 {})", score.id.0));
        set_name(&button, &gettext("Continue"));
        set_description(&button, &sentences([title.to_owned(), details]));
        row.append(&button);
    }
    row.append(&menu_button(score, title));
    row
}

/// Its menu is made only when it is opened.
fn menu_button(score: &Score, title: &str) -> gtk::MenuButton {
    let (id, can_replay) = (
        score.id.0,
        score.pack.is_some() && score.outcome != Outcome::Unfinished,
    );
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
            if !can_replay && action != "records.delete" {
                continue;
            }
            let item = gio::MenuItem::new(Some(&label), None);
            item.set_action_and_target_value(Some(action), Some(&id.into()));
            menu.append_item(&item);
        }
        button.set_menu_model(Some(&menu));
        button.popover().inspect(name_items);
    });
    button
}
