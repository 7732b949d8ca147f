//! Words of five bits a letter, and how much a guess would tell about a sample of them.

use bytemuck::{Pod, Zeroable};

use crate::guess_word::list::WordList;
use crate::{Letter, Word, log2};

const LETTER_BITS: usize = 5;
const LIMB_LETTERS: usize = 6;
const MAX_LETTERS: usize = WordList::MAX_LETTERS as usize;
/// The lowest bit of each letter of a limb.
const ONES: u32 = ((1 << (LETTER_BITS * LIMB_LETTERS)) - 1) / 31;

/// The `u32`s that hold a word of this length.
pub(super) const fn limbs(letters: usize) -> usize {
    letters.div_ceil(LIMB_LETTERS)
}

/// A word's letters as places in the alphabet, six to a limb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Packed(pub [u32; limbs(MAX_LETTERS)]);

impl Packed {
    pub fn new(letters: &[u8]) -> Self {
        let mut packed = Self::zeroed();
        for (limb, letters) in packed.0.iter_mut().zip(letters.chunks(LIMB_LETTERS)) {
            *limb = letters.iter().rev().fold(0, |limb, &it| limb << LETTER_BITS | u32::from(it));
        }
        packed
    }

    pub fn of(word: &Word) -> Self {
        Self::new(&word.padded().map(|ascii| ascii.saturating_sub(b'a')))
    }

    pub fn unpack(self, letters: usize) -> Option<Word> {
        let code = |at| self.0[at / LIMB_LETTERS] >> (at % LIMB_LETTERS * LETTER_BITS) & 31;
        Word::from_letters((0..letters).filter_map(|at| Letter::from_index(code(at) as usize))).ok()
    }

    /// The positions in which it differs from a word in as many limbs as their length takes.
    #[inline]
    pub fn differences(&self, other: &[u32]) -> usize {
        self.0.iter().zip(other).map(|(one, other)| differences(*one, *other)).sum()
    }

    /// The sum of `n log2 n` over the parts into which it splits the sample, and the largest part.
    /// The less that sum, the more the answer tells.
    pub fn score(&self, sample: &[u32], letters: usize) -> (u32, usize) {
        let mut parts = [0_u16; 32];
        if let 1 = limbs(letters) {
            // Apart from the general case, this loop is twice as fast on a small chip.
            for &word in sample {
                parts[differences(self.0[0], word)] += 1;
            }
        } else {
            for word in sample.chunks(limbs(letters)) {
                parts[self.differences(word)] += 1;
            }
        }
        let add = |(sum, largest): (u32, usize), &part: &u16| {
            let weight = if part < 2 { 0 } else { u32::from(part) * log2::quick(part.into()) };
            (sum + weight, largest.max(usize::from(part)))
        };
        parts[..=letters].iter().fold((0, 0), add)
    }
}

#[inline]
const fn differences(one: u32, other: u32) -> usize {
    const LOWS: u32 = ONES * 15;
    let difference = one ^ other;
    let marks = (((difference & LOWS) + LOWS) | difference) >> (LETTER_BITS - 1) & ONES;
    // The product adds up all six marks in the last letter's place.
    (marks.wrapping_mul(ONES) >> (LETTER_BITS * (LIMB_LETTERS - 1)) & 31) as usize
}
