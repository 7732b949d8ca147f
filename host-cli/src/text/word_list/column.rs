//! The columns of a word list, and the rule that finds the words and the counts among them.

use std::collections::{HashMap, HashSet};
use std::fmt::{self, Display};

use indexmap::IndexMap;
use parlor_core::Word;

/// Parts of the names that a column of counts goes by.
const COUNT_NAMES: [&str; 5] = ["count", "freq", "occur", "weight", "value"];
/// A list with fewer than one word for each this many of the longest is not what the file is for.
const TINY: usize = 50;

pub enum Cell {
    Word(Word),
    Number(f64),
    /// Only its start, which is enough for a warning.
    Other(String),
}

impl Cell {
    pub fn of(text: &str) -> Self {
        if let Ok(word) = text.parse() {
            return Self::Word(word);
        }
        let number = text.trim_end_matches('%').replace(',', "").parse::<f64>().ok();
        let number = number.filter(|number| number.is_finite());
        number.map_or_else(|| Self::Other(text.chars().take(40).collect()), Self::Number)
    }

    pub fn word(&self) -> Option<Word> {
        if let Self::Word(word) = self { Some(*word) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

impl Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(out),
            Self::Number(number) => number.fmt(out),
            Self::Other(text) => text.fmt(out),
        }
    }
}

/// A column's cells that are not empty, each after the number of its row.
pub type Cells = Vec<(usize, Cell)>;

/// Columns by name. One that has no name goes by its number, from 1.
#[derive(Default)]
pub struct Columns(pub IndexMap<String, Cells>);

/// Whether a column of this name says that it holds the words.
pub fn names_words(name: &str) -> bool {
    ["word", "words"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

impl Columns {
    pub fn named(&mut self, name: &str) -> &mut Cells {
        let at = self.0.get_index_of(name);
        let at = at.unwrap_or_else(|| self.0.insert_full(name.into(), Vec::new()).0);
        &mut self.0[at]
    }

    /// The `wanted` columns; or else the one named `word`; or else the only one that can hold words.
    pub fn choose(&self, wanted: &[String]) -> Result<Vec<&Cells>, String> {
        if !wanted.is_empty() {
            return wanted.iter().map(|name| self.find(name)).collect();
        }
        let named =
            self.0.iter().find(|(name, cells)| names_words(name) && words(cells).next().is_some());
        if let Some((_, cells)) = named {
            return Ok(vec![cells]);
        }
        match self.candidates().as_slice() {
            [(_, only)] => Ok(vec![only]),
            [] => Err(match self.0.iter().find(|(_, cells)| words(cells).next().is_some()) {
                Some((name, _)) => format!(
                    "expected a word list, but most entries are not plain words; --column {name} takes those that are"
                ),
                None => "expected words of a to z, found none".into(),
            }),
            several => Err(format!(
                "several columns could hold the words: {}; pick one or more with --column",
                listed(several.iter().copied())
            )),
        }
    }

    /// Each row's count, from the first column of numbers that is named as counts or not at all.
    pub fn counts(&self) -> HashMap<usize, f64> {
        let counts = self.0.iter().find_map(|(name, cells)| {
            let numbers = cells.iter().filter_map(|(row, cell)| Some((*row, cell.number()?)));
            let numbers: Vec<_> = numbers.filter(|&(_, number)| number >= 0.0).collect();
            let is_named = COUNT_NAMES.iter().any(|part| name.to_lowercase().contains(part));
            // Numbers that only rise are ranks, or rolls of dice.
            let may_be = name.parse::<usize>().is_ok() && !numbers.is_sorted_by(|a, b| a.1 < b.1);
            ((is_named || may_be) && 2 * numbers.len() > cells.len()).then_some(numbers)
        });
        counts.into_iter().flatten().collect()
    }

    fn find(&self, wanted: &str) -> Result<&Cells, String> {
        let named = self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted.trim()));
        let numbered = || self.0.get_index(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        match named.or_else(numbered) {
            Some((_, cells)) if words(cells).next().is_some() => Ok(cells),
            Some(_) => Err(format!("expected words in column {wanted}, found none")),
            None => Err(format!("there is no column {wanted}, only {}", listed(self.0.iter()))),
        }
    }

    /// The columns that are mostly words, without those that are plainly remarks on another.
    fn candidates(&self) -> Vec<(&String, &Cells)> {
        let can =
            |(_, cells): &(_, &Cells)| !cells.is_empty() && 2 * words(cells).count() >= cells.len();
        let all: Vec<_> = self.0.iter().filter(can).collect();
        if all.len() == 1 {
            return all;
        }
        let distinct: Vec<_> =
            all.iter().map(|it| words(it.1).collect::<HashSet<_>>().len()).collect();
        let most = distinct.iter().copied().max().unwrap_or(0);
        // Such as `noun` and `verb`, a note on one row, or the rows of a keyboard.
        let is_remark = |cells: &Cells, count: usize| {
            count < most && (count == 1 || 3 * count <= 2 * cells.len() || count * TINY < most)
        };
        let all = all.into_iter().zip(distinct);
        all.filter(|((_, cells), count)| !is_remark(cells, *count)).map(|(it, _)| it).collect()
    }
}

fn words(cells: &Cells) -> impl Iterator<Item = Word> {
    cells.iter().filter_map(|(_, cell)| cell.word())
}

/// The first few columns, each with its first entry: `1 (maple), 2 (arce)`.
fn listed<'c>(columns: impl ExactSizeIterator<Item = (&'c String, &'c Cells)>) -> String {
    const MOST: usize = 6;
    let more = if columns.len() > MOST { ", ..." } else { "" };
    let show = |(name, cells): (&String, &Cells)| {
        format!(
            "{name:.40} ({})",
            cells.first().map(|(_, cell)| cell.to_string()).unwrap_or_default()
        )
    };
    columns.take(MOST).map(show).collect::<Vec<_>>().join(", ") + more
}
