//! Questions that must be answered before anything else.

use adw::prelude::*;

use crate::i18n::gettext;
use crate::ui::widgets::speech::set_name;

const AGREE: &str = "agree";

pub fn destructive(
    heading: &str,
    body: &str,
    verb: &str,
    act: impl Fn() + 'static,
) -> adw::MessageDialog {
    let dialog = new(heading, verb, adw::ResponseAppearance::Destructive, act);
    dialog.set_body(body);
    dialog
}

/// Asks for a line of text.
pub fn text(
    heading: &str,
    field_name: &str,
    verb: &str,
    text: &str,
    act: impl Fn(&str) + 'static,
) -> adw::MessageDialog {
    const LONGEST: i32 = 100;
    let field = gtk::Entry::builder()
        .text(text)
        .max_length(LONGEST)
        .activates_default(true)
        .build();
    set_name(&field, field_name);
    let answer = field.clone();
    let dialog = new(
        heading,
        verb,
        adw::ResponseAppearance::Suggested,
        move || act(answer.text().trim()),
    );
    dialog.set_extra_child(Some(&field));
    dialog.set_default_response(Some(AGREE));
    crate::ui::widgets::speech::focus_when_shown(&field);
    dialog
}

fn new(
    heading: &str,
    verb: &str,
    look: adw::ResponseAppearance,
    act: impl Fn() + 'static,
) -> adw::MessageDialog {
    let dialog = adw::MessageDialog::builder().heading(heading).build();
    dialog.add_responses(&[("cancel", &gettext("Cancel")), (AGREE, verb)]);
    dialog.set_response_appearance(AGREE, look);
    dialog.set_default_response(Some("cancel"));
    dialog.connect_response(Some(AGREE), move |_, _| act());
    dialog
}
