//! What the dictionary tells a guesser about a board.

use serde::Serialize;

use super::{Board, Candidates, LetterOrder, bit};
use crate::checked::checked;
use crate::dictionary::Dictionary;
use crate::{Letter, Search, Word};

/// The words that a board still admits, counted by the letters that could fill its blanks.
///
/// The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Survey {
    words_left: u32,
    /// For each letter not yet called, the words left that have it.
    holders: [u32; Letter::COUNT],
}

checked!(Survey { words_left: u32, holders: [u32; Letter::COUNT] } if |survey| {
    survey.holders.iter().all(|&holders| holders <= survey.words_left)
});

impl Survey {
    pub(crate) const EMPTY: Self = Self { words_left: 0, holders: [0; Letter::COUNT] };

    /// Holds each word of `dictionary` against `board`. A [`Surveyor`] does it in slices.
    pub fn new(board: &Board, dictionary: impl IntoIterator<Item = Word>) -> Self {
        let mut survey = Self::EMPTY;
        for word in dictionary.into_iter().filter(|word| board.admits(word)) {
            survey.count(board, &word);
        }
        survey
    }

    /// Counts the words that `next` gives, which the board must admit, until it pauses or ends.
    #[inline(never)]
    pub(crate) fn count_all(
        &mut self,
        board: &Board,
        next: &mut dyn FnMut() -> Search<Option<Word>>,
    ) -> Search<&Self> {
        loop {
            match next() {
                Search::Done(Some(word)) => self.count(board, &word),
                end => return end.map(|_| &*self),
            }
        }
    }

    /// Counts a word that the board admits.
    pub(crate) fn count(&mut self, board: &Board, word: &Word) {
        self.words_left = self.words_left.saturating_add(1);
        let mut counted = 0;
        for letter in word.letters().filter(|&letter| !board.is_called(letter)) {
            let holders = &mut self.holders[letter.index()];
            *holders = holders.saturating_add((counted & bit(letter) == 0).into());
            counted |= bit(letter);
        }
    }

    /// How many words agree with the board.
    pub const fn words_left(&self) -> u32 {
        self.words_left
    }

    /// How many of the words left have this letter in a blank.
    pub const fn holders(&self, letter: Letter) -> u32 {
        self.holders[letter.index()]
    }

    /// Sean's next call: the first letter of his order that could fill a blank.
    pub fn seans_call(&self, order: &LetterOrder) -> Option<Letter> {
        order.letters().iter().copied().find(|&letter| self.holders(letter) > 0)
    }

    /// The call least likely to miss, and the number of words left that have it.
    ///
    /// Among equals it is the first in the alphabet.
    pub fn safest_call(&self) -> Option<(Letter, u32)> {
        let calls = Letter::all().rev().map(|letter| (letter, self.holders(letter)));
        calls.max_by_key(|&(_, holders)| holders).filter(|&(_, holders)| holders > 0)
    }
}

/// Makes the [`Survey`] of a [`Dictionary`] in slices, and needs no memory but itself.
///
/// This is all that a chip needs to guess a word that a person thinks of.
///
/// ```
/// use parlor_core::killer_word::{Board, Surveyor};
/// use parlor_core::{Letter, Search, Word, dictionary::Dictionary};
///
/// # let words: [Word; 3] = ["ant".parse()?, "bee".parse()?, "bet".parse()?];
/// # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
/// # let flash = Dictionary::build(&mut scratch, &words)?.image();
/// let mut board = Board::new(3)?;
/// board.mark(Letter::from_ascii(b't').unwrap(), [2])?;
///
/// let mut surveyor = Surveyor::new(board, Dictionary::new(flash)?);
/// let Search::Done(survey) = surveyor.run(1000) else { panic!() };
/// assert_eq!(survey.words_left(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Surveyor<'d> {
    candidates: Candidates<'d>,
    survey: Survey,
}

impl<'d> Surveyor<'d> {
    /// A survey that has not begun.
    pub fn new(board: Board, dictionary: Dictionary<'d>) -> Self {
        Self { candidates: Candidates::new(board, dictionary), survey: Survey::EMPTY }
    }

    /// Works for about `steps` steps. Once it is done, it gives the same survey at once.
    pub fn run(&mut self, mut steps: u32) -> Search<&Survey> {
        let Candidates { board, dictionary, walk } = &mut self.candidates;
        self.survey.count_all(board, &mut || board.next_admitted(walk, dictionary, &mut steps))
    }
}
