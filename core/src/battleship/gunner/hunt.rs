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
const REGRET: i32 = WHOLE as i32 * 55 / 100;

/// Keeps every sum of weights within 32 bits, on any board.
const MAX_BERTH_WEIGHT: u64 = CERTAIN as u64;
const MAX_DENSITY: u32 = 4 * CERTAIN;

/// The factor on a cell's hunting, given its share of the lattice.
pub(super) fn favour(lattice_share: u32, at_edge: bool) -> u32 {
    BASE_FAVOUR + LATTICE_BONUS * lattice_share / WHOLE - if at_edge { EDGE_PENALTY } else { 0 }
}

/// How much a ship is to be feared as the last one: more if it is small and has much room.
fn elusiveness(ship: Ship, prospect: &Prospect) -> u64 {
    ((u32::from(prospect.clear_berths) << 20).isqrt() / ship.area() as u32).into()
}

/// Sets each ship's berth weight: its chance of lying there, leant towards the elusive ships.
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
        prospect.berth_weight = weight.clamp(1, MAX_BERTH_WEIGHT) as u32;
    }
    survey.spend(survey.ships.len());
}

/// Adds a ship's clear berths to the density of their cells.
pub(super) fn spread(chart: &Chart<'_>, survey: &mut Survey<'_>, ship: usize) {
    for_each_clear_berth(chart, survey, ship, |cells, places, weight| {
        for place in places {
            let density = &mut cells[place].density;
            *density = (*density + weight).min(MAX_DENSITY);
        }
    });
}

/// Adds a ship's clear berths to the worth of their cells: more to a cell that is denser than
/// any other of the berth, since no later shot is as likely to cover it, and less to the rest.
pub(super) fn appraise(chart: &Chart<'_>, survey: &mut Survey<'_>, ship: usize) {
    for_each_clear_berth(chart, survey, ship, |cells, places, weight| {
        let (best, second) = places.clone().fold((0, 0), |(best, second), place| {
            let density = cells[place].density as i32;
            (density.max(best), density.min(best).max(second))
        });
        for place in places {
            let density = cells[place].density as i32;
            let rival = if density == best { second } else { best };
            let factor = WHOLE as i32 + REGRET * (density - rival) / (density + rival);
            let hunt = &mut cells[place].hunt;
            *hunt = hunt.saturating_add((weight * factor as u32).div_ceil(WHOLE));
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
