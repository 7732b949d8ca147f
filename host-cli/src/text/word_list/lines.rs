//! A word list of one entry a line, which may have a number before its word and a note after it.

use unicode_normalization::char::is_combining_mark;

use super::column::{Columns, names_words, word};

/// A column of entries, and one of the numbers that stand with them.
pub fn read(text: &str) -> Columns {
    let mut lines: Vec<&str> = text.lines().map(str::trim).filter(|it| !it.is_empty()).collect();
    if let [only] = lines[..]
        && entry(only).is_none()
        && only.split(' ').nth(2).is_some()
        && only.chars().all(|it| it == ' ' || is_letter(it))
    {
        lines = only.split_ascii_whitespace().collect();
    }
    let is_numbered = 2 * lines.iter().filter_map(|line| numbered(line)).count() > lines.len();
    let mut columns = Columns::default();
    for (row, &whole) in lines.iter().enumerate() {
        let (before, line) =
            if is_numbered { numbered(whole).unwrap_or(("", whole)) } else { ("", whole) };
        let is_heading = row == 0 && is_title(&lines) || is_numbered && before.is_empty();
        columns.row = row;
        match entry(line).filter(|_| !is_heading) {
            Some((word, note)) => {
                columns.add("1", word);
                let number = note.split(' ').next().filter(|_| is_numbers(note));
                if number.is_some() || is_numbered {
                    columns.add_other("2", number.unwrap_or(before));
                }
            }
            None => columns.add_other("1", whole),
        }
    }
    columns
}

/// The word of a line, and any note after it. A title or a phrase such as `ice cream` has none.
pub fn entry(line: &str) -> Option<(&str, &str)> {
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Some((line, ""));
    }
    let line = line.trim_end_matches([',', ';']);
    let line =
        line.strip_prefix(['-', '*', '•']).and_then(|it| it.strip_prefix(' ')).unwrap_or(line);
    let line =
        line.strip_prefix(['"', '\'']).and_then(|it| it.strip_suffix(['"', '\''])).unwrap_or(line);
    let (letters, rest) = split_after(line, is_letter);
    let (gap, note) = split_after(rest, |it| " \t,;:".contains(it));
    // A lone capital also begins a sentence, as in `A short list`.
    let is_in_capitals = letters.chars().count() > 1 && !letters.contains(char::is_lowercase);
    let is_defined = is_in_capitals && note.contains(|it: char| it.is_ascii_lowercase());
    let is_noted = !gap.is_empty() && (is_numbers(note) || is_defined);
    let is_entry = rest.is_empty() || gap.contains('\t') || is_flags(rest) || is_noted;
    (is_entry && !letters.is_empty()).then_some((letters, note))
}

/// Whether the first line names the list, though it looks like a word or a definition.
fn is_title(lines: &[&str]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let Some((name, note)) = entry(first).filter(|_| !rest.is_empty()) else { return false };
    if note.is_empty() || is_numbers(note) || is_flags(note) || first.contains('\t') {
        return names_words(first);
    }
    let others = || rest.iter().filter_map(|line| entry(line));
    let is_out_of_order = rest.len() > 10
        && others().filter_map(|it| word(it.0)).is_sorted()
        && others().next().is_some_and(|(second, _)| word(second) < word(name));
    is_out_of_order
        || ["words", "word list", "wordlist"].iter().any(|part| note.to_lowercase().contains(part))
        || others().all(|(_, note)| note.is_empty() || is_numbers(note))
        || !note.contains('[') && others().all(|(_, note)| note.contains('['))
}

/// The number that opens a line, as in `12. maple`, and the rest.
fn numbered(line: &str) -> Option<(&str, &str)> {
    let (number, rest) = split_after(line, |it| it.is_ascii_digit());
    let rest = rest.strip_prefix(['.', ')', ':']).unwrap_or(rest);
    (!number.is_empty() && rest.starts_with([' ', '\t'])).then(|| (number, rest.trim_start()))
}

/// A count or a frequency, or several: `12`, `1,204 0.5`, `3.1e-5`.
fn is_numbers(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b" \t,;.%+-eE".contains(&byte))
}

/// Hunspell's `/SM`, with any fields after it, such as `po:noun`.
fn is_flags(text: &str) -> bool {
    let (flags, fields) = split_after(text, |it| !it.is_ascii_whitespace());
    flags.starts_with('/') && (fields.is_empty() || fields.contains(['\t', ':']))
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || !character.is_ascii() && is_combining_mark(character)
}

fn split_after(text: &str, belongs: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|it| !belongs(it)).unwrap_or(text.len()))
}
