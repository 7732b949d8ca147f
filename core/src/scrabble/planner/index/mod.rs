//! The dictionary as two tries, one of prefixes and one of reversed suffixes.
//!
//! A word can so grow from either end. Each entry carries an outlook: what the
//! unplayed words below it can still earn, by how many more tiles there is room for.

mod build;
mod outlook;

use bytemuck::{Pod, Zeroable};

use super::{Dimensions, LETTERS, Points, Row, Symbol, SymbolSet, TrieNode};
use crate::arena::carved;
use build::Key;
pub(super) use outlook::{HORIZONS, Rates};

/// The empty prefix.
pub(super) const FORWARD: TrieNode = TrieNode(0);
/// The empty suffix.
pub(super) const BACKWARD: TrieNode = TrieNode(1);
pub(super) const ROOTS: [TrieNode; 2] = [FORWARD, BACKWARD];

const UNPLAYED: u32 = 1 << LETTERS;
const LETTER_SHIFT: usize = LETTERS + 1;
const NODE_BITS: u32 = 24;

/// All that a search reads of a trie node, in a quarter of a cache line.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    /// The letters that can follow, then [`UNPLAYED`], then the stem's last letter.
    bits: u32,
    /// The first of the children, which lie side by side, then the word's base price.
    link: u32,
    outlook: [i8; HORIZONS],
    points: u8,
    reach: u8,
}

impl Entry {
    /// The set of letters that can follow.
    #[inline]
    pub(super) fn next_letters(self) -> SymbolSet {
        SymbolSet(self.bits) & SymbolSet::LETTERS
    }

    /// The stem with one of [`Self::next_letters`] added.
    #[inline]
    pub(super) fn child(self, letter: Symbol) -> TrieNode {
        let earlier_letters = self.bits & ((1 << letter.0) - 1);
        TrieNode(self.first_child() + earlier_letters.count_ones())
    }

    /// Each letter that can follow, and the stem that it makes.
    #[inline]
    pub(super) fn children(self) -> impl Iterator<Item = (Symbol, TrieNode)> {
        self.next_letters().iter().zip((self.first_child()..u32::MAX).map(TrieNode))
    }

    /// Whether the stem is a whole word, and not yet played.
    #[inline]
    pub(super) fn is_word(self) -> bool {
        self.bits & UNPLAYED != 0
    }

    /// Whether the stem is a whole word, played or not.
    #[inline]
    pub(super) fn is_any_word(self) -> bool {
        self.base_price() > Points::ZERO
    }

    /// Whether a longer unplayed word begins with the stem.
    #[inline]
    pub(super) fn goes_on(self) -> bool {
        self.reach > 0
    }

    /// The points of the stem's letters.
    #[inline]
    pub(super) fn points(self) -> Points {
        Points::of(self.points)
    }

    /// The most points that a longer unplayed word adds, or 0 if there is none.
    #[inline]
    pub(super) fn reach(self) -> Points {
        Points::of(self.reach)
    }

    /// The word's price at the start of a game, or of a round of the rematch. It is at least 1.
    #[inline]
    pub(super) fn base_price(self) -> Points {
        Points((self.link >> NODE_BITS) as i32)
    }

    #[inline]
    fn first_child(self) -> u32 {
        self.link & ((1 << NODE_BITS) - 1)
    }
}

/// What is read of a stem only when a word is played.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Kin {
    parent: TrieNode,
    /// The same word in the other trie.
    twin: TrieNode,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Extent {
    len: u32,
    /// Where the forward trie's entries end.
    prefixes: u32,
    rates: Rates,
}

carved! {
    pub(super) struct Index<'m>(sizes: Dimensions) {
        entries: &'m mut [Entry] = take(Self::capacity(sizes)),
        kin: &'m mut [Kin] = take(Self::capacity(sizes)),
        keys: &'m mut [Key] = take(sizes.words as usize),
        state: &'m mut Extent = take_one(),
    }
}

impl Index<'_> {
    /// English takes under 6 entries a word. Words that find no room are left out.
    const fn capacity(sizes: Dimensions) -> usize {
        let (all, likely) = (2 * sizes.letters as u64 + 2, 7 * sizes.words as u64 + (1 << 16));
        let wanted = if all < likely { all } else { likely };
        if wanted < 1 << NODE_BITS { wanted as usize } else { (1 << NODE_BITS) - 1 }
    }

    /// All stems of the forward trie are less than this.
    pub(super) const fn most_prefixes(sizes: Dimensions) -> usize {
        Self::capacity(sizes) / 2 + 1
    }

    /// How many words the dictionary has.
    pub(super) fn word_count(&self) -> u32 {
        self.keys.len() as u32
    }

    /// How many stems there are.
    pub(super) fn len(&self) -> u32 {
        self.state.len
    }

    #[inline]
    pub(super) fn entry(&self, stem: TrieNode) -> Entry {
        self.entries[stem]
    }

    #[inline]
    pub(super) fn prefetch(&self, stem: TrieNode) {
        self.entries.get(stem.index()).inspect(|&entry| prefetch(entry));
    }

    /// Prefetches the first child of `entry` that has one of `letters`, if there is one.
    #[inline]
    pub(super) fn prefetch_child(&self, entry: Entry, letters: SymbolSet) {
        let first = (entry.next_letters() & letters).first();
        self.prefetch(first.map_or(FORWARD, |letter| entry.child(letter)));
    }

    /// Whether a stem other than a root is in the forward trie.
    #[inline]
    pub(super) fn is_prefix(&self, stem: TrieNode) -> bool {
        stem.0 < self.state.prefixes
    }

    /// The nodes of the forward trie, without its root.
    pub(super) fn prefixes(&self) -> core::ops::Range<u32> {
        ROOTS.len() as u32..self.state.prefixes
    }

    /// A word of either trie, in the forward one.
    #[inline]
    pub(super) fn forward(&self, word: TrieNode) -> TrieNode {
        if self.is_prefix(word) { word } else { self.kin[word].twin }
    }

    /// The stem of a prefix that is in the index.
    pub(super) fn find(&self, letters: &[Symbol]) -> TrieNode {
        letters.iter().fold(FORWARD, |stem, &letter| self.entry(stem).child(letter))
    }

    /// Replaces each word's base price. `base_price` is asked for its stem in the forward trie.
    pub(super) fn set_base_prices(&mut self, base_price: impl Fn(&Self, TrieNode) -> Points) {
        for word in self.prefixes().map(TrieNode) {
            if self.entry(word).is_any_word() {
                self.set_base_price(word, base_price(self, word));
            }
        }
    }

    pub(super) fn set_base_price(&mut self, word: TrieNode, price: Points) {
        for stem in [word, self.kin[word].twin] {
            let entry = &mut self.entries[stem];
            entry.link = entry.first_child() | (price.0.clamp(1, 255) as u32) << NODE_BITS;
        }
    }

    /// A stem's letters, with the one that was added last first.
    pub(super) fn spell(&self, stem: TrieNode) -> Row {
        let path = core::iter::successors(Some(stem), |&stem| Some(self.kin[stem].parent));
        let last_letter = |stem| Symbol((self.entry(stem).bits >> LETTER_SHIFT) as u8);
        path.take_while(|&stem| stem > BACKWARD).map(last_letter).collect()
    }

    /// Takes a word out of both tries for a while, or puts it back. Outlooks stay as they are.
    #[inline]
    pub(super) fn set_played(&mut self, word: TrieNode, played: bool) {
        for stem in [word, self.kin[word].twin] {
            let bits = &mut self.entries[stem].bits;
            *bits = if played { *bits & !UNPLAYED } else { *bits | UNPLAYED };
        }
    }

    /// Takes a word out of both tries for good.
    pub(super) fn play(&mut self, word: TrieNode) {
        self.set_played(word, true);
        for mut stem in [word, self.kin[word].twin] {
            while stem > BACKWARD {
                stem = self.kin[stem].parent;
                if !self.appraise(stem) {
                    break;
                }
            }
        }
    }
}

/// Has a value brought into the cache, where the processor can be asked to.
#[inline]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_feature = "sse")]
    safe_arch::prefetch_t0(value);
    let _ = value;
}

#[cfg(test)]
mod tests;
