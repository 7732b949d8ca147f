//! Killer Word, by request and reply.
//!
//! [`Request::Load`] and [`Request::Words`] upload a dictionary, or [`Request::OpenFlash`] takes
//! the one in flash. After that, searches and surveys may follow in any order.

mod session;

use super::ask::requests;
use super::numbered::numbered;
use super::{NoDictionary, WordBatch};
use crate::killer_word::{Board, DictionarySize, Killer, LetterOrder, Survey};
pub(super) use session::State;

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
        /// The flash does not hold those words, and there is no dictionary now.
        NoDictionary = 7,
        /// The words that agree with the board.
        Survey(survey: Survey) = 8,
    }
}
