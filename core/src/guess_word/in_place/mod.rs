//! Guesses among the words of a dictionary that stays in flash, in any memory from 1 KiB.
//!
//! The candidates are not stored: the clues define them, and a walk of the dictionary finds them.

mod clues;
mod game;
mod score;

pub(crate) use game::{InPlaceGame, InPlaceState};

use super::guesser::{Guesser, PlayError};
use super::master::{Answer, Status, Turn};
use crate::arena::Footprint;
use crate::dictionary::{Dictionary, Walk};
use crate::{OutOfMemory, Search, Word};
use clues::Table;
use game::LEAST_MEMORY;

/// Guesses a secret among a [`Dictionary`]'s words of one length, which are not copied.
///
/// It takes the word whose answer tells most, and favours one that could win at once. Where there
/// are more candidates than its memory or its effort allows, it judges by a random sample.
/// It owns its memory, which may be an array, a `&mut [u8]` or a `Vec`.
///
/// ```
/// use parlor_core::guess_word::{Answer, InPlaceSolver, Status, matches};
/// use parlor_core::{Search, Word, dictionary::Dictionary};
///
/// # let words: [Word; 3] = ["cat".parse()?, "cot".parse()?, "dog".parse()?];
/// # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
/// # let flash = Dictionary::build(&mut scratch, &words)?.image();
/// let (dictionary, secret) = (Dictionary::new(flash)?, "dog".parse()?);
/// let mut memory = [0; InPlaceSolver::memory_needed() as usize];
/// let mut solver = InPlaceSolver::new(&mut memory, dictionary, 3, 10);
/// while solver.status() == Status::Playing {
///     // A firmware would redraw its screen after each call.
///     if let Search::Done(guess) = solver.choose(1000)? {
///         let answer = Answer::Matches(matches(&guess, &secret));
///         while let Search::Working(_) = solver.hear(&guess, answer, 1000)? {}
///     }
/// }
/// assert_eq!((solver.status(), solver.guesses_left()), (Status::Won, 8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Aligned, so that an array keeps its tables where they are when the solver is moved.
#[repr(align(8))]
pub struct InPlaceSolver<'d, M> {
    memory: M,
    dictionary: Dictionary<'d>,
    state: InPlaceState,
}

crate::arena::debug_by!(InPlaceSolver<'_, M>, state);

impl InPlaceSolver<'_, ()> {
    /// The least memory that will do, for any dictionary.
    ///
    /// It holds 40 clues or more. A longer game may end in [`OutOfMemory`], though never with
    /// [`Self::memory_wanted`].
    pub const fn memory_needed() -> u64 {
        LEAST_MEMORY
    }

    /// The memory beyond which it plays no better with words of this length.
    pub const fn memory_wanted(letters: u8) -> u64 {
        Footprint::EMPTY.and::<Walk>(1).and::<u32>(Table::most_cells(letters as usize)).bytes()
    }
}

impl<'d, M: AsMut<[u8]>> InPlaceSolver<'d, M> {
    /// A solver at the start of a game of `allowance` guesses, among words of 1 to 16 `letters`.
    pub const fn new(memory: M, dictionary: Dictionary<'d>, letters: u8, allowance: u16) -> Self {
        Self { memory, dictionary, state: InPlaceState::new(letters, allowance, None) }
    }

    /// Works for about `steps` on the next guess. Asking again gives the same one at once.
    ///
    /// If the dictionary has no word of the length, the game is over.
    pub fn choose(&mut self, mut steps: u32) -> Result<Search<Word>, PlayError> {
        Ok(self.game()?.next_guess(&mut steps)?.map(|(guess, _)| guess))
    }

    /// Works for about `steps` on the answer to any guess, its own or not.
    ///
    /// After [`Search::Working`], a call with the same guess and answer goes on from there, and
    /// any other call takes them back. After an error the game is as it was.
    pub fn hear(
        &mut self,
        guess: &Word,
        answer: Answer,
        mut steps: u32,
    ) -> Result<Search<()>, PlayError> {
        self.game()?.take_in(&Turn { guess: *guess, answer }, &mut steps)
    }

    /// What is left of the allowance.
    pub const fn guesses_left(&self) -> u16 {
        self.state.scorecard.guesses_left()
    }

    /// How the game stands by the answers heard.
    pub const fn status(&self) -> Status {
        self.state.scorecard.status()
    }

    /// Gives the memory back, for another game.
    pub fn into_memory(self) -> M {
        self.memory
    }

    fn game(&mut self) -> Result<InPlaceGame<'_>, OutOfMemory> {
        InPlaceGame::resume(self.memory.as_mut(), self.dictionary, &mut self.state)
    }
}
