//! Sets of cells, a word for each row, so that a ship is tried in a whole row at once.
//!
//! Bit `x` of row `y` is the cell `x` columns to the right of `A1` and `y` rows below it.

use core::ops::Range;

use super::board::Board;
use crate::bits::ones;

/// The rows of the largest board.
pub(super) type Grid = [u32; Board::MAX_SIDE as usize];

pub(super) const EMPTY: Grid = [0; _];

/// All the cells of `board`.
pub(super) fn whole(board: Board) -> Grid {
    let mut grid = EMPTY;
    grid[..board.height().into()].fill(run(board.width().into()));
    grid
}

/// The first `length` cells of a row.
const fn run(length: usize) -> u32 {
    (1 << length) - 1
}

pub(super) fn count(rows: &[u32]) -> u32 {
    rows.iter().map(|row| row.count_ones()).sum()
}

/// A ship's extent, as it lies. Its corner is its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ShipExtent {
    pub width: usize,
    pub height: usize,
}

impl ShipExtent {
    pub(super) const fn area(self) -> usize {
        self.width * self.height
    }

    /// The corners in `row` from which it covers the cell at `x` and `y`.
    pub(super) fn corners_over(self, x: usize, y: usize, row: usize) -> u32 {
        let reaches = (row..row + self.height).contains(&y);
        if reaches { run(x + 1) & !run((x + 1).saturating_sub(self.width)) } else { 0 }
    }

    /// The corners in row `y` from which it covers nothing but `allowed` cells.
    pub(super) fn corners_within(self, allowed: &[u32], y: usize) -> u32 {
        let Some(rows) = allowed.get(y..y + self.height) else { return 0 };
        let strip = rows.iter().fold(u32::MAX, |strip, row| strip & row);
        (1..self.width).fold(strip, |corners, x| corners & (strip >> x))
    }

    /// The corners in row `y` from which it covers at least one of `cells`.
    pub(super) fn corners_touching(self, cells: &[u32], y: usize) -> u32 {
        let strip = cells.iter().skip(y).take(self.height).fold(0, |strip, row| strip | row);
        if strip == 0 {
            return 0;
        }
        (1..self.width).fold(strip, |corners, x| corners | (strip >> x))
    }

    /// Adds to `cells` all that it covers from these `corners` in row `y`.
    pub(super) fn add_at(self, corners: u32, y: usize, cells: &mut [u32]) {
        let strip = (1..self.width).fold(corners, |strip, x| strip | (corners << x));
        for row in &mut cells[y..y + self.height] {
            *row |= strip;
        }
    }
}

/// A placement of a ship: an extent with its corner at `x` and `y`, wholly on the board.
#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub extent: ShipExtent,
    pub x: usize,
    pub y: usize,
}

impl Rect {
    pub(super) const fn rows(self) -> Range<usize> {
        self.y..self.y + self.extent.height
    }

    /// Its cells in each of its rows.
    pub(super) const fn columns(self) -> u32 {
        run(self.extent.width) << self.x
    }

    pub(super) fn touches(self, cells: &[u32]) -> bool {
        cells[self.rows()].iter().any(|row| row & self.columns() != 0)
    }

    /// The `x` and `y` of its cells that are not among `cells`.
    pub(super) fn cells_outside(self, cells: &[u32]) -> impl Iterator<Item = (usize, usize)> {
        self.rows().flat_map(move |y| ones(self.columns() & !cells[y]).map(move |x| (x, y)))
    }

    /// The places of its cells among those of a board of this width.
    pub(super) fn places(self, width: usize) -> impl Iterator<Item = usize> {
        self.rows().flat_map(move |y| y * width + self.x..y * width + self.x + self.extent.width)
    }

    /// Adds it to `cells` if they lack it, or takes it from them.
    pub(super) fn toggle(self, cells: &mut [u32]) {
        for row in &mut cells[self.rows()] {
            *row ^= self.columns();
        }
    }
}
