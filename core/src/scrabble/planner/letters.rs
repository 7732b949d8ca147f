//! Tiles as small numbers and sets of them as bits, for the inner loops.

use crate::Letter;
use crate::scrabble::Tile;

/// The letters are 0 to 25.
pub(super) const LETTERS: usize = Letter::COUNT;
pub(super) const BLANK: u8 = Tile::BLANK.index() as u8;
/// The letters and the blank.
pub(super) const KINDS: usize = Tile::COUNT;
pub(super) const EVERY_LETTER: u32 = (1 << LETTERS) - 1;

/// The longest word that is planned. Longer ones are left to the frugal player.
pub(super) const LONGEST: usize = 15;

/// Each tile's points and its share of the bag. Padded, so that a look-up needs no bounds check.
const FACTS: [[u8; 32]; 2] = {
    let (mut facts, mut index) = ([[0; 32]; 2], 0);
    while let Some(tile) = Tile::from_index(index) {
        (facts[0][index], facts[1][index]) = (tile.points() as u8, tile.percent() as u8);
        index += 1;
    }
    facts
};

#[inline]
pub(super) fn points(tile: u8) -> i32 {
    FACTS[0][usize::from(tile % 32)].into()
}

/// How many of a tile there are in each hundred of the contest's bag.
#[inline]
pub(super) fn percent(tile: u8) -> i32 {
    FACTS[1][usize::from(tile % 32)].into()
}

/// The members of a set, lowest first.
#[inline]
pub(super) fn members(mut set: u32) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
