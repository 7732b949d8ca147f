//! Draws a secret from a dictionary, which cannot be indexed, in one walk.

use core::ops::RangeInclusive;

use oorandom::Rand32;

use crate::dictionary::{Dictionary, Walk, spell};
use crate::effort::StepsLeft;
use crate::{Search, Word};

/// The word that draws the highest lot wins, so each is equally likely.
pub(crate) struct Draw {
    walk: Walk,
    random: Rand32,
    best: (u32, Option<Word>),
}

impl Draw {
    pub(crate) fn new(words: &Dictionary<'_>, lengths: RangeInclusive<usize>, seed: u64) -> Self {
        Self { walk: Walk::new(words, lengths), random: Rand32::new(seed), best: (0, None) }
    }

    /// The word, unless none has one of the lengths.
    pub(crate) fn run(&mut self, words: &Dictionary<'_>, steps: &mut u32) -> Search<Option<Word>> {
        loop {
            let found = self.walk.next(words, steps);
            let Search::Done(Some(letters)) = found else { return found.map(|_| self.best.1) };
            let lot = self.random.rand_u32();
            if lot >= self.best.0 {
                self.best = (lot, spell(letters));
            }
            steps.spend(2);
        }
    }
}
