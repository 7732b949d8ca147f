//! The player who knows the secret.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::WordList;
use crate::Word;
use crate::dictionary::Dictionary;

/// The number of positions in which two words have the same letter.
pub fn matches(one: &Word, other: &Word) -> u8 {
    one.as_bytes().iter().zip(other.as_bytes()).filter(|(one, other)| one == other).count() as u8
}

/// What the master says to a guess. It shows as LeetCode's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Answer {
    /// The guess agrees with the secret in so many positions.
    Matches(u8),
    /// The guess is not in the list: -1.
    NotListed,
}

impl Answer {
    /// What a master says whose list is a dictionary's words of the secret's length.
    pub fn to_guess(guess: &Word, secret: &Word, dictionary: &Dictionary<'_>) -> Self {
        Self::new(guess, secret, guess.len() == secret.len() && dictionary.contains(guess))
    }

    pub(crate) fn new(guess: &Word, secret: &Word, is_listed: bool) -> Self {
        if is_listed { Self::Matches(matches(guess, secret)) } else { Self::NotListed }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Matches(matches) => matches.fmt(out),
            Self::NotListed => out.pad("-1"),
        }
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename = "GuessStatus")]
pub enum Status {
    /// Another guess is due.
    Playing,
    /// The secret was guessed within the allowance.
    Won,
    /// The allowance is used up.
    Lost,
}

impl Status {
    pub(super) const fn new(found: bool, guesses_left: u16) -> Self {
        match (found, guesses_left) {
            (true, _) => Self::Won,
            (false, 0) => Self::Lost,
            (false, _) => Self::Playing,
        }
    }
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename = "GuessTurn")]
#[non_exhaustive]
pub struct Turn {
    /// The word guessed.
    pub guess: Word,
    /// What the master said.
    pub answer: Answer,
}

/// A guess came after the game was won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the game is over")]
#[non_exhaustive]
pub struct GameOver;

/// Keeps a secret, and tells only how well a guess matches it.
///
/// ```
/// use parlor_core::guess_word::{Answer, Master, Status, WordList};
///
/// let mut memory = [0; 128];
/// let mut list = WordList::new(&mut memory, 2, 6)?;
/// list.push(&"acckzz".parse()?)?;
/// list.push(&"ccbazz".parse()?)?;
///
/// let mut master = Master::new(&list, &"acckzz".parse()?, 2).ok_or("not listed")?;
/// assert_eq!(master.guess(&"ccbazz".parse()?)?, Answer::Matches(3));
/// assert_eq!(master.guess(&"aaaaaa".parse()?)?, Answer::NotListed);
/// assert_eq!(master.status(), Status::Lost);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Master<'a> {
    list: &'a WordList<'a>,
    secret: u16,
    guesses_left: u16,
    found: bool,
}

// The secret stays out of logs.
crate::arena::debug_by!(Master<'_>, guesses_left);

impl<'a> Master<'a> {
    /// A game of at most `allowance` guesses, or `None` if the secret is not in the list.
    pub fn new(list: &'a WordList<'a>, secret: &Word, allowance: u16) -> Option<Self> {
        Some(Self { list, secret: list.index_of(secret)?, guesses_left: allowance, found: false })
    }

    /// Answers a guess. One outside the list counts against the allowance too.
    pub fn guess(&mut self, guess: &Word) -> Result<Answer, GameOver> {
        if self.status() != Status::Playing {
            return Err(GameOver);
        }
        let (index, secret) = (self.list.index_of(guess), self.secret);
        self.guesses_left -= 1;
        self.found = index == Some(secret);
        Ok(index.map_or(Answer::NotListed, |at| Answer::Matches(self.list.matches(at, secret))))
    }

    /// How the game stands.
    pub const fn status(&self) -> Status {
        Status::new(self.found, self.guesses_left)
    }

    /// What is left of the allowance.
    pub const fn guesses_left(&self) -> u16 {
        self.guesses_left
    }
}
