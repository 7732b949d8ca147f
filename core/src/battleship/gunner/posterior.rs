//! Works out which ships took the hits, and so where the rest of them lies.
//!
//! An *explanation* places ships, without overlap, so that they cover every hit. They are
//! listed by backtracking: the first uncovered hit is given to each ship in turn, in each
//! placement that is free. An explanation is as likely as the layouts that it leaves to the
//! other ships, so each ship that it uses divides its weight by that ship's clear placements.
//! Only the overlaps of ships that have not been hit go uncounted.

use super::evidence::{Contradiction, Cursor, Evidence};
use super::heat_map::{CERTAIN, DIVISION_STEPS, HeatMap};
use crate::battleship::grid::{Rect, ShipExtent};
use crate::bits::ones;
use crate::effort::StepsLeft;

/// The most ships in an explanation.
const MAX_DEPTH: usize = 7;
/// The work after which the enumeration is given up. One classic shot in 5,000 needs more.
const MAX_WORK: u32 = 1 << 15;
/// The weight of an explanation without ships. Those of [`MAX_WORK`] add up within 64 bits.
const FULL_WEIGHT: u64 = 1 << 47;
/// A branch that weighs less than this part of the explanations found so far is not followed.
const NEGLIGIBLE: u64 = 1 << 12;

/// One ship of the explanation that is being built.
#[derive(Clone, Copy, Default)]
struct ShipChoice {
    /// The `x` and `y` of the hit that it is to cover.
    hit: [u8; 2],
    /// Which ship it is, and where.
    scan: Cursor,
    /// The weight of the explanation up to and with this ship.
    weight: u64,
    /// How many ships without a clear placement the explanation must still use after it.
    owed: u16,
    /// [`Enumeration::total`] when the ship was placed. What is added from then on is to its credit.
    total_before: u64,
}

/// The search through the explanations, which credits each cell and ship with their weights.
#[derive(Clone, Copy, Default)]
pub(super) struct Enumeration {
    /// Of the first `depth`, all but the last are placed.
    choices: [ShipChoice; MAX_DEPTH],
    depth: u8,
    /// How many ships have no clear placement, so that every explanation must use them.
    owed: u16,
    /// The weight of the explanations found so far.
    total: u64,
    /// The ships, placements and cells that it has looked at.
    work: u32,
    /// Whether a limit has hidden some explanations.
    cut_short: bool,
}

impl Enumeration {
    pub(super) fn new(evidence: &Evidence<'_>, heat: &HeatMap<'_>) -> Self {
        let owed = heat.ships.iter().filter(|ship| ship.placed == 0 && ship.clear_placements == 0);
        let census_work = heat.ships.len() * heat.taken.len() + heat.cells.len();
        let mut this =
            Self { owed: owed.count() as u16, work: census_work as u32, ..Self::default() };
        this.deepen(evidence, heat, FULL_WEIGHT, this.owed);
        this
    }

    /// Takes one step. At the end it gives the weight of all explanations, or 0 if too many.
    pub(super) fn advance(
        &mut self,
        evidence: &Evidence<'_>,
        heat: &mut HeatMap<'_>,
        steps: &mut u32,
    ) -> Result<Option<u64>, Contradiction> {
        if self.depth > 0 {
            self.try_next(evidence, heat, steps);
            Ok(None)
        } else if self.total == 0 && !self.cut_short {
            Err(Contradiction::NoAccount)
        } else {
            Ok(Some(if self.work < MAX_WORK { self.total } else { 0 }))
        }
    }

    /// Moves the last choice on to its next placement, or to its next ship, or drops it.
    fn try_next(&mut self, evidence: &Evidence<'_>, heat: &mut HeatMap<'_>, steps: &mut u32) {
        steps.spend(4 + 2 * heat.taken.len());
        let last = usize::from(self.depth) - 1;
        let ShipChoice { hit: [x, y], scan, .. } = self.choices[last];
        let Some(&odds) = heat.ships.get(usize::from(scan.ship)) else {
            self.depth -= 1;
            return self.unplace(evidence, heat, steps);
        };
        let is_worth_trying = odds.placed == 0
            && (scan.has_begun_ship() || self.admit_ship(last, odds.clear_placements, steps));
        let over_the_hit = |extent: ShipExtent, row| extent.corners_over(x.into(), y.into(), row);
        let at = &mut self.choices[last].scan;
        let next = is_worth_trying.then(|| evidence.next_placement(at, over_the_hit));
        let Some(placement) = next.flatten() else { return at.next_ship() };

        self.work += 1;
        if !placement.touches(heat.taken) {
            heat.ships[usize::from(scan.ship)].placed = 1;
            placement.toggle(heat.taken);
            self.choices[last].total_before = self.total;
            let ShipChoice { weight, owed, .. } = self.choices[last];
            if !self.deepen(evidence, heat, weight, owed) {
                self.unplace(evidence, heat, steps);
            }
        }
    }

    /// Weighs the choice at `depth` for a ship with so many clear placements. False if negligible.
    fn admit_ship(&mut self, depth: usize, clear_placements: u16, steps: &mut u32) -> bool {
        steps.spend(DIVISION_STEPS);
        let before = self.choices[..depth].last();
        let (weight, owed) = before.map_or((FULL_WEIGHT, self.owed), |it| (it.weight, it.owed));
        let choice = &mut self.choices[depth];
        (choice.weight, choice.owed) = match clear_placements {
            0 => (weight, owed - 1),
            clear => (weight.div_ceil(clear.into()), owed),
        };
        choice.weight >= self.total / NEGLIGIBLE
    }

    /// Opens a choice for the first uncovered hit. False if the explanation is complete, and now
    /// counted, or if it is past the limits.
    fn deepen(
        &mut self,
        evidence: &Evidence<'_>,
        heat: &HeatMap<'_>,
        weight: u64,
        owed: u16,
    ) -> bool {
        let mut rows = (0..).zip(evidence.hit_once.iter().zip(&*heat.taken));
        let uncovered =
            rows.find_map(|(y, (hit, taken))| Some([ones(hit & !taken).next()? as u8, y]));
        let Some(hit) = uncovered else {
            self.total += if owed == 0 { weight } else { 0 };
            return false;
        };
        let within_limits =
            self.choices.get_mut(usize::from(self.depth)).filter(|_| self.work < MAX_WORK);
        let Some(choice) = within_limits else {
            self.cut_short = true;
            return false;
        };
        (choice.hit, choice.scan) = (hit, Cursor::default());
        self.depth += 1;
        self.work += heat.ships.len() as u32;
        true
    }

    /// Frees the last choice's placement, and credits it with the explanations that it was part of.
    fn unplace(&mut self, evidence: &Evidence<'_>, heat: &mut HeatMap<'_>, steps: &mut u32) {
        let Some(choice) = self.choices[..self.depth.into()].last() else { return };
        let (index, found) = (usize::from(choice.scan.ship), self.total - choice.total_before);
        let ship = evidence.ship(index);
        let placement = evidence.last_placement(choice.scan);
        heat.ships[index].placed = 0;
        placement.toggle(heat.taken);
        if found > 0 {
            heat.credit(placement, evidence.destroyed(ship.armor()), found);
            heat.ships[index].found += found;
            self.work += ship.area() as u32;
            steps.spend(1 + ship.area());
        }
    }
}

/// The bits of weight that a placement gains for each hit that it covers, in an [`estimate`].
const BITS_PER_HIT: u32 = 3;
/// More hits than this add nothing.
const MAX_HITS: u32 = 6;

/// Stands in for the enumeration with one ship alone: the more hits a placement covers, the
/// likelier.
pub(super) fn estimate(evidence: &Evidence<'_>, heat: &mut HeatMap<'_>, ship: usize, at: Rect) {
    if !at.touches(heat.taken) {
        let unit = CERTAIN / (u32::from(heat.ships[ship].clear_placements) + 1);
        let hits = at.rows().map(|y| (evidence.hit_once[y] & at.columns()).count_ones());
        let weight = u64::from(unit) << (BITS_PER_HIT * hits.sum::<u32>().min(MAX_HITS));
        heat.credit(at, evidence.destroyed(evidence.ship(ship).armor()), weight);
    }
}
