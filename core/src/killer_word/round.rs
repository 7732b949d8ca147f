//! The rules of a round of Hangman.

use core::fmt::{self, Write};

use serde::Serialize;

use super::bit;
use crate::checked::checked;
use crate::{Letter, Word};

/// All that the guesser knows. It shows as the word so far, with `_` for a blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Board {
    cells: heapless::Vec<Option<Letter>, { Word::MAX_LEN }, u8>,
    /// A bit for each letter called, hit or miss.
    pub(super) called: u32,
}

checked!(Board { cells: heapless::Vec<Option<Letter>, { Word::MAX_LEN }, u8>, called: u32 } if |board| {
    !board.cells.is_empty()
        && board.called >> Letter::COUNT == 0
        && board.cells.iter().flatten().all(|&letter| board.is_called(letter))
});

/// Why a [`Board`] cannot be made, or cannot take a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// The length is beyond the limits.
    #[error("a word has 1 to 32 letters")]
    Length,
    /// The letter has been called before.
    #[error("'{0}' has been called already")]
    Repeated(Letter),
    /// This place, counted from 0, is filled already or beyond the word's end.
    #[error("the board has no blank at place {0}")]
    NotBlank(usize),
    /// The round is over.
    #[error("the word is complete")]
    Complete,
}

impl Board {
    /// The board of a word that someone else holds, of which only the length is known.
    ///
    /// ```
    /// use parlor_core::{Letter, killer_word::Board};
    ///
    /// let mut board = Board::new(6)?;
    /// board.mark(Letter::from_ascii(b'a').unwrap(), [1, 3, 5])?;
    /// board.mark(Letter::from_ascii(b'e').unwrap(), [])?;
    /// assert_eq!((board.to_string().as_str(), board.misses()), ("_a_a_a", 1));
    /// # Ok::<(), parlor_core::killer_word::BoardError>(())
    /// ```
    pub fn new(length: usize) -> Result<Self, BoardError> {
        let is_word = (1..=Word::MAX_LEN).contains(&length);
        is_word.then(|| Self::blank(length)).ok_or(BoardError::Length)
    }

    fn blank(length: usize) -> Self {
        Self { cells: core::iter::repeat_n(None, length).collect(), called: 0 }
    }

    /// Records a call, and all the places from 0 where its letter stands. None is a miss.
    ///
    /// After an error the board is as it was.
    pub fn mark(
        &mut self,
        letter: Letter,
        places: impl IntoIterator<Item = usize>,
    ) -> Result<(), BoardError> {
        if self.is_called(letter) {
            return Err(BoardError::Repeated(letter));
        }
        let mut cells = self.cells.clone();
        for place in places {
            let blank = cells.get_mut(place).filter(|cell| cell.is_none());
            *blank.ok_or(BoardError::NotBlank(place))? = Some(letter);
        }
        *self = Self { cells, called: self.called | bit(letter) };
        Ok(())
    }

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
        word.len() == self.cells.len()
            && (0..).zip(word.letters()).all(|(at, it)| self.allows(at, it))
    }

    /// Whether a word with `letter` at `place` would show there what the board does.
    #[inline]
    pub(super) fn allows(&self, place: usize, letter: Letter) -> bool {
        self.cells.get(place) == Some(&self.is_called(letter).then_some(letter))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |cell: &Option<Letter>| cell.map_or(b'_', Letter::to_ascii);
        self.cells.iter().try_for_each(|cell| out.write_char(shown(cell).into()))
    }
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
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Round {
    secret: Word,
    board: Board,
}

impl Round {
    /// A round in which only the word's length is known.
    pub fn new(secret: Word) -> Self {
        Self { secret, board: Board::blank(secret.len()) }
    }

    /// What the guesser sees.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Calls a letter, and returns how many blanks it fills. None is a miss.
    pub fn call(&mut self, letter: Letter) -> Result<u8, BoardError> {
        if self.board.is_complete() {
            return Err(BoardError::Complete);
        }
        let places = self.secret.letters().enumerate().filter(|&(_, hidden)| hidden == letter);
        self.board.mark(letter, places.clone().map(|(place, _)| place))?;
        Ok(places.count() as u8)
    }
}
