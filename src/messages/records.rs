//! Records for people to read.

use std::ffi::CStr;
use std::fmt::Write;
use std::time::Duration;

use glib::{DateTime, Unichar};

use super::play::exact_time;
use super::printable;
use crate::board::deal::Shuffle;
use crate::game::record::League;
use crate::i18n::{gettext, pgettext};
use crate::pack::{Pack, discovery};
use crate::store::export::Exported;

/// In the player's time zone, and as their locale writes it.
pub fn date(seconds: i64) -> String {
    let format = if has_locale_for_dates() {
        "%x %X".into()
    } else {
        // Translators: a date and time; the codes are those of g_date_time_format().
        // xgettext: no-c-format
        gettext("%Y-%m-%d %H:%M")
    };
    let date = DateTime::from_unix_local(seconds).and_then(|date| date.format(&format));
    date.map(String::from).unwrap_or_default()
}

/// The C locale is nobody's choice, and its 01/02/27 would be misread in most languages.
fn has_locale_for_dates() -> bool {
    // SAFETY: a null locale only asks, and the answer is a C string that lasts until the locale
    // is set, which happens before any other thread starts.
    let name = unsafe { CStr::from_ptr(libc::setlocale(libc::LC_TIME, std::ptr::null())) };
    !matches!(name.to_bytes(), b"C" | [b'C', b'.', ..] | b"POSIX")
}

pub fn league(league: League) -> String {
    match league {
        League::Classic => pgettext("mode", "Classic"),
        League::Speed => pgettext("mode", "Speed"),
        League::Daily => pgettext("mode", "Daily"),
    }
}

pub fn shuffle(shuffle: Shuffle) -> String {
    match shuffle {
        Shuffle::Light => pgettext("shuffle", "Light"),
        Shuffle::Medium => pgettext("shuffle", "Medium"),
        Shuffle::Full => pgettext("shuffle", "Full"),
    }
}

/// A record keeps its pack's name in the language of the day; a built-in pack has today's.
pub struct PackNames(Vec<Pack>);

impl PackNames {
    pub fn new() -> Self {
        Self(discovery::built_in())
    }

    pub fn of<'a>(&'a self, id: &str, stored: &'a str) -> &'a str {
        let built_in = self.0.iter().find(|pack| pack.id == id);
        built_in.map_or(stored, |pack| &pack.name)
    }
}

pub fn none_yet() -> String {
    gettext("No games have been finished yet.")
}

/// Aligned columns of plain text.
pub fn table(records: &[Exported]) -> String {
    let heading = [
        pgettext("column heading", "Finished"),
        gettext("Size"),
        gettext("Time"),
        gettext("Moves"),
        pgettext("column heading", "Ranked"),
        pgettext("column heading", "Mode"),
        pgettext("column heading", "Shuffle"),
        gettext("Puzzle"),
    ];
    let names = PackNames::new();
    let (yes, no) = (pgettext("ranked", "yes"), pgettext("ranked", "no"));
    let row = |record: &Exported| {
        let finished = DateTime::from_iso8601(&record.finished, None);
        [
            finished
                .map(|finished| date(finished.to_unix()))
                .unwrap_or_default(),
            format!("{}×{}", record.columns, record.rows),
            exact_time(Duration::from_millis(record.milliseconds.unsigned_abs())),
            record.moves.to_string(),
            if record.ranked {
                yes.clone()
            } else {
                no.clone()
            },
            record.league().map(league).unwrap_or_default(),
            record.shuffle().map(shuffle).unwrap_or_default(),
            printable(names.of(&record.pack, &record.pack_name)),
        ]
    };
    let rows: Vec<_> = std::iter::once(heading)
        .chain(records.iter().map(row))
        .collect();
    let widest = |column: usize| {
        rows.iter()
            .map(|row| width(&row[column]))
            .max()
            .unwrap_or(0)
    };
    let widths: [usize; 7] = std::array::from_fn(widest);
    let mut text = String::new();
    for [cells @ .., name] in &rows {
        for (column, cell) in cells.iter().enumerate() {
            let padding = " ".repeat(widths[column] - width(cell));
            let is_figure = matches!(column, 2 | 3);
            let (before, after) = if is_figure {
                (&padding[..], "")
            } else {
                ("", &padding[..])
            };
            let _ = write!(text, "{before}{cell}{after}  ");
        }
        let _ = writeln!(text, "{name}");
    }
    text
}

/// In a terminal's cells.
fn width(text: &str) -> usize {
    text.chars()
        .filter(|each| !each.is_zero_width())
        .map(|each| 1 + usize::from(each.is_wide()))
        .sum()
}
