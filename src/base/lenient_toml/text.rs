//! From the bytes that an editor saved to text that a TOML parser takes.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use toml::de::DeTable;

/// Text in UTF-8, UTF-16 or Windows-1252, with any line ending, as clean TOML where it can be.
pub fn decode(bytes: &[u8]) -> String {
    let encoding: &Encoding = match bytes {
        [1..=0x7f, 0, ..] => UTF_16LE,
        [0, 1..=0x7f, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    let text = encoding
        .decode(bytes)
        .0
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\u{1a}']);
    // A line inside a string of several lines only looks like a key and a value.
    if DeTable::parse(text).is_ok() {
        return text.to_owned();
    }
    text.lines().map(|line| tidy(line) + "\n").collect()
}

/// Mends what a word processor, a web page or a habit from another language does to a line.
fn tidy(line: &str) -> String {
    let Some((key, value)) = line.split_once('=') else {
        // The fence round an example that was copied from a web page.
        return line
            .trim()
            .split("```")
            .next()
            .unwrap_or_default()
            .to_owned();
    };
    let value = value.trim();
    let word = value.split(['#', ' ']).next().unwrap_or_default();
    let is_switch = ["true", "false"]
        .iter()
        .any(|switch| switch.eq_ignore_ascii_case(word));
    let lowered = if is_switch {
        word.to_lowercase()
    } else {
        word.to_owned()
    };
    format!("{} = {lowered}{}", key.trim(), &value[word.len()..])
}
