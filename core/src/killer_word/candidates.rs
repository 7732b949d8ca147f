//! The words that fit a board.

use super::Board;
use crate::dictionary::{Dictionary, Walk, spell};
use crate::{Search, Word};

/// Lists the words of a [`Dictionary`] that fit a board, in alphabetical order and in slices.
///
/// It leaves a branch of the word graph at the first letter that the board rules out, so a board
/// with a few calls takes a small part of the steps that an empty one does.
///
/// ```
/// use parlor_core::killer_word::{Board, Candidates};
/// use parlor_core::{Letter, Search, Word, dictionary::Dictionary};
///
/// # let words: [Word; 3] = ["ant".parse()?, "bee".parse()?, "bet".parse()?];
/// # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
/// # let dictionary = Dictionary::build(&mut scratch, &words)?;
/// let mut board = Board::new(3)?;
/// board.mark(Letter::from_ascii(b'e').unwrap(), [1])?;
///
/// let mut candidates = Candidates::new(board, dictionary);
/// assert_eq!(candidates.next(&mut 1000), Search::Done(Some("bet".parse()?)));
/// assert_eq!(candidates.next(&mut 1000), Search::Done(None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Candidates<'d> {
    pub(super) board: Board,
    pub(super) dictionary: Dictionary<'d>,
    pub(super) walk: Walk,
}

impl<'d> Candidates<'d> {
    /// A list that has not begun.
    pub fn new(board: Board, dictionary: Dictionary<'d>) -> Self {
        Self { walk: board.walk(&dictionary), board, dictionary }
    }

    /// The next word, or none after the last. It takes the steps that it uses from `steps`, so one
    /// slice can serve many words.
    pub fn next(&mut self, steps: &mut u32) -> Search<Option<Word>> {
        self.board.next_admitted(&mut self.walk, &self.dictionary, steps)
    }
}

impl Board {
    /// A walk for [`Self::next_admitted`].
    pub(crate) fn walk(&self, dictionary: &Dictionary<'_>) -> Walk {
        Walk::new(dictionary, self.cells().len()..=self.cells().len())
    }

    /// The dictionary's next word that agrees with the board.
    pub(crate) fn next_admitted(
        &self,
        walk: &mut Walk,
        dictionary: &Dictionary<'_>,
        steps: &mut u32,
    ) -> Search<Option<Word>> {
        self.next_letters(walk, dictionary, steps).map(|letters| spell(letters?))
    }

    /// The same, as its letters' places in the alphabet.
    pub(super) fn next_letters<'w>(
        &self,
        walk: &'w mut Walk,
        dictionary: &Dictionary<'_>,
        steps: &mut u32,
    ) -> Search<Option<&'w [u8]>> {
        let (cells, called) = (self.cells(), self.called);
        let allows = |place: usize, letter: usize| match cells.get(place) {
            Some(Some(shown)) => shown.index() == letter,
            _ => called >> letter & 1 == 0,
        };
        let found = walk.next_where(dictionary, steps, allows);
        found.map(|letters| {
            letters.inspect(|it| *steps = steps.saturating_sub(steps_to_count(it.len())))
        })
    }
}

/// The steps to spell out a word, and to count it in a survey.
pub(super) const fn steps_to_count(length: usize) -> u32 {
    13 + length as u32
}
