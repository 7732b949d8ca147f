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

    /// Another hash of the same letters for each salt.
    #[inline]
    pub(super) const fn salted(self, salt: u32) -> Self {
        Self(self.0.wrapping_add(salt))
    }

    /// Its place in a table of `count` slots.
    #[inline]
    pub(super) const fn scaled_to(self, count: usize) -> usize {
        hash::slot(self.0, count)
    }
}

pub(super) struct Played<'m> {
    blocks: &'m mut [u32],
}

impl<'m> Played<'m> {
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

    /// The filter as it was left in `blocks`, of which there is at least one. Zeros are empty.
    pub(super) fn resume(blocks: &'m mut [u32]) -> Self {
        Self { blocks }
    }

    pub(super) fn insert(&mut self, word: Spelling) {
        let (block, bits) = self.locate(word);
        self.blocks[block] |= bits;
    }

    #[inline]
    pub(super) fn contains(&self, word: Spelling) -> bool {
        let (block, bits) = self.locate(word);
        self.blocks[block] & bits == bits
    }

    /// Three bits of one block, so that a look-up reads memory once.
    #[inline]
    fn locate(&self, word: Spelling) -> (usize, u32) {
        let Spelling(hash) = word;
        (
            word.scaled_to(self.blocks.len()),
            1 << (hash & 31) | 1 << (hash >> 5 & 31) | 1 << (hash >> 10 & 31),
        )
    }
}
