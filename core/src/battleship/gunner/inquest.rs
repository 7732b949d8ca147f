//! Works out which ships took the hits, and so where the rest of them lies.
//!
//! The first hit that no ship covers yet is given to each ship in turn, in each
//! berth that is free, until all the hits are covered. Such an account of the hits
//! is as likely as the layouts that it leaves to the other ships, so each ship that
//! it uses divides its weight by that ship's clear berths. Only the overlaps of
//! ships that have not been hit go uncounted.

use super::chart::{Chart, Contradiction, Kind};
use super::survey::{CERTAIN, Survey};
use crate::battleship::Ship;
use crate::battleship::grid::{self, Berth};

/// The most ships in an account. It bounds the stack.
const MAX_DEPTH: u32 = 7;
/// The steps after which the inquest is given up. One classic shot in 5,000 needs more.
const MAX_STEPS: u32 = 1 << 15;
/// The weight of an account without ships. The accounts of [`MAX_STEPS`] add up within 64 bits.
const FULL_WEIGHT: u64 = 1 << 47;
/// A line that weighs less than this part of the accounts found so far is not followed.
const NEGLIGIBLE: u64 = 1 << 12;

/// Fills in each cell's and each ship's chance. False if there were too many accounts to weigh.
pub(super) fn hold(chart: &Chart<'_>, survey: &mut Survey<'_>) -> Result<bool, Contradiction> {
    let must_moor = survey.ships.iter().filter(|ship| ship.moored == 0 && ship.clear_berths == 0);
    let owed = must_moor.count() as u32;
    let mut inquest = Inquest { chart, survey, total: 0, cut_short: false };
    inquest.cover_hits(FULL_WEIGHT, owed, 0);
    let Inquest { total, cut_short, .. } = inquest;
    if total == 0 && !cut_short {
        return Err(Contradiction::NoAccount);
    }
    let settled = total > 0 && survey.steps() < MAX_STEPS;
    let excess_bits = (total >> u32::BITS).checked_ilog2().map_or(0, |bit| bit + 1);
    let chance = |weight: u64| {
        ((weight >> excess_bits).max(1) * u64::from(CERTAIN)).div_ceil(total >> excess_bits)
    };
    let cells = survey.cells.iter_mut().map(|cell| &mut cell.found);
    for found in cells.chain(survey.ships.iter_mut().map(|ship| &mut ship.found)) {
        if *found > 0 {
            *found = if settled { chance(*found) } else { 0 };
        }
    }
    Ok(settled)
}

struct Inquest<'a, 'c, 's> {
    chart: &'a Chart<'c>,
    survey: &'a mut Survey<'s>,
    /// The weight of the accounts found so far.
    total: u64,
    /// Whether a limit has hidden some accounts.
    cut_short: bool,
}

impl Inquest<'_, '_, '_> {
    /// Returns the weight of all the ways to complete an account that weighs `weight` so far.
    ///
    /// `owed` ships have no clear berth, so the account must still use them.
    fn cover_hits(&mut self, weight: u64, owed: u32, depth: u32) -> u64 {
        let Some((x, y)) = self.first_open_hit() else {
            let weight = if owed == 0 { weight } else { 0 };
            self.total += weight;
            return weight;
        };
        if depth == MAX_DEPTH || self.survey.steps() >= MAX_STEPS {
            self.cut_short = true;
            return 0;
        }
        self.survey.spend(self.survey.ships.len());
        let mut sum = 0;
        for index in 0..self.survey.ships.len() {
            let prospect = self.survey.ships[index];
            if prospect.moored != 0 {
                continue;
            }
            let (weight, owed) = match prospect.clear_berths {
                0 => (weight, owed - 1),
                clear => (weight.div_ceil(clear.into()), owed),
            };
            if weight < self.total / NEGLIGIBLE {
                continue;
            }
            for (shape, corners) in self.chart.corners(index) {
                let top = (y + 1).saturating_sub(shape.height);
                for (row, corners) in (top..).zip(&corners[top..=y]) {
                    for column in grid::columns(corners & shape.corners_over(x, y, row)) {
                        let berth = Berth { shape, x: column, y: row };
                        if self.moor(index, berth) {
                            let found = self.cover_hits(weight, owed, depth + 1);
                            self.cast_off(index, berth, found);
                            sum += found;
                        }
                    }
                }
            }
        }
        sum
    }

    fn first_open_hit(&self) -> Option<(usize, usize)> {
        let mut rows = self.chart.wounds().iter().zip(&*self.survey.taken).enumerate();
        rows.find_map(|(y, (hit, taken))| Some((grid::columns(hit & !taken).next()?, y)))
    }

    /// Puts a ship in a berth, if that is free.
    #[inline(never)] // Keeps the frames of the recursion small.
    fn moor(&mut self, ship: usize, berth: Berth) -> bool {
        self.survey.spend(1);
        let free = !berth.touches(self.survey.taken);
        if free {
            self.survey.ships[ship].moored = 1;
            berth.toggle(self.survey.taken);
        }
        free
    }

    /// Frees a berth again, and credits it with the accounts that it was part of.
    #[inline(never)]
    fn cast_off(&mut self, ship: usize, berth: Berth, found: u64) {
        self.survey.ships[ship].moored = 0;
        berth.toggle(self.survey.taken);
        if found > 0 {
            let armor = Ship::from(self.chart.fleet.ships[ship]).armor();
            self.survey.credit(berth, self.chart.wrecked(armor), found);
            self.survey.ships[ship].found += found;
        }
    }
}

/// The bits of weight that a berth gains for each hit that it covers, in an [`estimate`].
const BITS_PER_HIT: u32 = 3;
/// More hits than this add nothing.
const MAX_HITS: u32 = 6;

/// Stands in for the inquest with one ship alone: the more hits a berth covers, the likelier.
pub(super) fn estimate(chart: &Chart<'_>, survey: &mut Survey<'_>, index: usize) {
    let Some(ship) = chart.fleet.ship(index) else { return };
    let unit = u64::from(CERTAIN) / (u64::from(survey.ships[index].clear_berths) + 1);
    survey.spend(survey.taken.len());
    chart.for_each_berth(index, Kind::Hit, &mut |berth| {
        if !berth.touches(survey.taken) {
            let hits = berth.rows().map(|y| (chart.wounds()[y] & berth.columns()).count_ones());
            let weight = unit << (BITS_PER_HIT * hits.sum::<u32>().min(MAX_HITS));
            survey.credit(berth, chart.wrecked(ship.armor()), weight);
        }
    });
}
