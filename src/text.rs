//! What text from a file or a player must not carry into a terminal, a label or a spreadsheet.

/// A control character, or one that overrides the direction of the text after it.
pub fn disturbs_display(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}')
}
