//! Builds the tries from the sorted words, depth first so that a word's entries lie close.

use bytemuck::{Pod, Zeroable};

use super::{BACKWARD, Entry, FORWARD, Index, Kin, LETTER_SHIFT, ROOTS};
use crate::scrabble::planner::{Points, Row, Symbol, SymbolSet, TrieNode};

/// A word that waits to be entered.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Key {
    letters: Row,
    /// The word in the forward trie, or the root until it is there.
    forward: TrieNode,
}

impl Index<'_> {
    /// Indexes `words`, which are in alphabetical order, each with its `base_price`. Outlooks are
    /// left for [`Self::reappraise`].
    pub(crate) fn build(
        &mut self,
        words: impl Iterator<Item = Row>,
        base_price: impl Fn(Row) -> Points,
    ) {
        let (room, mut count) = (core::mem::take(&mut self.keys), 0);
        for (key, letters) in room.iter_mut().zip(words) {
            (*key, count) = (Key { letters, forward: FORWARD }, count + 1);
        }
        let keys = &mut room[..count];
        self.entries[..ROOTS.len()].fill(Entry::zeroed());
        self.state.len = ROOTS.len() as u32;

        let capacity = self.entries.len();
        self.grow(FORWARD, 0, keys, capacity / 2 + 1, &|_, key, stem| key.forward = stem);
        self.state.prefixes = self.state.len;
        for key in &mut *keys {
            key.letters = key.letters.reversed();
        }
        keys.sort_unstable_by_key(|key| key.letters.key());
        // A word can be played only if both tries have room for it.
        self.grow(
            BACKWARD,
            0,
            keys,
            capacity,
            &|index, &mut Key { letters, forward }, backward| {
                if forward != FORWARD {
                    (index.kin[forward].twin, index.kin[backward].twin) = (backward, forward);
                    index.set_base_price(forward, base_price(letters.reversed()));
                    index.set_played(forward, false);
                }
            },
        );
        self.keys = room;
    }

    /// Enters the sorted `keys` that begin with a stem of `depth` letters, up to `limit` entries in
    /// all, and tells `found` where each one ends. Recurses once for each letter.
    fn grow(
        &mut self,
        stem: TrieNode,
        depth: usize,
        keys: &mut [Key],
        limit: usize,
        found: &impl Fn(&mut Self, &mut Key, TrieNode),
    ) {
        let whole = keys.iter().take_while(|key| key.letters.len() == depth).count();
        let (whole, longer) = keys.split_at_mut(whole);
        for key in whole {
            found(self, key, stem);
        }
        let next = longer.iter().map(|key| SymbolSet::only(key.letters[depth]));
        let letters = next.fold(SymbolSet::EMPTY, |all, letter| all | letter);
        if self.state.len as usize + letters.len() > limit {
            return;
        }
        self.entries[stem].bits |= letters.0;
        self.entries[stem].link |= self.state.len;
        letters.iter().for_each(|letter| self.add(stem, letter));
        let groups = longer.chunk_by_mut(|key, next| key.letters[depth] == next.letters[depth]);
        for (keys, (_, child)) in groups.zip(self.entry(stem).children()) {
            self.grow(child, depth + 1, keys, limit, found);
        }
    }

    fn add(&mut self, parent: TrieNode, letter: Symbol) {
        let stem = TrieNode(self.state.len);
        self.state.len += 1;
        self.entries[stem] = Entry {
            bits: u32::from(letter.0) << LETTER_SHIFT,
            points: self.entry(parent).points + letter.points().0 as u8,
            ..Entry::zeroed()
        };
        self.kin[stem] = Kin { parent, twin: FORWARD };
    }
}
