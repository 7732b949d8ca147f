//! The packed words, grouped by length.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::DictionarySize;
use super::packing::{Packing, code};
use crate::Word;
use crate::arena::carved;

/// The words of one length.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Group {
    /// Where its heads end. They begin where those of the next shorter group end.
    end: u32,
    /// The letters that its words use.
    pub alphabet: u32,
    /// The fewest different letters in any of its words.
    pub fewest_letters: u32,
}

impl Group {
    /// No word of the group can cost more under any order.
    pub(super) const fn most_misses(self) -> u32 {
        self.alphabet.count_ones().saturating_sub(self.fewest_letters)
    }
}

carved! {
    pub(super) struct PackedWords<'m>(size: DictionarySize) {
        pub packing: Packing<'m> = carve(size),
        /// Shortest words first. A search may shuffle them within their group.
        pub heads: &'m mut [u64] = take(size.words()),
        /// By length, from 0.
        groups: &'m mut [Group] = take(size.longest() + 1),
    }
}

impl PackedWords<'_> {
    pub(super) fn clear(&mut self) {
        self.groups.fill(Group { end: 0, alphabet: 0, fewest_letters: u32::MAX });
    }

    pub(super) fn len(&self) -> usize {
        self.groups[self.longest()].end as usize
    }

    pub(super) const fn longest(&self) -> usize {
        self.groups.len() - 1
    }

    /// Adds a word, for which there must be room.
    pub(super) fn push(&mut self, word: &Word) {
        let mut hole = self.len();
        // Loops that run as long for every word are never mispredicted.
        let padded = &word.padded()[..self.longest()];
        let head = self.packing.pack(padded, hole as u32);
        // Each longer group moves up by one, by sending its first word to its end.
        for length in (word.len()..self.longest()).rev() {
            let first = self.groups[length].end as usize;
            self.heads[hole] = self.heads[first];
            self.groups[length + 1].end += 1;
            hole = first;
        }
        self.heads[hole] = head;

        let letters = padded.iter().fold(0_u32, |letters, &byte| letters | 1 << code(byte)) >> 1;
        let group = &mut self.groups[word.len()];
        group.end += 1;
        group.alphabet |= letters;
        group.fewest_letters = group.fewest_letters.min(letters.count_ones());
    }

    pub(super) const fn group(&self, length: usize) -> Group {
        self.groups[length]
    }

    /// The first length beyond `done` with a word that might cost `misses` or more.
    pub(super) fn next_length(&self, done: usize, misses: u32) -> Option<usize> {
        (done + 1..=self.longest()).find(|&length| {
            !self.range(length).is_empty() && self.groups[length].most_misses() >= misses
        })
    }

    /// Where the heads of the words of this length are.
    pub(super) fn range(&self, length: usize) -> Range<usize> {
        match self.groups.get(length.wrapping_sub(1)).zip(self.groups.get(length)) {
            Some((shorter, group)) => shorter.end as usize..group.end as usize,
            None => 0..0,
        }
    }
}
