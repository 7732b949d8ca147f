//! What is given to a game of Battleship, and what it shows.
//!
//! Saves hold the settings as they are declared here, so variants are only ever appended.

use serde::{Deserialize, Serialize};

use crate::battleship::{
    Armor, Board, Cell, PlaceError, Placement, Rules, Ship, Shot, Square, Turn,
};

/// The longest side of a board in play. With it, a save holds a shot in one byte.
pub const MAX_SIDE: u8 = 10;
/// The most ships in a fleet in play.
pub const MAX_SHIPS: usize = 10;

const MAX_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

/// How well the machine looks for ships. At every level it finishes off a ship that it has hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Level {
    /// It sinks the classic fleet in about 60 shots.
    Easy,
    /// About 52.
    Medium,
    /// About 44: the gunner at its best.
    Hard,
}

/// Who Player-2 is. Player-1 is a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Opponent {
    /// The machine, which never sees Player-1's ships.
    Machine(Level),
    /// A second person.
    Person,
    /// A person who lays out a fleet, and never fires.
    Silent,
}

/// The rules, the board, the ships and the opponent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    /// Who Player-2 is.
    pub opponent: Opponent,
    /// Which game is played.
    pub rules: Rules,
    /// At most [`MAX_SIDE`] each way.
    pub board: Board,
    /// Each player's fleet.
    pub ships: heapless::Vec<Ship, MAX_SHIPS, u8>,
}

impl Settings {
    /// The usual game: five ships on 10 by 10.
    pub fn classic(opponent: Opponent) -> Self {
        let ships = Ship::CLASSIC_FLEET.into_iter().collect();
        Self { opponent, rules: Rules::Classic, board: Board::CLASSIC, ships }
    }

    /// Two `Q` ships and two `P` ships on 8 by 8, where a hit earns another shot.
    pub fn p_and_q(opponent: Opponent) -> Self {
        let ships = [(Armor::Q, 2, 2), (Armor::Q, 1, 2), (Armor::P, 4, 1), (Armor::P, 1, 3)];
        let ships = ships.into_iter().flat_map(Ship::try_from).collect();
        let board = Board::new(8, 8).unwrap_or(Board::CLASSIC);
        Self { opponent, rules: Rules::Pq, board, ships }
    }
}

/// Where a fleet's ships lie, in fleet order, as far as they are placed.
pub type Layout = heapless::Vec<Placement, MAX_SHIPS, u8>;

/// A turn of Battleship. Player-1 lays out a fleet, then Player-2, and then they fire.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Move {
    /// Places the next ship.
    Place(Placement),
    /// Lays out the whole fleet, in place of any ships placed so far.
    Fleet(Layout),
    /// The same, at random from this seed. To shuffle, undo it and take another seed.
    Scatter(u64),
    /// Fires at the enemy's board.
    Fire(Cell),
}

/// The rule that a [`Move`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Illegal {
    /// A ship cannot lie there.
    #[error(transparent)]
    Misplaced(PlaceError),
    /// The layout is of a larger or a smaller fleet.
    #[error("the layout must place each ship once")]
    OtherFleet,
    /// The target is no cell of the board.
    #[error("{0} is not on the board")]
    OffBoard(Cell),
    /// The player knows that the target is open water, or destroyed.
    #[error("there is nothing left to hit at {0}")]
    Dead(Cell),
}

/// One player's board, as its owner or the enemy sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct View {
    /// Who places or fires next, or has won.
    pub turn: Turn,
    /// Its size.
    pub board: Board,
    /// Where its ships lie. The enemy sees none.
    pub layout: Layout,
    /// What the enemy has done to it.
    pub damage: Damage,
    pub(super) squares: heapless::Vec<Square, MAX_CELLS, u8>,
}

impl View {
    /// Each cell's `x` and `y`, from 0 at the top left, and what is seen there. Row by row.
    pub fn squares(&self) -> impl Iterator<Item = (u8, u8, Square)> {
        let rows = (0..).zip(self.squares.chunks(self.board.width().into()));
        rows.flat_map(|(y, row)| (0..).zip(row).map(move |(x, &square)| (x, y, square)))
    }
}

/// The shots at one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Damage {
    /// How many were fired.
    pub shots: u16,
    /// The latest, and its answer.
    pub last: Option<(Cell, Shot)>,
    /// Bit `n` is set once the enemy has been told that ship `n` is sunk.
    pub sunk: u16,
}
