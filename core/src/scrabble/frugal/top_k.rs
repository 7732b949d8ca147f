//! Keeps the highest ranked of the items offered to it, in a heap with the lowest on top.
//!
//! The heap is filled from its last leaf back to its root, so no one item has to order all of it.

use bytemuck::{Pod, Zeroable};

use crate::arena::carved;
use crate::sort::sift_down;

pub(super) trait Ranked: Pod {
    fn rank(&self) -> i32;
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
    pub(super) struct TopK<'m, T: Ranked>(capacity: usize) {
        slots: &'m mut [T] = take(capacity),
        occupancy: &'m mut Occupancy = take_one(),
    }
}

impl<T: Ranked> TopK<'_, T> {
    /// Forgets all items, and from now on keeps at most `limit`, which is not 0.
    pub(super) fn restart(&mut self, limit: usize) {
        let limit = limit.min(self.slots.len()) as u16;
        *self.occupancy = Occupancy { len: 0, limit, bar: i32::MIN };
    }

    pub(super) fn items(&self) -> &[T] {
        let Occupancy { len, limit, .. } = *self.occupancy;
        &self.slots[usize::from(limit - len)..limit.into()]
    }

    #[inline]
    pub(super) fn admits(&self, rank: i32) -> bool {
        rank > self.occupancy.bar
    }

    /// Adds an item that it [admits](Self::admits).
    pub(super) fn insert(&mut self, item: T) {
        let Occupancy { len, limit, bar } = &mut *self.occupancy;
        let heap = &mut self.slots[..usize::from(*limit)];
        *len += u16::from(len < limit);
        sift_down(heap, usize::from(*limit - *len), item, |a, b| a.rank() < b.rank());
        if len == limit {
            *bar = heap[0].rank();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Arena;

    impl Ranked for i32 {
        fn rank(&self) -> i32 {
            *self
        }
    }

    #[test]
    fn it_keeps_the_highest() {
        let mut random = oorandom::Rand32::new(1);
        for limit in 1..20 {
            let mut offered: Vec<_> = (0..12).map(|_| random.rand_i32() % 9).collect();
            let mut memory = [0; 96];
            let mut best = TopK::carve(&mut Arena::new(&mut memory, 0).unwrap(), 20).unwrap();
            best.restart(limit);
            for &item in &offered {
                if best.admits(item) {
                    best.insert(item);
                }
            }
            let mut kept = best.items().to_vec();
            kept.sort_unstable();
            offered.sort_unstable();
            assert_eq!(kept, offered[12_usize.saturating_sub(limit)..]);
        }
    }
}
