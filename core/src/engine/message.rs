//! The requests and replies that all games share.
//!
//! On the wire a variant is its position, so variants are only ever appended
//! and their fields never change.

use serde::{Deserialize, Serialize};

use super::{battleship, guess_word, killer_word, pseudominion, scrabble};
use crate::{OutOfMemory, Progress};

/// The most bytes that any request or reply takes when encoded.
pub const MAX_MESSAGE: usize = 240;

/// What a front end can ask of an [`Engine`](super::Engine).
///
/// A request for another game than the current one ends the current one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Ends the game or search in progress. Answered by [`Reply::Usage`].
    Reset {
        /// Lowers the memory that games may use, until the next reset.
        memory_limit: Option<u64>,
    },
    /// Changes nothing. Answered by [`Reply::Usage`].
    Usage,
    /// Runs another slice of the request that was answered by [`Reply::Working`].
    Continue,
    /// For Killer Word.
    KillerWord(killer_word::Request),
    /// For Pseudominion.
    Pseudominion(pseudominion::Request),
    /// For Guess the Word.
    GuessWord(guess_word::Request),
    /// For Battleship.
    Battleship(battleship::Request),
    /// For Scrabble on a Graph.
    Scrabble(scrabble::Request),
}

/// An [`Engine`](super::Engine)'s answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// The request was not carried out.
    Refused(Fault),
    /// The state of the memory.
    Usage(Usage),
    /// Not finished: send [`Request::Continue`], or [`Request::Reset`] to cancel.
    Working(Progress),
    /// From Killer Word.
    KillerWord(killer_word::Reply),
    /// From Pseudominion.
    Pseudominion(pseudominion::Reply),
    /// From Guess the Word.
    GuessWord(guess_word::Reply),
    /// From Battleship.
    Battleship(battleship::Reply),
    /// From Scrabble on a Graph.
    Scrabble(scrabble::Reply),
}

/// Why a request was refused. What breaks a game's rules is told in that game's reply instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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
}

/// How much memory an engine has, and how much it has used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    available: u64,
    peak: u64,
}

impl Usage {
    pub(super) const fn new(available: u64, peak: u64) -> Self {
        Self { available, peak }
    }

    /// The bytes that a game may use.
    pub const fn available(self) -> u64 {
        self.available
    }

    /// The most bytes that any game has used since the engine was made.
    pub const fn peak(self) -> u64 {
        self.peak
    }
}

/// One game's request, tied to the type of its reply.
pub trait GameRequest: Into<Request> {
    /// The same game's reply.
    type Reply;

    /// Unwraps this game's reply, if that is what came.
    fn reply(reply: Reply) -> Option<Self::Reply>;
}

macro_rules! tie_to_variant {
    ($($game:ident => $variant:ident),*) => {$(
        impl From<$game::Request> for Request {
            fn from(request: $game::Request) -> Self {
                Self::$variant(request)
            }
        }

        impl GameRequest for $game::Request {
            type Reply = $game::Reply;

            fn reply(reply: Reply) -> Option<$game::Reply> {
                if let Reply::$variant(reply) = reply { Some(reply) } else { None }
            }
        }
    )*};
}

tie_to_variant!(
    killer_word => KillerWord,
    pseudominion => Pseudominion,
    guess_word => GuessWord,
    battleship => Battleship,
    scrabble => Scrabble
);
