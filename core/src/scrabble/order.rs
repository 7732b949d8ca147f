//! The best order in which to place a row of new tiles, given the words that need them.
//!
//! Each tile scores the best word that it completes. The last tile of a range parts it into two
//! that are filled before it, so `best(range) = max(best(left) + best(right) + word)` over that
//! tile.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::Rack;
use crate::arena::carved;
use crate::bits::ones;

/// The words that are weighed. A long word holds some thirty others.
const MOST_FINDS: usize = 32;

/// A word that can be spelt once some of the new tiles are down.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Find {
    /// Any number that tells it from other words.
    pub word: u32,
    /// A bit for each new tile on its walk, of which there is at least one.
    pub tiles: u32,
    pub worth: u16,
    /// Where the caller can find the walk again.
    pub source: u16,
}

carved! {
    pub(super) struct TileOrder<'m>(tiles: usize) {
        finds: &'m mut [Find] = take(MOST_FINDS),
        len: &'m mut u16 = take_one(),
        /// For each range of tiles, what its best order is worth and which tile that places last.
        worth: &'m mut [u16] = take(range(0, tiles + 1)),
        last: &'m mut [u8] = take(range(0, tiles + 1)),
    }
}

/// The place of the range `start..end` in a triangular table.
const fn range(start: usize, end: usize) -> usize {
    end * (end + 1) / 2 + start
}

impl TileOrder<'_> {
    pub(super) fn clear(&mut self) {
        *self.len = 0;
    }

    pub(super) fn finds(&self) -> &[Find] {
        &self.finds[..usize::from(*self.len)]
    }

    /// Notes a word. Of two walks for one word, or two words for the same tiles, only one can score.
    pub(super) fn add(&mut self, find: Find) {
        let finds = self.finds();
        let is_full = finds.len() == MOST_FINDS;
        let rival = (finds.iter().position(|other| other.word == find.word))
            .or_else(|| finds.iter().position(|other| other.tiles == find.tiles))
            .or_else(|| is_full.then(|| (0..MOST_FINDS).min_by_key(|&at| finds[at].worth))?);
        match rival {
            Some(rival) if finds[rival].worth >= find.worth => {}
            Some(rival) => self.finds[rival] = find,
            None => (self.finds[usize::from(*self.len)], *self.len) = (find, *self.len + 1),
        }
    }

    /// Finds the best order of each range that ends at `end`. Those that end sooner go first.
    pub(super) fn solve_ranges_to(&mut self, end: usize) {
        self.worth[range(0, 0)] = 0;
        self.worth[range(end, end)] = 0;
        // For each tile, a bit for each find within these ranges that needs no earlier tile.
        let mut beginning_at = [0_u32; Rack::SIZE];
        for (place, find) in self.finds().iter().enumerate() {
            beginning_at[find.tiles.trailing_zeros() as usize] |=
                u32::from(find.tiles >> end == 0) << place;
        }
        // The best word within the range that each tile can complete.
        let mut completes = [0; Rack::SIZE];
        for start in (0..end).rev() {
            for find in ones(beginning_at[start]).map(|place| self.finds[place]) {
                ones(find.tiles).for_each(|tile| completes[tile] = find.worth.max(completes[tile]));
            }
            let (mut worth, mut last) = (0, start);
            for (tile, word) in (start..).zip(&completes[start..end]) {
                let total =
                    self.worth[range(start, tile)] + self.worth[range(tile + 1, end)] + word;
                if total >= worth {
                    (worth, last) = (total, tile);
                }
            }
            (self.worth[range(start, end)], self.last[range(start, end)]) = (worth, last as u8);
        }
    }

    /// What the best order of the first `count` tiles is worth, once it is solved.
    pub(super) fn worth(&self, count: usize) -> u16 {
        self.worth[range(0, count)]
    }

    /// That order: each tile's place in the row, and the word that it completes.
    pub(super) fn turns(&self, count: usize) -> impl Iterator<Item = (usize, Option<&Find>)> {
        let mut backwards = ArrayVec::<u8, { Rack::SIZE }>::new();
        let mut ranges = ArrayVec::<[u8; 2], { Rack::SIZE + 1 }>::new();
        ranges.push([0, count as u8]);
        while let Some([start, end]) = ranges.pop() {
            if start < end {
                let tile = self.last[range(start.into(), end.into())];
                backwards.push(tile);
                ranges.extend([[start, tile], [tile + 1, end]]);
            }
        }
        let mut to_come = u32::MAX;
        backwards.into_iter().rev().map(move |tile| {
            let completed = self.finds().iter().filter(|find| find.tiles & to_come == 1 << tile);
            let best = completed.max_by_key(|find| find.worth);
            to_come &= !(1 << tile);
            (tile.into(), best)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::Arena;

    /// Tries every order: each tile completes the best find that it is the last of.
    fn best_of_all_orders(to_come: u32, finds: &[Find]) -> u16 {
        let worths = (0..6).map(|tile| 1 << tile).filter(|bit| to_come & bit != 0).map(|bit| {
            let completed = finds.iter().filter(|find| find.tiles & to_come == bit);
            let worth = completed.map(|find| find.worth).max().unwrap_or(0);
            worth + best_of_all_orders(to_come - bit, finds)
        });
        worths.max().unwrap_or(0)
    }

    #[test]
    fn no_order_is_worth_more_and_the_turns_are_worth_as_much() {
        let (mut random, mut memory) = (oorandom::Rand32::new(1), [0xA5; 1024]);
        let mut order = TileOrder::carve(&mut Arena::new(&mut memory, 0).unwrap(), 6).unwrap();
        for round in 0..300 {
            let count = 1 + round % 6;
            let find = |word| {
                let first = random.rand_range(0..count);
                let tiles = (2 << random.rand_range(first..count)) - (1 << first);
                Find { word, tiles, worth: random.rand_range(1..30) as u16, source: 0 }
            };
            let finds: Vec<_> = (0..round % 11).map(find).collect();
            let (best, count) = (best_of_all_orders((1 << count) - 1, &finds), count as usize);
            order.clear();
            for find in finds {
                order.add(find);
            }
            (1..=count).for_each(|end| order.solve_ranges_to(end));
            let by_turns = order.turns(count).filter_map(|(_, find)| Some(find?.worth)).sum();
            assert_eq!((order.worth(count), by_turns), (best, best));
        }
    }
}
