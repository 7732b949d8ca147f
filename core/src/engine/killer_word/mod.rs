//! Killer Word, by request and reply.
//!
//! [`Request::Load`] and [`Request::Words`] upload a dictionary, or [`Request::OpenFlash`] takes
//! the one in flash. After that, searches and rounds may follow in any order.

mod scan;
mod session;

use serde::{Deserialize, Serialize};

use super::ask::requests;
use super::numbered::numbered;
use super::{NoDictionary, WordBatch};
use crate::killer_word::{Board, CallError, DictionarySize, Killer, LetterOrder, Survey};
use crate::{Letter, Word};
pub(super) use session::State;

/// Four of the longest words fit in a message beside the longest board.
const EXAMPLES: usize = 4;

requests! {
    /// What can be asked.
    pub enum Request {
        /// Starts an empty dictionary.
        Load(size: DictionarySize) = 0 -> () { Reply::Accepted => () }
        /// Appends words to it. It is refused at the first word that does not fit its size, with
        /// those before it added.
        Words(words: WordBatch) = 1 -> () { Reply::Accepted => () }
        /// Finds the killer word for an order.
        Solve(order: LetterOrder) = 2 -> Killer { Reply::Killer(killer) => killer }
        /// Starts a round with this secret.
        Choose(secret: Word) = 3 -> Position { Reply::Position(position) => position }
        /// Calls a letter.
        Call(letter: Letter) = 5 -> Position { Reply::Called(_, position) => position }
        /// Lets Sean make his next call.
        LetSeanCall(order: LetterOrder) = 6 -> Position { Reply::Called(_, position) => position }
        /// Asks for the call least likely to miss.
        Hint = 7 -> Letter { Reply::Hint { letter, .. } => letter }
        /// Takes the words in flash as the dictionary, in alphabetical order, if their image has
        /// this digest.
        OpenFlash(digest: u64) = 8 -> Result<(), NoDictionary> {
            Reply::Accepted => Ok(()),
            Reply::NoDictionary => Err(NoDictionary),
        }
        /// Counts the words that agree with a board.
        Survey(board: Board) = 9 -> Survey { Reply::Survey(survey) => survey }
    }
}

numbered! {
    /// What can be answered.
    pub enum Reply {
        /// The upload may go on.
        Accepted = 0,
        /// The word that costs Sean most.
        Killer(killer: Killer) = 1,
        /// A round has begun.
        Position(position: Position) = 2,
        /// The word is not in the dictionary. Any round in progress goes on.
        UnknownWord = 3,
        /// A letter was called, with this result.
        Called(letter: Letter, position: Position) = 4,
        /// The rules allow no such call.
        Illegal(error: CallError) = 5,
        /// The call least likely to miss.
        Hint {
            /// The letter.
            letter: Letter,
            /// How many of the words left have it.
            holders: u32,
        } = 6,
        /// The flash does not hold those words, and there is no dictionary now.
        NoDictionary = 7,
        /// The words that agree with the board.
        Survey(survey: Survey) = 8,
    }
}

/// A round, as its guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    board: Board,
    words_left: u32,
    examples: heapless::Vec<Word, EXAMPLES, u8>,
}

impl Position {
    /// The word so far, and the letters called.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// How many words agree with the board.
    pub const fn words_left(&self) -> u32 {
        self.words_left
    }

    /// The first four of those words in the alphabet, or all of them if there are no more.
    pub fn examples(&self) -> &[Word] {
        &self.examples
    }
}
