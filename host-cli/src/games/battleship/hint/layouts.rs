//! Searches for a whole layout that agrees with the clues, which the gunner has no time to do.
//!
//! This is an exact cover: each ship and each hit needs one placement, and no two placements may
//! overlap. The search always serves the ship or the hit that has the fewest placements left.

use std::iter::successors;

use foldhash::HashMap;
use itertools::Itertools;
use parlor_core::battleship::Board;

use super::sea::{Placed, Sea};

/// The placements that the searches of one hint may look at: a few tenths of a second.
const EFFORT: u64 = 30_000_000;

/// A bit for each cell that has been hit, and above those one for each ship.
type Needs = u128;

/// The searches of one hint, which share their effort.
pub struct Search {
    effort: u64,
    /// The needs that any one placement meets in the present search, each once.
    kinds: Vec<Needs>,
    coverable: HashMap<Needs, bool>,
}

impl Search {
    /// Up to the classic game's size every search is short, so none is ever given up.
    pub fn new(sea: &Sea) -> Self {
        let is_small = sea.fleet.len() <= 5 && sea.board.area() <= Board::CLASSIC.area();
        let effort = if is_small { u64::MAX } else { EFFORT };
        Self { effort, kinds: Vec::new(), coverable: HashMap::default() }
    }

    pub const fn is_spent(&self) -> bool {
        self.effort == 0
    }

    /// Whether some layout agrees with the clues. Nothing if the search gives up.
    pub fn is_possible(&mut self, sea: &Sea) -> Option<bool> {
        let hits = sea.hits().unique().collect_vec();
        let spare_bits = (Needs::BITS as usize).checked_sub(hits.len() + sea.fleet.len())?;
        self.spend(sea.fleet.len() * sea.board.area() * (hits.len() + 20))?;
        let meets = |placed: Placed| {
            let add_hit = |needs: Needs, &hit| needs << 1 | Needs::from(placed.covers(hit));
            (placed, hits.iter().fold(1 << placed.ship, add_hit))
        };
        let placements = sea.placements().into_iter().map(meets).collect_vec();
        self.kinds = placements.iter().map(|&(_, meets)| meets).unique().collect();
        self.coverable.clear();
        self.completes(Needs::MAX >> spare_bits, &placements)
    }

    fn completes(&mut self, needs: Needs, free: &[(Placed, Needs)]) -> Option<bool> {
        let mut ways = [0_u32; Needs::BITS as usize];
        free.iter().flat_map(|&(_, meets)| each(meets)).for_each(|need| ways[need] += 1);
        let Some(hardest) = each(needs).min_by_key(|&need| ways[need]) else { return Some(true) };
        for &(placed, meets) in free.iter().filter(|(_, meets)| meets >> hardest & 1 == 1) {
            if self.is_coverable(needs & !meets)? {
                self.spend(free.len())?;
                let rest = free.iter().filter(|(other, _)| !other.excludes(&placed)).copied();
                if self.completes(needs & !meets, &rest.collect_vec())? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    /// Whether the ships could take the hits if they might overlap elsewhere. Without this cut, six
    /// scattered hits make the search try a million ways to give five ships one each.
    fn is_coverable(&mut self, needs: Needs) -> Option<bool> {
        let Some(first) = each(needs).next() else { return Some(true) };
        if let Some(&known) = self.coverable.get(&needs) {
            return Some(known);
        }
        self.spend(self.kinds.len())?;
        let serves = |&meets: &Needs| meets >> first & 1 == 1 && meets & !needs == 0;
        let mut found = false;
        for meets in self.kinds.iter().copied().filter(serves).collect_vec() {
            found = found || self.is_coverable(needs & !meets)?;
        }
        self.coverable.insert(needs, found);
        Some(found)
    }

    /// Nothing if too little effort is left.
    fn spend(&mut self, placements: usize) -> Option<()> {
        self.effort = self.effort.saturating_sub(placements as u64);
        (!self.is_spent()).then_some(())
    }
}

/// The places of the bits, from the lowest.
fn each(needs: Needs) -> impl Iterator<Item = usize> {
    let rests = successors(Some(needs), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
