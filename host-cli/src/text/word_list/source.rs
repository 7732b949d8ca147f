//! Quoted words in a program: each pair of brackets is a column, and so is each field's name.
//!
//! No crate reads every language, and brackets, quotes and comments are alike in all of them.

use super::Refusal;
use super::column::{Cell, Columns};

/// The columns, if a list in brackets outweighs the lines that could be a list's own.
pub fn read(text: &str) -> Result<Option<Columns>, Refusal> {
    if !text.contains(['"', '\'']) {
        return Ok(None);
    }
    let Scan { columns, open, .. } = scan(text);
    let words = columns.0.values().map(|cells| cells.iter().filter_map(|it| it.1.word()).count());
    let is_entry =
        |line: &&str| line.starts_with(char::is_alphanumeric) && !line.contains(['=', ';', '{']);
    if words.max().is_none_or(|most| most == 0 || most < text.lines().filter(is_entry).count()) {
        return Ok(None);
    }
    match open.last() {
        None => Ok(Some(columns)),
        Some(bracket) => Err(Refusal {
            line: text[..bracket.at].matches('\n').count() + 1,
            cause: "a bracket on this line is never closed; is the file cut short?".into(),
        }),
    }
}

struct Bracket {
    at: usize,
    /// Its column: the field that it is the value of, or else a number once it has an entry.
    name: Option<String>,
}

#[derive(Default)]
struct Scan {
    columns: Columns,
    open: Vec<Bracket>,
    /// The name before a colon, until its value ends.
    field: Option<String>,
    row: usize,
}

fn scan(text: &str) -> Scan {
    let (mut scan, mut rest) = (Scan::default(), text);
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(rest, first));
        let quoted = token.strip_prefix(['"', '\'', '`']).and_then(|it| it.strip_suffix(first));
        let is_key = !first.is_whitespace() && after.trim_start_matches(' ').starts_with(':');
        match (first, quoted) {
            ('[' | '{' | '(', _) => {
                scan.open.push(Bracket { at: text.len() - rest.len(), name: scan.field.take() });
            }
            (']' | '}' | ')', _) => (_, scan.field) = (scan.open.pop(), None),
            (',' | ';' | '=' | '\n', _) => scan.field = None,
            (_, Some(entry)) => scan.add(entry),
            _ => {}
        }
        if is_key && (quoted.is_some() || first.is_alphabetic()) {
            scan.field = Some(quoted.unwrap_or(token).into());
        }
        rest = after;
    }
    scan
}

impl Scan {
    fn add(&mut self, entry: &str) {
        let Some(bracket) = self.open.last_mut() else { return };
        let number = || (self.columns.0.len() + 1).to_string();
        let name = self.field.as_ref().unwrap_or_else(|| bracket.name.get_or_insert_with(number));
        self.row += 1;
        self.columns.named(name).push((self.row, Cell::of(entry.trim())));
    }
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
