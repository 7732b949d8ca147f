//! One item of the input, and the messages that point at it.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use parlor_core::Word;

use crate::status::{Failure, Result};

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    /// The place `columns` further on.
    pub fn plus(self, columns: usize) -> Self {
        Self { column: self.column + columns as u64, ..self }
    }

    pub(super) fn error(self, file: &str, message: impl Display) -> Failure {
        Failure::bad_input(format_args!("{file}:{}:{}: {message}", self.line, self.column))
    }
}

/// A run of characters between spaces, or one punctuation mark. It shows quoted and harmless.
#[derive(Clone, Copy)]
pub struct Token<'r> {
    /// UTF-8, in the input's own letter case.
    pub text: &'r [u8],
    pub place: Place,
    pub(super) file: &'r str,
}

impl Token<'_> {
    /// Whether it is `text`, in either case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text.as_bytes())
    }

    /// Its only byte, if it has no more.
    pub fn byte(&self) -> Option<u8> {
        if let &[byte] = self.text { Some(byte) } else { None }
    }

    pub fn error(&self, message: impl Display) -> Failure {
        self.place.error(self.file, message)
    }

    #[cold]
    pub fn unexpected(&self, expected: impl Display) -> Failure {
        self.error(format_args!("expected {expected}, found {self}"))
    }

    /// Its value, if it is a decimal number in `range`.
    #[inline]
    pub fn number(&self, expected: impl Display, range: RangeInclusive<u32>) -> Result<u32> {
        let value = self.text.iter().try_fold(0_u32, |value, &byte| {
            value.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
        });
        value.filter(|value| range.contains(value)).ok_or_else(|| {
            self.unexpected(format_args!("{expected} ({} to {})", range.start(), range.end()))
        })
    }

    /// The word that it spells, if that has at most `max_len` letters.
    #[inline]
    pub fn word(&self, expected: impl Display, max_len: usize) -> Result<Word> {
        Word::from_ascii(self.text).ok().filter(|word| word.len() <= max_len).ok_or_else(|| {
            self.unexpected(format_args!("{expected} (1 to {max_len} letters from a to z)"))
        })
    }
}

impl Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        let text = String::from_utf8_lossy(self.text);
        let cut = text.char_indices().nth(SHOWN).map_or(text.len(), |(at, _)| at);
        write!(out, "'{}{}'", printable(&text[..cut]), if cut < text.len() { "..." } else { "" })
    }
}

/// Outside text, with all that could steer a terminal or hide from the eye written as an escape.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}
