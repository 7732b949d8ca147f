//! The memory that grows: lists of outcomes in the making, and finished bursts.
//!
//! The lists are a stack at the bottom of one slice, and the bursts grow down from its top.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::survey::{Candidate, Shape, Spot};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::pseudominion::MAX_CARDS_WITH_LONG_DRAWS;

/// The best known way to a spot.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Outcome {
    /// The score of the chosen cards.
    pub score: u32,
    pub spot: Spot,
    /// A bit for each card of the deal.
    chosen: [u16; MAX_CARDS_WITH_LONG_DRAWS.div_ceil(16)],
}

impl Outcome {
    /// At `spot`, with no card chosen.
    pub(super) fn at(spot: Spot) -> Self {
        Self { spot, ..Self::zeroed() }
    }

    /// With `card` played as well, which leads to `spot`.
    pub(super) fn with(mut self, card: Candidate, spot: Spot) -> Self {
        self.chosen[usize::from(card.index / 16)] |= 1 << (card.index % 16);
        Self { score: self.score + u32::from(card.score), spot, chosen: self.chosen }
    }

    /// Followed by `sequel`.
    pub(super) fn then(&self, sequel: &Self) -> Self {
        let chosen = core::array::from_fn(|word| self.chosen[word] | sequel.chosen[word]);
        Self { score: self.score + sequel.score, spot: sequel.spot, chosen }
    }

    pub(super) fn has_chosen(&self, index: u8) -> bool {
        self.chosen[usize::from(index / 16)] >> (index % 16) & 1 == 1
    }
}

/// Stands before a burst's outcomes, in the place of one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    /// The previous burst from the same spot, as in [`Store::newest_burst`].
    previous: u32,
    len: u32,
    draws: u32,
    unused: u32,
}

/// How much of a [`Store`] is taken, in outcomes.
#[derive(Clone, Copy, Default)]
pub(super) struct Fill {
    stored: u32,
    peak: u32,
}

pub(super) struct Store<'m> {
    shape: Shape,
    pub fill: Fill,
    /// For each spot, how far from the top its newest burst begins, or 0.
    newest_burst: &'m mut [u32],
    /// For each spot, where it is in the open list. Never cleared: the outcome there confirms it.
    slots: &'m mut [u16],
    pub outcomes: &'m mut [Outcome],
    /// The error for a buffer with room for no outcomes.
    baseline: OutOfMemory,
}

impl<'m> Store<'m> {
    pub(super) const fn footprint(shape: Shape, fill: Fill, before: Footprint) -> Footprint {
        // The first list starts with one outcome.
        let peak = if fill.peak == 0 { 1 } else { fill.peak };
        before.and::<u32>(shape.spots()).and::<u16>(shape.spots()).and::<Outcome>(peak as usize)
    }

    /// Takes all that is left of a buffer of `available` bytes.
    pub(super) fn carve(
        mut arena: Arena<'m>,
        available: u64,
        shape: Shape,
        fill: Fill,
    ) -> Result<Self, OutOfMemory> {
        let (newest_burst, slots) = (arena.take(shape.spots())?, arena.take(shape.spots())?);
        let baseline = OutOfMemory::new(arena.used(), available);
        let outcomes = arena.take(arena.room_for::<Outcome>())?;
        Ok(Self { shape, fill, newest_burst, slots, outcomes, baseline })
    }

    pub(super) fn clear(&mut self) {
        self.newest_burst.fill(0);
    }

    /// Makes sure that the stack of lists may grow to `height`.
    #[inline]
    pub(super) fn reserve(&mut self, height: usize) -> Result<(), OutOfMemory> {
        let total = height + self.fill.stored as usize;
        if total > self.outcomes.len() {
            let needed = self.baseline.needed() + (total * size_of::<Outcome>()) as u64;
            return Err(OutOfMemory::new(needed, self.baseline.available()));
        }
        self.fill.peak = self.fill.peak.max(total as u32);
        Ok(())
    }

    /// Where the outcomes of the burst are that a card with these draws starts at `spot`.
    #[inline]
    pub(super) fn burst(&self, spot: Spot, draws: u8) -> Option<Range<usize>> {
        let mut depth = self.newest_burst[self.shape.index(spot)];
        while depth != 0 {
            let start = self.outcomes.len() - depth as usize;
            let header: Header = bytemuck::cast(self.outcomes[start]);
            if header.draws == draws.into() {
                return Some(start + 1..start + 1 + header.len as usize);
            }
            depth = header.previous;
        }
        None
    }

    /// Moves the topmost list off the stack, to be found by [`Self::burst`].
    pub(super) fn keep_burst(
        &mut self,
        list: Range<usize>,
        spot: Spot,
        draws: u8,
    ) -> Result<(), OutOfMemory> {
        self.reserve(list.end + 1)?;
        let len = list.len() as u32;
        self.fill.stored += len + 1;
        let start = self.outcomes.len() - self.fill.stored as usize;
        self.outcomes.copy_within(list, start + 1);
        let newest = &mut self.newest_burst[self.shape.index(spot)];
        let previous = core::mem::replace(newest, self.fill.stored);
        let header = Header { previous, len, draws: draws.into(), unused: 0 };
        self.outcomes[start] = bytemuck::cast(header);
        Ok(())
    }

    /// Copies the topmost list to above itself, and opens the copy for [`Self::place_for`].
    pub(super) fn open_copy(&mut self, list: Range<usize>) -> Result<Range<usize>, OutOfMemory> {
        let copy = list.end..list.end + list.len();
        self.reserve(copy.end)?;
        for (slot, outcome) in (0..).zip(&self.outcomes[list.clone()]) {
            self.slots[self.shape.index(outcome.spot)] = slot;
        }
        self.outcomes.copy_within(list, copy.start);
        Ok(copy)
    }

    #[inline]
    fn find(&self, open: &Range<usize>, spot: Spot) -> Option<usize> {
        let at = open.start + usize::from(self.slots[self.shape.index(spot)]);
        (at < open.end && self.outcomes[at].spot == spot).then_some(at)
    }

    /// Where in the open list an outcome belongs, unless it has as good a way to that spot.
    /// Room must have been reserved.
    #[inline]
    pub(super) fn place_for(
        &mut self,
        open: &mut Range<usize>,
        spot: Spot,
        score: u32,
    ) -> Option<usize> {
        if let Some(at) = self.find(open, spot) {
            return (score > self.outcomes[at].score).then_some(at);
        }
        self.slots[self.shape.index(spot)] = open.len() as u16;
        open.end += 1;
        Some(open.end - 1)
    }

    /// Moves the open list down to `start`, without the outcomes that one play fewer matches.
    /// Returns its new end.
    pub(super) fn close(&mut self, open: &Range<usize>, start: usize) -> usize {
        let mut end = start;
        for at in open.clone() {
            let outcome = self.outcomes[at];
            let Spot { draws, plays } = outcome.spot;
            // A rival that is overwritten by now is missed, which only keeps more than needed.
            let rival =
                plays.checked_sub(1).and_then(|plays| self.find(open, Spot { draws, plays }));
            if rival.is_none_or(|rival| self.outcomes[rival].score < outcome.score) {
                self.outcomes[end] = outcome;
                end += 1;
            }
        }
        end
    }
}
