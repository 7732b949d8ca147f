//! A round as the screen shows it: the gallows, the word so far and the letters called.

use parlor_core::killer_word::Board;
use parlor_core::killer_word::play::{Hangman, View};
use parlor_core::{Letter, Word};
use ratatui::text::Line;

use crate::link::unexpected;
use crate::play::Table;
use crate::play::page::{ACCENT, BAD, FAINT, GOOD, Lines, PLAIN};
use crate::play::page::{beside, capital, labelled, line, span};
use crate::status::Result;

/// The picture, and beside it the miss that adds each stroke, from `a` for the first.
const GALLOWS: [(&str, &str); 8] = [
    ("   ┏━━━━━━┓  ", "   bccccccc  "),
    ("   ┃╱     │  ", "   bd     e  "),
    ("   ┃      O  ", "   b      f  "),
    ("   ┃     ╱│╲ ", "   b     hgi "),
    ("   ┃      │  ", "   b      g  "),
    ("   ┃     ╱ ╲ ", "   b     j k "),
    ("   ┃         ", "   b         "),
    (" ━━┻━━━━━━━━━", " aaaaaaaaaaaa"),
];
pub const STROKES: u8 = 11;
const GALLOWS_WIDTH: usize = 20;
/// The most letters that fit with a space after each.
const MOST_SPACED: usize = 28;

pub struct Round {
    pub board: Board,
    pub view: View,
    words_that_fit: usize,
}

impl Round {
    /// The round at `table`, whose host has opened it.
    pub fn at(table: &mut Table<'_, Hangman>, words: &[Word]) -> Result<Self> {
        let view = table.view(&())?;
        let board = view.board.clone().ok_or_else(|| unexpected(&view))?;
        let words_that_fit = words.iter().filter(|word| board.admits(word)).count();
        Ok(Self { board, view, words_that_fit })
    }

    /// The gallows and the word, above some rows of letters and their legend.
    pub fn scene(&self, rows: impl IntoIterator<Item = Line<'static>>) -> Lines {
        let gallows = GALLOWS.iter().map(|(picture, strokes)| {
            let stroke = |(symbol, stroke): (char, u8)| match stroke.checked_sub(b'a') {
                Some(miss) if miss < self.board.misses() => span(symbol, BAD),
                Some(_) => span('·', FAINT),
                None => span(' ', PLAIN),
            };
            picture.chars().zip(strokes.bytes()).map(stroke).collect()
        });
        let mut facts = vec!["".into(), "".into(), self.word(), "".into(), "".into()];
        facts.push(labelled("Misses        ", self.board.misses()));
        facts.push(labelled("Words that fit", self.words_that_fit));
        let mut lines = vec!["".into()];
        lines.extend(beside(gallows.collect(), GALLOWS_WIDTH, facts));
        lines.extend(["".into()].into_iter().chain(rows));
        lines.push(line(label("") + " Hits are in capitals, and misses in small letters.", FAINT));
        lines
    }

    fn word(&self) -> Line<'static> {
        let (word, style) = match self.view.secret {
            None => (self.board.to_string(), ACCENT),
            Some(secret) => (secret.to_string(), if self.board.is_complete() { GOOD } else { BAD }),
        };
        let gap = if word.len() > MOST_SPACED { "" } else { " " };
        word.to_uppercase().chars().map(|cell| span(format!("{cell}{gap}"), style)).collect()
    }

    /// The letters called, in their order.
    pub fn calls(&self, name: &str) -> Line<'static> {
        let mut row = line(label(name), PLAIN);
        row.extend(self.view.calls.iter().map(|&letter| {
            if self.board.is_missed(letter) {
                span(format!(" {letter}"), BAD)
            } else {
                span(format!(" {}", capital(letter)), GOOD)
            }
        }));
        row
    }

    /// The alphabet, with gaps for the letters called.
    pub fn not_called(&self) -> Line<'static> {
        let shown = |letter| if self.board.is_called(letter) { '·' } else { capital(letter) };
        let letters: String = Letter::all().flat_map(|letter| [' ', shown(letter)]).collect();
        line(label("Not called") + &letters, PLAIN)
    }
}

pub fn label(text: &str) -> String {
    format!(" {text:18}")
}
