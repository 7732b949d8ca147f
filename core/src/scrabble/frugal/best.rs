//! Keeps the highest ranked of the items offered to it, in a heap with the lowest on top.

pub(super) trait Ranked: Copy {
    fn rank(&self) -> i32;
}

pub(super) struct Best<'m, T> {
    slots: &'m mut [T],
    len: usize,
    limit: usize,
    /// The rank that an item must pass.
    bar: i32,
}

impl<'m, T: Ranked> Best<'m, T> {
    pub(super) fn new(slots: &'m mut [T]) -> Self {
        Self { slots, len: 0, limit: 0, bar: i32::MAX }
    }

    /// Forgets all items, and from now on keeps at most `limit`, which is not 0.
    pub(super) fn restart(&mut self, limit: usize) {
        (self.len, self.limit, self.bar) = (0, limit.min(self.slots.len()), i32::MIN);
    }

    pub(super) fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }

    #[inline]
    pub(super) fn admits(&self, rank: i32) -> bool {
        rank > self.bar
    }

    /// Adds an item that it [admits](Self::admits).
    pub(super) fn insert(&mut self, item: T) {
        if self.len == self.limit {
            self.sink(0, item);
        } else {
            self.slots[self.len] = item;
            self.len += 1;
            if self.len < self.limit {
                return;
            }
            // Order matters only once there is no more room.
            for place in (0..self.len / 2).rev() {
                self.sink(place, self.slots[place]);
            }
        }
        self.bar = self.slots[0].rank();
    }

    fn sink(&mut self, mut place: usize, item: T) {
        let heap = &mut self.slots[..self.len];
        loop {
            let mut child = 2 * place + 1;
            if child + 1 < heap.len() {
                child += usize::from(heap[child + 1].rank() < heap[child].rank());
            }
            if child >= heap.len() || heap[child].rank() >= item.rank() {
                break;
            }
            heap[place] = heap[child];
            place = child;
        }
        heap[place] = item;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            let mut slots = [0; 20];
            let mut best = Best::new(&mut slots);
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
