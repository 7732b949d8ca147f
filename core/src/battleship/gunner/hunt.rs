//! Prices the search for the ships that have not been hit.
//!
//! The likeliest hit is not the best shot. A game lasts until its *last* ship is
//! found, and a berth that no other good shot would cover must be paid for later.
//! The constants were tuned on random classic layouts.

use super::chart::{Chart, Kind};
use super::survey::{CERTAIN, Promise, Prospect, Survey, WHOLE};
use crate::battleship::Ship;
use crate::battleship::grid::Berth;

/// What a cell's hunting is worth beside the same chance of hitting a ship already found.
const BASE_FAVOUR: u32 = WHOLE * 92 / 100;
/// Taken off at the edges, whose berths the next ring of cells covers too.
const EDGE_PENALTY: u32 = WHOLE * 5 / 100;
/// Added on the cheapest lattice. More keeps to the pattern; less follows the odds.
const LATTICE_BONUS: u32 = WHOLE * 32 / 100;
/// The most that a berth's weight grows for its best cell, or shrinks for its worst.
const REGRET: u32 = WHOLE * 55 / 100;

/// The factor on a cell's hunting, given its share of the lattice.
pub(super) fn favour(lattice_share: u32, at_edge: bool) -> u32 {
    BASE_FAVOUR + LATTICE_BONUS * lattice_share / WHOLE - if at_edge { EDGE_PENALTY } else { 0 }
}

/// How much a ship is to be feared as the last one: more if it is small and has much room.
fn elusiveness(ship: Ship, prospect: &Prospect) -> u64 {
    ((u32::from(prospect.clear_berths) << 20).isqrt() / ship.area() as u32).into()
}

/// Sets each ship's berth weight: its chance of lying there, leant towards the elusive ships.
///
/// All the berths' cells weigh at most [`CERTAIN`] for each cell of the fleet, so no sum overflows.
pub(super) fn share_out(chart: &Chart<'_>, survey: &mut Survey<'_>) {
    let hunted = |prospect: &Prospect| prospect.moored == 0 && prospect.clear_berths > 0;
    let (mut cells, mut leant_cells) = (0, 0);
    for (ship, prospect) in chart.fleet.iter().zip(&*survey.ships).filter(|(_, p)| hunted(p)) {
        cells += ship.area() as u64;
        leant_cells += ship.area() as u64 * elusiveness(ship, prospect);
    }
    for (ship, prospect) in chart.fleet.iter().zip(&mut *survey.ships).filter(|(_, p)| hunted(p)) {
        let hidden = u64::from(CERTAIN).saturating_sub(prospect.found);
        let weight = hidden * elusiveness(ship, prospect) * cells
            / (leant_cells * u64::from(prospect.clear_berths));
        prospect.berth_weight = weight.max(1) as u32;
    }
    survey.spend(survey.ships.len());
}

/// Adds a ship's clear berths to the density of their cells.
pub(super) fn spread(chart: &Chart<'_>, survey: &mut Survey<'_>, ship: usize) {
    for_each_clear_berth(chart, survey, ship, |cells, places, weight| {
        for place in places {
            cells[place].density += weight;
        }
    });
}

/// Adds a ship's clear berths to the worth of their cells: more to a cell that is denser than
/// any other of the berth, since no later shot is as likely to cover it, and less to the rest.
pub(super) fn appraise(chart: &Chart<'_>, survey: &mut Survey<'_>, ship: usize) {
    for_each_clear_berth(chart, survey, ship, |cells, places, weight| {
        let (best, second) = places.clone().fold((0, 0), |(best, second), place| {
            let density = cells[place].density;
            (density.max(best), density.min(best).max(second))
        });
        // One division for the berth, and none for its cells.
        let slope = u64::from(weight) * u64::from(REGRET * WHOLE) / u64::from(best + second);
        let change = |gap: u32| (u64::from(gap) * slope / u64::from(WHOLE * WHOLE)) as u32;
        for place in places {
            let Promise { density, hunt, .. } = &mut cells[place];
            *hunt += if *density == best {
                weight + change(best - second)
            } else {
                weight - change(best - *density)
            };
        }
    });
}

/// The places of a berth's cells among the board's.
#[derive(Clone)]
struct Places {
    next: usize,
    row_end: usize,
    rows_left: usize,
    berth_width: usize,
    board_width: usize,
}

impl Places {
    fn of(berth: Berth, board_width: usize) -> Self {
        let (next, berth_width) = (berth.y * board_width + berth.x, berth.shape.width);
        let rows_left = berth.shape.height - 1;
        Self { next, row_end: next + berth_width, rows_left, berth_width, board_width }
    }
}

impl Iterator for Places {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.next == self.row_end {
            self.rows_left = self.rows_left.checked_sub(1)?;
            self.row_end += self.board_width;
            self.next = self.row_end - self.berth_width;
        }
        self.next += 1;
        Some(self.next - 1)
    }
}

fn for_each_clear_berth(
    chart: &Chart<'_>,
    survey: &mut Survey<'_>,
    ship: usize,
    visit: impl Fn(&mut [Promise], Places, u32),
) {
    let weight = survey.ships[ship].berth_weight;
    survey.spend(1);
    if weight > 0 {
        chart.for_each_berth(ship, Kind::Clear, &mut |berth| {
            visit(survey.cells, Places::of(berth, survey.width), weight);
            survey.spend(berth.shape.area());
        });
    }
}
