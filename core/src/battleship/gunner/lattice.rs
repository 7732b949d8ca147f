//! Finds the pattern of shots that corners the smallest hidden ship soonest: its parity.
//!
//! A ship of `n` cells covers each of `n` diagonal lattices exactly once, so to
//! shoot out any one of them is to find it. The cheapest is the one with fewest
//! cells left on which the ship may lie. A lattice that is nearly as cheap keeps
//! a share of the favour, so that an early lead binds the gunner only lightly.

use super::evidence::Evidence;
use super::heat_map::{HeatMap, WHOLE};
use crate::battleship::grid::{self, ShipExtent};

/// A larger ship is found soon enough without a pattern.
const MAX_PERIOD: usize = 8;
/// Each cell more to shoot divides a lattice's share by this.
const FALL_OFF: u32 = 3;

/// The lattices of one ship, in two families that mirror each other.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    period: usize,
    /// How far each row is shifted from the one above.
    shift: usize,
    shares: [[u16; MAX_PERIOD]; 2],
}

impl Lattice {
    const NONE: Self = Self { period: 1, shift: 0, shares: [[0; _]; _] };

    #[inline(never)] // Its grid would lie on the stack of every other pass.
    pub(super) fn cheapest(evidence: &Evidence<'_>, heat: &HeatMap<'_>) -> Self {
        let hunted = evidence.fleet.iter().enumerate().filter(|&(index, ship)| {
            heat.ships[index].placement_weight > 0 && (2..=MAX_PERIOD).contains(&ship.area())
        });
        let Some((index, ship)) = hunted.min_by_key(|(_, ship)| ship.area()) else {
            return Self::NONE;
        };
        let mut lattice = Self::of(ship.extent(false));
        let (mut open_cells, mut costs) = (grid::EMPTY, [[0_u16; MAX_PERIOD]; 2]);
        for (last, _, clear) in evidence.corners(index) {
            last.extent.add_at(clear, last.y, &mut open_cells);
        }
        for (y, row) in open_cells.into_iter().enumerate() {
            let width = (u32::BITS - row.leading_zeros()) as usize;
            for (x, [first, second]) in (0..width).zip(lattice.phases(y)) {
                let open = (row >> x & 1) as u16;
                costs[0][first] += open;
                costs[1][second] += open;
            }
        }
        lattice.share_by(&costs);
        lattice
    }

    fn of(extent: ShipExtent) -> Self {
        let shift = if extent.height == 1 { 1 } else { extent.width };
        Self { period: extent.area(), shift, ..Self::NONE }
    }

    /// For each cell of a row, without end, the lattice of each family that it lies on.
    fn phases(&self, y: usize) -> impl Iterator<Item = [usize; 2]> + use<> {
        let period = self.period;
        let first = [self.shift, period - self.shift].map(|shift| shift * y % period);
        let next = move |phase: usize| if phase + 1 == period { 0 } else { phase + 1 };
        core::iter::successors(Some(first), move |&[first, second]| {
            Some([next(first), next(second)])
        })
    }

    fn share_by(&mut self, costs: &[[u16; MAX_PERIOD]; 2]) {
        let costs = costs.iter().flat_map(|family| &family[..self.period]);
        let least = costs.clone().min().copied().unwrap_or_default();
        let merits = costs.map(|cost| WHOLE / FALL_OFF.saturating_pow((cost - least).into()));
        let total: u32 = merits.clone().sum();
        let shares = self.shares.iter_mut().flat_map(|family| &mut family[..self.period]);
        for (share, merit) in shares.zip(merits) {
            *share = (merit * WHOLE / total) as u16;
        }
    }

    /// The share of the favour that falls on each cell of a row, out of [`WHOLE`].
    pub(super) fn shares(&self, y: usize) -> impl Iterator<Item = u32> {
        self.phases(y)
            .map(|[first, second]| u32::from(self.shares[0][first] + self.shares[1][second]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_covers_each_of_its_lattices_once() {
        for (width, height) in [(2, 1), (1, 3), (5, 1), (2, 2), (3, 2), (2, 4)] {
            let lattice = Lattice::of(ShipExtent { width, height });
            for family in 0..2 {
                let cells = (0..width * height).map(|cell| (3 + cell % width, 5 + cell / width));
                let mut phases: Vec<_> =
                    cells.map(|(x, y)| lattice.phases(y).nth(x).unwrap()[family]).collect();
                phases.sort_unstable();
                assert!(phases.into_iter().eq(0..width * height), "{width} by {height}");
            }
        }
    }
}
