//! Counts the parts into which each of sixteen guesses would split a class.

use wide::{u8x16, u16x16};

use super::class::Slot;
use crate::guess_word::WordList;
use crate::guess_word::list::LANES;

/// From no match to all letters.
pub(super) const MAX_ANSWERS: usize = WordList::MAX_LETTERS as usize + 1;

/// One number for each guess of a block.
pub(super) type Lanes = [u16; LANES];

/// The sizes of the parts, by number of matches.
pub(super) struct Tally<'a> {
    sizes: &'a mut [Lanes],
}

impl<'a> Tally<'a> {
    /// With one row for each number of matches.
    pub const fn new(sizes: &'a mut [Lanes]) -> Self {
        Self { sizes }
    }

    /// Tallies `members` against one block of the list, and returns the steps taken.
    pub fn count(&mut self, list: &WordList<'_>, block: usize, members: &[Slot]) -> u32 {
        let sizes = &mut *self.sizes;
        sizes.fill([0; LANES]);
        // Counters of one byte keep all sixteen in one register.
        for chunk in members.chunks(usize::from(u8::MAX)) {
            let mut counters = [u8x16::ZERO; MAX_ANSWERS];
            for member in chunk {
                let mut matches = list.block_matches(block, list.spell(member.word));
                for counter in &mut counters[..sizes.len()] {
                    *counter -= matches.simd_eq(u8x16::ZERO);
                    matches -= u8x16::ONE;
                }
            }
            for (sizes, &counter) in sizes.iter_mut().zip(&counters) {
                *sizes = (u16x16::from_array(*sizes) + u16x16::from(counter)).to_array();
            }
        }
        // Reading the tally costs about as much as a few more members.
        ((members.len() + 3) * LANES) as u32
    }

    /// The parts' sizes, from no match to all letters.
    pub fn sizes(&self) -> &[Lanes] {
        self.sizes
    }

    /// 1 for each guess that is itself a member, else 0.
    pub fn membership(&self) -> &Lanes {
        &self.sizes[self.sizes.len() - 1]
    }

    /// The size of each guess's largest part.
    pub fn largest(&self) -> Lanes {
        let sizes = self.sizes().iter().map(|&sizes| u16x16::from_array(sizes));
        sizes.fold(u16x16::ZERO, u16x16::max).to_array()
    }
}
