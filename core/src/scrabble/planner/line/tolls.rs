//! What each word costs the line planner, in one byte that also says whether it is played.
//!
//! Short words are scarce, so they start with a price. A rehearsal of the whole line, in which
//! words may be used again, then shows which others are wanted in more than one place.

use super::tuning::{DEMAND_PRICE, PLENTIFUL_LENGTH, SHORT_WORD_PRICE};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::index::Stem;

const PLAYED: u8 = u8::MAX;

pub(super) struct Tolls<'m> {
    /// By forward stem: the price on an empty line.
    full: &'m mut [u8],
    /// By forward stem: the price now, or [`PLAYED`].
    now: &'m mut [u8],
}

impl<'m> Tolls<'m> {
    pub(super) const fn footprint(before: Footprint, stems: usize) -> Footprint {
        before.and::<u8>(stems).and::<u8>(stems)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, stems: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { full: arena.take(stems)?, now: arena.take(stems)? })
    }

    /// Gives a stem its first price.
    pub(super) fn open(&mut self, stem: Stem, len: usize, points: i32) {
        let span = PLENTIFUL_LENGTH - 3;
        let shortness = (PLENTIFUL_LENGTH - len as i32).clamp(0, span);
        self.set(stem, SHORT_WORD_PRICE * points * shortness / span);
    }

    /// The word's price, unless it is played.
    #[inline]
    pub(super) fn of(&self, word: Stem) -> Option<i16> {
        self.now.get(word as usize).filter(|&&toll| toll != PLAYED).map(|&toll| toll.into())
    }

    /// Takes a word away, and returns what [`Self::restore`] needs to put it back.
    pub(super) fn withhold(&mut self, word: Stem) -> u8 {
        core::mem::replace(&mut self.now[word as usize], PLAYED)
    }

    pub(super) fn restore(&mut self, word: Stem, toll: u8) {
        self.now[word as usize] = toll;
    }

    /// Notes that the rehearsal has used a word.
    pub(super) fn demand(&mut self, word: Stem) {
        self.set(word, i32::from(self.full[word as usize]) + DEMAND_PRICE);
    }

    /// Ends the rehearsal. Each word can serve once, so only further demand leaves a mark.
    pub(super) fn settle(&mut self) {
        for full in self.full.iter_mut() {
            *full = full.saturating_sub(DEMAND_PRICE as u8);
        }
    }

    /// Sets the price of every unplayed word to `scarcity` 64ths of its full price.
    pub(super) fn fade(&mut self, scarcity: i32) {
        for (now, &full) in self.now.iter_mut().zip(&*self.full) {
            let faded = ((u16::from(full) * scarcity as u16) >> 6) as u8;
            *now = if *now == PLAYED { PLAYED } else { faded };
        }
    }

    fn set(&mut self, word: Stem, price: i32) {
        let price = price.min(i32::from(PLAYED) - 1) as u8;
        (self.full[word as usize], self.now[word as usize]) = (price, price);
    }
}
