//! Searches for whole layouts that agree with the clues, which the gunner has no time to do.
//!
//! This is an exact cover: each ship and each hit needs one placement, and no two placements may
//! overlap. The search always serves the ship or the hit that has the fewest placements left.

use foldhash::HashMap;
use indexmap::IndexSet;
use parlor_core::battleship::{Board, Cell};

use super::sea::{Placed, Sea};
use crate::dice::Dice;

/// The placements that the searches of one hint may look at: a few tenths of a second.
const EFFORT: u64 = 30_000_000;

/// What the searches of one hint share.
pub struct Effort {
    left: u64,
    dice: Dice,
}

impl Effort {
    /// Up to the classic game's size every search is short, so none is ever given up.
    pub fn new(sea: &Sea<'_>) -> Self {
        let is_small = sea.fleet.len() <= 5 && sea.board.area() <= Board::CLASSIC.area();
        Self { left: if is_small { u64::MAX } else { EFFORT }, dice: Dice::new(0) }
    }

    /// Whether a search that found nothing may have been cut short.
    pub const fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// False if too little is left.
    fn spend(&mut self, placements: usize) -> bool {
        self.left = self.left.saturating_sub(placements as u64);
        !self.is_spent()
    }
}

/// A bit for each ship and for each cell that has been hit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Needs {
    ships: u64,
    hits: u128,
}

impl Needs {
    const fn without(self, met: Self) -> Self {
        Self { ships: self.ships & !met.ships, hits: self.hits & !met.hits }
    }

    const fn has(self, other: Self) -> bool {
        other.ships & !self.ships == 0 && other.hits & !self.hits == 0
    }

    /// A number for each of them, below 192.
    fn each(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (hit, ship) = (self.hits.trailing_zeros(), self.ships.trailing_zeros());
            match self {
                Self { hits: 1.., .. } => self.hits ^= 1 << hit,
                Self { ships: 1.., .. } => self.ships ^= 1 << ship,
                _ => return None,
            }
            Some(if hit < u128::BITS { hit } else { hit + ship } as usize)
        })
    }
}

/// A layout, and an estimate of how many there are in all.
pub struct Draw {
    pub ships: Vec<Placed>,
    pub layouts: f64,
}

pub struct Layouts {
    needs: Needs,
    /// Each placement, with the needs that it meets.
    placements: Vec<(Placed, Needs)>,
    /// Those needs, each once.
    kinds: Vec<Needs>,
    coverable: HashMap<Needs, bool>,
}

impl Layouts {
    /// Nothing if the effort is spent. A sea with over 64 ships or 128 cells hit takes it all.
    pub fn new(sea: &Sea<'_>, tells_sinkings: bool, effort: &mut Effort) -> Option<Self> {
        let hits: IndexSet<Cell> = sea.hits().collect();
        let is_too_large = sea.fleet.len() > 64 || hits.len() > 128;
        let cost = sea.fleet.len() * sea.board.area() * (hits.len() + 20);
        if !effort.spend(if is_too_large { usize::MAX } else { cost }) {
            return None;
        }
        let hits_where = |is_in: &dyn Fn(Cell) -> bool| {
            hits.iter().rev().fold(0, |bits, &hit| bits << 1 | u128::from(is_in(hit)))
        };
        let meets =
            |it: Placed| Needs { ships: 1 << it.ship, hits: hits_where(&|hit| it.covers(hit)) };
        let placements: Vec<_> =
            sea.placements(tells_sinkings).into_iter().map(|it| (it, meets(it))).collect();
        let kinds: IndexSet<Needs> = placements.iter().map(|&(_, meets)| meets).collect();
        Some(Self {
            needs: Needs { ships: u64::MAX >> (64 - sea.fleet.len()), hits: hits_where(&|_| true) },
            placements,
            kinds: kinds.into_iter().collect(),
            coverable: HashMap::default(),
        })
    }

    /// A random layout, unless there is none or the effort runs out.
    pub fn draw(&mut self, effort: &mut Effort) -> Option<Draw> {
        self.complete(self.needs, &self.placements.clone(), effort)
    }

    fn complete(
        &mut self,
        needs: Needs,
        free: &[(Placed, Needs)],
        effort: &mut Effort,
    ) -> Option<Draw> {
        let mut ways = [0_u32; 192];
        free.iter().flat_map(|(_, meets)| meets.each()).for_each(|need| ways[need] += 1);
        let Some(hardest) = needs.each().min_by_key(|&need| ways[need]) else {
            return Some(Draw { ships: Vec::new(), layouts: 1.0 });
        };
        let serves = |meets: Needs| meets.each().any(|need| need == hardest);
        let mut options: Vec<_> = free.iter().filter(|(_, meets)| serves(*meets)).collect();
        options.retain(|(_, meets)| self.is_coverable(needs.without(*meets), effort));
        while !options.is_empty() && effort.spend(free.len()) {
            let count = options.len();
            let &(placed, meets) = options.swap_remove(effort.dice.index(count));
            let is_free = |(other, _): &&(Placed, Needs)| {
                other.ship != placed.ship && !other.overlaps(&placed)
            };
            let free: Vec<_> = free.iter().filter(is_free).copied().collect();
            if let Some(mut draw) = self.complete(needs.without(meets), &free, effort) {
                draw.ships.push(placed);
                // Knuth's estimate of a tree's size: the product of the choices on a random path.
                draw.layouts *= count as f64;
                return Some(draw);
            }
        }
        None
    }

    /// Whether the ships could take the hits if they might overlap elsewhere. Without this cut, six
    /// scattered hits make the search try a million ways to give five ships one each.
    fn is_coverable(&mut self, needs: Needs, effort: &mut Effort) -> bool {
        if let Some(&known) = self.coverable.get(&needs) {
            return known;
        }
        let first_hit = needs.hits & needs.hits.wrapping_neg();
        let is_coverable = first_hit == 0
            || effort.spend(self.kinds.len())
                && (0..self.kinds.len()).any(|index| {
                    let meets = self.kinds[index];
                    meets.hits & first_hit != 0
                        && needs.has(meets)
                        && self.is_coverable(needs.without(meets), effort)
                });
        self.coverable.insert(needs, is_coverable);
        is_coverable
    }
}

/// False only if it is proved that no layout agrees with the clues.
pub fn is_possible(sea: &Sea<'_>, effort: &mut Effort) -> bool {
    let layouts = Layouts::new(sea, sea.tells_sinkings(), effort);
    layouts.and_then(|mut layouts| layouts.draw(effort)).is_some() || effort.is_spent()
}
