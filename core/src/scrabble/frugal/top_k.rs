//! Keeps the highest ranked of the walks offered to it, in a heap with the lowest on top.
//!
//! The heap is filled from its last leaf back to its root, so no one item has to order all of it.

use bytemuck::{Pod, Zeroable};

use super::sketch::LetterAt;
use crate::arena::carved;
use crate::scrabble::played::Spelling;
use crate::sort::sift_down;

/// A walk that spells the beginning of a word.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(super) struct WordPrefix {
    pub rank: i32,
    /// The words that ended before its last new tile, less the prices of all its new tiles.
    pub banked: i32,
    /// Its last step, marked if that is a new tile.
    pub spot: LetterAt,
    /// The dictionary's node.
    pub trie_node: u32,
    pub spelling: Spelling,
    /// A bit for each node of a new tile, modulo 32.
    pub touched: u32,
    pub score: u16,
    /// The best word that ended since its last new tile.
    pub word: u16,
    /// Where in the trail the step before the last is.
    pub parent: u16,
    pub len: u8,
    pub new_tiles: u8,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Occupancy {
    len: u16,
    limit: u16,
    /// The rank that an item must pass.
    bar: i32,
}

carved! {
    pub(super) struct TopK<'m>(capacity: usize) {
        slots: &'m mut [WordPrefix] = take(capacity),
        occupancy: &'m mut Occupancy = take_one(),
    }
}

impl TopK<'_> {
    /// Forgets all items, and from now on keeps at most `limit`, which is not 0.
    pub(super) fn restart(&mut self, limit: usize) {
        let limit = limit.min(self.slots.len()) as u16;
        *self.occupancy = Occupancy { len: 0, limit, bar: i32::MIN };
    }

    pub(super) fn items(&self) -> &[WordPrefix] {
        let Occupancy { len, limit, .. } = *self.occupancy;
        &self.slots[usize::from(limit - len)..limit.into()]
    }

    #[inline]
    pub(super) fn admits(&self, rank: i32) -> bool {
        rank > self.occupancy.bar
    }

    /// Adds an item that it [admits](Self::admits).
    pub(super) fn insert(&mut self, item: WordPrefix) {
        let Occupancy { len, limit, bar } = &mut *self.occupancy;
        let heap = &mut self.slots[..usize::from(*limit)];
        *len += u16::from(len < limit);
        sift_down(heap, usize::from(*limit - *len), item, |a, b| a.rank < b.rank);
        if len == limit {
            *bar = heap[0].rank;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Arena;

    #[test]
    fn it_keeps_the_highest() {
        let mut random = oorandom::Rand32::new(1);
        for limit in 1..20 {
            let mut offered: Vec<_> = (0..12).map(|_| random.rand_i32() % 9).collect();
            let mut memory = [0; 1024];
            let mut best = TopK::carve(&mut Arena::new(&mut memory, 0).unwrap(), 20).unwrap();
            best.restart(limit);
            for &rank in &offered {
                if best.admits(rank) {
                    best.insert(WordPrefix { rank, ..WordPrefix::default() });
                }
            }
            let mut kept: Vec<_> = best.items().iter().map(|item| item.rank).collect();
            kept.sort_unstable();
            offered.sort_unstable();
            assert_eq!(kept, offered[12_usize.saturating_sub(limit)..]);
        }
    }
}
