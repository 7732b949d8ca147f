//! One player's board: where the ships lie, and what the missiles have done.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::{Armor, Board, Cell, Fleet, Placement, Rules};
use crate::Letter;
use crate::arena::carved;

/// What the player who fired is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Shot {
    /// Open water, a destroyed cell, or no cell of the board.
    Miss,
    /// A live cell.
    Hit,
    /// Under the classic rules, the last live cell of this ship, from 0 in fleet order.
    Sunk(u16),
    /// The last live cell of the fleet.
    Won,
}

/// Whose eyes a board is seen with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Sight {
    /// Its owner sees everything.
    Owner,
    /// The enemy sees only what the answers to the shots have told.
    Enemy,
}

/// What is seen in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Square {
    /// Never fired at: open water to the owner, unknown to the enemy.
    Blank,
    /// Open water that was fired at.
    Miss,
    /// An unharmed cell of a `P` ship.
    P,
    /// An unharmed cell of a `Q` ship.
    Q,
    /// Hit once, and not known to be destroyed.
    Hit,
    /// A cell of a ship that takes no more hits.
    Destroyed,
}

/// Why a ship cannot be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlaceError {
    /// Part of it lies beyond an edge.
    #[error("the ship leaves the board at {0}")]
    OffBoard(Cell),
    /// Part of it lies below this cell of row Z, where cells have no names.
    #[error("the ship leaves the board below {0}")]
    BelowLastRow(Cell),
    /// It shares a cell with an earlier ship.
    #[error("the ship overlaps another at {0}")]
    Overlap(Cell),
    /// It is turned, which only the classic rules allow.
    #[error("only the classic rules let a ship lie turned")]
    Turned,
    /// All the ships are placed, or the first shot is fired.
    #[error("the fleet is already placed")]
    AlreadyPlaced,
    /// No random layout was found.
    #[error("the fleet is too crowded to be placed at random")]
    Crowded,
}

/// A cell in 16 bits: its ship's number from 1, or 0 for open water, then the shots it has taken.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct PackedCell(u16);

impl PackedCell {
    const WATER: Self = Self(0);
    const SHOT_BITS: u32 = 2;
    /// No later shot changes anything.
    const MAX_SHOTS: u8 = 2;

    const fn of_ship(ship: usize) -> Self {
        Self((ship as u16 + 1) << Self::SHOT_BITS)
    }

    fn ship(self) -> Option<usize> {
        usize::from(self.0 >> Self::SHOT_BITS).checked_sub(1)
    }

    const fn shots(self) -> u8 {
        self.0 as u8 % (1 << Self::SHOT_BITS)
    }
}

carved! {
    pub(crate) struct Waters<'m>(board: Board; fleet: Fleet<'m>) {
        pub(super) fleet: Fleet<'m> = init(fleet),
        cells: &'m mut [PackedCell] = take(board.area()),
    }
}

impl Waters<'_> {
    pub(super) fn clear(&mut self) {
        self.cells.fill(PackedCell::WATER);
    }

    /// Takes on the layout of `other`, as it was before the first shot.
    pub(crate) fn copy_layout(&mut self, other: &Waters<'_>) {
        for (packed, other) in self.cells.iter_mut().zip(&*other.cells) {
            *packed = other.ship().map_or(PackedCell::WATER, PackedCell::of_ship);
        }
    }

    /// Places the ship with this index, or changes nothing.
    pub(super) fn place(&mut self, index: usize, placement: Placement) -> Result<(), PlaceError> {
        let ship = self.fleet.ship(index).ok_or(PlaceError::AlreadyPlaced)?;
        if placement.is_turned() && self.fleet.rules != Rules::Classic {
            return Err(PlaceError::Turned);
        }
        let (board, corner) = (self.fleet.board, placement.corner());
        let extent = ship.extent(placement.is_turned());
        let (left, top) = board.locate(corner).ok_or(PlaceError::OffBoard(corner))?;
        let mut above = corner;
        for y in top..top + extent.height {
            let row = Letter::from_index(y).ok_or(PlaceError::BelowLastRow(above))?;
            above = Cell::new(row, corner.column());
            for x in left..left + extent.width {
                let cell = Cell::new(row, x as u16 + 1);
                let packed = self.cells[board.index_of(cell).ok_or(PlaceError::OffBoard(cell))?];
                if packed.ship().is_some() {
                    return Err(PlaceError::Overlap(cell));
                }
            }
        }
        for y in top..top + extent.height {
            let first = y * usize::from(board.width()) + left;
            self.cells[first..][..extent.width].fill(PackedCell::of_ship(index));
        }
        Ok(())
    }

    /// Where the ships lie, in fleet order.
    pub(super) fn placements(&self) -> impl Iterator<Item = Placement> {
        let board = self.fleet.board;
        self.fleet.iter().enumerate().filter_map(move |(index, ship)| {
            let is_own = |packed: &PackedCell| packed.ship() == Some(index);
            let (y, row) = (0..)
                .zip(self.cells.chunks(board.width().into()))
                .find(|it| it.1.iter().any(is_own))?;
            let corner = board.cell(row.iter().position(is_own)? as u8, y)?;
            let is_turned = row.iter().copied().filter(is_own).count() != ship.width().into();
            Some(if is_turned { Placement::turned_at(corner) } else { Placement::at(corner) })
        })
    }

    pub(crate) fn fire(&mut self, target: Cell) -> Shot {
        let Some(index) = self.fleet.board.index_of(target) else { return Shot::Miss };
        let before = self.cells[index];
        self.cells[index].0 += u16::from(before.shots() < PackedCell::MAX_SHOTS);
        let Some(ship) = before.ship().filter(|_| self.is_live(before)) else { return Shot::Miss };

        // Only a hit scans the board, and a battle has at most two for each cell.
        let mut afloat = self.cells.iter().filter(|&&packed| self.is_live(packed)).peekable();
        if afloat.peek().is_none() {
            Shot::Won
        } else if self.fleet.rules == Rules::Classic
            && afloat.all(|packed| packed.ship() != Some(ship))
        {
            Shot::Sunk(ship as u16)
        } else {
            Shot::Hit
        }
    }

    /// What is seen of the cells, row by row, after the first `skip`.
    pub(super) fn squares(&self, sight: Sight, skip: usize) -> impl Iterator<Item = Square> {
        // Without a Q ship in the fleet, the enemy too knows that one hit is enough.
        let knows_armor =
            sight == Sight::Owner || self.fleet.iter().all(|ship| ship.armor() == Armor::P);
        self.cells.iter().skip(skip).map(move |&packed| {
            match (self.armor(packed), packed.shots()) {
                (Some(Armor::P), 0) if sight == Sight::Owner => Square::P,
                (Some(Armor::Q), 0) if sight == Sight::Owner => Square::Q,
                (_, 0) => Square::Blank,
                (None, _) => Square::Miss,
                (Some(Armor::P), 1) if knows_armor => Square::Destroyed,
                (Some(_), 1) => Square::Hit,
                (Some(_), _) => Square::Destroyed,
            }
        })
    }

    fn armor(&self, packed: PackedCell) -> Option<Armor> {
        Some(self.fleet.ship(packed.ship()?)?.armor())
    }

    fn is_live(&self, packed: PackedCell) -> bool {
        self.armor(packed).is_some_and(|armor| packed.shots() < armor.hits())
    }
}
