//! A word list as a spreadsheet saves it, perhaps with titles, a header and a total.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::column::{Cell, Cells, Columns, names_words};
use super::{Refusal, lines};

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

pub fn read(text: &str, delimiter: u8, wanted: &[String]) -> Result<Columns, Refusal> {
    let all = rows(text, delimiter)?;
    let mut widths: Vec<_> = all.iter().take(SAMPLE).map(|row| filled(row).count()).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().unwrap_or(0);
    // Titles stand above the first row that is as wide as the others, or has a known name.
    let is_named = |row: &StringRecord| {
        let is_name =
            |name: &str| names_words(name) || wanted.iter().any(|it| it.eq_ignore_ascii_case(name));
        filled(row).any(is_name) && !filled(row).any(is_number)
    };
    let start = all.iter().position(|row| filled(row).count() >= usual || is_named(row));
    let (titles, rows) = all.split_at(start.unwrap_or(0));
    let Some((first, below)) = rows.split_first() else { return Ok(Columns::default()) };

    // A long row that stands alone is the list itself, and `word` is one of its words.
    let has_header = if below.is_empty() {
        is_named(first) && first.len() < 10
    } else {
        is_named(first) || stands_out(first, below)
    };
    let is_wrapped =
        text.trim_start().starts_with(['"', '\'']) && first.iter().next_back() == Some("");
    if !has_header && (below.is_empty() || is_wrapped) && !filled(first).any(is_number) {
        let cells = rows.iter().flat_map(filled).map(Cell::of).enumerate().collect();
        return Ok(Columns([("1".into(), cells)].into()));
    }
    // Without a header, a lone word above the rows may be one that has no note.
    let has_titles =
        titles.iter().flat_map(filled).all(is_capitalised) && !filled(first).any(is_capitalised);
    let body = if has_header {
        below
    } else if has_titles {
        rows
    } else {
        &all
    };

    let mut columns = Columns::default();
    for (at, cells) in transposed(without_total(body)).into_iter().enumerate() {
        let name = first
            .get(at)
            .filter(|name| has_header && !name.is_empty() && !columns.0.contains_key(*name));
        columns.0.insert(name.map_or_else(|| (at + 1).to_string(), String::from), cells);
    }
    Ok(columns)
}

/// The rows that are not empty.
fn rows(text: &str, delimiter: u8) -> Result<Vec<StringRecord>, Refusal> {
    // Between tabs a quote is an ordinary mark, as in a definition.
    let has_quoting = delimiter != b'\t';
    if has_quoting && text.matches('"').count() % 2 == 1 {
        let line = text.lines().position(|line| line.matches('"').count() % 2 == 1);
        return Err(Refusal {
            line: line.unwrap_or(0) + 1,
            cause: "a quote is never closed".into(),
        });
    }
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .quoting(has_quoting)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All);
    let mut rows: Vec<StringRecord> = Vec::new();
    for row in builder.from_reader(text.as_bytes()).records() {
        let row = row.map_err(|error| error.to_string())?;
        // A tab that makes a row wider than the one above only indents it.
        let excess = rows.last().map_or(0, |above| row.len().saturating_sub(above.len().max(2)));
        let indent =
            row.iter().take(excess).take_while(|cell| cell.is_empty() && !has_quoting).count();
        let row: StringRecord = row.iter().skip(indent).map(unquoted).collect();
        if filled(&row).next().is_some_and(|first| !first.starts_with("sep=")) {
            rows.push(row);
        }
    }
    Ok(rows)
}

/// CSV knows neither single quotes, nor a quote after a space.
fn unquoted(cell: &str) -> &str {
    let inside = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(cell)
}

fn filled(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().filter(|cell| !cell.is_empty())
}

fn is_number(cell: &str) -> bool {
    Cell::of(cell).number().is_some()
}

fn is_capitalised(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase)
}

/// Whether the first row is a header: it has no number, and a cell unlike all those below it.
fn stands_out(first: &StringRecord, below: &[StringRecord]) -> bool {
    let is_unlike = |(at, name): (usize, &str)| {
        let cells =
            || below.iter().take(SAMPLE).filter_map(|row| row.get(at)).filter(|it| !it.is_empty());
        let most =
            |test: fn(&str) -> bool| 2 * cells().filter(|it| test(it)).count() > cells().count();
        let has_own_case = filled(first).all(|it| it.starts_with(char::is_uppercase))
            && cells().next().is_some()
            && cells().all(|it| {
                !it.starts_with(char::is_uppercase)
                    || is_capitalised(name) && !it.contains(char::is_lowercase)
            });
        let is_known =
            ["definition", "meaning"].iter().any(|known| name.eq_ignore_ascii_case(known));
        !name.is_empty()
            && (most(|it| it.starts_with(|first: char| first.is_ascii_digit()))
                || has_own_case
                || is_known)
    };
    !filled(first).any(|it| it.starts_with(|first: char| first.is_ascii_digit()))
        && first.iter().take(SAMPLE).enumerate().any(is_unlike)
}

/// The rows without a last one that adds up the others.
fn without_total(rows: &[StringRecord]) -> &[StringRecord] {
    let Some((last, others)) = rows.split_last() else { return rows };
    let number = |row: &StringRecord, at: usize| Cell::of(row.get(at)?).number();
    let is_sum = |at: usize| {
        let sum: f64 = others.iter().filter_map(|row| number(row, at)).sum();
        number(last, at).is_some_and(|total| (total - sum).abs() <= sum / 1000.0)
    };
    let is_total =
        filled(last).any(|cell| ["total", "totals", "sum"].contains(&&*cell.to_lowercase()));
    if is_total && (0..last.len().min(SAMPLE)).any(is_sum) { others } else { rows }
}

fn transposed(rows: &[StringRecord]) -> Vec<Cells> {
    let mut columns: Vec<Cells> = Vec::new();
    for (row, record) in rows.iter().enumerate() {
        columns.resize_with(columns.len().max(record.len()), Vec::new);
        for (cells, text) in columns.iter_mut().zip(record).filter(|(_, text)| !text.is_empty()) {
            cells.push((row, Cell::of(text)));
        }
    }
    columns
}
