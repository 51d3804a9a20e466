//! Setting gettext up, and filling in translated sentences.

use std::fmt::Display;
use std::sync::OnceLock;

pub use gettextrs::{gettext, pgettext};

const DOMAIN: &str = "quinze";

/// Meson names the installed folder; otherwise the build script's catalogues serve.
const LOCALE_FOLDER: &str = match option_env!("QUINZE_LOCALEDIR") {
    Some(folder) => folder,
    None => concat!(env!("OUT_DIR"), "/locale"),
};

static LANGUAGES: OnceLock<Vec<String>> = OnceLock::new();

/// Call before any other thread starts. Without it, everything is in English.
pub fn init() {
    gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "");
    // These fail only when memory runs out, and English is the right answer to that.
    let _ = gettextrs::bindtextdomain(DOMAIN, LOCALE_FOLDER);
    let _ = gettextrs::bind_textdomain_codeset(DOMAIN, "UTF-8");
    let _ = gettextrs::textdomain(DOMAIN);
    LANGUAGES.get_or_init(|| {
        glib::language_names()
            .into_iter()
            .map(String::from)
            .collect()
    });
}

/// The player's languages, the favourite first.
pub fn languages() -> &'static [String] {
    LANGUAGES.get().map_or(&[], Vec::as_slice)
}

/// By the game's own words: the locale may be one that it has no translation for.
pub fn is_right_to_left() -> bool {
    pango::find_base_dir(&gettext("Start")) == pango::Direction::Rtl
}

/// Also fills in `{count}`.
pub fn ngettext(singular: &str, plural: &str, count: usize) -> String {
    let form = gettextrs::ngettext(singular, plural, count.try_into().unwrap_or(u32::MAX));
    fill(form, &[("count", &count)])
}

/// Replaces each `{name}` in one pass, so that a value is never taken for a placeholder.
/// A placeholder with no value stays as it is: a faulty translation must not end the game.
pub fn fill(template: String, values: &[(&str, &dyn Display)]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let known = part.split_once('}').and_then(|(name, rest)| {
            values
                .iter()
                .find(|(key, _)| *key == name)
                .map(|(_, value)| format!("{value}{rest}"))
        });
        text += &known.unwrap_or_else(|| format!("{{{part}"));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::fill;

    #[test]
    fn values_are_never_filled_in_again_and_stray_braces_stay() {
        let filled = fill("{b} {a} {c} {".into(), &[("a", &"{b}"), ("b", &"{a}")]);
        assert_eq!(filled, "{a} {b} {c} {");
    }
}
