//! Reads the finished heat map: the cell that is worth most, and how the others compare.

use oorandom::Rand32;

use super::heat_map::{Census, HeatMap, WHOLE};
use super::hunt;
use super::lattice::Lattice;
use crate::battleship::{Board, Cell};

/// The search for the best cell, a row at a time.
#[derive(Clone, Copy)]
pub(super) struct CellRanking {
    lattice: Lattice,
    census: Census,
    /// Decides among equals.
    random: Rand32,
    rows_done: u8,
    /// Its worth, its lot, and its `x` and `y`.
    best: (u64, u32, u8, u8),
}

impl CellRanking {
    pub(super) fn new(lattice: Lattice, census: Census, seed: u64) -> Self {
        Self { lattice, census, random: Rand32::new(seed), rows_done: 0, best: (0, 0, 0, 0) }
    }

    /// Ranks the next row. True after the last.
    pub(super) fn advance(&mut self, heat: &HeatMap<'_>) -> bool {
        let y = self.rows_done;
        let lots = (0..).zip(worths(&self.lattice, &self.census, heat, y.into()));
        let lots = lots.map(|(x, worth)| (worth, self.random.rand_u32(), x, y));
        self.best = lots.fold(self.best, Ord::max);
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
        let row = |y| worths(&self.lattice, &self.census, heat, y);
        let whole = row(y).nth(x).unwrap_or(0).max(1);
        let cells = (0..heat.taken.len()).flat_map(row);
        cells.map(move |worth| (100 * u128::from(worth.min(whole))).div_ceil(whole.into()) as u8)
    }
}

/// What a shot at each cell of a row is worth. It is above zero only if the shot may hit.
fn worths(
    lattice: &Lattice,
    census: &Census,
    heat: &HeatMap<'_>,
    y: usize,
) -> impl Iterator<Item = u64> {
    let (width, outer_row) = (heat.width, y == 0 || y + 1 == heat.taken.len());
    let cells = heat.cells[y * width..][..width].iter().zip(lattice.shares(y));
    cells.enumerate().map(move |(x, (cell, share))| {
        let favour = hunt::favour(share, outer_row || x == 0 || x + 1 == width);
        census.chance(cell.found) * u64::from(WHOLE) + u64::from(cell.hunt) * u64::from(favour)
    })
}
