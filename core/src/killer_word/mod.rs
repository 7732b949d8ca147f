//! Killer Word: Hangman against Sean, who calls letters in a fixed order.
//!
//! The rules are a [`Round`], the [`Board`] that its guesser sees, and the
//! [`Survey`] of the dictionary by which Sean skips letters. The [`Solver`] finds
//! the word that costs him most, among words that it holds in memory. For a dictionary
//! in flash there are the [`InPlaceSolver`], the [`Surveyor`] and the [`Candidates`].
//! [`play`] has the whole game.
//!
//! ```
//! use parlor_core::Word;
//! use parlor_core::killer_word::{LetterOrder, Round, Survey};
//!
//! let words: [Word; 3] = ["banana".parse()?, "caravan".parse()?, "pajamas".parse()?];
//! let order: LetterOrder = "abcdefghijklmnopqrstuvwxyz".parse()?;
//!
//! let mut round = Round::new(words[2]);
//! while let Some(letter) = Survey::new(round.board(), words).seans_call(&order) {
//!     round.call(letter)?;
//! }
//! assert_eq!(round.board().to_string(), "pajamas");
//! assert_eq!(round.board().misses(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod play;

mod candidates;
mod in_place;
mod order;
mod round;
mod solver;
mod survey;

pub use candidates::Candidates;
pub use in_place::InPlaceSolver;
pub use order::{LetterOrder, OrderError};
pub use round::{Board, BoardError, Round};
pub use solver::{AddError, DictionarySize, Killer, SizeError, Solver};
pub use survey::{Survey, Surveyor};

pub(crate) use in_place::Paging;
pub(crate) use solver::SolverState;

use crate::Letter;

/// A letter's bit in a set of letters.
const fn bit(letter: Letter) -> u32 {
    1 << letter.index()
}
