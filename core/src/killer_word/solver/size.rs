//! The two numbers that decide how much memory a dictionary takes.

use serde::Serialize;

use crate::Word;
use crate::checked::checked;

/// How many words a dictionary has, and how many letters the longest one has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DictionarySize {
    words: u32,
    longest: u8,
}

checked!(DictionarySize { words: u32, longest: u8 } if |size| {
    Self::new(size.words(), size.longest()).is_ok()
});

/// A dictionary is empty, or beyond the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("a dictionary has 1 to 1000000 words of 1 to 32 letters")]
#[non_exhaustive]
pub struct SizeError;

impl DictionarySize {
    /// The most words in a dictionary.
    pub const MAX_WORDS: usize = 1_000_000;

    /// The size of `words` words, none of more than `longest` letters.
    pub const fn new(words: usize, longest: usize) -> Result<Self, SizeError> {
        match (words, longest) {
            (1..=Self::MAX_WORDS, 1..=Word::MAX_LEN) => {
                Ok(Self { words: words as u32, longest: longest as u8 })
            }
            _ => Err(SizeError),
        }
    }

    /// The size of these words.
    pub fn of(words: &[Word]) -> Result<Self, SizeError> {
        Self::new(words.len(), words.iter().map(Word::len).max().unwrap_or(0))
    }

    /// The number of words.
    pub const fn words(self) -> usize {
        self.words as usize
    }

    /// The most letters in a word.
    pub const fn longest(self) -> usize {
        self.longest as usize
    }
}
