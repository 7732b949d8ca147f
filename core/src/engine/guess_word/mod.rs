//! Guess the Word, by request and reply.
//!
//! ```
//! use parlor_core::engine::guess_word::{Reply, Request, memory_wanted};
//! use parlor_core::engine::{self, Engine, WordBatch};
//! use parlor_core::guess_word::{Answer, Settings, Strategy};
//!
//! let words = ["hamada".parse()?, "khaled".parse()?];
//! let mut engine = Engine::new(vec![0; memory_wanted(2, 6, Strategy::Best) as usize], []);
//! let mut ask = |request: Request| engine.handle(&request.into());
//! ask(Request::Start { words: 2, letters: 6, strategy: Strategy::Best });
//! for batch in WordBatch::split(&words) {
//!     ask(Request::Words(batch));
//! }
//! ask(Request::NewGame { settings: Settings::new(10), secret: Some(words[1]) });
//!
//! let reply = ask(Request::Guess(Some(words[0])));
//! let engine::Reply::GuessWord(Reply::Answered(standing)) = reply else { panic!() };
//! assert_eq!((standing.turn.answer, standing.candidates), (Answer::Matches(0), 1));
//! # Ok::<(), parlor_core::WordError>(())
//! ```

mod game;
mod list;
mod message;
mod session;

pub use message::{Branches, Breach, Places, Reply, Request, Standing, request};
pub(super) use session::State;

use crate::guess_word::{Solver, Strategy, WordList};

/// The fewest bytes with which an engine plays this strategy on such a list in its memory.
pub const fn memory_needed(words: u16, letters: u8, strategy: Strategy) -> u64 {
    WordList::memory_needed(words, letters) + Solver::memory_needed(words, letters, strategy)
}

/// The bytes beyond which it plays no better and no faster.
pub const fn memory_wanted(words: u16, letters: u8, strategy: Strategy) -> u64 {
    WordList::memory_needed(words, letters) + Solver::memory_wanted(words, letters, strategy)
}
