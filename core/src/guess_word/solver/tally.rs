//! Counts the parts into which each of sixteen guesses would split a class.

use wide::{u8x16, u16x16};

use super::class::Slot;
use super::meter::Meter;
use crate::arena::carved;
use crate::guess_word::WordList;
use crate::guess_word::block::{HAS_VECTORS, LANES};

/// From no match to all letters.
pub(super) const MAX_ANSWERS: usize = WordList::MAX_LETTERS as usize + 1;

/// One number for each guess of a block.
pub(super) type Lanes = [u16; LANES];

/// The steps to compare a member with a block. A step compares two words.
pub(super) const STEPS_PER_MEMBER: u32 = LANES as u32;
/// Reading a tally costs about as much as a few more members.
const STEPS_TO_READ: u32 = 3 * STEPS_PER_MEMBER;

carved! {
    /// The sizes of the parts, from no match to all letters.
    pub(super) struct Tally<'a>(letters: usize) {
        pub sizes: &'a mut [Lanes] = take(letters + 1),
    }
}

impl Tally<'_> {
    /// Tallies the members from `next` on against one block of the list.
    /// True when all are counted, and `next` is then 0 again.
    pub fn count(
        &mut self,
        (list, block): (&WordList<'_>, usize),
        members: &[Slot],
        next: &mut u16,
        meter: &mut Meter,
    ) -> bool {
        if *next == 0 {
            self.sizes.fill([0; LANES]);
        }
        let stretch = &members[meter.afford(next, members.len(), STEPS_PER_MEMBER)];
        let matches = |member: &Slot| list.block_matches(block, list.spell(member.word));
        if HAS_VECTORS {
            self.add_by_vector(stretch, matches);
        } else {
            self.add_by_lane(stretch, matches);
        }
        let is_whole = usize::from(*next) == members.len();
        if is_whole {
            *next = 0;
            meter.spend(STEPS_TO_READ);
        }
        is_whole
    }

    #[inline]
    fn add_by_vector(&mut self, members: &[Slot], matches: impl Fn(&Slot) -> u8x16) {
        let sizes = &mut *self.sizes;
        // Counters of one byte keep all sixteen in one register.
        for chunk in members.chunks(usize::from(u8::MAX)) {
            let mut counters = [u8x16::ZERO; MAX_ANSWERS];
            for mut matches in chunk.iter().map(&matches) {
                for counter in &mut counters[..sizes.len()] {
                    *counter -= matches.simd_eq(u8x16::ZERO);
                    matches -= u8x16::ONE;
                }
            }
            for (sizes, &counter) in sizes.iter_mut().zip(&counters) {
                *sizes = (u16x16::from_array(*sizes) + u16x16::from(counter)).to_array();
            }
        }
    }

    fn add_by_lane(&mut self, members: &[Slot], matches: impl Fn(&Slot) -> u8x16) {
        for member in members {
            for (lane, &matches) in matches(member).as_array().iter().enumerate() {
                self.sizes[usize::from(matches)][lane] += 1;
            }
        }
    }

    /// 1 for each guess that is itself a member, else 0.
    pub fn membership(&self) -> &Lanes {
        &self.sizes[self.sizes.len() - 1]
    }

    /// The size of each guess's largest part.
    pub fn largest(&self) -> Lanes {
        let mut largest = [0; LANES];
        for sizes in &*self.sizes {
            for (largest, &size) in largest.iter_mut().zip(sizes) {
                *largest = size.max(*largest);
            }
        }
        largest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_give_the_same_tally() {
        let members: Vec<_> = (0..600).map(|word| Slot { word, matches: 0 }).collect();
        let matches = |slot: &Slot| {
            u8x16::from_array(core::array::from_fn(|lane| {
                (usize::from(slot.word) * lane % 17) as u8
            }))
        };
        let (mut one, mut other) = ([[0; LANES]; MAX_ANSWERS], [[0; LANES]; MAX_ANSWERS]);
        Tally { sizes: &mut one }.add_by_vector(&members, matches);
        Tally { sizes: &mut other }.add_by_lane(&members, matches);
        assert_eq!((one, one[0][0]), (other, 600));
    }
}
