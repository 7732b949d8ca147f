//! Tiles as small numbers and sets of them as bits, for the inner loops.

use core::ops::{BitAnd, BitOr, BitOrAssign, Deref};

use bytemuck::{Pod, Zeroable};

use super::units::{Points, indexes_slices};
use crate::scrabble::Tile;
use crate::{Letter, Word};

pub(super) const LETTERS: usize = Letter::COUNT;
/// The letters and the blank.
pub(super) const KINDS: usize = Tile::COUNT;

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

/// A letter or the blank. Unlike a [`Tile`] it is unchecked, so it can lie in the caller's memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Symbol(pub u8);
indexes_slices!(Symbol);

impl Symbol {
    pub(super) const BLANK: Self = Self::of(Tile::BLANK);
    /// Is no tile at all.
    pub(super) const NONE: Self = Self(KINDS as u8);

    pub(super) const fn of(tile: Tile) -> Self {
        Self(tile.index() as u8)
    }

    pub(super) const fn tile(self) -> Option<Tile> {
        Tile::from_index(self.index())
    }

    /// `A` to `Z`.
    pub(super) fn letters() -> impl Iterator<Item = Self> {
        (0..LETTERS as u8).map(Self)
    }

    /// A table with a value for each of the first `N` symbols.
    #[inline]
    pub(super) fn table<T, const N: usize>(mut value: impl FnMut(Self) -> T) -> [T; N] {
        core::array::from_fn(|index| value(Self(index as u8)))
    }

    #[inline]
    pub(super) fn points(self) -> Points {
        Points::of(FACTS[0][self.index() % 32])
    }

    /// How many of it there are in each hundred tiles of the contest's bag.
    #[inline]
    pub(super) fn percent(self) -> i32 {
        FACTS[1][self.index() % 32].into()
    }

    /// The letters that it can stand for in a word.
    #[inline]
    pub(super) fn spells(self) -> SymbolSet {
        if self == Self::BLANK { SymbolSet::LETTERS } else { SymbolSet::only(self) }
    }
}

/// Up to [`LONGEST`] letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Row {
    letters: [Symbol; LONGEST],
    len: u8,
}

impl Row {
    /// A word's letters, unless they are too many.
    pub(super) fn of(word: &Word) -> Option<Self> {
        (word.len() <= LONGEST).then(|| word.letters().map(|it| Symbol::of(it.into())).collect())
    }

    pub(super) fn word(self) -> Option<Word> {
        Word::from_letters(self.iter().filter_map(|it| Letter::from_index(it.index()))).ok()
    }

    pub(super) fn points(self) -> Points {
        self.iter().map(|letter| letter.points()).sum()
    }

    pub(super) fn reversed(self) -> Self {
        self.iter().rev().copied().collect()
    }

    /// A number that puts rows in alphabetical order.
    pub(super) fn key(self) -> u128 {
        u128::from_be_bytes(bytemuck::cast(self))
    }
}

impl FromIterator<Symbol> for Row {
    fn from_iter<I: IntoIterator<Item = Symbol>>(letters: I) -> Self {
        let mut row = Self::zeroed();
        for (slot, letter) in row.letters.iter_mut().zip(letters) {
            (*slot, row.len) = (letter, row.len + 1);
        }
        row
    }
}

impl Deref for Row {
    type Target = [Symbol];

    #[inline]
    fn deref(&self) -> &[Symbol] {
        &self.letters[..self.len.into()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct SymbolSet(pub u32);

impl SymbolSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const LETTERS: Self = Self((1 << LETTERS) - 1);

    #[inline]
    pub(super) const fn only(symbol: Symbol) -> Self {
        Self(1 << symbol.0)
    }

    /// The kinds of tile that pass a test.
    pub(super) fn of_kinds(test: impl Fn(Symbol) -> bool) -> Self {
        Self((0..KINDS as u8).fold(0, |set, kind| set | u32::from(test(Symbol(kind))) << kind))
    }

    #[inline]
    pub(super) const fn has(self, symbol: Symbol) -> bool {
        self.0 >> symbol.0 & 1 != 0
    }

    #[inline]
    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(super) const fn remove(&mut self, symbol: Symbol) {
        self.0 &= !(1 << symbol.0);
    }

    #[inline]
    pub(super) fn first(self) -> Option<Symbol> {
        (self.0 != 0).then(|| Symbol(self.0.trailing_zeros() as u8))
    }

    /// Its members, in alphabetical order.
    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Symbol> {
        core::iter::from_fn(move || {
            let first = self.first();
            self.0 &= self.0.wrapping_sub(1);
            first
        })
    }
}

impl BitAnd for SymbolSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SymbolSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for SymbolSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
