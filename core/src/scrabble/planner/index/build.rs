//! Builds the tries by radix-sorting the words, depth first so that a word's entries lie close.

use bytemuck::{Pod, Zeroable};

use super::{BACKWARD, Entry, FORWARD, Index, Kin, LETTER_SHIFT, STEM_BITS, Stem};
use crate::Word;
use crate::scrabble::planner::letters::{EVERY_LETTER, LETTERS, LONGEST, members, points};

/// Each level leaves at most one range for each letter.
pub(super) const MOST_PENDING: usize = LONGEST * LETTERS + 1;

/// Stands after a key's last letter.
const END: u8 = LETTERS as u8;

/// A word being sorted.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Key {
    letters: [u8; LONGEST + 1],
    /// The word in the forward trie, or the root until it is there.
    forward: Stem,
}

/// The keys that begin with a stem of `depth` letters.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Range {
    stem: Stem,
    depth: u32,
    start: u32,
    end: u32,
}

impl Index<'_> {
    /// Indexes distinct `words`, each with the `rarity` of its letters. Outlooks are left
    /// for [`Self::reappraise`].
    pub(in crate::scrabble::planner) fn build(
        &mut self,
        words: impl Iterator<Item = Word>,
        rarity: impl Fn(&[u8]) -> u8,
    ) {
        let mut count = 0;
        for (key, word) in self.keys.iter_mut().zip(words.filter(|word| word.len() <= LONGEST)) {
            *key = Key { letters: [END; LONGEST + 1], forward: FORWARD };
            for (slot, letter) in key.letters.iter_mut().zip(word.letters()) {
                *slot = letter.index() as u8;
            }
            count += 1;
        }
        self.entries[..=BACKWARD as usize].fill(Entry::zeroed());
        self.state.len = BACKWARD + 1;

        let capacity = self.entries.len() as u32;
        self.grow(FORWARD, count, capacity / 2 + 1, |_, key, stem| key.forward = stem);
        self.state.prefixes = self.state.len;
        for key in &mut self.keys[..count as usize] {
            let len = key.len();
            if key.forward != FORWARD {
                let rarity = rarity(&key.letters[..len]).max(1);
                self.entries[key.forward as usize].link |= u32::from(rarity) << STEM_BITS;
            }
            key.letters[..len].reverse();
        }
        self.grow(BACKWARD, count, capacity, |index, key, stem| index.pair(key.forward, stem));
    }

    /// Grows one trie up to `limit` entries, and tells `found` where each word ends.
    fn grow(&mut self, root: Stem, count: u32, limit: u32, found: fn(&mut Self, &mut Key, Stem)) {
        let keys = core::mem::take(&mut self.keys);
        self.pending[0] = Range { stem: root, depth: 0, start: 0, end: count };
        let mut pending = 1;
        while pending > 0 {
            pending -= 1;
            let Range { stem, depth, start, end } = self.pending[pending];
            let keys = &mut keys[start as usize..end as usize];
            let mut ends = [0; LETTERS + 1];
            let present = partition(keys, depth as usize, &mut ends);
            let letters = present & EVERY_LETTER;
            if self.state.len + letters.count_ones() <= limit {
                self.entries[stem as usize].bits |= letters;
                self.entries[stem as usize].link |= self.state.len;
                let mut from = start;
                for letter in members(letters) {
                    let (stem, end) = (self.add(stem, letter), start + ends[usize::from(letter)]);
                    self.pending[pending] = Range { stem, depth: depth + 1, start: from, end };
                    (pending, from) = (pending + 1, end);
                }
            }
            if let Some(key) = keys.last_mut().filter(|_| present != letters) {
                found(self, key, stem);
            }
        }
        self.keys = keys;
    }

    fn add(&mut self, parent: Stem, letter: u8) -> Stem {
        let stem = self.state.len;
        self.state.len += 1;
        self.entries[stem as usize] = Entry {
            bits: u32::from(letter) << LETTER_SHIFT,
            points: self.entry(parent).points + points(letter) as u8,
            ..Entry::zeroed()
        };
        self.kin[stem as usize] = Kin { parent, twin: FORWARD };
        stem
    }

    /// Makes a word playable, if both tries had room for it.
    fn pair(&mut self, forward: Stem, backward: Stem) {
        if forward != FORWARD {
            self.kin[forward as usize].twin = backward;
            self.kin[backward as usize].twin = forward;
            self.entries[backward as usize].link |=
                (self.entry(forward).rarity() as u32) << STEM_BITS;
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
fn partition(keys: &mut [Key], depth: usize, ends: &mut [u32; LETTERS + 1]) -> u32 {
    let mut present = 0_u32;
    for key in keys.iter() {
        ends[usize::from(key.letters[depth])] += 1;
        present |= 1 << key.letters[depth];
    }
    if present.is_power_of_two() {
        return present;
    }
    let (mut next, mut total) = ([0; LETTERS + 1], 0);
    for letter in members(present).map(usize::from) {
        next[letter] = total;
        total += ends[letter];
        ends[letter] = total;
    }
    for letter in members(present).map(usize::from) {
        while next[letter] < ends[letter] {
            let home = usize::from(keys[next[letter] as usize].letters[depth]);
            keys.swap(next[letter] as usize, next[home] as usize);
            next[home] += 1;
        }
    }
    present
}
