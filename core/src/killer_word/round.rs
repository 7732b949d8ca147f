//! The rules of a round of Hangman.

use core::fmt::{self, Write};

use serde::{Deserialize, Serialize};

use super::bit;
use crate::{Letter, Word};

/// All that the guesser knows. It shows as the word so far, with `_` for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    cells: heapless::Vec<Option<Letter>, { Word::MAX_LEN }, u8>,
    /// A bit for each letter called, hit or miss.
    called: u32,
}

impl Board {
    /// The word's places, first to last, each with its letter once that is called.
    pub fn cells(&self) -> &[Option<Letter>] {
        &self.cells
    }

    /// Whether this letter has been called.
    pub const fn is_called(&self, letter: Letter) -> bool {
        self.called & bit(letter) != 0
    }

    /// Whether this letter has been called, and is not in the word.
    pub fn is_missed(&self, letter: Letter) -> bool {
        self.is_called(letter) && !self.cells.contains(&Some(letter))
    }

    /// The points that the guesser has lost, one for each letter missed.
    pub fn misses(&self) -> u8 {
        Letter::all().filter(|&letter| self.is_missed(letter)).count() as u8
    }

    /// Whether no blank is left, which ends the round.
    pub fn is_complete(&self) -> bool {
        !self.cells.contains(&None)
    }

    /// Whether `word` agrees with all that has been seen.
    pub fn admits(&self, word: &Word) -> bool {
        let shown = |letter| self.is_called(letter).then_some(letter);
        word.len() == self.cells.len() && word.letters().map(shown).eq(self.cells.iter().copied())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |cell: &Option<Letter>| cell.map_or(b'_', Letter::to_ascii);
        self.cells.iter().try_for_each(|cell| out.write_char(shown(cell).into()))
    }
}

/// Why a letter cannot be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum CallError {
    /// It has been called before.
    #[error("'{0}' has been called already")]
    Repeated(Letter),
    /// The round is over.
    #[error("the word is complete")]
    Complete,
}

/// A secret word, and the calls made at it so far.
///
/// ```
/// use parlor_core::{Letter, killer_word::Round};
///
/// let mut round = Round::new("banana".parse()?);
/// assert_eq!(round.call(Letter::from_ascii(b'a').unwrap()), Ok(3));
/// assert_eq!(round.call(Letter::from_ascii(b'e').unwrap()), Ok(0));
/// assert_eq!(round.board().to_string(), "_a_a_a");
/// assert_eq!(round.board().misses(), 1);
/// # Ok::<(), parlor_core::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: Word,
    board: Board,
}

impl Round {
    /// A round in which only the word's length is known.
    pub fn new(secret: Word) -> Self {
        Self { secret, board: Board { cells: secret.letters().map(|_| None).collect(), called: 0 } }
    }

    /// What the guesser sees.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Calls a letter, and returns how many blanks it fills. None is a miss.
    pub fn call(&mut self, letter: Letter) -> Result<u8, CallError> {
        if self.board.is_complete() {
            return Err(CallError::Complete);
        }
        if self.board.is_called(letter) {
            return Err(CallError::Repeated(letter));
        }
        self.board.called |= bit(letter);
        let mut filled = 0;
        for (cell, hidden) in self.board.cells.iter_mut().zip(self.secret.letters()) {
            if hidden == letter {
                (*cell, filled) = (Some(letter), filled + 1);
            }
        }
        Ok(filled)
    }
}
