//! What the words below a stem can still earn, on sites of an ordinary multiplier.

use bytemuck::{Pod, Zeroable};
use wide::i16x8;

use super::{Entry, Index};
use crate::scrabble::planner::{LETTERS, Points, TrieNode, Weight};

/// An outlook is kept for room of 1 to 5 more tiles, and for any more.
pub(in crate::scrabble::planner) const HORIZONS: usize = 6;

/// Outlooks are stored in units of 4 points, to fit a byte.
const UNIT_BITS: u32 = 2;
const HOPELESS: i16 = -600;

/// The terms on which outlooks are worked out.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(in crate::scrabble::planner) struct Rates {
    /// What a tile of each letter costs, its site included.
    pub tile_costs: [i16; LETTERS],
    /// The multiplier to expect.
    pub multiplier: Weight,
    /// The part of a word's base price that it costs.
    pub scarcity: Weight,
    /// The part of the second best continuation that counts beside the best.
    pub runner_up: Weight,
}

impl Entry {
    /// The gain to expect from longer words, with room for `horizon + 1` more tiles.
    #[inline]
    pub(in crate::scrabble::planner) fn outlook(self, horizon: usize) -> Points {
        Points(i32::from(self.outlook[horizon.min(HORIZONS - 1)]) << UNIT_BITS)
    }

    /// The outlook of the parent, if it goes this way, before the tile's cost.
    #[inline]
    fn as_continuation(self, rates: &Rates) -> i16x8 {
        let [one, two, three, four, _, any] = self.outlook.map(i16::from);
        let later = i16x8::from_array([HOPELESS >> UNIT_BITS, one, two, three, four, any, 0, 0])
            << UNIT_BITS;
        if self.is_word() {
            let (score, price) = (self.points(), self.base_price());
            let gain = Points::blend([(score, rates.multiplier), (-price, rates.scarcity)]);
            later.max(i16x8::ZERO) + i16x8::splat(gain.packed())
        } else {
            later
        }
    }
}

impl Index<'_> {
    /// Works out every outlook afresh.
    pub(in crate::scrabble::planner) fn reappraise(&mut self, rates: Rates) {
        self.state.rates = rates;
        // Children come after their parent.
        for stem in (0..self.state.len).rev() {
            self.appraise(TrieNode(stem));
        }
    }

    /// Works out a stem's outlook and reach from its children's. Returns whether they changed.
    #[inline]
    pub(super) fn appraise(&mut self, stem: TrieNode) -> bool {
        let (rates, old) = (&self.state.rates, self.entry(stem));
        let (mut best, mut second, mut reach) = (i16x8::splat(HOPELESS), i16x8::ZERO, Points::ZERO);
        for (letter, child) in old.children() {
            let child = self.entry(child);
            if child.is_word() || child.goes_on() {
                let cost = i16x8::splat(rates.tile_costs[letter]);
                let gain = child.as_continuation(rates) - cost;
                second = second.max(gain.min(best));
                best = best.max(gain);
                reach = reach.max(child.reach() + letter.points());
            }
        }
        let runner_up = i16x8::splat(rates.runner_up.0 as i16);
        let bonus = ((second >> UNIT_BITS) * runner_up) >> (Weight::BITS - UNIT_BITS);
        let units = (best + bonus + i16x8::splat(1 << (UNIT_BITS - 1))) >> UNIT_BITS;
        let units =
            units.max(i16x8::splat(i8::MIN.into())).min(i16x8::splat(i8::MAX.into())).to_array();

        let entry = &mut self.entries[stem];
        entry.outlook = core::array::from_fn(|horizon| units[horizon] as i8);
        entry.reach = reach.0 as u8;
        (entry.outlook, entry.reach) != (old.outlook, old.reach)
    }
}
