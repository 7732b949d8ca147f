//! Picks a word from a list, by typing it or by the arrows.

use itertools::Itertools;
use parlor_core::Word;
use ratatui::style::Style;
use ratatui::text::Line;

use super::page::{CHOSEN, FAINT, Lines, PLAIN, item, span, step};
use super::terminal::Key;
use super::turn::Pressed;
use super::words;

/// A longer word is cut short in the grid.
const WIDEST: usize = 16;

pub struct Picker<'w> {
    /// In alphabetical order, and at least one.
    words: &'w [Word],
    typed: String,
    cursor: usize,
    letters: usize,
    columns: usize,
}

impl<'w> Picker<'w> {
    /// A grid of at most `width`.
    pub fn new(words: &'w [Word], width: usize) -> Self {
        let letters = words.iter().map(Word::len).max().unwrap_or(1).min(WIDEST);
        let columns = Self::columns(width, letters);
        Self { words, typed: String::new(), cursor: 0, letters, columns }
    }

    pub fn columns(width: usize, letters: usize) -> usize {
        width / (letters + "[]".len())
    }

    pub fn press(&mut self, key: Key) -> Pressed<Word> {
        let mut typed = std::mem::take(&mut self.typed);
        match key {
            Key::Enter if self.words[self.cursor].as_str().starts_with(&typed) => {
                return Ok(Some(self.words[self.cursor]));
            }
            Key::Enter => return Err(format!("{} is not in the list.", typed.to_uppercase())),
            Key::Arrow(arrow) => {
                self.cursor = step(self.cursor, arrow, self.columns, self.words.len());
                return Ok(None);
            }
            Key::Backspace => _ = typed.pop(),
            Key::Char(letter @ 'a'..='z') if typed.len() <= Word::MAX_LEN => typed.push(letter),
            _ => {}
        }
        self.seek(&typed);
        let none = || format!("No word of the list begins with {}.", typed.to_uppercase());
        self.completion().map(|_| None).ok_or_else(none)
    }

    pub fn has_text(&self) -> bool {
        !self.typed.is_empty()
    }

    /// Takes `prefix` as typed, and goes to the first word that begins so, if there is one.
    pub fn seek(&mut self, prefix: &str) {
        self.typed = prefix.into();
        let first = words::beginning_with(self.words, prefix).next();
        self.cursor = first.unwrap_or(self.cursor);
    }

    /// The rest of the word that Enter would pick.
    fn completion(&self) -> Option<&str> {
        self.words[self.cursor].as_str().strip_prefix(&self.typed)
    }

    /// What is typed in capitals, and then its completion.
    pub fn prompt(&self, label: &str) -> Line<'static> {
        let (typed, rest) = (self.typed.to_uppercase(), self.completion().unwrap_or_default());
        vec![span(label, PLAIN), span(typed, CHOSEN), span(rest, FAINT)].into()
    }

    /// The `rows` rows among which the cursor is. `look` gives each word's text and style.
    pub fn grid(&self, rows: usize, look: impl Fn(&Word) -> (String, Style)) -> Lines {
        let (first, width) =
            (self.cursor / self.columns / rows * rows * self.columns, self.letters);
        let cell = |index: usize| {
            let (text, style) = look(&self.words[index]);
            item(format!("{text:width$.width$}"), style, index == self.cursor)
        };
        let shown = (first..self.words.len()).chunks(self.columns);
        shown.into_iter().take(rows).map(|row| row.flat_map(cell).collect()).collect()
    }
}
