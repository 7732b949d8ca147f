//! A word and its place in the dictionary, in one `u64` at the contest's sizes.
//!
//! A word's *head* has its index in the top bits, so that heads compare as indexes do,
//! and as many five-bit letters as fit below. Any other letters go to its *tail*, in a
//! table by index. A letter is stored as 1 to 26, and 0 pads.

use super::DictionarySize;
use crate::arena::carved;
use crate::{Letter, Word};

const LETTER_BITS: usize = 5;
const LIMB_LETTERS: usize = 12;
/// The lowest bit of each letter of a limb.
const ONES: u64 = ((1 << (LETTER_BITS * LIMB_LETTERS)) - 1) / 31;

carved! {
    /// How the words of one dictionary are packed, and their tails.
    pub(super) struct Packing<'m>(size: DictionarySize) {
        index_shift: u32 = init(index_shift(size)),
        /// The highest bit of each letter of a head.
        head_tops: u64 = init((ONES * 16) & ((1 << (LETTER_BITS * head_letters(size))) - 1)),
        head_letters: usize = init(head_letters(size)),
        tail_limbs: usize = init(tail_limbs(size)),
        tails: &'m mut [u64] = take(size.words() * tail_limbs(size)),
    }
}

/// A letter in every place of a limb, to compare with all of a word's letters at once.
#[derive(Clone, Copy)]
pub(super) struct Probe(u64);

impl Probe {
    pub(super) const fn new(letter: Letter) -> Self {
        Self(ONES * code(letter.to_ascii()))
    }

    /// Sets the top bit of each place of `limb` that holds the letter, and junk elsewhere.
    const fn find(self, limb: u64) -> u64 {
        const LOWS: u64 = ONES * 15;
        let difference = limb ^ self.0;
        !(((difference & LOWS) + LOWS) | difference)
    }
}

impl Packing<'_> {
    /// Stores the tail of a word, which zeros may follow, and returns its head.
    pub(super) fn pack(&mut self, padded: &[u8], index: u32) -> u64 {
        let (head, tail) = padded.split_at(padded.len().min(self.head_letters));
        let mut tail = tail.chunks(LIMB_LETTERS);
        for slot in &mut self.tails[index as usize * self.tail_limbs..][..self.tail_limbs] {
            *slot = tail.next().map_or(0, limb);
        }
        u64::from(index) << self.index_shift | limb(head)
    }

    pub(super) fn unpack(&self, head: u64) -> Option<Word> {
        Word::from_letters(self.letters(head)).ok()
    }

    pub(super) fn letters(&self, head: u64) -> impl Iterator<Item = Letter> {
        let (mut limb, mut left, mut tail) = (head, self.head_letters, self.tail(head).iter());
        core::iter::from_fn(move || {
            if left == 0 {
                (limb, left) = (*tail.next()?, LIMB_LETTERS);
            }
            let letter = Letter::from_index((limb as usize & 31).wrapping_sub(1))?;
            (limb, left) = (limb >> LETTER_BITS, left - 1);
            Some(letter)
        })
    }

    pub(super) const fn index(&self, head: u64) -> u32 {
        (head >> self.index_shift) as u32
    }

    pub(super) const fn fits_head(&self, length: usize) -> bool {
        length <= self.head_letters
    }

    /// One bit for each place of the head that holds the probe's letter.
    pub(super) const fn places_in_head(&self, head: u64, probe: Probe) -> u64 {
        probe.find(head) & self.head_tops
    }

    /// One bit for each place that holds the probe's letter, in a word that has a tail.
    #[inline]
    pub(super) fn places(&self, head: u64, probe: Probe) -> u64 {
        let first = self.index(head) as usize * self.tail_limbs;
        let in_limb = |limb: usize| probe.find(self.tails[limb]) & (ONES * 16);
        let second = if self.tail_limbs == 2 { in_limb(first + 1) } else { 0 };
        // A limb's marks are five bits apart, so those of all three limbs interleave.
        self.places_in_head(head, probe) | in_limb(first) >> 1 | second >> 2
    }

    fn tail(&self, head: u64) -> &[u64] {
        &self.tails[self.index(head) as usize * self.tail_limbs..][..self.tail_limbs]
    }
}

pub(super) const fn code(ascii_letter: u8) -> u64 {
    ascii_letter as u64 & 31
}

fn limb(text: &[u8]) -> u64 {
    text.iter().rev().fold(0, |limb, &letter| limb << LETTER_BITS | code(letter))
}

const fn index_shift(size: DictionarySize) -> u32 {
    ((size.words() as u64 - 1) | 1).leading_zeros()
}

/// From 12 down to 8, at a million words.
const fn head_letters(size: DictionarySize) -> usize {
    index_shift(size) as usize / LETTER_BITS
}

/// At most 2.
const fn tail_limbs(size: DictionarySize) -> usize {
    size.longest().saturating_sub(head_letters(size)).div_ceil(LIMB_LETTERS)
}
