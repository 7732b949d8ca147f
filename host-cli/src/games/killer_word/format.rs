//! The contest's input.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use parlor_core::Word;
use parlor_core::killer_word::{DictionarySize, LetterOrder, OrderError};

use crate::status::Result;
use crate::text::Reader;

/// A dictionary of different words, and the orders to answer for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub words: Vec<Word>,
    pub orders: Vec<LetterOrder>,
}

impl Case {
    /// A case is answered whole or not at all, so its orders are held: 600 MB at this limit.
    const MAX_ORDERS: u32 = 10_000_000;

    pub fn read(input: &mut Reader) -> Result<Self> {
        let words = input.number("the number of words", 1..=DictionarySize::MAX_WORDS as u32)?;
        let orders = input.number("the number of letter orders", 1..=Self::MAX_ORDERS)?;
        input.end_line()?;
        Ok(Self {
            words: read_words(input, words as usize)?,
            orders: (0..orders).map(|_| read_order(input)).collect::<Result<_>>()?,
        })
    }
}

impl Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.words.len(), self.orders.len())?;
        self.words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
        self.orders.iter().try_for_each(|order| writeln!(out, "{order}"))
    }
}

fn read_words(input: &mut Reader, count: usize) -> Result<Vec<Word>> {
    // Whole words in the set, or the standard hasher, would take longer than the solver does.
    let mut seen = HashSet::with_capacity_and_hasher(count, RandomState::default());
    let (mut words, hasher) = (Vec::with_capacity(count), RandomState::default());
    for number in 1..=count {
        let word = input.word(format_args!("word {number} of {count}"), Word::MAX_LEN)?;
        if !seen.insert(hasher.hash_one(word))
            && let Some(earlier) = words.iter().position(|&other| other == word)
        {
            return Err(input.error(format_args!(
                "expected a new word, found '{word}', which is also word {} of this case",
                earlier + 1
            )));
        }
        words.push(word);
        input.end_line()?;
    }
    Ok(words)
}

fn read_order(input: &mut Reader) -> Result<LetterOrder> {
    const EXPECTED: &str = "a letter order (each of a to z once)";
    let token = input.token(EXPECTED)?;
    let order = match LetterOrder::from_ascii(token.text) {
        Ok(order) => order,
        Err(error @ OrderError::Repeat { offset, .. }) => {
            return Err(input.error_at(input.place().plus(offset), error));
        }
        Err(_) => return Err(token.unexpected(EXPECTED)),
    };
    input.end_line()?;
    Ok(order)
}
