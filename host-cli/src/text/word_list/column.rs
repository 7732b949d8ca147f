//! The columns of a word list, and the rule that finds the words and the counts among them.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use indexmap::IndexMap;
use itertools::Itertools;
use parlor_core::Word;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Parts of the names that a column of counts goes by.
const COUNT_NAMES: [&str; 5] = ["count", "freq", "occur", "weight", "value"];
/// A list with fewer than one word for each this many of the longest is not what the file is for.
const TINY: usize = 50;

/// The cells that are not empty, each after the number of its row.
#[derive(Default)]
pub struct Column {
    pub words: Vec<(usize, Word)>,
    /// Only their starts, which is enough for a number or a warning.
    pub others: Vec<(usize, String)>,
    /// How many of the words had accents.
    pub accented: usize,
}

impl Column {
    fn len(&self) -> usize {
        self.words.len() + self.others.len()
    }
}

/// It is filled row by row.
#[derive(Default)]
pub struct Columns {
    /// One that has no name goes by its number, from 1.
    pub by_name: IndexMap<String, Column, RandomState>,
    pub row: usize,
}

impl Columns {
    pub fn add(&mut self, name: &str, text: &str) {
        let Some(word) = word(text) else { return self.add_other(name, text) };
        let (row, column) = (self.row, self.named(name));
        column.words.push((row, word));
        column.accented += usize::from(!text.is_ascii());
    }

    /// Adds a cell that is no word, even if it looks like one.
    pub fn add_other(&mut self, name: &str, text: &str) {
        let cell = (!text.is_empty()).then(|| (self.row, text.chars().take(40).collect()));
        self.named(name).others.extend(cell);
    }

    fn named(&mut self, name: &str) -> &mut Column {
        let at = self.by_name.get_index_of(name);
        let at = at.unwrap_or_else(|| self.by_name.insert_full(name.into(), Column::default()).0);
        &mut self.by_name[at]
    }

    /// The `wanted` columns; or else the one named `word`; or else the only one that can hold words.
    pub fn choose(&self, wanted: &[String]) -> Result<Vec<&Column>, String> {
        let with_words = || self.by_name.iter().filter(|(_, column)| !column.words.is_empty());
        if !wanted.is_empty() {
            return wanted.iter().map(|name| self.find(name)).collect();
        } else if let Some((_, column)) = with_words().find(|(name, _)| names_words(name)) {
            return Ok(vec![column]);
        }
        let mostly_words = with_words().filter(|(_, it)| it.words.len() >= it.others.len());
        match (&without_remarks(mostly_words.collect())[..], with_words().next()) {
            (_, None) => Err("expected words of a to z, found none".into()),
            ([], Some((name, _))) => Err(format!(
                "most entries are not plain words; --column {name} takes those that are"
            )),
            ([(_, only)], _) => Ok(vec![only]),
            (several, _) => Err(format!(
                "several columns could hold the words: {}; pick one or more with --column",
                listed(several)
            )),
        }
    }

    fn find(&self, wanted: &str) -> Result<&Column, String> {
        let named = self.by_name.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted.trim()));
        let numbered = || self.by_name.get_index(wanted.parse::<usize>().ok()?.checked_sub(1)?);
        let found = named.or_else(numbered).map(|(_, it)| it).filter(|it| !it.words.is_empty());
        found.ok_or_else(|| {
            let all = listed(&self.by_name.iter().collect_vec());
            format!("there is no column {wanted} with words; the columns are {all}")
        })
    }

    /// Each row's count, from the first column of numbers that is named as counts or not at all.
    pub fn counts(&self) -> HashMap<usize, f64> {
        let counts = self.by_name.iter().find_map(|(name, column)| {
            let numbers = column.others.iter().filter_map(|(row, it)| Some((*row, count(it)?)));
            let numbers = numbers.collect_vec();
            let is_named = COUNT_NAMES.iter().any(|part| name.to_lowercase().contains(part));
            // Numbers that only rise are ranks, or rolls of dice.
            let may_be = name.parse::<usize>().is_ok() && !numbers.is_sorted_by(|a, b| a.1 < b.1);
            ((is_named || may_be) && 2 * numbers.len() > column.len()).then_some(numbers)
        });
        counts.into_iter().flatten().collect()
    }
}

/// The word that a cell spells once its accents are dropped.
pub fn word(text: &str) -> Option<Word> {
    if text.is_ascii() {
        return text.parse().ok();
    }
    text.nfd().filter(|&character| !is_combining_mark(character)).collect::<String>().parse().ok()
}

/// The value of a cell such as `1,204` or `0.5%`.
pub fn count(text: &str) -> Option<f64> {
    let number = text.trim_end_matches('%').replace(',', "").parse().ok();
    number.filter(|number| (0.0..f64::INFINITY).contains(number))
}

/// Whether a column of this name says that it holds the words.
pub fn names_words(name: &str) -> bool {
    ["word", "words"].iter().any(|known| name.eq_ignore_ascii_case(known))
}

type Named<'c> = (&'c String, &'c Column);

/// Drops columns such as `noun` and `verb`, a note on one row, or the rows of a keyboard.
fn without_remarks(mut columns: Vec<Named<'_>>) -> Vec<Named<'_>> {
    if columns.len() > 1 {
        let distinct = |column: &Column| column.words.iter().map(|it| it.1).unique().count();
        let most = columns.iter().map(|(_, column)| distinct(column)).fold(0, usize::max);
        columns.retain(|(_, column)| {
            let count = distinct(column);
            count == most || count > 1 && 3 * count > 2 * column.len() && count * TINY >= most
        });
    }
    columns
}

/// The first few columns, each with its first word: `1 (maple), 2 (arce)`.
fn listed(columns: &[Named<'_>]) -> String {
    const MOST: usize = 6;
    let show = |(name, column): &Named<'_>| match column.words.first() {
        Some((_, word)) => format!("{name:.40} ({word})"),
        None => format!("{name:.40}"),
    };
    columns.iter().take(MOST).map(show).join(", ") + if columns.len() > MOST { ", ..." } else { "" }
}
