//! An array of indices, each in as few whole bytes as the largest needs.

use crate::arena::carved;

carved! {
    /// Holds `count` indices from 0 to `largest`.
    pub(super) struct PackedIndices<'m>(count: usize, largest: usize) {
        bytes: &'m mut [u8] = take(count * width(largest)),
        width: usize = init(width(largest)),
    }
}

const fn width(largest: usize) -> usize {
    ((largest as u32 | 1).ilog2() / 8 + 1) as usize
}

impl PackedIndices<'_> {
    #[inline]
    pub(super) fn get(&self, place: usize) -> usize {
        let bytes = &self.bytes[place * self.width..][..self.width];
        bytes.iter().fold(0, |index, &byte| index << 8 | usize::from(byte))
    }

    pub(super) fn set(&mut self, place: usize, mut index: usize) {
        for byte in self.bytes[place * self.width..][..self.width].iter_mut().rev() {
            (*byte, index) = (index as u8, index >> 8);
        }
    }

    /// Adds one to an index, and returns what it was.
    pub(super) fn bump(&mut self, place: usize) -> usize {
        let index = self.get(place);
        self.set(place, index + 1);
        index
    }
}
