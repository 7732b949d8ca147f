//! Why a table refuses a call.

use serde::{Deserialize, Serialize};

use crate::OutOfMemory;

/// Why a [`Table`](super::Table) refuses a call. The game is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error<Illegal> {
    /// The move breaks this rule of the game.
    #[error("{0}")]
    Illegal(Illegal),
    /// The turn is another's or calls for another kind of move, or the game is over.
    #[error("the move is out of turn")]
    OutOfTurn,
    /// Nothing was started or restored.
    #[error("no game has been started")]
    NoGame,
    /// No person has moved yet.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// A setting is past the limits that its documentation gives.
    #[error("a setting is out of range")]
    Settings,
    /// The table has no words, or none of the length.
    #[error("the word list has no word for this game")]
    NoWords,
    /// The table needs so many bytes. See [`Game::MEMORY_BYTES`](super::Game::MEMORY_BYTES).
    #[error("at least {0} bytes of memory are needed")]
    OutOfMemory(u32),
    /// The save would outgrow [`Game::SAVE_BYTES`](super::Game::SAVE_BYTES). Only a game of
    /// Scrabble with very long words can.
    #[error("the game has no room for this move")]
    Full,
    /// The magic number is missing.
    #[error("it is not a saved game")]
    NotASave,
    /// The save is in a format that this release does not know.
    #[error("the save has version {0}, and only version 1 is known")]
    Version(u8),
    /// The save ends before its header says it does.
    #[error("the save is cut off")]
    CutOff,
    /// The save's checksum is wrong, or its moves break the rules.
    #[error("the save is damaged")]
    Damaged,
    /// The save is of another of the five games.
    #[error("the save is of another game")]
    OtherGame,
    /// The table's words are not those that the game was started with.
    #[error("the game was started with another word list")]
    OtherWords,
}

// A small error is returned without copying, which saves a badge a kilobyte of flash.
impl<Illegal> From<OutOfMemory> for Error<Illegal> {
    fn from(lack: OutOfMemory) -> Self {
        Self::OutOfMemory(lack.needed().try_into().unwrap_or(u32::MAX))
    }
}
