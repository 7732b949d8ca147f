//! What both players know before the battle: the rules, the board and the ships.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::board::{Board, Cell, is_side};
use super::grid::ShipExtent;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rules {
    /// Ships lie as they are given, a hit earns another shot, and a sinking is not told.
    Pq,
    /// Ships may lie turned by a quarter, the players alternate, and a sinking is told.
    Classic,
}

/// How many hits each cell of a ship takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Armor {
    /// One.
    P,
    /// Two.
    Q,
}

impl Armor {
    /// The hits that destroy a cell.
    pub const fn hits(self) -> u8 {
        self as u8 + 1
    }
}

/// A rectangle of 1 to 26 columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(try_from = "(Armor, u8, u8)", into = "(Armor, u8, u8)")]
pub struct Ship {
    armor: Armor,
    width: u8,
    height: u8,
}

impl Ship {
    /// Carrier, battleship, cruiser, submarine and destroyer.
    pub const CLASSIC_FLEET: [Self; 5] =
        [Self::line(5), Self::line(4), Self::line(3), Self::line(3), Self::line(2)];

    /// A ship of `width` columns and `height` rows, if both are in range.
    pub const fn new(armor: Armor, width: u8, height: u8) -> Option<Self> {
        if is_side(width) && is_side(height) { Some(Self { armor, width, height }) } else { None }
    }

    const fn line(width: u8) -> Self {
        Self { armor: Armor::P, width, height: 1 }
    }

    /// How many hits each of its cells takes.
    pub const fn armor(self) -> Armor {
        self.armor
    }

    /// Its columns, unturned.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// Its rows, unturned.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many cells it covers.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(super) fn extent(self, turned: bool) -> ShipExtent {
        let (width, height) = (self.width.into(), self.height.into());
        if turned {
            ShipExtent { width: height, height: width }
        } else {
            ShipExtent { width, height }
        }
    }

    /// The different ways in which it may lie: unturned, then turned.
    pub(super) fn extents(self, rules: Rules) -> impl Iterator<Item = ShipExtent> + Clone {
        let turns = rules == Rules::Classic && self.width != self.height;
        (0..=u8::from(turns)).map(move |turned| self.extent(turned == 1))
    }
}

impl From<Ship> for (Armor, u8, u8) {
    fn from(ship: Ship) -> Self {
        (ship.armor, ship.width, ship.height)
    }
}

impl TryFrom<(Armor, u8, u8)> for Ship {
    type Error = &'static str;

    fn try_from((armor, width, height): (Armor, u8, u8)) -> Result<Self, Self::Error> {
        Self::new(armor, width, height).ok_or("a side is 1 to 26 cells long")
    }
}

/// Where a ship lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Placement {
    corner: Cell,
    turned: bool,
}

impl Placement {
    /// With its top-left cell at `corner`.
    pub const fn at(corner: Cell) -> Self {
        Self { corner, turned: false }
    }

    /// With its top-left cell at `corner`, and its width and height swapped.
    pub const fn turned_at(corner: Cell) -> Self {
        Self { corner, turned: true }
    }

    /// The ship's top-left cell.
    pub const fn corner(self) -> Cell {
        self.corner
    }

    /// Whether the ship's width and height are swapped.
    pub const fn is_turned(self) -> bool {
        self.turned
    }
}

/// Why a battle or a gunner cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SetupError {
    /// The buffer is too small.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// There are no ships, or more ships than cells.
    #[error("a fleet has at least one ship, and at most as many as the board has cells")]
    FleetSize,
}

/// A [`Ship`] as it is kept in the caller's memory.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct PackedShip([u8; 3]);

impl From<Ship> for PackedShip {
    fn from(ship: Ship) -> Self {
        Self([ship.armor as u8, ship.width, ship.height])
    }
}

impl From<PackedShip> for Ship {
    fn from(PackedShip([armor, width, height]): PackedShip) -> Self {
        Self { armor: if armor == 0 { Armor::P } else { Armor::Q }, width, height }
    }
}

/// The ships that each player has, with the board and the rules that they sail under.
#[derive(Clone, Copy)]
pub(crate) struct Fleet<'m> {
    pub rules: Rules,
    pub board: Board,
    pub ships: &'m [PackedShip],
}

impl<'m> Fleet<'m> {
    pub(crate) const fn footprint(ships: usize) -> Footprint {
        Footprint::EMPTY.and::<PackedShip>(ships)
    }

    pub(crate) fn check_size(board: Board, ships: usize) -> Result<(), SetupError> {
        if (1..=board.area()).contains(&ships) { Ok(()) } else { Err(SetupError::FleetSize) }
    }

    /// Copies `ships` into the arena.
    pub(super) fn store(
        arena: &mut Arena<'m>,
        rules: Rules,
        board: Board,
        ships: &[Ship],
    ) -> Result<Self, SetupError> {
        Self::check_size(board, ships.len())?;
        let packed = arena.take(ships.len())?;
        for (slot, &ship) in packed.iter_mut().zip(ships) {
            *slot = ship.into();
        }
        Ok(Self { rules, board, ships: packed })
    }

    pub(super) fn ship(self, index: usize) -> Option<Ship> {
        self.ships.get(index).map(|&ship| ship.into())
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Ship> + Clone {
        self.ships.iter().map(|&ship| ship.into())
    }

    /// The hits that destroy it all.
    pub(super) fn strength(self) -> usize {
        self.iter().map(|ship| ship.area() * usize::from(ship.armor.hits())).sum()
    }
}
