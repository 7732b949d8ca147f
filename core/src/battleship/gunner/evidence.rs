//! What the answers so far say for certain: the placements in which each ship may still lie.
//!
//! An answer only ever strikes placements out, a row of them at a time.

use serde::{Deserialize, Serialize};

use crate::arena::carved;
use crate::battleship::grid::{self, Rect, ShipExtent};
use crate::battleship::{Armor, Board, Cell, Fleet, Placement, Rules, Ship, Shot};
use crate::bits::ones;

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

/// An answer whose placements are still to be struck out.
#[derive(Clone, Copy)]
pub(super) struct PendingAnswer {
    x: u8,
    y: u8,
    shot: Shot,
    earlier_hits: u8,
}

/// How far a pass over the placements has come: ship by ship, unturned first, row by row.
#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    pub ship: u16,
    /// One of the ship's rows of corners, and the columns passed in it.
    row: u8,
    columns: u8,
}

impl Cursor {
    pub(super) const fn has_begun_ship(self) -> bool {
        self.columns > 0
    }

    pub(super) const fn next_ship(&mut self) {
        *self = Self { ship: self.ship + 1, row: 0, columns: 0 };
    }
}

/// A ship may lie unturned or turned.
const ORIENTATIONS: usize = 2;

carved! {
    pub(super) struct Evidence<'m>(board: Board, ships: usize; fleet: Fleet<'m>) {
        pub fleet: Fleet<'m> = init(fleet),
        /// The cells that have been hit, and those that have been hit again.
        pub hit_once: &'m mut [u32] = take(board.height() as usize),
        hit_twice: &'m mut [u32] = take(board.height() as usize),
        /// The corners of the placements that are left: for each ship, unturned and then turned.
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

    /// The cells that a ship with this armor would have lost.
    pub(super) fn destroyed(&self, armor: Armor) -> &[u32] {
        [&*self.hit_once, &*self.hit_twice][armor as usize]
    }

    /// Each of a ship's rows that has placements: the last of them, the corners of all, and the
    /// corners of those that are *clear* of hits.
    pub(super) fn corners(&self, index: usize) -> impl Iterator<Item = (Rect, u32, u32)> {
        (0..ORIENTATIONS * self.hit_once.len()).filter_map(move |row| {
            let (Rect { extent, y, .. }, all) = self.row(index, row);
            let clear = (all != 0).then(|| all & !extent.corners_touching(self.hit_once, y))?;
            Some((Rect { extent, x: all.ilog2() as usize, y }, all, clear))
        })
    }

    /// One of a ship's rows of corners, and how the ship lies at its first column.
    #[inline]
    fn row(&self, index: usize, row: usize) -> (Rect, u32) {
        let rows = self.hit_once.len();
        let (extent, y) =
            (self.ship(index).extent(row >= rows), row.checked_sub(rows).unwrap_or(row));
        (Rect { extent, x: 0, y }, self.corners[index * ORIENTATIONS * rows + row])
    }

    /// The placement that a cursor has just passed.
    pub(super) fn last_placement(&self, at: Cursor) -> Rect {
        Rect { x: usize::from(at.columns) - 1, ..self.row(at.ship.into(), at.row.into()).0 }
    }

    /// Passes the ship's next placement among the corners that are `wanted` of an extent in a row.
    #[inline]
    pub(super) fn next_placement(
        &self,
        at: &mut Cursor,
        wanted: impl Fn(ShipExtent, usize) -> u32,
    ) -> Option<Rect> {
        while usize::from(at.row) < ORIENTATIONS * self.hit_once.len() {
            let (Rect { extent, y, .. }, corners) = self.row(at.ship.into(), at.row.into());
            let ahead = corners >> at.columns << at.columns;
            if ahead != 0
                && let Some(x) = ones(ahead & wanted(extent, y)).next()
            {
                at.columns = x as u8 + 1;
                return Some(Rect { extent, x, y });
            }
            (at.row, at.columns) = (at.row + 1, 0);
        }
        None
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
    let (ship, rows) = (Ship::from(fleet.ships[index]), usize::from(fleet.board.height()));
    let mut extents = ship.extents(fleet.rules);
    for corners in corners[index * ORIENTATIONS * rows..].chunks_mut(rows).take(ORIENTATIONS) {
        let extent = extents.next();
        for (y, row) in corners.iter_mut().enumerate() {
            *row = extent.map_or(0, |extent| change(extent, y, *row));
        }
    }
}
