//! Remembers classes already searched, since guesses in another order often lead to the same one.

use bytemuck::{Pod, Zeroable};

use super::class::Slot;
use super::cost::Cost;
use crate::hash::{scramble, slot};

/// A larger class seldom comes up twice, and its key would take long to make.
const MOST_MEMBERS: usize = 128;

/// A class, and the guesses left for it.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed(2))]
struct Key {
    /// One bit for each of the list's first 128 words; later words add a 128-bit hash.
    words: [u64; 2],
    guesses_left: u16,
}

impl Key {
    fn new(members: &[Slot], guesses_left: u16) -> Self {
        let mut words = [0; 2];
        for word in members.iter().map(|slot| u64::from(slot.word)) {
            match words.get_mut(word as usize / 64) {
                Some(bits) => *bits ^= 1 << (word % 64),
                None => words = [words[0] ^ scramble(word), words[1] ^ scramble(!word)],
            }
        }
        // No plan takes more guesses than it has words.
        Self { words, guesses_left: guesses_left.min(members.len() as u16) }
    }

    fn place(self, entries: usize) -> usize {
        let [low, high] = self.words;
        slot(scramble(low ^ scramble(high ^ u64::from(self.guesses_left))) as u32, entries)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    cost: Cost,
    /// The search that wrote it. Zero is none.
    search: u32,
    key: Key,
    /// 1 if the cost was reached, and 0 if it is only a floor.
    exact: u16,
}

/// One search's view of the table, in which a new class pushes out an old one.
pub struct Memo<'a> {
    pub entries: &'a mut [Entry],
    pub search: u32,
}

impl Memo<'_> {
    /// The class's cost, or a floor for it that is no less than `bound`.
    pub fn recall(&self, members: &[Slot], guesses_left: u16, bound: Cost) -> Option<Cost> {
        let key = self.key(members, guesses_left)?;
        let entry = &self.entries[key.place(self.entries.len())];
        let known = entry.search == self.search && entry.key == key;
        (known && (entry.exact == 1 || entry.cost >= bound)).then_some(entry.cost)
    }

    pub fn record(&mut self, members: &[Slot], guesses_left: u16, cost: Cost, exact: bool) {
        if let Some(key) = self.key(members, guesses_left) {
            let entry = Entry { cost, search: self.search, key, exact: exact.into() };
            self.entries[key.place(self.entries.len())] = entry;
        }
    }

    fn key(&self, members: &[Slot], guesses_left: u16) -> Option<Key> {
        let is_kept = !self.entries.is_empty() && members.len() <= MOST_MEMBERS;
        is_kept.then(|| Key::new(members, guesses_left))
    }
}
