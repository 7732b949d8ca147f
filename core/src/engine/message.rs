//! The parts of requests and replies that all games share.

use serde::{Deserialize, Serialize};

use crate::OutOfMemory;

/// The most bytes that any request or reply takes when encoded.
pub const MAX_MESSAGE: usize = 240;

/// Why a request was refused. What breaks a game's rules is told in that game's reply instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Fault {
    /// The problem does not fit.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The request does not follow from the ones before it.
    #[error("the request does not follow from the ones before it")]
    OutOfOrder,
    /// A value in the request is beyond the game's limits.
    #[error("a value in the request is out of range")]
    OutOfRange,
    /// The engine was built without the request's game. A device says `Malformed` instead.
    #[error("the engine was built without this game")]
    AbsentGame,
}

/// How much memory an engine has, and how much it has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Usage {
    /// The bytes that a game may use.
    pub available: u64,
    /// The most bytes that any game has used since the engine was made.
    pub peak: u64,
}
