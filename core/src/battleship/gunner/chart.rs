//! What the answers so far say for certain: the berths in which each ship may still lie.
//!
//! An answer only ever strikes berths out, a row of them at a time.

use serde::{Deserialize, Serialize};

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::battleship::grid::{self, Grid, Shape};
use crate::battleship::{Armor, Board, Cell, Fleet, Rules, Ship, Shot};

/// Why no layout agrees with the answers. Ships count from 0, and show from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// This ship can lie nowhere.
    #[error("no place is left for ship {}", u32::from(*.0) + 1)]
    NoPlace(u16),
    /// No ship can have taken this hit.
    #[error("no ship can have taken the hit at {0}")]
    StrayHit(Cell),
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

/// A ship may lie unturned or turned.
const SHAPES: usize = 2;

pub(super) struct Chart<'m> {
    pub fleet: Fleet<'m>,
    /// The cells hit at least once, and those hit twice.
    hits: [&'m mut [u32]; 2],
    /// The corners of the berths that are left, for each ship and shape.
    corners: &'m mut [u32],
}

impl<'m> Chart<'m> {
    pub(super) const fn footprint(before: Footprint, board: Board, ships: usize) -> Footprint {
        let rows = board.height() as usize;
        before.and::<u32>(rows).and::<u32>(rows).and::<u32>(ships.saturating_mul(SHAPES * rows))
    }

    pub(super) fn carve(arena: &mut Arena<'m>, fleet: Fleet<'m>) -> Result<Self, OutOfMemory> {
        let rows = fleet.board.height().into();
        let hits = [arena.take(rows)?, arena.take(rows)?];
        Ok(Self { fleet, hits, corners: arena.take(fleet.ships.len() * SHAPES * rows)? })
    }

    /// Forgets every answer.
    pub(super) fn clear(&mut self) {
        self.hits.iter_mut().for_each(|hits| hits.fill(0));
        let board = grid::whole(self.fleet.board);
        for (index, ship) in self.fleet.iter().enumerate() {
            self.revise(index, ship, |shape, y, _| shape.corners_within(&board, y));
        }
    }

    /// The cells that have been hit.
    pub(super) fn wounds(&self) -> &[u32] {
        self.hits[0]
    }

    /// The cells that a ship with this armor would have lost.
    pub(super) fn wrecked(&self, armor: Armor) -> &[u32] {
        self.hits[armor as usize]
    }

    /// Each shape of a ship, with the corners of its berths.
    pub(super) fn berths(&self, index: usize, ship: Ship) -> impl Iterator<Item = (Shape, &[u32])> {
        let rows = self.wounds().len();
        let corners = &self.corners[index * SHAPES * rows..];
        ship.shapes(self.fleet.rules).zip([&corners[..rows], &corners[rows..][..rows]])
    }

    /// Replaces each row of a ship's corners.
    fn revise(&mut self, index: usize, ship: Ship, change: impl Fn(Shape, usize, u32) -> u32) {
        let rows = self.wounds().len();
        for (turned, shape) in ship.shapes(self.fleet.rules).enumerate() {
            let corners = &mut self.corners[(index * SHAPES + turned) * rows..][..rows];
            for (y, row) in corners.iter_mut().enumerate() {
                *row = change(shape, y, *row);
            }
        }
    }

    /// Strikes out the berths that would have given another answer.
    pub(super) fn record(&mut self, target: Cell, shot: Shot) -> Result<(), Contradiction> {
        let fleet = self.fleet;
        if let Shot::Sunk(ship) = shot
            && (fleet.rules != Rules::Classic || fleet.ship(ship.into()).is_none())
        {
            return Err(Contradiction::StraySinking(ship));
        }
        let Some((x, y)) = fleet.board.locate(target) else {
            return if shot == Shot::Miss { Ok(()) } else { Err(Contradiction::StrayHit(target)) };
        };
        let earlier_hits = self.hits.iter().filter(|hits| hits[y] >> x & 1 == 1).count();
        if shot != Shot::Miss {
            self.hits.get_mut(earlier_hits).ok_or(Contradiction::StrayHit(target))?[y] |= 1 << x;
            self.check_total(shot)?;
        }

        let mut cell = grid::EMPTY;
        cell[y] = 1 << x;
        for (index, ship) in fleet.iter().enumerate() {
            let would_be_live = earlier_hits < ship.armor().hits().into();
            let wrecked = copy(self.wrecked(ship.armor()));
            let sank = shot == Shot::Sunk(index as u16);
            self.revise(index, ship, |shape, y, corners| {
                let struck = shape.corners_touching(&cell, y);
                let sinking = || struck & shape.corners_within(&wrecked, y);
                match shot {
                    Shot::Miss if would_be_live => corners & !struck,
                    Shot::Miss => corners,
                    _ if sank => corners & if would_be_live { sinking() } else { 0 },
                    Shot::Hit | Shot::Won if would_be_live => match (shot, fleet.rules) {
                        (Shot::Hit, Rules::Classic) => corners & !sinking(),
                        _ => corners,
                    },
                    _ => corners & !struck,
                }
            });
        }
        Ok(())
    }

    /// The fleet is destroyed by its last hit, and no sooner.
    fn check_total(&self, shot: Shot) -> Result<(), Contradiction> {
        let hits = (grid::count(self.hits[0]) + grid::count(self.hits[1])) as usize;
        match (hits < self.fleet.strength(), shot) {
            (true, Shot::Won) => Err(Contradiction::EarlyWin),
            (true, _) | (false, Shot::Won) => Ok(()),
            (false, _) => Err(Contradiction::NothingAfloat),
        }
    }
}

fn copy(rows: &[u32]) -> Grid {
    let mut grid = grid::EMPTY;
    grid[..rows.len()].copy_from_slice(rows);
    grid
}
