//! Reads the finished heat map: the cell that is worth most, and how the others compare.

use oorandom::Rand32;

use super::heat_map::HeatMap;
use super::hunt;
use super::lattice::Lattice;
use crate::battleship::{Board, Cell};

/// The search for the best cell, a row at a time.
#[derive(Clone, Copy)]
pub(super) struct CellRanking {
    lattice: Lattice,
    /// Decides among equals.
    random: Rand32,
    rows_done: u8,
    /// Its worth, its lot, and its `x` and `y`.
    best: (u64, u32, u8, u8),
}

impl CellRanking {
    pub(super) fn new(lattice: Lattice, seed: u64) -> Self {
        Self { lattice, random: Rand32::new(seed), rows_done: 0, best: (0, 0, 0, 0) }
    }

    /// Ranks the next row. True after the last.
    pub(super) fn advance(&mut self, heat: &HeatMap<'_>) -> bool {
        let y = self.rows_done;
        for (x, worth) in (0..).zip(worths(&self.lattice, heat, y.into())) {
            let lot = self.random.rand_u32();
            if worth >= self.best.0 {
                self.best = self.best.max((worth, lot, x, y));
            }
        }
        self.rows_done += 1;
        usize::from(self.rows_done) == heat.taken.len()
    }

    /// The cell that is worth most, unless no shot can hit.
    pub(super) fn best(&self, board: Board) -> Option<Cell> {
        let (worth, _, x, y) = self.best;
        board.cell(x, y).filter(|_| worth > 0)
    }

    /// The worth of each cell, in percent of that at `x` and `y` and at most 100.
    /// Only a cell that is worth nothing gets 0.
    pub(super) fn percentages(
        &self,
        heat: &HeatMap<'_>,
        (x, y): (usize, usize),
    ) -> impl Iterator<Item = u8> {
        let whole = worths(&self.lattice, heat, y).nth(x).unwrap_or(0).max(1);
        // Leaves room to multiply by 100 within 32 bits.
        let shift = whole.ilog2().saturating_sub(24);
        let narrow = move |worth: u64| ((worth >> shift) as u32).max((worth > 0).into());
        let cells = (0..heat.taken.len()).flat_map(|y| worths(&self.lattice, heat, y));
        cells.map(move |worth| (100 * narrow(worth.min(whole))).div_ceil(narrow(whole)) as u8)
    }
}

/// What a shot at each cell of a row is worth.
fn worths(lattice: &Lattice, heat: &HeatMap<'_>, y: usize) -> impl Iterator<Item = u64> {
    let (width, outer_row) = (heat.width, y == 0 || y + 1 == heat.taken.len());
    let cells = heat.cells[y * width..][..width].iter().zip(lattice.shares(y));
    cells.enumerate().map(move |(x, (cell, share))| {
        cell.worth(hunt::favour(share, outer_row || x == 0 || x + 1 == width))
    })
}
