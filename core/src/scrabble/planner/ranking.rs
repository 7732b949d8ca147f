//! Short lists of the best items that were offered, best first.

use super::Points;

/// Offers an item to the `len` that `list` holds, and returns how many it then holds. The item
/// takes the place of a worse rival, or of the worst item if the list is full. A *rival* is so like
/// the item that only the better of the two is worth keeping.
#[inline]
pub(super) fn offer<T: Copy>(
    list: &mut [T],
    len: usize,
    item: T,
    rank: impl Fn(&T) -> Points,
    is_rival: impl Fn(&T) -> bool,
) -> usize {
    let rival = list[..len].iter().position(is_rival);
    let mut place = rival.unwrap_or(len.min(list.len() - 1));
    if place < len && rank(&list[place]) >= rank(&item) {
        return len;
    }
    let len = len.max(place + 1);
    while place > 0 && rank(&list[place - 1]) < rank(&item) {
        list[place] = list[place - 1];
        place -= 1;
    }
    list[place] = item;
    len
}
