//! Where a game stands before a guess, and what is known of its end.

use bytemuck::{Pod, Zeroable};

use super::class::Class;
use crate::guess_word::master::Scorecard;

/// How the last guess was found: as a rule, by a search of this width. Searching its parts the
/// same way keeps what it promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Lead(pub u16);

impl Lead {
    /// The solver did not choose the last guess, or there was none.
    pub const NONE: Self = Self(0);
    /// It came from a proof that no secret need be lost.
    pub const PROOF: Self = Self(u16::MAX);
}

/// What a decision is about.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub class: Class,
    pub scorecard: Scorecard,
    /// The guesses in all that no secret should exceed: the allowance, or the proved least.
    pub target: u16,
    pub lead: Lead,
}

impl Position {
    pub const fn guesses_left(&self) -> u16 {
        self.target.saturating_sub(self.scorecard.guesses_made)
    }
}

/// What is kept for a class that waits its turn, at each of its slots.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Pending {
    pub guesses_made: u16,
    pub lead: Lead,
}
