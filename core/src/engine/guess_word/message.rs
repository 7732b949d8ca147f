//! Guess the Word's requests and replies.

use serde::{Deserialize, Serialize};

use crate::engine::ask::requests;
use crate::engine::numbered::numbered;
use crate::engine::{Batch, NoDictionary, WordBatch};
use crate::guess_word::{Answer, Branch, ListError, Outlook, Settings, Status, Strategy, Turn};
use crate::{Progress, Word};

/// Some of a plan's branches. One takes at most 11 bytes.
pub type Branches = Batch<Branch, 20>;

/// Some words, as their places in the list. One takes at most 3 bytes.
pub type Places = Batch<u16, 76>;

requests! {
    /// What can be asked: [`Request::Start`], all the [`Request::Words`], then any number of games,
    /// each from [`Request::NewGame`]. [`Request::OpenFlash`] takes the place of the first two.
    pub enum Request {
        /// Begins a list.
        Start {
            /// How many words will follow.
            words: u16,
            /// The length of each.
            letters: u8,
            /// The list is refused at once if this strategy would not fit beside it.
            strategy: Strategy,
        } = 0 -> () { Reply::Ready => () }
        /// More of the list, taken whole or not at all.
        Words(words: WordBatch) = 1 -> Result<(), Breach> {
            Reply::Ready => Ok(()),
            Reply::Rejected(breach) => Err(breach),
        }
        /// Begins a game on the list.
        NewGame {
            /// The allowance, and how the solver plays.
            settings: Settings,
            /// For the engine's own master. Without one, answers come by [`Request::Hear`].
            secret: Option<Word>,
        } = 2 -> Result<(), Breach> {
            Reply::Ready => Ok(()),
            Reply::Rejected(breach) => Err(breach),
        }
        /// Asks what the solver would guess now.
        Hint = 3 -> Result<(Word, Outlook), Breach> {
            Reply::Hint { guess, outlook } => Ok((guess, outlook)),
            Reply::Rejected(breach) => Err(breach),
        }
        /// Puts a word to the master, or the solver's guess for `None`.
        Guess(guess: Option<Word>) = 4 -> Result<Standing, Breach> {
            Reply::Answered(standing) => Ok(standing),
            Reply::Rejected(breach) => Err(breach),
        }
        /// Tells what an outside master said.
        Hear {
            /// The word guessed.
            guess: Word,
            /// The answer to it.
            answer: Answer,
        } = 5 -> Result<Standing, Breach> {
            Reply::Answered(standing) => Ok(standing),
            Reply::Rejected(breach) => Err(breach),
        }
        /// Asks for the words still possible.
        Candidates {
            /// The place in the list to go on from.
            from: u16,
        } = 6 -> Places { Reply::Candidates(places) => places }
        /// Works for one slice on the plan from here, which ends the game.
        Plan = 7 -> (Branches, Option<Progress>) {
            Reply::Plan { branches, progress } => (branches, progress),
        }
        /// Takes as the list the words of one length in flash, in alphabetical order. They are
        /// copied into memory if they fit. If not they are read in place, and only
        /// [`Strategy::Best`] plays.
        OpenFlash {
            /// The digest that the image must have.
            digest: u64,
            /// How many of its words have the length. In place there may be up to 65,535.
            words: u16,
            /// The length.
            letters: u8,
            /// The list is refused at once if this strategy could not play on it.
            strategy: Strategy,
        } = 8 -> Result<(), NoDictionary> {
            Reply::Ready => Ok(()),
            Reply::NoDictionary => Err(NoDictionary),
        }
    }
}

numbered! {
    /// What can be answered.
    pub enum Reply {
        /// Done.
        Ready = 0,
        /// The request breaks the rules, and has changed nothing.
        Rejected(breach: Breach) = 1,
        /// The solver's choice.
        Hint {
            /// What it would guess.
            guess: Word,
            /// Whether the game can be won for certain.
            outlook: Outlook,
        } = 2,
        /// A guess was made.
        Answered(standing: Standing) = 3,
        /// The next words still possible, in list order. There are no more after an empty batch.
        Candidates(places: Places) = 4,
        /// What one slice added to the plan.
        Plan {
            /// The next branches, if any were settled.
            branches: Branches,
            /// How far it has come. `None` ends the plan; otherwise ask again.
            progress: Option<Progress>,
        } = 5,
        /// The flash does not hold those words, and there is no list now.
        NoDictionary = 6,
    }
}

/// A game after a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Standing {
    /// The guess and its answer.
    pub turn: Turn,
    /// How the game stands now.
    pub status: Status,
    /// What is left of the allowance.
    pub guesses_left: u16,
    /// How many words are still possible.
    pub candidates: u16,
}

/// How a request breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename = "GuessBreach")]
#[non_exhaustive]
pub enum Breach {
    /// The list cannot take one of the words.
    #[error(transparent)]
    List(ListError),
    /// The secret is not in the list.
    #[error("the secret is not in the list")]
    SecretNotListed,
    /// No word agrees with all the answers.
    #[error("no word of the list agrees with all the answers")]
    Contradiction,
    /// The game is already won or lost.
    #[error("the game is over")]
    GameOver,
}
