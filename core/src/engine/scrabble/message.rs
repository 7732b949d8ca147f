//! Scrabble's requests and replies.

use serde::{Deserialize, Serialize};

use crate::engine::ask::requests;
use crate::engine::numbered::numbered;
use crate::engine::{Batch, NoDictionary};
use crate::scrabble::{IllegalMove, Move, Node, Rack, Settings, Shape, Square};

/// Some bytes of a dictionary image.
pub type ImageBatch = Batch<u8, 232>;
/// The squares of consecutive nodes.
pub type SquareBatch = Batch<Square, 76>;
/// Some edges.
pub type EdgeBatch = Batch<[Node; 2], 32>;

/// Where a game's dictionary comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WordSource {
    /// The image in the engine's flash, if it has this digest.
    Flash(u64),
    /// An image of this many bytes, which is uploaded and takes that much of the memory.
    Upload(u32),
}

/// What the engine does in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Role {
    /// It chooses the moves.
    Player(Settings),
    /// It checks and scores someone's moves, and gives hints.
    Referee,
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
        /// Offers a referee the next tiles of the bag.
        Deal(tiles: Rack) = 7 -> (Rack, u8) { Reply::Dealt { rack, drawn } => (rack, drawn) }
        /// Gives a referee a move.
        Play(play: Move) = 8 -> u32 { Reply::Scored { points, .. } => points }
        /// Asks a referee for a move, which is not played.
        Hint = 9 -> Move { Reply::Hint(play) => play }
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
        /// A referee has filled the rack as far as it could.
        Dealt {
            /// The rack.
            rack: Rack,
            /// How many of the tiles offered it took.
            drawn: u8,
        } = 5,
        /// The move was played.
        Scored {
            /// What it scored.
            points: u32,
            /// What all moves have scored.
            total: u64,
        } = 6,
        /// The move was refused, and nothing has changed.
        Illegal(illegal: IllegalMove) = 7,
        /// A legal move.
        Hint(play: Move) = 8,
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
