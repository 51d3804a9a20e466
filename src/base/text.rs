//! What text from a file or a player must not carry into a terminal, a label or a spreadsheet.

/// A control character, a line break, or one that overrides the direction of the text after it.
pub fn disturbs_display(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
