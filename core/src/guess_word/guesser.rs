//! What the solver of a list in memory and that of a list in flash have in common.

use serde::{Deserialize, Serialize};

use super::master::{GameOver, Scorecard, Turn};
use crate::{OutOfMemory, Search, Word};

/// No listed word agrees with all the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("no word of the list agrees with all the answers")]
#[non_exhaustive]
pub struct Contradiction;

/// Why the solver cannot guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlayError {
    /// A proof needs more memory: see [`Solver::memory_needed`](super::Solver::memory_needed).
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The master takes no more guesses, or the solver's list is empty.
    #[error(transparent)]
    GameOver(#[from] GameOver),
    /// The master is playing another game.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
}

/// Whether some plan wins every secret that is still possible, within the allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outlook {
    /// One does, and the solver will follow it.
    Winnable,
    /// It is proved that none does.
    Unwinnable,
    /// The solver has not found out.
    Undecided,
}

/// One guess of a plan.
///
/// A plan comes depth first: a branch follows from the nearest earlier one whose
/// `number` is one less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Branch {
    /// Which guess of the game it is, from 1.
    pub number: u16,
    /// The answer to the guess before, which led here. It is 0 for the plan's first branch.
    pub after_matches: u8,
    /// How many words can be the secret here.
    pub candidates: u16,
    /// The word to guess, as its place in the list.
    pub guess: u16,
    /// Whether it is one of the candidates. Each word is so in just one branch.
    pub can_win: bool,
}

/// A solver. A call takes from `steps` what it uses, and the same call again goes on from there.
pub(crate) trait Guesser {
    fn lists(&self, word: &Word) -> bool;

    /// The score, and the number of candidates once a guess is chosen or heard.
    fn standing(&self) -> (Scorecard, u16);

    /// The next guess, and what choosing it has shown.
    fn next_guess(&mut self, steps: &mut u32) -> Result<Search<(Word, Outlook)>, PlayError>;

    /// Hears the answer to any guess. After an error the game is as it was.
    fn take_in(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError>;

    /// The first candidate at this place in the list or after it.
    fn next_candidate(&mut self, from: u16, steps: &mut u32) -> Search<Option<u16>>;

    /// The next branch of the plan from here, which ends the game. `None` ends the plan.
    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory>;
}
