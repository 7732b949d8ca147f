//! Short lists of the best items that were offered, best first.

use super::Points;

pub(super) trait Ranked: Copy {
    fn rank(&self) -> Points;

    /// Whether the two are so alike that only the better one is worth keeping.
    fn rivals(&self, _other: &Self) -> bool {
        false
    }
}

/// Offers an item to the `len` that `list` holds, and returns how many it then holds. The item
/// takes the place of a worse rival, or of the worst item if the list is full.
#[inline]
pub(super) fn offer<T: Ranked>(list: &mut [T], len: usize, item: T) -> usize {
    let rival = list[..len].iter().position(|other| item.rivals(other));
    let mut place = rival.unwrap_or(len.min(list.len() - 1));
    if place < len && list[place].rank() >= item.rank() {
        return len;
    }
    let len = len.max(place + 1);
    while place > 0 && list[place - 1].rank() < item.rank() {
        list[place] = list[place - 1];
        place -= 1;
    }
    list[place] = item;
    len
}
