//! What is given to a game of Hangman, and what it shows.
//!
//! Saves hold the settings and the moves as they are declared here, so variants are only appended.

use serde::{Deserialize, Serialize};

use crate::killer_word::{Board, LetterOrder};
use crate::{Letter, Word};

/// Who holds the word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Host {
    /// A person, who types the word or keeps it in mind.
    Person,
    /// The machine, which draws a word.
    Fair,
    /// The machine, which holds no word. It gives the answer that leaves the most words possible,
    /// or any miss that ends the game.
    Cruel,
}

/// Who calls the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Guesser {
    /// A person.
    Person,
    /// The machine, with the letter that most of the possible words have.
    Machine,
    /// The machine, with the first letter of this order that any possible word has.
    Sean(LetterOrder),
}

/// Who plays each side, and the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Settings {
    /// Who holds the word.
    pub host: Host,
    /// Who calls the letters.
    pub guesser: Guesser,
    /// The letters of a word that the machine holds, from 1 to 32. Without it there are 5 to 8, if
    /// the list has such words.
    pub length: Option<u8>,
    /// The miss that loses the game, from 1 to 26. With 26 the guesser cannot lose.
    pub misses: u8,
}

impl Settings {
    /// A game that the sixth miss loses: the head, the body and four limbs.
    pub const fn new(host: Host, guesser: Guesser) -> Self {
        Self { host, guesser, length: None, misses: 6 }
    }
}

/// A turn of Hangman. The host opens with [`Self::Choose`] or [`Self::Length`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Move {
    /// The host gives the word, and the game answers each call. A cruel host who has won ends so.
    Choose(Word),
    /// The host tells only the word's length, and will answer each call.
    Length(u8),
    /// The guesser calls a letter.
    Call(Letter),
    /// The host tells where the letter stands: bit `n` for place `n`, from 0. None is a miss.
    Answer(u32),
}

/// The rule that a [`Move`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Illegal {
    /// The machine is to guess a word that it does not know.
    #[error("the word is not in the list")]
    NotListed,
    /// The length is beyond the limits.
    #[error("a word has 1 to 32 letters")]
    Length,
    /// The letter has been called before.
    #[error("'{0}' has been called already")]
    Repeated(Letter),
    /// The answer names a place that is filled, or beyond the word's end.
    #[error("the letter can stand only where the word has a blank")]
    NotBlank,
    /// The answer to the last of the 26 letters leaves a blank.
    #[error("no other letter is left for the blanks")]
    NoLetterLeft,
}

/// A game as its guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct View {
    /// The word so far, once the host has opened. Its cells run from left to right.
    pub board: Option<Board>,
    /// The letter that waits for a [`Move::Answer`].
    pub asked: Option<Letter>,
    /// The game is lost when none is left.
    pub misses_left: u8,
    /// The word, once the game is over, unless it was only ever in a person's mind.
    pub secret: Option<Word>,
    /// The letters called and answered, first to last.
    pub calls: heapless::Vec<Letter, { Letter::COUNT }, u8>,
}
