//! The dictionary as two tries, one of prefixes and one of reversed suffixes.
//!
//! A word can so grow from either end. Each entry carries an outlook: what the
//! unplayed words below it can still earn, by how many more tiles there is room for.

mod build;
mod outlook;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::letters::{EVERY_LETTER, LETTERS, LONGEST, members};
use super::{Sizes, take_one};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use build::{Key, Range};
pub(super) use outlook::{HORIZONS, Rates};

/// The number of an [`Entry`]: some word's first letters, or its last ones backwards.
pub(super) type Stem = u32;

/// The empty prefix.
pub(super) const FORWARD: Stem = 0;
/// The empty suffix.
pub(super) const BACKWARD: Stem = 1;
pub(super) const ROOTS: [Stem; 2] = [FORWARD, BACKWARD];

const UNPLAYED: u32 = 1 << LETTERS;
const LETTER_SHIFT: usize = LETTERS + 1;
const STEM_BITS: u32 = 24;

/// A node of a trie: all that a search reads, in a quarter of a cache line.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    /// The letters that can follow, then [`UNPLAYED`], then the stem's last letter.
    bits: u32,
    /// The first of the children, which lie side by side, then the word's rarity.
    link: u32,
    outlook: [i8; HORIZONS],
    points: u8,
    reach: u8,
}

impl Entry {
    /// The set of letters that can follow.
    #[inline]
    pub(super) fn next_letters(self) -> u32 {
        self.bits & EVERY_LETTER
    }

    /// The stem with one of [`Self::next_letters`] added.
    #[inline]
    pub(super) fn child(self, letter: u8) -> Stem {
        self.first_child() + (self.bits & ((1 << letter) - 1)).count_ones()
    }

    /// Each letter that can follow, and the stem that it makes.
    #[inline]
    pub(super) fn children(self) -> impl Iterator<Item = (u8, Stem)> {
        members(self.next_letters()).zip(self.first_child()..Stem::MAX)
    }

    /// Whether the stem is a whole word, and not yet played.
    #[inline]
    pub(super) fn is_word(self) -> bool {
        self.bits & UNPLAYED != 0
    }

    /// Whether the stem is a whole word, played or not.
    #[inline]
    pub(super) fn is_any_word(self) -> bool {
        self.rarity() > 0
    }

    /// Whether the stem is an unplayed word or leads to one.
    #[inline]
    pub(super) fn is_live(self) -> bool {
        self.is_word() || self.reach > 0
    }

    /// The points of the stem's letters.
    #[inline]
    pub(super) fn points(self) -> i32 {
        self.points.into()
    }

    /// The most points that a longer unplayed word adds, or 0 if there is none.
    #[inline]
    pub(super) fn reach(self) -> i32 {
        self.reach.into()
    }

    /// The word's price at the start of a game, or of a round of the rematch. It is at least 1.
    #[inline]
    pub(super) fn rarity(self) -> i32 {
        (self.link >> STEM_BITS) as i32
    }

    #[inline]
    fn first_child(self) -> Stem {
        self.link & ((1 << STEM_BITS) - 1)
    }

    fn last_letter(self) -> u8 {
        (self.bits >> LETTER_SHIFT) as u8
    }
}

/// What is read of a stem only when a word is played.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Kin {
    parent: Stem,
    /// The same word in the other trie.
    twin: Stem,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct State {
    len: u32,
    /// Where the forward trie's entries end.
    prefixes: u32,
    rates: Rates,
}

/// A stem's letters.
pub(super) struct Spelling {
    /// The letter added last comes first.
    pub letters: ArrayVec<u8, LONGEST>,
    /// Whether the stem is a suffix, so that `letters` is in reading order.
    pub is_backward: bool,
}

pub(super) struct Index<'m> {
    entries: &'m mut [Entry],
    kin: &'m mut [Kin],
    keys: &'m mut [Key],
    pending: &'m mut [Range],
    state: &'m mut State,
}

impl<'m> Index<'m> {
    /// English takes under 6 entries a word. Words that find no room are left out.
    const fn capacity(sizes: Sizes) -> usize {
        let (all, likely) = (2 * sizes.letters as u64 + 2, 7 * sizes.words as u64 + (1 << 16));
        let wanted = if all < likely { all } else { likely };
        if wanted < 1 << STEM_BITS { wanted as usize } else { (1 << STEM_BITS) - 1 }
    }

    /// All stems of the forward trie are less than this.
    pub(super) const fn most_prefixes(sizes: Sizes) -> usize {
        Self::capacity(sizes) / 2 + 1
    }

    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before
            .and::<Entry>(Self::capacity(sizes))
            .and::<Kin>(Self::capacity(sizes))
            .and::<Key>(sizes.words as usize)
            .and::<Range>(build::MOST_PENDING)
            .and::<State>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            entries: arena.take(Self::capacity(sizes))?,
            kin: arena.take(Self::capacity(sizes))?,
            keys: arena.take(sizes.words as usize)?,
            pending: arena.take(build::MOST_PENDING)?,
            state: take_one(arena)?,
        })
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
    pub(super) fn entry(&self, stem: Stem) -> Entry {
        self.entries[stem as usize]
    }

    /// Has an entry brought into the cache, where the processor can be asked to.
    #[inline]
    pub(super) fn prefetch(&self, stem: Stem) {
        #[cfg(target_feature = "sse")]
        self.entries.get(stem as usize).inspect(|entry| safe_arch::prefetch_t0(*entry));
        #[cfg(not(target_feature = "sse"))]
        let _ = (self, stem);
    }

    /// Prefetches the first child of `entry` that has one of `letters`, if there is one.
    #[inline]
    pub(super) fn prefetch_child(&self, entry: Entry, letters: u32) {
        let ways = entry.next_letters() & letters;
        self.prefetch(if ways == 0 { FORWARD } else { entry.child(ways.trailing_zeros() as u8) });
    }

    /// Whether a stem other than a root is in the forward trie.
    #[inline]
    pub(super) fn is_prefix(&self, stem: Stem) -> bool {
        stem < self.state.prefixes
    }

    /// The same word in the other trie.
    #[inline]
    pub(super) fn twin(&self, word: Stem) -> Stem {
        self.kin[word as usize].twin
    }

    /// The stem of a prefix that is in the index.
    pub(super) fn find(&self, letters: &[u8]) -> Stem {
        letters.iter().fold(FORWARD, |stem, &letter| self.entry(stem).child(letter))
    }

    /// Replaces the rarity of each word in the forward trie.
    pub(super) fn set_rarities(&mut self, rarity: impl Fn(Stem) -> i32) {
        let prefixes = self.entries.iter_mut().zip(0..self.state.prefixes);
        for (entry, word) in prefixes.filter(|(entry, _)| entry.is_any_word()) {
            entry.link = entry.first_child() | (rarity(word).clamp(1, 255) as u32) << STEM_BITS;
        }
    }

    pub(super) fn spell(&self, mut stem: Stem) -> Spelling {
        let mut letters = ArrayVec::new();
        while stem > BACKWARD {
            letters.push(self.entry(stem).last_letter());
            stem = self.kin[stem as usize].parent;
        }
        Spelling { letters, is_backward: stem == BACKWARD }
    }

    /// Takes a word out of both tries for a trial, or puts it back. Outlooks stay as they are.
    #[inline]
    pub(super) fn set_played(&mut self, word: Stem, played: bool) {
        for stem in [word, self.twin(word)] {
            let bits = &mut self.entries[stem as usize].bits;
            *bits = if played { *bits & !UNPLAYED } else { *bits | UNPLAYED };
        }
    }

    /// Takes a word out of both tries for good.
    pub(super) fn play(&mut self, word: Stem) {
        self.set_played(word, true);
        for mut stem in [word, self.twin(word)] {
            while stem > BACKWARD {
                stem = self.kin[stem as usize].parent;
                if !self.appraise(stem) {
                    break;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
