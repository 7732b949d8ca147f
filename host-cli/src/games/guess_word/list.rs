//! The words of one length in a word list, as the list of a game.

use parlor_core::Word;
use parlor_core::guess_word::WordList;

use crate::status::{Failure, Result};
use crate::text::counted;

/// The allowance of a game on a word list, unless one is given. LeetCode's 10 suit 100 words.
pub const NO_LIMIT: u16 = u16::MAX;

pub fn length_parser() -> impl clap::builder::TypedValueParser<Value = u8> {
    clap::value_parser!(u8).range(1..=WordList::MAX_LETTERS.into())
}

/// The words of a game, and the word list that they come from.
pub struct List {
    pub words: Vec<Word>,
    /// What a device's flash may hold. It is empty for the words of a test case.
    pub source: Vec<Word>,
}

impl List {
    /// The words, unless they are more than a list in memory can have.
    pub fn within_limits(&self) -> Result<&[Word]> {
        let (count, most) = (self.words.len(), WordList::MAX_WORDS);
        (count <= most.into()).then_some(&*self.words).ok_or_else(|| {
            Failure::bad_input(format!(
                "the list has {count} words, and over {most} only `best` can play"
            ))
        })
    }

    /// Without a `length`, all the words must have the same.
    pub fn of_length(source: Vec<Word>, length: Option<u8>) -> Result<Self> {
        let letters = length.map_or_else(|| source.first().map_or(0, Word::len), usize::from);
        let words: Vec<Word> =
            source.iter().filter(|word| word.len() == letters).copied().collect();
        let (count, of_length) = (words.len(), format!("of {}", counted(letters, "letter")));
        let message = if length.is_none() && count < source.len() {
            "the list has words of several lengths; choose one with --length".into()
        } else if letters > WordList::MAX_LETTERS.into() {
            format!("the words are {of_length}, and at most {} are allowed", WordList::MAX_LETTERS)
        } else if count == 0 {
            format!("the list has no word {of_length}")
        } else if count > u16::MAX.into() {
            format!("the list has {count} words {of_length}, and at most {} are allowed", u16::MAX)
        } else {
            return Ok(Self { words, source });
        };
        Err(Failure::bad_input(message))
    }
}
