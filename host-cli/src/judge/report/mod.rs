//! What the judge prints of one solver: a table for people, or a line of JSON for each case.

pub mod json;
pub mod summary;
pub mod table;

/// A command with nothing in it that could steer a terminal. Line ends and tabs stay, so that it runs.
pub fn harmless(command: &str) -> String {
    let reorders_text = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let steers = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
    command.replace(|it| steers(it) || reorders_text(it), "?")
}
