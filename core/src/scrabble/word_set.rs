//! An exact set of words, for a referee that may never be wrong about one.

use super::played::Spelling;
use super::{Dictionary, Shape};
use crate::arena::carved;
use crate::{Word, hash};

carved! {
    /// A hash table whose slots hold a word's letters, then zeros.
    pub(super) struct WordSet<'m>(shape: Shape, dictionary: &Dictionary<'_>) {
        slots: &'m mut [u8] = take(slot_count(shape, dictionary) * slot_len(dictionary)),
        slot_len: usize = init(slot_len(dictionary)),
    }
}

/// Each move fills a node, so there is room for a word for each, and a quarter more.
const fn slot_count(shape: Shape, dictionary: &Dictionary<'_>) -> usize {
    let (nodes, words) = (shape.node_count(), dictionary.word_count());
    let most = if nodes < words { nodes } else { words };
    most + most / 4 + 1
}

const fn slot_len(dictionary: &Dictionary<'_>) -> usize {
    if dictionary.longest() == 0 { 1 } else { dictionary.longest() }
}

impl WordSet<'_> {
    /// A game must begin with this.
    pub(super) fn clear(&mut self) {
        self.slots.fill(0);
    }

    /// Where a word of the dictionary belongs, unless it is there already.
    // The table fills up only under a forged image, and then every word counts as played.
    pub(super) fn vacancy(&self, word: &Word) -> Option<usize> {
        let count = self.slots.len() / self.slot_len;
        let home = hash::slot(Spelling::of(word).0, count);
        let mut held = (home..count).chain(0..home).map(|slot| (slot, self.text(slot)));
        let (slot, text) = held.find(|(_, text)| text.is_empty() || *text == word.as_bytes())?;
        text.is_empty().then_some(slot)
    }

    pub(super) fn fill(&mut self, vacancy: usize, word: &Word) {
        self.slots[vacancy * self.slot_len..][..word.len()].copy_from_slice(word.as_bytes());
    }

    /// The word in each slot, if any, from the slot `first` on.
    pub(super) fn slots_from(&self, first: usize) -> impl Iterator<Item = Option<Word>> {
        (first..self.slots.len() / self.slot_len).map(|slot| Word::from_ascii(self.text(slot)).ok())
    }

    fn text(&self, slot: usize) -> &[u8] {
        let bytes = &self.slots[slot * self.slot_len..][..self.slot_len];
        bytes.split(|&byte| byte == 0).next().unwrap_or_default()
    }
}
