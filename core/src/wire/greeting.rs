//! What a device says of itself.
//!
//! The layout is the same in every version of the protocol, so that two sides
//! that disagree can still tell why.

use serde::{Deserialize, Serialize};

use crate::dictionary::Dictionary;
use crate::engine::{Game, GameSet, MAX_MESSAGE, Usage};

/// The version of the protocol. Appending a message does not change it.
pub const VERSION: u16 = 1;

const MAX_NAME: usize = 32;

/// A device's answer to a hello.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Greeting {
    version: u16,
    max_message: u16,
    name: heapless::String<MAX_NAME, u8>,
    memory: Usage,
    dictionary: Option<FlashDictionary>,
    stack: Option<Stack>,
    games: GameSet,
}

impl Greeting {
    pub(super) fn new(
        name: &str,
        memory: Usage,
        dictionary: Option<FlashDictionary>,
        stack: Option<Stack>,
        games: GameSet,
    ) -> Self {
        let name = name.get(..name.floor_char_boundary(MAX_NAME));
        let name = name.and_then(|name| name.try_into().ok()).unwrap_or_default();
        let max_message = MAX_MESSAGE as u16;
        Self { version: VERSION, max_message, name, memory, dictionary, stack, games }
    }

    /// The device's [`VERSION`]. A host that has another must stop here.
    pub const fn version(&self) -> u16 {
        self.version
    }

    /// The most bytes that it takes in one message.
    pub const fn max_message(&self) -> u16 {
        self.max_message
    }

    /// What the firmware calls its board.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The games' memory, and the most that was used since the device started.
    pub const fn memory(&self) -> Usage {
        self.memory
    }

    /// The dictionary in its flash, if that holds an intact one.
    pub const fn dictionary(&self) -> Option<FlashDictionary> {
        self.dictionary
    }

    /// Its stack, if it measures that.
    pub const fn stack(&self) -> Option<Stack> {
        self.stack
    }

    /// Its games, of those that this version of the crate knows.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        Game::ALL.iter().copied().filter(|&game| self.games.contains(game))
    }
}

/// Which dictionary a device's flash holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct FlashDictionary {
    words: u32,
    digest: u64,
}

impl FlashDictionary {
    pub(super) fn find(flash: &[u8]) -> Option<Self> {
        let dictionary = Dictionary::new(flash).ok()?;
        Some(Self { words: dictionary.word_count() as u32, digest: dictionary.digest() })
    }

    /// How many words it has.
    pub const fn words(self) -> u32 {
        self.words
    }

    /// Its [`Dictionary::digest`].
    pub const fn digest(self) -> u64 {
        self.digest
    }
}

/// How much stack a device has, and how much it has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Stack {
    size: u32,
    peak: u32,
}

impl Stack {
    /// A stack of `size` bytes, of which at most `peak` were ever in use.
    pub const fn new(size: u32, peak: u32) -> Self {
        Self { size, peak }
    }

    /// The bytes that it has.
    pub const fn size(self) -> u32 {
        self.size
    }

    /// The most bytes in use since the device started.
    pub const fn peak(self) -> u32 {
        self.peak
    }
}
