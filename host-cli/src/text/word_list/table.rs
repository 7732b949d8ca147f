//! A word list as a spreadsheet saves it, perhaps with titles, a header and a total.

use std::collections::HashSet;

use csv::{ReaderBuilder, StringRecord};
use itertools::Itertools;

use super::column::{Columns, count, names_words};
use super::lines;
use crate::status::Result;
use crate::text::reader::Reader;

/// Beside `word` and those that the user gives, the names that show a row to be a header.
const KNOWN_NAMES: [&str; 2] = ["definition", "meaning"];
/// The lines and rows that are looked at to tell a table's shape.
const SAMPLE: usize = 1000;

/// The mark that divides most lines, apart from those where it is only part of a word's note.
pub fn delimiter(text: &str) -> Option<u8> {
    let sample = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(SAMPLE);
    b"\t;,|".iter().copied().find(|&mark| {
        let divides = |line: &&str| {
            let Some((first, _)) = line.split_once(char::from(mark)) else { return false };
            mark == b'\t' || !first.trim().contains([' ', '/']) || lines::entry(line).is_none()
        };
        2 * sample().filter(divides).count() >= sample().count().max(1)
    })
}

pub fn read(input: &Reader, text: &str, delimiter: u8, wanted: &[String]) -> Result<Columns> {
    let (all, mut columns) = (rows(input, text, delimiter)?, Columns::default());
    let widths = all.iter().take(SAMPLE).map(|row| filled(row).count()).sorted().collect_vec();
    let Some(&usual) = widths.get(widths.len() / 2) else { return Ok(columns) };
    let names = wanted.iter().map(String::as_str).chain(KNOWN_NAMES).collect_vec();
    let is_name = |cell| names_words(cell) || names.iter().any(|it| it.eq_ignore_ascii_case(cell));
    let is_named = |row| filled(row).any(is_name) && !has_number(row);
    // Titles stand above the first row that is as wide as the others, or has a known name.
    let start = all.iter().position(|row| filled(row).count() >= usual || is_named(row));
    let (titles, rows) = all.split_at(start.unwrap_or(0));
    let (first, below) = (&rows[0], &rows[1..]);

    // A long row that stands alone is the list itself, and `word` is one of its words.
    let has_header =
        is_named(first) && (!below.is_empty() || first.len() < 10) || stands_out(first, below);
    let is_wrapped =
        text.trim_start().starts_with(['"', '\'']) && first.iter().next_back() == Some("");
    if !has_header && (below.is_empty() || is_wrapped) && !has_number(first) {
        rows.iter().flatten().for_each(|cell| columns.add("1", cell));
        return Ok(columns);
    }
    // Without a header, a lone word above the rows may be one that has no note.
    let has_titles =
        titles.iter().flat_map(filled).all(is_capitalised) && !filled(first).any(is_capitalised);
    let body = if has_titles { rows } else { &all };

    let mut taken = HashSet::from([""]);
    let header = first.iter().map(|name| (has_header && taken.insert(name)).then_some(name));
    let header = header.collect_vec();
    for row in without_total(if has_header { below } else { body }) {
        columns.row += 1;
        for (at, cell) in row.iter().enumerate() {
            columns.add(header.get(at).copied().flatten().unwrap_or(&(at + 1).to_string()), cell);
        }
    }
    Ok(columns)
}

/// The rows that are not empty.
fn rows(input: &Reader, text: &str, delimiter: u8) -> Result<Vec<StringRecord>> {
    // Between tabs a quote is an ordinary mark, as in a definition.
    let has_quoting = delimiter != b'\t';
    let is_unclosed = |text: &str| text.matches('"').count() % 2 == 1;
    if has_quoting && is_unclosed(text) {
        let line = text.lines().position(is_unclosed).unwrap_or(0);
        return Err(input.error_on_line(line, "a quote is never closed"));
    }
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter).quoting(has_quoting).has_headers(false).flexible(true);
    let mut rows: Vec<StringRecord> = Vec::new();
    for row in format.from_reader(text.as_bytes()).records() {
        let row = row.map_err(|error| input.error(error))?;
        // A tab that makes a row wider than the one above only indents it.
        let excess = rows.last().map_or(0, |above| row.len().saturating_sub(above.len().max(2)));
        let cells = || row.iter().map(str::trim);
        let indent = cells().take(excess).take_while(|it| it.is_empty() && !has_quoting).count();
        let row: StringRecord = cells().skip(indent).map(unquoted).collect();
        if filled(&row).next().is_some_and(|first| !first.starts_with("sep=")) {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// CSV knows neither single quotes, nor a quote after a space.
fn unquoted(cell: &str) -> &str {
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(cell, str::trim)
}

fn filled(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| !cell.is_empty())
}

fn has_number(row: &StringRecord) -> bool {
    row.iter().any(|cell| count(cell).is_some())
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase)
}

/// Whether the first row is a header: it has no number, and a cell unlike all those below it.
fn stands_out(first: &StringRecord, below: &[StringRecord]) -> bool {
    let is_figure = |cell: &&str| cell.starts_with(|first: char| first.is_ascii_digit());
    let is_upper = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_unlike = |(at, name): (usize, &str)| {
        let cells = below.iter().take(SAMPLE).filter_map(|row| row.get(at));
        let cells = cells.filter(|cell| !cell.is_empty()).collect_vec();
        let has_other_case =
            |it: &&str| !is_upper(it) || is_capitalised(name) && !it.contains(char::is_lowercase);
        let has_own_case =
            !cells.is_empty() && cells.iter().all(has_other_case) && filled(first).all(is_upper);
        let has_figures = 2 * cells.iter().copied().filter(is_figure).count() > cells.len();
        !name.is_empty() && (has_figures || has_own_case)
    };
    !first.iter().any(|it| is_figure(&it)) && first.iter().take(SAMPLE).enumerate().any(is_unlike)
}

/// The rows without a last one that adds up the others.
fn without_total(rows: &[StringRecord]) -> &[StringRecord] {
    let Some((last, others)) = rows.split_last() else { return rows };
    let number = |row: &StringRecord, at: usize| count(row.get(at)?);
    let is_sum = |at: usize| {
        let sum: f64 = others.iter().filter_map(|row| number(row, at)).sum();
        number(last, at).is_some_and(|total| (total - sum).abs() <= sum / 1000.0)
    };
    let is_total =
        filled(last).any(|cell| ["total", "totals", "sum"].contains(&&*cell.to_lowercase()));
    if is_total && (0..last.len().min(SAMPLE)).any(is_sum) { others } else { rows }
}
