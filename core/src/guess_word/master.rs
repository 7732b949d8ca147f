//! The player who knows the secret.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::list::WordList;
use crate::Word;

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

/// The guesses of a game so far, against its allowance.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scorecard {
    allowance: u16,
    pub guesses_made: u16,
    is_found: bool,
}

impl Scorecard {
    pub const fn new(allowance: u16) -> Self {
        Self { allowance, guesses_made: 0, is_found: false }
    }

    pub fn record(&mut self, turn: &Turn) {
        self.guesses_made = self.guesses_made.saturating_add(1);
        self.is_found = turn.answer == Answer::Matches(turn.guess.len() as u8);
    }

    pub const fn guesses_left(self) -> u16 {
        self.allowance.saturating_sub(self.guesses_made)
    }

    pub const fn status(self) -> Status {
        match self.guesses_left() {
            _ if self.is_found && self.guesses_made <= self.allowance => Status::Won,
            0 => Status::Lost,
            _ => Status::Playing,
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
    secret: Word,
    scorecard: Scorecard,
}

// The secret stays out of logs.
crate::arena::debug_by!(Master<'_>, scorecard);

impl<'a> Master<'a> {
    /// A game of at most `allowance` guesses, or `None` if the secret is not in the list.
    pub fn new(list: &'a WordList<'a>, secret: &Word, allowance: u16) -> Option<Self> {
        list.index_of(secret).map(|_| Self {
            list,
            secret: *secret,
            scorecard: Scorecard::new(allowance),
        })
    }

    /// Answers a guess. One outside the list counts against the allowance too.
    pub fn guess(&mut self, guess: &Word) -> Result<Answer, GameOver> {
        if self.status() != Status::Playing {
            return Err(GameOver);
        }
        let answer = Answer::new(guess, &self.secret, self.list.index_of(guess).is_some());
        self.scorecard.record(&Turn { guess: *guess, answer });
        Ok(answer)
    }

    /// How the game stands.
    pub const fn status(&self) -> Status {
        self.scorecard.status()
    }

    /// What is left of the allowance.
    pub const fn guesses_left(&self) -> u16 {
        self.scorecard.guesses_left()
    }
}
