//! What the answers so far say for certain: the placements in which each ship may still lie.
//!
//! An answer only ever strikes placements out, a row of them at a time.

use core::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::arena::carved;
use crate::battleship::grid::{self, Grid, Rect, ShipExtent};
use crate::battleship::{Armor, Board, Cell, Fleet, Placement, Rules, Ship, Shot};
use crate::effort::StepsLeft;

/// Why no layout agrees with the answers. Ships count from 0, and show from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Contradiction {
    /// This ship can lie nowhere.
    #[error("no place is left for ship {}", u32::from(*.0) + 1)]
    NoPlace(u16),
    /// No ship can have taken this hit.
    #[error("no ship can have taken the hit at {0}")]
    StrayHit(Cell),
    /// The ships cannot lie so that they cover all the hits.
    #[error("the ships cannot have taken all the hits")]
    NoAccount,
    /// The fleet has no such ship, or the rules tell no sinkings.
    #[error("ship {} cannot be told as sunk", u32::from(*.0) + 1)]
    StraySinking(u16),
    /// The win is told too soon.
    #[error("the fleet cannot be destroyed by so few hits")]
    EarlyWin,
    /// No shot is left that could hit.
    #[error("nothing can be left afloat")]
    NothingAfloat,
}

/// Whether a placement covers a hit. One that covers none is *clear*.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Covering {
    Hit,
    Clear,
}

/// The placements that one ship has left.
pub(super) struct PlacementCount {
    pub all: u32,
    pub clear: u32,
    pub last: Option<Rect>,
}

/// An answer whose placements are still to be struck out.
#[derive(Clone, Copy)]
pub(super) struct PendingAnswer {
    x: u8,
    y: u8,
    shot: Shot,
    earlier_hits: u8,
}

/// How far a pass over the placements has come: ship by ship, unturned first, row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PlacementCursor {
    ship: u16,
    /// The row of the last corner passed, plus [`Self::TURNED`] if the ship lay turned.
    row: u8,
    /// The columns passed in that row.
    columns: u8,
}

impl PlacementCursor {
    const TURNED: u8 = 32;

    pub(super) const fn ship(self) -> usize {
        self.ship as usize
    }

    pub(super) const fn has_begun_ship(self) -> bool {
        self.columns > 0
    }

    pub(super) const fn next_ship(self) -> Self {
        Self { ship: self.ship + 1, row: 0, columns: 0 }
    }

    /// The placement that it has just passed.
    pub(super) fn last_placement(self, ship: Ship) -> Rect {
        let (x, y) = (usize::from(self.columns) - 1, usize::from(self.row % Self::TURNED));
        Rect { extent: ship.extent(self.row >= Self::TURNED), x, y }
    }

    const fn past(self, orientation: u8, x: usize, y: usize) -> Self {
        Self { row: orientation * Self::TURNED + y as u8, columns: x as u8 + 1, ..self }
    }

    /// The corners of a row that it has yet to pass.
    fn ahead(self, orientation: u8, y: usize) -> u32 {
        match (orientation * Self::TURNED + y as u8).cmp(&self.row) {
            Ordering::Less => 0,
            Ordering::Equal => u32::MAX << self.columns,
            Ordering::Greater => u32::MAX,
        }
    }
}

/// A ship may lie unturned or turned.
const ORIENTATIONS: usize = 2;

carved! {
    pub(super) struct Evidence<'m>(board: Board, ships: usize; fleet: Fleet<'m>) {
        pub fleet: Fleet<'m> = init(fleet),
        hit_once: &'m mut [u32] = take(board.height() as usize),
        hit_twice: &'m mut [u32] = take(board.height() as usize),
        /// The corners of the placements that are left, for each ship and extent.
        corners: &'m mut [u32] = take(ships.saturating_mul(ORIENTATIONS * board.height() as usize)),
    }
}

impl Evidence<'_> {
    pub(super) fn forget_hits(&mut self) {
        self.hit_once.fill(0);
        self.hit_twice.fill(0);
    }

    /// Lets a ship lie anywhere on the board.
    pub(super) fn allow_all(&mut self, index: usize) {
        let board = grid::whole(self.fleet.board);
        revise(self.corners, self.fleet, index, |extent, y, _| extent.corners_within(&board, y));
    }

    /// Replaces all that it holds. Whatever lies off the board, or may not lie so, is left out.
    pub(super) fn replace(
        &mut self,
        hits: impl IntoIterator<Item = Cell>,
        placements: impl IntoIterator<Item = (usize, Placement)>,
    ) {
        let (fleet, rows) = (self.fleet, self.hit_once.len());
        self.forget_hits();
        for (x, y) in hits.into_iter().filter_map(|cell| fleet.board.locate(cell)) {
            self.hit_twice[y] |= self.hit_once[y] & 1 << x;
            self.hit_once[y] |= 1 << x;
        }
        self.corners.fill(0);
        for (index, placement) in placements.into_iter().filter(|it| it.0 < fleet.ships.len()) {
            let orientation = index * ORIENTATIONS + usize::from(placement.is_turned());
            if let Some((x, y)) = fleet.board.locate(placement.corner()) {
                self.corners[orientation * rows + y] |= 1 << x;
            }
        }
        let board = grid::whole(fleet.board);
        for index in 0..fleet.ships.len() {
            revise(self.corners, fleet, index, |it, y, row| row & it.corners_within(&board, y));
        }
    }

    /// What it costs to go once through a ship's rows of corners.
    pub(super) const fn steps_for_a_ship(&self) -> usize {
        6 * (self.hit_once.len() + 1)
    }

    pub(super) fn ship(&self, index: usize) -> Ship {
        self.fleet.ships[index].into()
    }

    /// The cells that have been hit.
    pub(super) fn hit_cells(&self) -> &[u32] {
        self.hit_once
    }

    /// The cells that a ship with this armor would have lost.
    pub(super) fn destroyed(&self, armor: Armor) -> &[u32] {
        [&*self.hit_once, &*self.hit_twice][armor as usize]
    }

    /// Each way in which a ship may lie, with the corners of its placements.
    pub(super) fn corners(&self, index: usize) -> impl Iterator<Item = (ShipExtent, &[u32])> {
        let rows = self.hit_cells().len();
        let extents = self.ship(index).extents(self.fleet.rules);
        (index * ORIENTATIONS..)
            .zip(extents)
            .map(move |(at, extent)| (extent, &self.corners[at * rows..][..rows]))
    }

    /// Visits the placements in which the scan's ship would have been hit, or those in which it
    /// would not, while steps are left. Each takes `cost` steps. `visit` is given an extent, a row,
    /// and the corners of some placements in that row.
    pub(super) fn scan_ship(
        &self,
        from: PlacementCursor,
        covering: Covering,
        cost: u32,
        steps: &mut u32,
        visit: &mut dyn FnMut(ShipExtent, usize, u32),
    ) -> PlacementCursor {
        steps.spend(self.steps_for_a_ship());
        for (orientation, (extent, corners)) in (0..).zip(self.corners(from.ship())) {
            for (y, &row) in corners.iter().enumerate().filter(|&(_, &row)| row != 0) {
                let hit = extent.corners_touching(self.hit_cells(), y);
                let wanted = if covering == Covering::Hit { hit } else { !hit };
                let mut left = row & wanted & from.ahead(orientation, y);
                while left != 0 {
                    // The whole row if the steps allow, and else its first placement.
                    let (some, cost) = match left.count_ones() * cost {
                        all if all <= *steps => (left, all),
                        _ => (left & left.wrapping_neg(), cost),
                    };
                    visit(extent, y, some);
                    steps.spend(cost as usize);
                    if *steps == 0 {
                        return from.past(orientation, some.ilog2() as usize, y);
                    }
                    left ^= some;
                }
            }
        }
        from.next_ship()
    }

    /// Moves the scan past its ship's next placement that covers the cell at `x` and `y`.
    pub(super) fn next_placement_over(
        &self,
        from: PlacementCursor,
        x: usize,
        y: usize,
    ) -> Option<PlacementCursor> {
        (0..).zip(self.corners(from.ship())).find_map(|(orientation, (extent, corners))| {
            let top = (y + 1).saturating_sub(extent.height);
            (top..).zip(&corners[top..=y]).find_map(|(row, corners)| {
                let over = corners & extent.corners_over(x, y, row);
                let column = grid::columns(over & from.ahead(orientation, row)).next()?;
                Some(from.past(orientation, column, row))
            })
        })
    }

    /// The cells of a ship's clear placements.
    pub(super) fn clear_cells(&self, index: usize) -> Grid {
        let mut cells = grid::EMPTY;
        for (extent, corners) in self.corners(index) {
            for (y, &row) in corners.iter().enumerate().filter(|&(_, &row)| row != 0) {
                extent.add_at(row & !extent.corners_touching(self.hit_cells(), y), y, &mut cells);
            }
        }
        cells
    }

    /// Counts a ship's placements.
    pub(super) fn count_placements(&self, index: usize) -> PlacementCount {
        let mut count = PlacementCount { all: 0, clear: 0, last: None };
        for (extent, corners) in self.corners(index) {
            for (y, &row) in corners.iter().enumerate().filter(|&(_, &row)| row != 0) {
                count.all += row.count_ones();
                count.clear += (row & !extent.corners_touching(self.hit_cells(), y)).count_ones();
                count.last = Some(Rect { extent, x: row.ilog2() as usize, y });
            }
        }
        count
    }

    /// Notes a hit, and returns the answer to [`strike`](Self::strike) with, if it tells anything.
    pub(super) fn record(
        &mut self,
        target: Cell,
        shot: Shot,
    ) -> Result<Option<PendingAnswer>, Contradiction> {
        let fleet = self.fleet;
        if let Shot::Sunk(ship) = shot
            && (fleet.rules != Rules::Classic || fleet.ship(ship.into()).is_none())
        {
            return Err(Contradiction::StraySinking(ship));
        }
        let Some((x, y)) = fleet.board.locate(target) else {
            return if shot == Shot::Miss {
                Ok(None)
            } else {
                Err(Contradiction::StrayHit(target))
            };
        };
        let mut hits = [&mut *self.hit_once, &mut *self.hit_twice];
        let earlier_hits = hits.iter().filter(|hits| hits[y] >> x & 1 == 1).count();
        if shot != Shot::Miss {
            hits.get_mut(earlier_hits).ok_or(Contradiction::StrayHit(target))?[y] |= 1 << x;
            self.check_total(shot)?;
        }
        Ok(Some(PendingAnswer { x: x as u8, y: y as u8, shot, earlier_hits: earlier_hits as u8 }))
    }

    /// Strikes out a ship's placements that would have given another answer.
    pub(super) fn strike(
        &mut self,
        index: usize,
        PendingAnswer { x, y, shot, earlier_hits }: PendingAnswer,
    ) {
        let (fleet, armor) = (self.fleet, self.ship(index).armor());
        let was_live = earlier_hits < armor.hits();
        let destroyed = [&*self.hit_once, &*self.hit_twice][armor as usize];
        revise(self.corners, fleet, index, |extent, row, corners| {
            let over = corners & extent.corners_over(x.into(), y.into(), row);
            let sinking = if over == 0 { 0 } else { over & extent.corners_within(destroyed, row) };
            let elsewhere = corners & !over;
            match (shot, was_live) {
                (Shot::Sunk(sunk), true) if sunk == index as u16 => sinking,
                (Shot::Sunk(sunk), false) if sunk == index as u16 => 0,
                (Shot::Hit, true) if fleet.rules == Rules::Classic => corners & !sinking,
                (Shot::Hit | Shot::Won, true) | (Shot::Miss, false) => corners,
                _ => elsewhere,
            }
        });
    }

    /// The fleet is destroyed by its last hit, and no sooner.
    fn check_total(&self, shot: Shot) -> Result<(), Contradiction> {
        let hits = (grid::count(self.hit_once) + grid::count(self.hit_twice)) as usize;
        match (hits < self.fleet.strength(), shot) {
            (true, Shot::Won) => Err(Contradiction::EarlyWin),
            (true, _) | (false, Shot::Won) => Ok(()),
            (false, _) => Err(Contradiction::NothingAfloat),
        }
    }
}

/// Replaces each row of one ship's corners.
fn revise(
    corners: &mut [u32],
    fleet: Fleet<'_>,
    index: usize,
    change: impl Fn(ShipExtent, usize, u32) -> u32,
) {
    let rows = usize::from(fleet.board.height());
    for (at, extent) in
        (index * ORIENTATIONS..).zip(Ship::from(fleet.ships[index]).extents(fleet.rules))
    {
        for (y, row) in corners[at * rows..][..rows].iter_mut().enumerate() {
            *row = change(extent, y, *row);
        }
    }
}
