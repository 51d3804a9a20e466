//! Toasts that stand beside the board, where libadwaita's would lie over it.

use std::cell::RefCell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;

use super::card_column::CardColumn;
use crate::app::play::{Command, Notice, Topic};
use crate::app::{App, timer};
use crate::base::i18n::gettext;
use crate::ui::widgets::speech::{announce, focus_when_shown, set_name};
use crate::ui::widgets::{children, dialog_over, icon_button, keys, text_button, wrapping_label};

const CLASS: &str = "notice";

struct Card {
    serial: u64,
    widget: gtk::Box,
    progress: gtk::ProgressBar,
}

#[derive(Default)]
pub struct NoticeCards(RefCell<Vec<Card>>);

impl NoticeCards {
    /// `on_losing_focus` is called just before a notice that has the focus goes. Returns whether
    /// an urgent one is new.
    pub fn show<'a>(
        &self,
        column: &CardColumn,
        app: &Rc<App>,
        notices: impl Iterator<Item = &'a Notice>,
        on_losing_focus: impl Fn(),
    ) -> bool {
        let mut has_news = false;
        let (mut old, mut new) = (self.0.take(), Vec::new());
        for notice in notices {
            let shown = old.iter().position(|card| card.serial == notice.serial);
            has_news |= shown.is_none() && notice.topic.is_urgent();
            let card = shown.map_or_else(|| post(column, app, notice), |at| old.remove(at));
            card.progress
                .set_fraction(notice.progress.unwrap_or_default());
            new.push(card);
        }
        for Card { widget, .. } in old {
            if column.focus_child().as_ref() == Some(widget.upcast_ref()) {
                on_losing_focus();
            }
            widget.unparent();
        }
        self.0.replace(new);
        has_news
    }
}

/// The label of the button that a notice has, and the window's action for it.
fn offer(topic: Topic) -> Option<(String, &'static str)> {
    Some(match topic {
        Topic::Discarded => (gettext("Undo"), "win.bring-back"),
        Topic::Removed => (gettext("Undo"), "win.undo-removal"),
        Topic::Split => (gettext("Undo"), "win.undo-split"),
        Topic::SessionEnded => (gettext("Undo"), "win.undo-new-session"),
        Topic::PackProblems => (gettext("Show Problems"), "win.problems"),

        Topic::Adding => (gettext("Cancel"), "win.cancel-adding"),
        Topic::Unreachable => (gettext("Add Puzzle…"), "win.add"),
        Topic::UnreachableFolder => (gettext("Add Folder…"), "win.add-folder"),
        Topic::Done | Topic::Challenge | Topic::Refused | Topic::Storage | Topic::Unstored => {
            return None;
        }
    })
}

/// An urgent one goes before everything else, and any other before the older notices and the goals.
fn post(column: &CardColumn, app: &Rc<App>, notice: &Notice) -> Card {
    let (card, topic) = (build(app, notice), notice.topic);
    if topic.is_urgent() {
        card.widget.insert_after(column, gtk::Widget::NONE);
        card.widget.set_focusable(true);
        focus_when_shown(&card.widget);
    } else {
        let is_less_pressing = |each: &gtk::Widget| {
            each.has_css_class(CLASS) && !each.is_focusable() || each.has_css_class("path")
        };
        let older = children(column).find(is_less_pressing);
        card.widget.insert_before(column, older.as_ref());
        announce(column, &notice.text);
    }
    if let Some(lifetime) = topic.lifetime() {
        let (app, widget) = (Rc::downgrade(app), card.widget.downgrade());
        timer::every(lifetime, move || {
            let shown = widget.upgrade().filter(|widget| widget.parent().is_some());
            let Some((app, widget)) = app.upgrade().zip(shown) else {
                return glib::ControlFlow::Break;
            };
            // It stays while the pointer or the focus is on it, or a dialog is in the way.
            let in_use = gtk::StateFlags::PRELIGHT | gtk::StateFlags::FOCUS_WITHIN;
            let is_covered = widget
                .root()
                .and_downcast()
                .and_then(|window| dialog_over(&window))
                .is_some();
            // An offer to undo also waits until there has been room to show it.
            let is_unseen = offer(topic).is_some() && !widget.is_mapped();
            let stays = is_covered
                || is_unseen
                || widget.is_mapped() && widget.state_flags().intersects(in_use);
            if !stays {
                app.send(Command::Dismiss(topic));
            }
            glib::ControlFlow::from(stays)
        });
    }
    card
}

fn build(app: &Rc<App>, notice: &Notice) -> Card {
    let close = icon_button("window-close-symbolic", &gettext("Dismiss"));
    close.add_css_class("circular");
    close.set_valign(gtk::Align::Start);
    close.set_visible(notice.progress.is_none());
    let line = gtk::Grid::builder().column_spacing(2).build();
    line.attach(&wrapping_label(&notice.text), 0, 0, 1, 1);
    line.attach(&close, 1, 0, 1, 1);
    let progress = gtk::ProgressBar::builder()
        .visible(notice.progress.is_some())
        .build();
    set_name(&progress, &notice.text);

    let widget = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .css_classes([CLASS])
        .accessible_role(gtk::AccessibleRole::Alert)
        .build();

    set_name(&widget, &notice.text);
    widget.append(&line);
    widget.append(&progress);
    if let Some((label, action)) = offer(notice.topic) {
        let button = text_button(&label);
        button.set_action_name(Some(action));
        widget.append(&button);
    }
    let topic = notice.topic;
    close.connect_clicked(clone!(
        #[weak]
        app,
        move |_| app.send(Command::Dismiss(topic))
    ));
    let dismiss = gtk::CallbackAction::new(move |_, _| {
        close.emit_clicked();
        glib::Propagation::Stop
    });
    keys::bind(&widget, "Escape", dismiss);
    Card {
        serial: notice.serial,
        widget,
        progress,
    }
}
