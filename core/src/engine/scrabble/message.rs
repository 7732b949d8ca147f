//! Scrabble's requests and replies.

use serde::{Deserialize, Serialize};

use crate::engine::ask::requests;
use crate::engine::numbered::numbered;
use crate::engine::{Batch, ImageBatch, NoDictionary, WordSource};
use crate::scrabble::{Move, Node, Rack, Settings, Shape, Square};

/// The squares of consecutive nodes.
pub type SquareBatch = Batch<Square, 76>;
/// Some edges.
pub type EdgeBatch = Batch<[Node; 2], 32>;

/// What the engine does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Role {
    /// It chooses the moves.
    Player(Settings),
}

requests! {
    /// What can be asked.
    ///
    /// A game is [`Request::Begin`], then the whole image if it is uploaded, every square, and
    /// every edge unless the shape is a line. With the last of these, it has started.
    pub enum Request {
        /// Starts a new game.
        Begin {
            /// The sizes of its graph.
            shape: Shape,
            /// Its dictionary.
            words: WordSource,
            /// The engine's part in it.
            role: Role,
        } = 0 -> Result<(), NoDictionary> {
            Reply::Accepted => Ok(()),
            Reply::NoDictionary => Err(NoDictionary),
        }
        /// The next bytes of the image.
        Image(bytes: ImageBatch) = 1 -> Result<(), NoDictionary> {
            Reply::Accepted => Ok(()),
            Reply::NoDictionary => Err(NoDictionary),
        }
        /// The next squares.
        Squares(squares: SquareBatch) = 2 -> () { Reply::Accepted => () }
        /// The next edges.
        Edges(edges: EdgeBatch) = 3 -> () { Reply::Accepted => () }
        /// Tells a player how many steps the rest of the game may take, and lets it think for one
        /// slice.
        Think(steps: u64) = 4 -> Thought { Reply::Thought(thought) => thought }
        /// Asks a player to move with this rack. Without a move, the game is over.
        NextMove(rack: Rack) = 5 -> Option<Moved> {
            Reply::Moved(moved) => Some(moved),
            Reply::NoMove => None,
        }
        /// Asks a player to move again with what is left of its rack, if waiting for new tiles
        /// would gain nothing.
        MoveAhead(rack: Rack) = 6 -> Option<Moved> {
            Reply::Moved(moved) => Some(moved),
            Reply::NoMove => None,
        }
    }
}

numbered! {
    /// What can be answered.
    pub enum Reply {
        /// Go on.
        Accepted = 0,
        /// The flash holds no image with that digest, or what was uploaded is no sound image.
        NoDictionary = 1,
        /// A player has thought.
        Thought(thought: Thought) = 2,
        /// A player has moved.
        Moved(moved: Moved) = 3,
        /// There is no move.
        NoMove = 4,
    }
}

/// How far a player has thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Thought {
    /// Whether it is ready to move.
    pub ready: bool,
    /// Its steps in this game so far.
    pub steps_taken: u64,
}

/// What a player has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Moved {
    /// Its move.
    pub play: Move,
    /// What the move scored.
    pub points: u32,
    /// Whether [`Request::MoveAhead`] is worth asking.
    pub plays_ahead: bool,
}
