//! Prices the search for the ships that have not been hit.
//!
//! The likeliest hit is not the best shot. A game lasts until its *last* ship is
//! found, and a placement that no other good shot would cover must be paid for later.
//! The constants were tuned on random classic layouts.

use super::heat_map::{CERTAIN, CellOdds, Census, HeatMap, ShipOdds, WHOLE};
use crate::battleship::Ship;
use crate::battleship::grid::Rect;

/// What a cell's hunting is worth beside the same chance of hitting a ship already found.
const BASE_FAVOUR: u32 = WHOLE * 92 / 100;
/// Taken off at the edges, whose placements the next ring of cells covers too.
const EDGE_PENALTY: u32 = WHOLE * 5 / 100;
/// Added on the cheapest lattice. More keeps to the pattern; less follows the odds.
const LATTICE_BONUS: u32 = WHOLE * 32 / 100;
/// The most that a placement's weight grows for its best cell, or shrinks for its worst.
const REGRET: u32 = WHOLE * 55 / 100;

/// The factor on a cell's hunting, given its share of the lattice.
pub(super) fn favour(lattice_share: u32, at_edge: bool) -> u32 {
    BASE_FAVOUR + LATTICE_BONUS * lattice_share / WHOLE - if at_edge { EDGE_PENALTY } else { 0 }
}

/// What each clear placement of a ship weighs: its chance, leant towards the elusive ships.
///
/// All the placements' cells weigh at most [`CERTAIN`] for each cell of the fleet, so no sum
/// overflows.
pub(super) fn placement_weight(ship: Ship, odds: &ShipOdds, census: &Census) -> u32 {
    if odds.placed != 0 || odds.clear_placements == 0 {
        return 0;
    }
    let hidden = u64::from(CERTAIN).saturating_sub(census.chance(odds.found));
    let leant = hidden * odds.elusiveness(ship) * u64::from(census.hidden_cells);
    (leant / (census.elusive_cells * u64::from(odds.clear_placements))).max(1) as u32
}

/// Adds a clear placement to the density of its cells.
pub(super) fn add_density(heat: &mut HeatMap<'_>, placement: Rect, weight: u32) {
    placement.places(heat.width).for_each(|at| heat.cells[at].density += weight);
}

/// Adds a clear placement to the worth of its cells: more to a cell that is denser than any other
/// of the placement, since no later shot is as likely to cover it, and less to the rest.
pub(super) fn add_worth(heat: &mut HeatMap<'_>, placement: Rect, weight: u32) {
    let (best, second) = placement.places(heat.width).fold((0, 0), |(best, second), at| {
        let density = heat.cells[at].density;
        (density.max(best), density.min(best).max(second))
    });
    // One division for the placement, and none for its cells.
    let slope = u64::from(weight) * u64::from(REGRET * WHOLE) / u64::from(best + second);
    let change = |gap: u32| (u64::from(gap) * slope / u64::from(WHOLE * WHOLE)) as u32;
    placement.places(heat.width).for_each(|at| {
        let CellOdds { density, hunt, .. } = &mut heat.cells[at];
        *hunt += if *density == best {
            weight + change(best - second)
        } else {
            weight - change(best - *density)
        };
    });
}
