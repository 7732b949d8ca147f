//! Word lists as people keep them: lines, tables, JSON, and quoted words in a source file.
//!
//! Each form is first read as columns of cells. One rule then says which column holds the words.

mod column;
mod json;
mod lines;
mod source;
mod table;

use std::path::PathBuf;
use std::sync::OnceLock;

use parlor_core::Word;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::built_in;
use super::reader::Reader;
use super::show::counted;
use super::token::{Place, printable};
use crate::status::{Result, note};
use column::{Cell, Columns};

const MAX_WORDS: usize = 1_000_000;
/// Repeats, definitions and other columns are held while the list is read.
const MAX_CELLS: usize = 10 * MAX_WORDS;
const MAX_MIB: usize = 64;

/// The flags that name a word list.
#[derive(clap::Args)]
#[group(skip)]
pub struct ListArgs {
    /// A word list: lines, a table, JSON or a source file [default: the built-in list]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,

    /// The columns of that list that hold the words, by name or number, if several could
    #[arg(long, value_name = "NAME", value_delimiter = ',', requires = "words")]
    column: Vec<String>,

    /// The file may be a pipe, which can be read only once.
    #[arg(skip)]
    read: OnceLock<List>,
}

/// A user's word list.
pub struct List {
    /// At least one, each once, in alphabetical order. So a file's order changes no result.
    pub words: Vec<Word>,
    /// How often each word occurs, if the list says.
    pub counts: Option<Vec<f64>>,
}

impl ListArgs {
    pub fn is_given(&self) -> bool {
        self.words.is_some()
    }

    /// The user's list, if there is one.
    pub fn given(&self) -> Result<Option<&List>> {
        if let (Some(path), None) = (&self.words, self.read.get()) {
            let list = read(&mut Reader::open(Some(path))?, &self.column)?;
            self.read.get_or_init(|| list);
        }
        Ok(self.read.get())
    }

    /// The user's words, or else the built-in ones.
    pub fn load(&self) -> Result<Vec<Word>> {
        Ok(self.given()?.map_or_else(built_in::all, |list| list.words.clone()))
    }

    /// The flags as they were given.
    pub fn flags(&self) -> Vec<String> {
        let words = self.words.iter().map(|path| ["--words".into(), path.display().to_string()]);
        let columns = self.column.iter().map(|name| ["--column".into(), name.clone()]);
        words.chain(columns).flatten().collect()
    }
}

/// Why a text is no word list, and on which line that shows.
struct Refusal {
    line: usize,
    cause: String,
}

impl<T: Into<String>> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self { line: 1, cause: cause.into() }
    }
}

/// Reads the columns with these names, or if there are none, the one that holds the words.
pub fn read(input: &mut Reader, wanted: &[String]) -> Result<List> {
    let text = input.whole_text(MAX_MIB)?;
    let warn = |warning: &str| note(format_args!("warning: {}: {warning}", input.name()));
    parse(&text, wanted, warn).map_err(|Refusal { line, cause }| {
        input.error_at(Place { line: line as u64, column: 1 }, printable(&cause))
    })
}

fn parse(text: &str, wanted: &[String], warn: impl Fn(&str)) -> Result<List, Refusal> {
    if text.bytes().filter(|byte| b"\n\t,;|".contains(byte)).count() > MAX_CELLS {
        return Err(format!("expected at most {MAX_CELLS} lines and cells, found more").into());
    }
    let plain = if text.is_ascii() { text } else { &without_accents(text) };
    let columns = columns_of(plain.trim_end(), wanted)?;
    let counts = columns.counts();
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for (row, cell) in columns.choose(wanted)?.iter().flat_map(|cells| cells.iter()) {
        match cell {
            Cell::Word(word) => entries.push((*word, counts.get(row).copied().unwrap_or(0.0))),
            Cell::Number(_) | Cell::Other(_) => skipped.push(cell.to_string()),
        }
    }
    if let Some(entry) = skipped.iter().find(|entry| entry.contains(char::REPLACEMENT_CHARACTER)) {
        let line = plain.lines().position(|line| line.contains(entry)).map_or(1, |at| at + 1);
        return Err(Refusal {
            line,
            cause: format!("'{entry}' is not in UTF-8; save the list as UTF-8"),
        });
    }
    let list = merged(entries);
    if list.words.len() > MAX_WORDS {
        return Err(format!("expected at most {MAX_WORDS} words, found more").into());
    }

    if let Some(first) = skipped.first() {
        let what =
            if skipped.len() == 1 { "entry that is no word" } else { "entries that are no words" };
        let (count, most, first) = (skipped.len(), Word::MAX_LEN, printable(first));
        warn(&format!("skipped {count} {what} of 1 to {most} letters, such as '{first}'"));
    }
    let accented = text.split(|it: char| !it.is_alphabetic() && !is_combining_mark(it));
    let is_listed = |text: &&str| {
        !text.is_ascii()
            && without_accents(text).parse().is_ok_and(|it| list.words.binary_search(&it).is_ok())
    };
    match if text.is_ascii() { 0 } else { accented.filter(is_listed).count() } {
        0 => {}
        count => warn(&format!("dropped the accents of {}", counted(count, "word"))),
    }
    Ok(list)
}

fn without_accents(text: &str) -> String {
    text.nfd().filter(|&character| !is_combining_mark(character)).collect()
}

fn columns_of(text: &str, wanted: &[String]) -> Result<Columns, Refusal> {
    if let Some(columns) = json::read(text) {
        Ok(columns)
    } else if let Some(columns) = source::read(text)? {
        Ok(columns)
    } else if let Some(delimiter) = table::delimiter(text) {
        table::read(text, delimiter, wanted)
    } else {
        Ok(lines::read(text))
    }
}

/// Sorts the words, and adds up the counts of each. Counts that are all alike say nothing.
fn merged(mut entries: Vec<(Word, f64)>) -> List {
    let has_counts = entries.iter().any(|entry| entry.1.total_cmp(&entries[0].1).is_ne());
    entries.sort_by_key(|entry| entry.0);
    let runs = entries.chunk_by(|a, b| a.0 == b.0);
    let total = |run: &[(Word, f64)]| run.iter().map(|entry| entry.1).sum();
    List {
        words: runs.clone().map(|run| run[0].0).collect(),
        counts: has_counts.then(|| runs.map(total).collect()),
    }
}
