//! Builds the tries by radix-sorting the words, depth first so that a word's entries lie close.

use bytemuck::{Pod, Zeroable};

use super::{BACKWARD, Entry, FORWARD, Index, Kin, LETTER_SHIFT, ROOTS};
use crate::Word;
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Symbol, SymbolSet, TrieNode};

/// Each level leaves at most one bucket for each letter.
pub(super) const MOST_PENDING: usize = LONGEST * LETTERS + 1;

/// Stands after a key's last letter.
const END: Symbol = Symbol(LETTERS as u8);

/// A word being sorted.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Key {
    letters: [Symbol; LONGEST + 1],
    /// The word in the forward trie, or the root until it is there.
    forward: TrieNode,
}

/// The keys that begin with a stem of `depth` letters.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Bucket {
    stem: TrieNode,
    depth: u32,
    start: u32,
    end: u32,
}

impl Index<'_> {
    /// Indexes distinct `words`, each with the `base_price` of its letters. Outlooks are left
    /// for [`Self::reappraise`].
    pub(in crate::scrabble::planner) fn build(
        &mut self,
        words: impl Iterator<Item = Word>,
        base_price: impl Fn(&[Symbol]) -> Points,
    ) {
        let mut count = 0;
        for (key, word) in self.keys.iter_mut().zip(words.filter(|word| word.len() <= LONGEST)) {
            *key = Key { letters: [END; LONGEST + 1], forward: FORWARD };
            for (slot, letter) in key.letters.iter_mut().zip(word.letters()) {
                *slot = Symbol(letter.index() as u8);
            }
            count += 1;
        }
        self.entries[..ROOTS.len()].fill(Entry::zeroed());
        self.state.len = ROOTS.len() as u32;

        let capacity = self.entries.len() as u32;
        self.grow(FORWARD, count, capacity / 2 + 1, |_, key, stem| key.forward = stem);
        self.state.prefixes = self.state.len;
        for key in &mut self.keys[..count as usize] {
            let len = key.len();
            if key.forward != FORWARD {
                self.entries[key.forward].set_base_price(base_price(&key.letters[..len]));
            }
            key.letters[..len].reverse();
        }
        self.grow(BACKWARD, count, capacity, |index, key, stem| index.pair(key.forward, stem));
    }

    /// Grows one trie up to `limit` entries, and tells `found` where each word ends.
    fn grow(
        &mut self,
        root: TrieNode,
        count: u32,
        limit: u32,
        found: fn(&mut Self, &mut Key, TrieNode),
    ) {
        let keys = core::mem::take(&mut self.keys);
        self.pending[0] = Bucket { stem: root, depth: 0, start: 0, end: count };
        let mut pending = 1;
        while pending > 0 {
            pending -= 1;
            let Bucket { stem, depth, start, end } = self.pending[pending];
            let keys = &mut keys[start as usize..end as usize];
            let mut ends = [0; LETTERS + 1];
            let present = partition(keys, depth as usize, &mut ends);
            let letters = present & SymbolSet::LETTERS;
            if self.state.len + letters.len() as u32 <= limit {
                self.entries[stem].bits |= letters.0;
                self.entries[stem].link |= self.state.len;
                let mut from = start;
                for letter in letters.iter() {
                    let (stem, end) = (self.add(stem, letter), start + ends[letter]);
                    self.pending[pending] = Bucket { stem, depth: depth + 1, start: from, end };
                    (pending, from) = (pending + 1, end);
                }
            }
            if let Some(key) = keys.last_mut().filter(|_| present != letters) {
                found(self, key, stem);
            }
        }
        self.keys = keys;
    }

    fn add(&mut self, parent: TrieNode, letter: Symbol) -> TrieNode {
        let stem = TrieNode(self.state.len);
        self.state.len += 1;
        self.entries[stem] = Entry {
            bits: u32::from(letter.0) << LETTER_SHIFT,
            points: self.entry(parent).points + letter.points().0 as u8,
            ..Entry::zeroed()
        };
        self.kin[stem] = Kin { parent, twin: FORWARD };
        stem
    }

    /// Makes a word playable, if both tries had room for it.
    fn pair(&mut self, forward: TrieNode, backward: TrieNode) {
        if forward != FORWARD {
            self.kin[forward].twin = backward;
            self.kin[backward].twin = forward;
            self.set_base_price(forward, self.entry(forward).base_price());
            self.set_played(forward, false);
        }
    }
}

impl Key {
    fn len(&self) -> usize {
        self.letters.iter().take_while(|&&letter| letter != END).count()
    }
}

/// Sorts `keys` by their letter at `depth`. Returns the set of those letters, and leaves
/// in `ends` where each one's keys end.
fn partition(keys: &mut [Key], depth: usize, ends: &mut [u32; LETTERS + 1]) -> SymbolSet {
    let mut present = SymbolSet::EMPTY;
    for key in keys.iter() {
        ends[key.letters[depth]] += 1;
        present |= SymbolSet::only(key.letters[depth]);
    }
    if present.len() == 1 {
        return present;
    }
    let (mut next, mut total) = ([0; LETTERS + 1], 0);
    for letter in present.iter() {
        next[letter] = total;
        total += ends[letter];
        ends[letter] = total;
    }
    for letter in present.iter() {
        while next[letter] < ends[letter] {
            let home = keys[next[letter] as usize].letters[depth];
            keys.swap(next[letter] as usize, next[home] as usize);
            next[home] += 1;
        }
    }
    present
}
