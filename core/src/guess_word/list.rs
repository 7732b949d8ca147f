//! The list that holds the secret.
//!
//! Words are stored in blocks of sixteen, one column of letters for each position,
//! so that a word is compared with a whole block in a few vector instructions.

use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::block::{self, Column, LANES};
use crate::arena::{Footprint, split_front};
use crate::{Letter, OutOfMemory, Word};

/// Why a list cannot be made, or cannot take a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ListError {
    /// The buffer is too small.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The sizes are beyond the limits.
    #[error("a list has 1 to 20000 words of 1 to 16 letters")]
    Size,
    /// It already has all its words.
    #[error("the list is full")]
    Full,
    /// The word is longer or shorter than the others.
    #[error("the words of a list are all of one length")]
    Length,
    /// The word is in the list already.
    #[error("the word is in the list already")]
    Repeated,
}

/// Different words of one length, in the order given.
///
/// ```
/// use parlor_core::guess_word::{ListError, WordList};
///
/// let mut memory = [0; WordList::memory_needed(2, 6) as usize];
/// let mut list = WordList::new(&mut memory, 2, 6)?;
/// list.push(&"hamada".parse()?)?;
/// assert_eq!(list.push(&"HAMADA".parse()?), Err(ListError::Repeated));
/// assert_eq!(list.get(0), Some("hamada".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct WordList<'m> {
    columns: &'m mut [Column],
    pub(crate) state: ListState,
}

crate::arena::debug_by!(WordList<'_>, state);

/// A list without its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListState {
    capacity: u16,
    pub len: u16,
    letters: u8,
    largest_family: u8,
}

impl ListState {
    /// An empty list, if the sizes are within the limits.
    pub(crate) const fn new(capacity: u16, letters: u8) -> Option<Self> {
        match (capacity, letters) {
            (1..=WordList::MAX_WORDS, 1..=WordList::MAX_LETTERS) => {
                Some(Self { capacity, len: 0, letters, largest_family: 0 })
            }
            _ => None,
        }
    }
}

impl<'m> WordList<'m> {
    /// The most words in a list.
    pub const MAX_WORDS: u16 = 20_000;
    /// The most letters in a word.
    pub const MAX_LETTERS: u8 = 16;

    /// The bytes that [`Self::new`] needs.
    pub const fn memory_needed(words: u16, letters: u8) -> u64 {
        Footprint::EMPTY.and::<Column>(Self::columns(words, letters)).bytes()
    }

    const fn columns(words: u16, letters: u8) -> usize {
        (words as usize).div_ceil(LANES) * letters as usize
    }

    /// An empty list with room for `words` words of `letters` letters each.
    pub fn new(memory: &'m mut [u8], words: u16, letters: u8) -> Result<Self, ListError> {
        Ok(Self::resume(memory, ListState::new(words, letters).ok_or(ListError::Size)?)?.0)
    }

    /// The list that stands first in `memory`, and the memory after it.
    pub(crate) fn resume(
        memory: &'m mut [u8],
        state: ListState,
    ) -> Result<(Self, &'m mut [u8]), OutOfMemory> {
        let (columns, rest) = split_front(memory, Self::columns(state.capacity, state.letters))?;
        Ok((Self { columns, state }, rest))
    }

    /// Appends a word. After an error the list is as it was.
    pub fn push(&mut self, word: &Word) -> Result<(), ListError> {
        if self.len() == self.state.capacity {
            return Err(ListError::Full);
        } else if word.len() != usize::from(self.letters()) {
            return Err(ListError::Length);
        }
        let family = self.family_size(word).ok_or(ListError::Repeated)?;
        self.state.largest_family = self.state.largest_family.max(family);
        let (block, lane) = (usize::from(self.len()) / LANES, usize::from(self.len()) % LANES);
        for (column, &letter) in self.columns[block * word.len()..].iter_mut().zip(word.as_bytes())
        {
            let lanes = bytemuck::bytes_of_mut(column);
            lanes[lane..].fill(0);
            lanes[lane] = letter;
        }
        self.state.len += 1;
        Ok(())
    }

    /// The steps that it takes to look for a word, as [`Self::push`] and [`Self::index_of`] do.
    pub(crate) const fn steps_to_find(&self) -> usize {
        8 + self.block_count() * (2 + self.letters() as usize / 2)
    }

    /// How many words it has.
    pub const fn len(&self) -> u16 {
        self.state.len
    }

    /// Whether it has no word yet.
    pub const fn is_empty(&self) -> bool {
        self.state.len == 0
    }

    /// The length of each word.
    pub const fn letters(&self) -> u8 {
        self.state.letters
    }

    /// The word at this place, from 0.
    pub fn get(&self, index: u16) -> Option<Word> {
        let letters = (index < self.len()).then(|| self.spell(index))?;
        Word::from_letters(letters.filter_map(Letter::from_ascii)).ok()
    }

    /// The place of this word, if it is listed.
    pub fn index_of(&self, word: &Word) -> Option<u16> {
        let fits = word.len() == usize::from(self.letters());
        fits.then(|| self.words_matching(word, self.letters()).next())?
    }

    /// The most words that differ in one position only.
    ///
    /// A guess tests one letter there, so one of them takes at least that many guesses.
    pub(super) const fn largest_family(&self) -> u8 {
        self.state.largest_family
    }

    /// The positions in which two listed words agree.
    pub(super) fn matches(&self, one: u16, other: u16) -> u8 {
        self.spell(one).zip(self.spell(other)).map(|(a, b)| u8::from(a == b)).sum()
    }

    /// A listed word's letters, in ASCII.
    #[inline]
    pub(super) fn spell(&self, index: u16) -> impl Iterator<Item = u8> {
        let index = usize::from(index);
        self.block(index / LANES)
            .iter()
            .map(move |column| bytemuck::bytes_of(column)[index % LANES])
    }

    pub(super) const fn block_count(&self) -> usize {
        (self.len() as usize).div_ceil(LANES)
    }

    /// The positions in which each word of a block agrees with `letters`.
    #[inline]
    pub(super) fn block_matches(&self, block: usize, letters: impl Iterator<Item = u8>) -> u8x16 {
        block::matches(self.block(block), letters)
    }

    #[inline]
    fn block(&self, block: usize) -> &[Column] {
        let letters = usize::from(self.letters());
        &self.columns[block * letters..][..letters]
    }

    /// The listed words that agree with `word` in at least so many positions.
    fn words_matching(&self, word: &Word, matches: u8) -> impl Iterator<Item = u16> {
        let hits = (0..self.block_count()).filter_map(move |block| {
            let found = self.block_matches(block, word.as_bytes().iter().copied());
            block::any_reaches(found, matches).then_some((block, found.to_array()))
        });
        let words = hits.flat_map(move |(block, found)| {
            (0..LANES).filter(move |&lane| found[lane] >= matches).map(move |at| block * LANES + at)
        });
        words.map(|index| index as u16).filter(|&index| index < self.len())
    }

    /// The largest family that a word would be part of, unless it is listed already.
    fn family_size(&self, word: &Word) -> Option<u8> {
        let mut sizes = [1; Self::MAX_LETTERS as usize];
        for sibling in self.words_matching(word, self.letters() - 1) {
            let mut pairs = self.spell(sibling).zip(word.as_bytes());
            sizes[pairs.position(|(letter, &own)| letter != own)?] += 1;
        }
        sizes.into_iter().max()
    }
}
