//! The list that holds the secret.
//!
//! Words are stored in blocks of sixteen, one column of letters for each position,
//! so that a word is compared with a whole block in a few vector instructions.

use serde::{Deserialize, Serialize};
use wide::u8x16;

use super::block::{self, Column, LANES};
use crate::arena::{Arena, Footprint, carved};
use crate::{OutOfMemory, Word};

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

impl core::fmt::Debug for WordList<'_> {
    fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        out.debug_list().entries((0..self.len()).filter_map(|at| self.get(at))).finish()
    }
}

carved! {
    struct Columns<'m>(words: u16, letters: u8) {
        columns: &'m mut [Column] = take((words as usize).div_ceil(LANES) * letters as usize),
    }
}

/// A list without its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListState {
    capacity: u16,
    len: u16,
    letters: u8,
    largest_family: u8,
}

impl ListState {
    pub(crate) const fn memory_needed(self) -> u64 {
        WordList::memory_needed(self.capacity, self.letters)
    }
}

impl<'m> WordList<'m> {
    /// The most words in a list.
    pub const MAX_WORDS: u16 = 20_000;
    /// The most letters in a word.
    pub const MAX_LETTERS: u8 = 16;

    /// The bytes that [`Self::new`] needs.
    pub const fn memory_needed(words: u16, letters: u8) -> u64 {
        Columns::footprint(Footprint::EMPTY, words, letters).bytes()
    }

    /// An empty list with room for `words` words of `letters` letters each.
    pub fn new(memory: &'m mut [u8], words: u16, letters: u8) -> Result<Self, ListError> {
        if !Self::allows(words, letters) {
            return Err(ListError::Size);
        }
        let state = ListState { capacity: words, len: 0, letters, largest_family: 0 };
        let list = Self::resume(memory, state)?;
        bytemuck::fill_zeroes(list.columns);
        Ok(list)
    }

    pub(crate) fn allows(words: u16, letters: u8) -> bool {
        (1..=Self::MAX_WORDS).contains(&words) && (1..=Self::MAX_LETTERS).contains(&letters)
    }

    pub(crate) fn resume(memory: &'m mut [u8], state: ListState) -> Result<Self, OutOfMemory> {
        let arena = &mut Arena::new(memory, state.memory_needed())?;
        Ok(Self { columns: Columns::carve(arena, state.capacity, state.letters)?.columns, state })
    }

    /// The list that stands first in `memory`, and the memory after it.
    pub(crate) fn resume_in_front(
        memory: &'m mut [u8],
        state: ListState,
    ) -> Result<(Self, &'m mut [u8]), OutOfMemory> {
        let (front, rest) = memory.split_at_mut(memory.len().min(state.memory_needed() as usize));
        Ok((Self::resume(front, state)?, rest))
    }

    /// A lack in the memory after the list, as a lack in the whole.
    pub(crate) const fn whole_lack(&self, lack: OutOfMemory) -> OutOfMemory {
        let own = self.state.memory_needed();
        OutOfMemory::new(own + lack.needed(), own + lack.available())
    }

    /// Drops the words that were pushed since `earlier`.
    pub(crate) fn roll_back(&mut self, earlier: ListState) {
        for index in earlier.len..self.len() {
            self.write(index, &[0; Self::MAX_LETTERS as usize][..usize::from(earlier.letters)]);
        }
        self.state = earlier;
    }

    /// Appends a word. After an error the list is as it was.
    pub fn push(&mut self, word: &Word) -> Result<(), ListError> {
        if self.is_full() {
            return Err(ListError::Full);
        } else if word.len() != usize::from(self.letters()) {
            return Err(ListError::Length);
        }
        let family = self.family_size(word).ok_or(ListError::Repeated)?;
        self.state.largest_family = self.state.largest_family.max(family);
        self.write(self.len(), word.as_bytes());
        self.state.len += 1;
        Ok(())
    }

    /// The steps that it takes to look for a word, as [`Self::push`] and [`Self::index_of`] do.
    pub(crate) const fn steps_to_find(&self) -> u32 {
        8 + self.block_count() as u32 * (2 + self.letters() as u32 / 2)
    }

    /// How many words it has.
    pub const fn len(&self) -> u16 {
        self.state.len
    }

    /// Whether it has no word yet.
    pub const fn is_empty(&self) -> bool {
        self.state.len == 0
    }

    pub(crate) const fn is_full(&self) -> bool {
        self.state.len == self.state.capacity
    }

    /// The length of each word.
    pub const fn letters(&self) -> u8 {
        self.state.letters
    }

    /// The word at this place, from 0.
    pub fn get(&self, index: u16) -> Option<Word> {
        let mut text = [0; Self::MAX_LETTERS as usize];
        for (slot, letter) in text.iter_mut().zip((index < self.len()).then(|| self.spell(index))?)
        {
            *slot = letter;
        }
        Word::from_ascii(&text[..usize::from(self.letters())]).ok()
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

    fn write(&mut self, index: u16, letters: &[u8]) {
        let (block, lane) = (usize::from(index) / LANES, usize::from(index) % LANES);
        for (column, &letter) in self.columns[block * letters.len()..].iter_mut().zip(letters) {
            bytemuck::bytes_of_mut(column)[lane] = letter;
        }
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
