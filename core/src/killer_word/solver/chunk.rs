//! A piece of a bit set of words.

use bytemuck::{Pod, Zeroable};

const BLOCKS: usize = 8;

/// A bit for each of 512 words: a cache line, and a few vector instructions to combine.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Chunk([u64; BLOCKS]);

impl Chunk {
    pub(super) const WORDS: usize = 64 * BLOCKS;
    pub(super) const ALL: Self = Self([u64::MAX; BLOCKS]);

    pub(super) const fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// The least member that is `first` or more.
    pub(super) fn first_from(&self, first: usize) -> Option<usize> {
        let mut block = first / 64;
        let mut bits = self.0.get(block)? & u64::MAX << (first % 64);
        while bits == 0 {
            block += 1;
            bits = *self.0.get(block)?;
        }
        Some(64 * block + bits.trailing_zeros() as usize)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self(core::array::from_fn(|block| self.0[block] & other.0[block]))
    }

    pub(super) fn and_not(self, other: Self) -> Self {
        Self(core::array::from_fn(|block| self.0[block] & !other.0[block]))
    }

    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |any, block| any | block) != 0
    }
}
