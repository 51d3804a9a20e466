//! JSON for programs, which may well be shown in a terminal.

use std::io::{self, Write};

use serde::Serialize;

use crate::base::text::disturbs_display;

/// One line. JSON lets some control characters through; a terminal must never see them.
pub fn write(value: &impl Serialize, mut out: impl Write) -> io::Result<()> {
    for part in serde_json::to_string(value)?.split_inclusive(disturbs_display) {
        let plain = part.trim_end_matches(disturbs_display);
        out.write_all(plain.as_bytes())?;
        for control in part[plain.len()..].chars() {
            write!(out, "\\u{:04x}", u32::from(control))?;
        }
    }
    writeln!(out)
}
