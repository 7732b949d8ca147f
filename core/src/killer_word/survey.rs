//! What the dictionary tells a guesser about a board.

use super::{Board, LetterOrder, bit};
use crate::{Letter, Word};

/// The words that a board still admits, counted by the letters that could fill its blanks.
///
/// The [module](super) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    words_left: u32,
    /// For each letter not yet called, the words left that have it.
    holders: [u32; Letter::COUNT],
}

impl Survey {
    /// Holds each word of `dictionary` against `board`.
    pub fn new(board: &Board, dictionary: impl IntoIterator<Item = Word>) -> Self {
        let mut survey = Self { words_left: 0, holders: [0; Letter::COUNT] };
        for word in dictionary.into_iter().filter(|word| board.admits(word)) {
            survey.words_left = survey.words_left.saturating_add(1);
            let mut counted = 0;
            for letter in word.letters().filter(|&letter| !board.is_called(letter)) {
                let holders = &mut survey.holders[letter.index()];
                *holders = holders.saturating_add((counted & bit(letter) == 0).into());
                counted |= bit(letter);
            }
        }
        survey
    }

    /// How many words agree with the board.
    pub const fn words_left(&self) -> u32 {
        self.words_left
    }

    /// Sean's next call: the first letter of his order that could fill a blank.
    pub fn seans_call(&self, order: &LetterOrder) -> Option<Letter> {
        order.letters().iter().copied().find(|letter| self.holders[letter.index()] > 0)
    }

    /// The call least likely to miss, and the number of words left that have it.
    ///
    /// Among equals it is the first in the alphabet.
    pub fn safest_call(&self) -> Option<(Letter, u32)> {
        let calls = Letter::all().rev().map(|letter| (letter, self.holders[letter.index()]));
        calls.max_by_key(|&(_, holders)| holders).filter(|&(_, holders)| holders > 0)
    }
}
