//! One request in, one reply out, for any game.
//!
//! This is the seam between a front end and the core: the same messages are
//! passed directly or sent over the [`wire`](crate::wire). The engine keeps one
//! game at a time, so they all share the same memory.
//!
//! ```
//! use parlor_core::engine::{Engine, Fault, Reply, Request};
//! use static_cell::ConstStaticCell;
//!
//! // A static of zeros takes neither stack nor flash.
//! static MEMORY: ConstStaticCell<[u8; 8192]> = ConstStaticCell::new([0; 8192]);
//!
//! let mut engine = Engine::new(MEMORY.take(), []);
//! let Reply::Usage(usage) = engine.handle(&Request::Usage) else { panic!() };
//! assert_eq!(usage.available, 8192);
//! assert_eq!(engine.handle(&Request::Continue), Reply::Refused(Fault::OutOfOrder));
//! ```

// This is the only file of the engine and the wire that names the games.
pub mod battleship;
pub mod guess_word;
pub mod killer_word;
pub mod pseudominion;
pub mod scrabble;

pub mod table;

mod ask;
mod batch;
mod dispatch;
mod games;
mod in_play;
mod message;
mod numbered;
mod session;
mod words;

pub use ask::GameRequest;
pub use batch::{Batch, WordBatch, batch_of, batches_of};
pub use dispatch::Engine;
pub(crate) use games::GameSet;
pub use games::{AllGames, Games};
pub use message::{Fault, MAX_MESSAGE, Usage};
pub(crate) use numbered::Linked;
pub use words::{ImageBatch, NoDictionary, WordSource};

use crate::Progress;
use games::{plays, solves};
use in_play::InPlay;
use numbered::numbered;
use session::{Context, open, run};

// Each game's number in `Request` and `Reply`, its name, its module, and its type in play.
games::list! {
    KillerWord = 3, "killer-word" in killer_word as Hangman;
    Pseudominion = 4, "pseudominion" in pseudominion as Pseudominion;
    GuessWord = 5, "guess-word" in guess_word as GuessWord;
    Battleship = 6, "battleship" in battleship as Battleship;
    Scrabble = 7, "scrabble" in scrabble as Scrabble;
}

numbered! {
    /// What a front end can ask of an [`Engine`].
    ///
    /// A request that opens a game ends the current one, unless it is refused.
    pub enum Request {
        /// Ends the game or search in progress. Answered by [`Reply::Usage`].
        Reset {
            /// Lowers the memory that games may use, until the next reset.
            memory_limit: Option<u64>,
        } = 0,
        /// Changes nothing. Answered by [`Reply::Usage`].
        Usage = 1,
        /// Runs another slice of the request that was answered by [`Reply::Working`].
        Continue = 2,
        /// For Killer Word.
        KillerWord(request: killer_word::Request) = 3,
        /// For Pseudominion.
        Pseudominion(request: pseudominion::Request) = 4,
        /// For Guess the Word.
        GuessWord(request: guess_word::Request) = 5,
        /// For Battleship.
        Battleship(request: battleship::Request) = 6,
        /// For Scrabble on a Graph.
        Scrabble(request: scrabble::Request) = 7,
        /// Changes nothing. Answered by [`Reply::Steps`].
        Steps = 8,
        /// For a game in play. The games' own requests above are for solving.
        Table(game: Game, request: table::Request) = 9,
    }
}

numbered! {
    /// An [`Engine`]'s answer.
    pub enum Reply {
        /// The request was not carried out.
        Refused(fault: Fault) = 0,
        /// The state of the memory.
        Usage(usage: Usage) = 1,
        /// Not finished: send [`Request::Continue`], or [`Request::Reset`] to cancel.
        Working(progress: Progress) = 2,
        /// From Killer Word.
        KillerWord(reply: killer_word::Reply) = 3,
        /// From Pseudominion.
        Pseudominion(reply: pseudominion::Reply) = 4,
        /// From Guess the Word.
        GuessWord(reply: guess_word::Reply) = 5,
        /// From Battleship.
        Battleship(reply: battleship::Reply) = 6,
        /// From Scrabble on a Graph.
        Scrabble(reply: scrabble::Reply) = 7,
        /// The steps that searches have taken since the engine was made or its device was greeted.
        Steps(steps: u64) = 8,
        /// From a game in play.
        Table(reply: table::Reply) = 9,
    }
}
