//! Picks a word from a list, by typing it or by the arrows.

use parlor_core::Word;
use ratatui::style::Style;
use ratatui::text::Line;

use super::console::Console;
use super::page::{CHOSEN, Cursor, FAINT, Lines, PLAIN, item, span};
use super::terminal::Key;
use super::words;

/// A longer word is cut short in the grid.
const WIDEST: usize = 16;

pub struct Picker<'w> {
    /// In alphabetical order, and at least one.
    words: &'w [Word],
    typed: String,
    cursor: Cursor,
    letters: usize,
    columns: usize,
}

impl<'w> Picker<'w> {
    /// A grid of at most `width`.
    pub fn new(words: &'w [Word], width: usize) -> Self {
        let letters = words.iter().map(Word::len).max().unwrap_or(1).min(WIDEST);
        let columns = Self::columns(width, letters);
        Self {
            words,
            typed: String::new(),
            cursor: Cursor::new(columns, words.len()),
            letters,
            columns,
        }
    }

    pub fn columns(width: usize, letters: usize) -> usize {
        width / (letters + "[]".len())
    }

    /// Handles a key, and returns the word if it is picked.
    pub fn press(&mut self, key: Key, console: &mut Console<'_>) -> Option<Word> {
        match (key, key.letter()) {
            (Key::Enter, _) if self.completion().is_some() => {
                self.typed.clear();
                return Some(self.words[self.cursor.index]);
            }
            (Key::Enter, _) => {
                let typed = std::mem::take(&mut self.typed).to_uppercase();
                console.warn(format_args!("{typed} is not in the list. Try another word."));
            }
            (Key::Arrow(right, down), _) => {
                self.typed.clear();
                self.cursor.step(right, down);
            }
            (Key::Backspace, _) => {
                self.typed.pop();
                self.seek(&self.typed.clone());
            }
            (_, Some(letter)) if self.typed.len() <= Word::MAX_LEN => {
                self.seek(&format!("{}{letter}", self.typed));
            }
            _ => console.warn("Type a word or go to it with the arrows, then press Enter."),
        }
        if self.completion().is_none() {
            console.warn(format_args!(
                "No word of the list begins with {}.",
                self.typed.to_uppercase()
            ));
        }
        None
    }

    pub fn has_text(&self) -> bool {
        !self.typed.is_empty()
    }

    /// Takes `prefix` as typed, and goes to the first word that begins so, if there is one.
    pub fn seek(&mut self, prefix: &str) {
        self.typed = prefix.into();
        let first = words::beginning_with(self.words, prefix).next();
        self.cursor.index = first.unwrap_or(self.cursor.index);
    }

    /// The rest of the word that Enter would pick.
    fn completion(&self) -> Option<&str> {
        self.words[self.cursor.index].as_str().strip_prefix(&self.typed)
    }

    /// What is typed in capitals, and then its completion.
    pub fn prompt(&self, label: &str) -> Line<'static> {
        let (typed, rest) = (self.typed.to_uppercase(), self.completion().unwrap_or_default());
        vec![span(label, PLAIN), span(typed, CHOSEN), span(rest, FAINT)].into()
    }

    /// The `rows` rows among which the cursor is. `look` gives each word's text and style.
    pub fn grid(&self, rows: usize, look: impl Fn(&Word) -> (String, Style)) -> Lines {
        let first = self.cursor.row() / rows * rows * self.columns;
        let cell = |(index, word): (usize, &Word)| {
            let ((mut text, style), letters) = (look(word), self.letters);
            if text.len() > letters {
                text.replace_range(letters - 1.., "…");
            }
            let mut cell = item(&text, style, index == self.cursor.index);
            cell[2].content.to_mut().push_str(&" ".repeat(letters - text.chars().count()));
            cell
        };
        let shown: Vec<_> =
            self.words.iter().enumerate().skip(first).take(rows * self.columns).collect();
        shown.chunks(self.columns).map(|row| row.iter().copied().flat_map(cell).collect()).collect()
    }
}
