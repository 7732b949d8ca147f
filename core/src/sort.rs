//! A heap sort that suits firmware.
//!
//! `sort_unstable` costs kilobytes of flash for each use and kilobytes of stack,
//! and may order equal keys differently from one target or compiler to the next.

/// Sorts in place by rising key. Equal keys end in the same order on every machine.
pub(crate) fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    let count = items.len();
    // The first half of the rounds builds the heap, and the rest drain it.
    for round in (0..count + count / 2).rev() {
        let root = round.checked_sub(count).unwrap_or_else(|| {
            items.swap(0, round);
            0
        });
        sift_down(&mut items[..round.min(count)], root, &key);
    }
}

fn sift_down<T, K: PartialOrd>(heap: &mut [T], mut parent: usize, key: &impl Fn(&T) -> K) {
    loop {
        let mut child = 2 * parent + 1;
        if child + 1 < heap.len() {
            child += usize::from(key(&heap[child]) < key(&heap[child + 1]));
        }
        if child >= heap.len() || key(&heap[parent]) >= key(&heap[child]) {
            return;
        }
        heap.swap(parent, child);
        parent = child;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_standard_sort() {
        let mut random = oorandom::Rand32::new(1);
        for count in 0..70 {
            let mut items: Vec<_> = (0..count).map(|_| random.rand_range(0..20)).collect();
            let mut expected = items.clone();
            expected.sort_unstable();
            sort_by_key(&mut items, |&item| item);
            assert_eq!(items, expected);
        }
    }
}
