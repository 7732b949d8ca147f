//! Quoted words in a program: each pair of brackets is a column, and so is each field's name.
//!
//! No crate reads every language, and brackets, quotes and comments are alike in all of them.

use super::column::Columns;
use crate::status::Result;
use crate::text::reader::Reader;

/// The columns, if a list in brackets outweighs the lines that could be a list's own.
pub fn read(input: &Reader, text: &str) -> Result<Option<Columns>> {
    if !text.contains(['"', '\'']) {
        return Ok(None);
    }
    let (columns, unclosed) = scan(text);
    let most = columns.by_name.values().map(|column| column.words.len()).fold(0, usize::max);
    let is_entry =
        |line: &&str| line.starts_with(char::is_alphanumeric) && !line.contains(['=', ';', '{']);
    if most < text.lines().filter(is_entry).count().max(1) {
        return Ok(None);
    } else if let Some(at) = unclosed {
        let cause = "a bracket on this line is never closed; is the file cut short?";
        return Err(input.error_on_line(text[..at].matches('\n').count(), cause));
    }
    Ok(Some(columns))
}

/// The columns, and the offset of the last bracket that stays open.
fn scan(text: &str) -> (Columns, Option<usize>) {
    let (mut columns, mut rest) = (Columns::default(), text);
    // The name before a colon, until its value ends.
    let mut field: Option<String> = None;
    // Each bracket's column is the field that it is the value of, or else the next number.
    let mut brackets = Vec::new();
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        let quoted = token.strip_prefix(['"', '\'', '`']).and_then(|it| it.strip_suffix(first));
        match (first, quoted, brackets.last_mut()) {
            ('[' | '{' | '(', ..) => brackets.push((text.len() - rest.len(), field.take())),
            (']' | '}' | ')', ..) => (_, field) = (brackets.pop(), None),
            (',' | ';' | '=' | '\n', ..) => field = None,
            (_, Some(entry), Some((_, name))) => {
                let number = || (columns.by_name.len() + 1).to_string();
                let name = field.as_ref().unwrap_or_else(|| name.get_or_insert_with(number));
                columns.add(name, entry.trim());
            }
            _ => {}
        }
        let is_name = quoted.is_some() || first.is_alphabetic();
        if is_name && after.trim_start_matches(' ').starts_with(':') {
            field = Some(quoted.unwrap_or(token).into());
        }
        rest = after;
    }
    (columns, brackets.pop().map(|(at, _)| at))
}

/// The bytes of the string, comment or name that `text` begins with, or else of its `first` mark.
fn token_length(text: &str, first: char) -> usize {
    let until = |end: &str| text[1..].find(end).map_or(text.len(), |at| at + 1);
    match first {
        '"' | '\'' | '`' => {
            let mut is_escaped = false;
            let end = text.bytes().skip(1).position(|byte| {
                let ends = !is_escaped && (char::from(byte) == first || byte == b'\n');
                is_escaped = !is_escaped && byte == b'\\';
                ends
            });
            end.map_or(text.len(), |at| at + 2)
        }
        // Rust's `&'static` opens no string.
        '&' if text.starts_with("&'") => 2,
        '/' if text.starts_with("/*") => until("*/"),
        '/' | '#' if first == '#' || text.starts_with("//") => until("\n"),
        _ if first.is_alphanumeric() => {
            text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len())
        }
        _ => first.len_utf8(),
    }
}
