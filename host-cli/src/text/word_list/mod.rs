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

use itertools::Itertools;
use parlor_core::Word;

use super::built_in;
use super::reader::Reader;
use super::show::counted;
use super::token::printable;
use crate::status::{Result, note};
use column::Columns;

const MAX_WORDS: usize = 1_000_000;
/// Repeats, definitions and other columns are held while the list is read.
const MAX_CELLS: usize = 10 * MAX_WORDS;
const MAX_BYTES: usize = 64 << 20;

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
        self.load_or(built_in::all)
    }

    /// The user's words, or else this part of the built-in ones.
    pub fn load_or(&self, built_in: fn() -> Vec<Word>) -> Result<Vec<Word>> {
        Ok(self.given()?.map_or_else(built_in, |list| list.words.clone()))
    }

    /// The flags as they were given.
    pub fn flags(&self) -> Vec<String> {
        let words = self.words.iter().map(|path| ["--words".into(), path.display().to_string()]);
        let columns = self.column.iter().map(|name| ["--column".into(), name.clone()]);
        words.chain(columns).flatten().collect()
    }
}

/// Reads the columns with these names, or if there are none, the one that holds the words.
pub fn read(input: &mut Reader, wanted: &[String]) -> Result<List> {
    let text = input.whole_text(MAX_BYTES)?;
    let columns = columns_of(input, text.trim_end(), wanted)?;
    let chosen = columns.choose(wanted).map_err(|cause| input.error(printable(&cause)))?;
    let skipped = chosen.iter().flat_map(|it| &it.others).map(|(_, entry)| entry).collect_vec();
    if let Some(&entry) = skipped.iter().find(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
        let line = text.lines().position(|line| line.contains(entry)).unwrap_or(0);
        let cause = format!("'{}' is not in UTF-8; save the list as UTF-8", printable(entry));
        return Err(input.error_on_line(line, cause));
    }
    let (counts, words) = (columns.counts(), chosen.iter().flat_map(|column| &column.words));
    let list = merged(words.map(|(row, word)| (*word, *counts.get(row).unwrap_or(&0.0))).collect());
    if list.words.len() > MAX_WORDS {
        return Err(input.error(format_args!("expected at most {MAX_WORDS} words, found more")));
    }

    let warn = |warning: String| note(format_args!("warning: {}: {warning}", input.name()));
    if let Some(first) = skipped.first() {
        let what =
            if skipped.len() == 1 { "entry that is no word" } else { "entries that are no words" };
        let (count, most, first) = (skipped.len(), Word::MAX_LEN, printable(first));
        warn(format!("skipped {count} {what} of 1 to {most} letters, such as '{first}'"));
    }
    if let count @ 1.. = chosen.iter().map(|column| column.accented).sum::<usize>() {
        warn(format!("dropped the accents of {}", counted(count, "word")));
    }
    Ok(list)
}

fn columns_of(input: &Reader, text: &str, wanted: &[String]) -> Result<Columns> {
    if text.bytes().filter(|byte| b"\n\t,;|".contains(byte)).count() > MAX_CELLS {
        Err(input.error(format_args!("expected at most {MAX_CELLS} lines and cells, found more")))
    } else if let Some(columns) = json::read(text) {
        Ok(columns)
    } else if let Some(columns) = source::read(input, text)? {
        Ok(columns)
    } else if let Some(delimiter) = table::delimiter(text) {
        table::read(input, text, delimiter, wanted)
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
