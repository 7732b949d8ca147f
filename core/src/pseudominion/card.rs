//! Cards, their numbers, and sets of them.

use core::fmt;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::MAX_CARDS;

/// A card's three bonuses, which the contest calls `c`, `s` and `t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Pod, Zeroable, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Card {
    /// The cards that playing it draws from the deck.
    pub draws: u16,
    /// What playing it adds to the score.
    pub score: u16,
    /// The turns that playing it adds, after one is spent.
    pub turns: u16,
}

impl Card {
    /// A card with these bonuses.
    pub const fn new(draws: u16, score: u16, turns: u16) -> Self {
        Self { draws, score, turns }
    }

    /// Whether it draws more than two cards, which no card of the contest does.
    pub const fn has_long_draw(self) -> bool {
        self.draws > 2
    }
}

/// A card's place in the deal. It is shown counting from 1, the hand first.
///
/// ```
/// use parlor_core::pseudominion::CardNumber;
///
/// let third = CardNumber::from_index(2);
/// assert_eq!((third.index(), third.to_string().as_str()), (2, "3"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(transparent)]
pub struct CardNumber(u16);

impl CardNumber {
    /// The card at `index` in the deal, counting from 0.
    pub const fn from_index(index: u16) -> Self {
        Self(index)
    }

    /// Where it is in the deal, counting from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for CardNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (u32::from(self.0) + 1).fmt(formatter)
    }
}

/// Some of a deal's cards, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct CardSet([u32; MAX_CARDS.div_ceil(32)]);

impl CardSet {
    pub(super) const EMPTY: Self = Self([0; _]);

    pub(super) fn contains(&self, index: usize) -> bool {
        self.0.get(index / 32).is_some_and(|word| word >> (index % 32) & 1 == 1)
    }

    pub(super) fn insert(&mut self, index: usize) {
        self.0[index / 32] |= 1 << (index % 32);
    }
}
