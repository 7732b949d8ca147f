//! A least-first heap of `(key, value)` pairs in a borrowed slice.
//!
//! `heapless` has one too, but its capacity is fixed at compile time.

use bytemuck::{Pod, Zeroable};

use super::Site;
use crate::sort::sift_down;

/// A key and a value in one number that orders by key, then by value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Keyed(i64);

impl Keyed {
    #[inline]
    pub(super) fn new(key: i32, value: u32) -> Self {
        Self(i64::from(key) << 32 | i64::from(value))
    }

    #[inline]
    pub(super) fn key(self) -> i32 {
        (self.0 >> 32) as i32
    }

    #[inline]
    pub(super) fn value(self) -> u32 {
        self.0 as u32
    }

    #[inline]
    pub(super) fn site(self) -> Site {
        Site(self.value())
    }
}

/// Adds `item` to the heap in all but the last place of `heap`.
pub(super) fn push(heap: &mut [Keyed], item: Keyed) {
    let mut hole = heap.len() - 1;
    while hole > 0 && item < heap[(hole - 1) / 2] {
        heap[hole] = heap[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    heap[hole] = item;
}

/// Moves the least item to the last place, and leaves a heap before it.
pub(super) fn pop(heap: &mut [Keyed]) {
    if let Some((last, rest @ [_, ..])) = heap.split_last_mut() {
        let item = core::mem::replace(last, rest[0]);
        sift_down(rest, 0, item, Keyed::lt);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn popping_sorts_negative_and_positive_keys() {
        let mut random = oorandom::Rand32::new(1);
        for count in 0..40 {
            let mut pairs: Vec<_> =
                (0..count).map(|_| (random.rand_i32() % 9, random.rand_u32())).collect();
            let mut heap = vec![Keyed::zeroed(); count];
            for (at, &(key, value)) in pairs.iter().enumerate() {
                push(&mut heap[..=at], Keyed::new(key, value));
            }
            (1..=count).rev().for_each(|len| pop(&mut heap[..len]));
            pairs.sort_unstable();
            assert!(heap.iter().rev().map(|item| (item.key(), item.value())).eq(pairs));
        }
    }
}
