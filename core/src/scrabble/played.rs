//! Remembers played words in a few bits each.
//!
//! This is a Bloom filter: it never forgets a word, but may take a fresh one for played, which
//! only costs a player that word. Its hash grows letter by letter, as a search spells.

use bytemuck::{Pod, Zeroable};

use super::{Dictionary, Shape};
use crate::{Word, hash};

/// The hash of the letters spelt so far.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Spelling(pub u32);

impl Spelling {
    pub(super) fn of(word: &Word) -> Self {
        word.letters().fold(Self::default(), |spelling, letter| spelling.then(letter.index()))
    }

    #[inline]
    pub(super) const fn then(self, letter: usize) -> Self {
        Self(hash::mix(self.0, letter as u32 + 1))
    }
}

/// The filter's blocks, of which there is at least one. Zeros are empty.
pub(super) struct Played<'m>(pub &'m mut [u32]);

impl Played<'_> {
    pub(super) const LEAST_BLOCKS: usize = 16;

    /// Sixteen bits for each word that could be played: under 1% of fresh words are then lost.
    pub(super) fn blocks_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> usize {
        Self::LEAST_BLOCKS + shape.node_count().min(dictionary.word_count()) / 2
    }

    /// Its share of the bytes that a player has to spare: a fifth, or more if it is so small that it
    /// would fill up and end the game early.
    pub(super) fn blocks_within(spare: u64, shape: Shape, dictionary: &Dictionary<'_>) -> usize {
        let wanted = Self::blocks_wanted(shape, dictionary) as u64;
        let blocks = (spare / 20).max((spare / 5).min(wanted / 4));
        // An even number, so that no padding follows.
        (Self::LEAST_BLOCKS as u64 + blocks / 2 * 2).min(wanted) as usize
    }

    pub(super) fn insert(&mut self, word: Spelling) {
        let (block, bits) = self.locate(word);
        self.0[block] |= bits;
    }

    #[inline]
    pub(super) fn contains(&self, word: Spelling) -> bool {
        let (block, bits) = self.locate(word);
        self.0[block] & bits == bits
    }

    /// Three bits of one block, so that a look-up reads memory once.
    #[inline]
    fn locate(&self, Spelling(word): Spelling) -> (usize, u32) {
        let bits = 1 << (word & 31) | 1 << (word >> 5 & 31) | 1 << (word >> 10 & 31);
        (hash::slot(word, self.0.len()), bits)
    }
}
