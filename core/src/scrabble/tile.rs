//! Tiles, and the rack that holds the next twenty.

use core::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::BoardError;
use crate::Letter;

/// A letter or the blank. It shows in upper case, and the blank as `_`.
///
/// ```
/// use parlor_core::scrabble::Tile;
///
/// assert_eq!(Tile::from_ascii(b'q').map(Tile::points), Some(10));
/// assert_eq!(Tile::from_ascii(b'_'), Some(Tile::BLANK));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Tile(u8);

const PERCENT: [u8; Tile::COUNT] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2];

impl Tile {
    /// The kinds of tile.
    pub const COUNT: usize = Letter::COUNT + 1;

    /// Stands for any one letter in each move, and scores nothing.
    pub const BLANK: Self = Self(Letter::COUNT as u8);

    /// The tile with this [`index`](Self::index).
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The tile that this byte spells: a letter in either case, or `_`.
    pub const fn from_ascii(byte: u8) -> Option<Self> {
        match Letter::from_ascii(byte) {
            Some(letter) => Self::from_index(letter.index()),
            None if byte == b'_' => Some(Self::BLANK),
            None => None,
        }
    }

    /// `A` to `Z`, then the blank.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its letter's place in the alphabet, from 0, or 26 for the blank.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its letter, unless it is the blank.
    pub const fn letter(self) -> Option<Letter> {
        Letter::from_index(self.index())
    }

    /// What it scores on a multiplier of 1.
    pub const fn points(self) -> u32 {
        if self.index() < Letter::COUNT { Letter::POINTS[self.index()] as u32 } else { 0 }
    }

    /// How many of these there are in each hundred tiles of the contest's bag.
    pub const fn percent(self) -> u32 {
        PERCENT[self.index()] as u32
    }

    /// Its letter in upper case, or `_`.
    pub const fn to_ascii(self) -> u8 {
        if self.0 == Self::BLANK.0 { b'_' } else { b'A' + self.0 }
    }
}

impl From<Letter> for Tile {
    fn from(letter: Letter) -> Self {
        Self(letter.index() as u8)
    }
}

impl From<Tile> for u8 {
    fn from(tile: Tile) -> Self {
        tile.to_ascii()
    }
}

impl TryFrom<u8> for Tile {
    type Error = BoardError;

    fn try_from(byte: u8) -> Result<Self, BoardError> {
        Self::from_ascii(byte).ok_or(BoardError::OutOfRange)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char(self.to_ascii().into())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "'{self}'")
    }
}

/// The first twenty unused tiles of the bag, in the bag's order.
///
/// ```
/// use parlor_core::scrabble::{Rack, Tile};
///
/// let mut bag = (b'A'..=b'Z').filter_map(Tile::from_ascii);
/// let mut rack = Rack::default();
/// rack.refill(&mut bag);
/// assert!(rack.remove(Tile::from_ascii(b'C').unwrap()));
/// rack.refill(&mut bag);
/// assert_eq!(rack.to_string(), "ABDEFGHIJKLMNOPQRSTU");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(transparent)]
pub struct Rack(heapless::Vec<Tile, { Self::SIZE }, u8>);

impl Rack {
    /// The tiles on a full rack.
    pub const SIZE: usize = 20;

    /// A rack of the first twenty of `tiles`.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Self {
        let mut rack = Self::default();
        rack.refill(tiles);
        rack
    }

    /// Draws from `bag` until the rack is full or the bag is empty.
    pub fn refill(&mut self, bag: impl IntoIterator<Item = Tile>) {
        let room = Self::SIZE - self.0.len();
        self.0.extend(bag.into_iter().take(room));
    }

    /// Takes away the first tile of this kind, and tells whether there was one.
    pub fn remove(&mut self, tile: Tile) -> bool {
        let place = self.0.iter().position(|&held| held == tile);
        place.map(|place| self.0.remove(place)).is_some()
    }

    /// Its tiles.
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    /// How many tiles it holds of each kind, by [`Tile::index`].
    pub(crate) fn counts(&self) -> [u8; Tile::COUNT] {
        let mut counts = [0; Tile::COUNT];
        for tile in self.tiles() {
            counts[tile.index()] += 1;
        }
        counts
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tiles().iter().try_for_each(|tile| tile.fmt(out))
    }
}
