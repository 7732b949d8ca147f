//! The gunner's workings for one shot: a few numbers for each cell and for each ship.

use bytemuck::{Pod, Zeroable};

use super::evidence::{Contradiction, Evidence};
use crate::arena::carved;
use crate::battleship::grid::Rect;
use crate::battleship::{Board, Cell, Ship};
use crate::effort::StepsLeft;

/// A chance of one, in fixed point.
pub(super) const CERTAIN: u32 = 1 << 20;

/// A factor of one, in fixed point.
pub(super) const WHOLE: u32 = 1 << 8;

/// What a 64-bit division costs a chip that has no instruction for it.
pub(super) const DIVISION_STEPS: usize = 8;

/// What a shot at one cell promises.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct CellOdds {
    /// The chance of hitting a ship that is already found, as a weight for [`Census::chance`].
    pub found: u64,
    /// The weight of the hidden ships' placements that cover the cell.
    pub density: u32,
    /// That weight, corrected for how well other cells cover the same placements.
    pub hunt: u32,
}

/// What is known of one ship.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct ShipOdds {
    /// The chance that it has been hit, as a weight for [`Census::chance`].
    pub found: u64,
    /// What each of its clear placements weighs in the hunt.
    pub placement_weight: u32,
    /// How many of its placements cover no hit.
    pub clear_placements: u16,
    /// Not zero while it lies in a known placement: its only one, or one that the enumeration is
    /// trying.
    pub placed: u16,
}

impl ShipOdds {
    /// How much the ship is to be feared as the last one: more if it is small and has much room.
    pub(super) fn elusiveness(&self, ship: Ship) -> u64 {
        ((u32::from(self.clear_placements) << 20).isqrt() / ship.area() as u32).into()
    }
}

carved! {
    pub(super) struct HeatMap<'m>(board: Board, ships: usize) {
        /// Row by row.
        pub cells: &'m mut [CellOdds] = take(board.area()),
        pub ships: &'m mut [ShipOdds] = take(ships),
        /// The cells of the placed ships.
        pub taken: &'m mut [u32] = take(board.height() as usize),
        pub width: usize = init(board.width().into()),
    }
}

/// The sums over all ships, which the first passes of a shot work out.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    cells: u16,
    /// A live cell of a placed ship, if there is one: no shot is better.
    pub sure_hit: Option<Cell>,
    /// The cells of the ships that may be hidden, and the same weighed by their elusiveness.
    pub hidden_cells: u16,
    pub elusive_cells: u64,
    /// The weight of all explanations of the hits, or 0 if the weights are chances already.
    pub explanations: u64,
}

impl Census {
    /// The chance that a weight stands for. Only 0 gives 0.
    pub(super) fn chance(&self, weight: u64) -> u64 {
        if weight == 0 || self.explanations == 0 {
            return weight;
        }
        let excess_bits = (self.explanations >> u32::BITS).checked_ilog2().map_or(0, |bit| bit + 1);
        let share = (weight >> excess_bits).max(1) * u64::from(CERTAIN);
        share.div_ceil(self.explanations >> excess_bits)
    }
}

impl HeatMap<'_> {
    /// Counts a ship's placements, and places it if it has only one. The first ship clears all.
    pub(super) fn count_ship(
        &mut self,
        evidence: &Evidence<'_>,
        index: usize,
        census: &mut Census,
        steps: &mut u32,
    ) -> Result<(), Contradiction> {
        if index == 0 {
            *census = Census::default();
            self.cells.fill(CellOdds::zeroed());
            self.taken.fill(0);
            steps.spend(self.cells.len() / 4);
        }
        let (ship, no_place) = (evidence.ship(index), Contradiction::NoPlace(index as u16));
        let (mut odds, mut count, mut last) = (ShipOdds::zeroed(), 0, None);
        for (placement, all, clear) in evidence.corners(index) {
            (count, last) = (count + all.count_ones(), Some(placement));
            odds.clear_placements += clear.count_ones() as u16;
        }
        steps.spend(evidence.steps_for_a_ship() + ship.area() + DIVISION_STEPS);
        census.cells += ship.area() as u16;
        let placement =
            last.filter(|_| usize::from(census.cells) <= self.cells.len()).ok_or(no_place)?;
        if count == 1 {
            if placement.touches(self.taken) {
                return Err(no_place);
            }
            odds.placed = 1;
            placement.toggle(self.taken);
            for (x, y) in placement.cells_outside(evidence.destroyed(ship.armor())) {
                self.cells[y * self.width + x].hunt = CERTAIN;
                census.sure_hit =
                    census.sure_hit.or_else(|| evidence.fleet.board.cell(x as u8, y as u8));
            }
        } else if odds.clear_placements > 0 {
            census.hidden_cells += ship.area() as u16;
            census.elusive_cells += ship.area() as u64 * odds.elusiveness(ship);
        }
        self.ships[index] = odds;
        Ok(())
    }

    /// Adds `weight` to the chance of a hit in each cell of a placement that is not `destroyed`.
    pub(super) fn credit(&mut self, placement: Rect, destroyed: &[u32], weight: u64) {
        for (x, y) in placement.cells_outside(destroyed) {
            self.cells[y * self.width + x].found += weight;
        }
    }
}
