//! What a plan for a class costs, and the least that it can cost.

use core::ops::{Add, Sub};

use bytemuck::{Pod, Zeroable};

/// The secrets that are lost, and then the guesses summed over all secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Cost(u64);

impl Cost {
    pub const ZERO: Self = Self(0);
    /// Just above every plan that loses no secret.
    pub const A_LOSS: Self = Self::new(1, 0);
    /// Above every plan.
    pub const UNKNOWN: Self = Self(1 << 62);

    pub const fn new(lost: u32, guesses: u32) -> Self {
        Self((lost as u64) << 32 | guesses as u64)
    }

    /// This cost without its guesses.
    pub const fn losses(self) -> Self {
        Self(self.0 >> 32 << 32)
    }

    /// Guessing `words` candidates one by one, when none tells of another.
    pub fn one_by_one(words: u16, guesses_left: u16) -> Self {
        Self::floor(words, guesses_left, 1)
    }

    /// A cost that no plan for `words` words exceeds, if each of its guesses tells something.
    pub fn ceiling(words: u16, guesses_left: u16) -> Self {
        let (lost, words) = (if words > guesses_left { words } else { 0 }, u32::from(words));
        Self::new(lost.into(), words * words)
    }

    /// A cost that no plan beats, if each guess leaves all but `reach` of the words together.
    ///
    /// Follow the words that stay together. Each guess costs them all one, and of
    /// those that it parts from them, only the guess itself needs no other.
    pub fn floor(words: u16, guesses_left: u16, reach: u16) -> Self {
        let (words, reach) = (u32::from(words), u32::from(reach));
        let can_win = u32::from(guesses_left).checked_sub(1).map_or(0, |early| early * reach + 1);
        let (mut together, mut guesses) = (words, 0);
        while together > 0 {
            let parted = together.min(reach);
            guesses += together + parted - 1;
            together -= parted;
        }
        Self::new(words.saturating_sub(can_win), guesses)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// What a search is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Goal {
    /// The cheapest plan that makes one of the `width` most promising guesses each time.
    Cheapest { width: u16 },
    /// Any plan that loses no secret, or the proof that there is none.
    #[default]
    NoLoss,
}

impl Goal {
    pub const fn width(self, guesses_left: u16) -> u16 {
        match self {
            Self::Cheapest { width } => width,
            // A guess that tells all the words apart would rank first.
            Self::NoLoss if guesses_left <= 2 => 1,
            Self::NoLoss => u16::MAX,
        }
    }

    /// The part of a cost that this goal cares about.
    pub const fn weigh(self, cost: Cost) -> Cost {
        match self {
            Self::Cheapest { .. } => cost,
            Self::NoLoss => cost.losses(),
        }
    }
}
