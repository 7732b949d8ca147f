//! The solver's one table: a sample of the candidates at its front, and the clues at its back.

use bytemuck::{Pod, Zeroable};
use oorandom::Rand32;

use super::score::{Packed, limbs};

/// A sample this small still finds a fair guess.
pub(super) const LEAST_SAMPLE: usize = 16;
/// Scoring one guess cannot pause, and with this many words it takes about 500 steps.
pub(super) const MOST_SAMPLE: usize = 1024;

const CELLS_PER_CLUE: usize = size_of::<Clue>() / size_of::<u32>();

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Clue {
    pub guess: Packed,
    pub matches: u16,
    /// A bit for each higher answer that a plan has yet to follow up.
    pub later: u16,
}

impl Clue {
    pub fn new(guess: Packed, matches: u8) -> Self {
        Self { guess, matches: matches.into(), later: 0 }
    }

    /// What the guess would be answered if `word` were the secret.
    #[inline]
    pub fn answer_for(&self, word: &Packed, letters: usize) -> u16 {
        (letters - word.differences(&self.guess.0[..limbs(letters)])) as u16
    }
}

pub(super) struct Table<'m> {
    pub cells: &'m mut [u32],
    pub letters: usize,
}

impl Table<'_> {
    /// The cells for the largest sample and for the longest game.
    pub const fn most_cells(letters: usize) -> usize {
        // As in `Layout::most`, no more guesses than this can each rule out a word.
        MOST_SAMPLE * limbs(letters) + (25 * letters + 2) * CELLS_PER_CLUE
    }

    /// How many words of a sample fit before so many clues.
    pub fn room(&self, clues: usize) -> usize {
        ((self.cells.len() - clues * CELLS_PER_CLUE) / limbs(self.letters)).min(MOST_SAMPLE)
    }

    /// So many clues, the latest first.
    pub fn clues(&mut self, count: usize) -> &mut [Clue] {
        let start = self.cells.len() - count * CELLS_PER_CLUE;
        bytemuck::cast_slice_mut(&mut self.cells[start..])
    }

    pub fn sample(&self, len: usize) -> &[u32] {
        &self.cells[..len * limbs(self.letters)]
    }

    /// Adds a word to a shuffle of `earlier` ones, of which the first `room` are kept.
    /// So any front of them is a fair sample.
    pub fn shuffle_in(&mut self, word: &Packed, earlier: usize, room: usize) {
        let at = Rand32::new(earlier as u64).rand_range(0..earlier as u32 + 1) as usize;
        let limbs = limbs(self.letters);
        for (limb, &letters) in word.0[..limbs].iter().enumerate().filter(|_| at < room) {
            if earlier < room {
                self.cells[earlier * limbs + limb] = self.cells[at * limbs + limb];
            }
            self.cells[at * limbs + limb] = letters;
        }
    }
}
