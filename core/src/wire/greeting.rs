//! What a device says of itself.
//!
//! The layout is the same in every version of the protocol, so that two sides
//! that disagree can still tell why.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, GameSet, Usage};

/// The version of the protocol. Appending a message does not change it.
pub const VERSION: u16 = 1;

pub(super) const MAX_NAME: usize = 32;

/// A device's answer to a hello.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Greeting {
    /// The device's [`VERSION`]. A host that has another must stop here.
    pub version: u16,
    /// The most bytes that it takes in one message.
    pub max_message: u16,
    pub(super) name: heapless::String<MAX_NAME, u8>,
    /// The games' memory, and the most that was used since the device started.
    pub memory: Usage,
    /// The dictionary in its flash, if that holds an intact one.
    pub dictionary: Option<FlashDictionary>,
    /// Its stack, if it measures that.
    pub stack: Option<Stack>,
    pub(super) games: GameSet,
}

impl Greeting {
    /// What the firmware calls its board.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its games, of those that this version of the crate knows.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        Game::ALL.iter().copied().filter(|&game| self.games.has(game as u32))
    }
}

/// Which dictionary a device's flash holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct FlashDictionary {
    /// How many words it has.
    pub words: u32,
    /// Its [`Dictionary::digest`](crate::dictionary::Dictionary::digest).
    pub digest: u64,
}

/// How much stack a device has, and how much it has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stack {
    /// The bytes that it has.
    pub size: u32,
    /// The most bytes in use since the device started.
    pub peak: u32,
}
