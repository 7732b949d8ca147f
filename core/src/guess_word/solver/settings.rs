//! How a solver is asked to play.

use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

/// A way to choose guesses. It shows as its name on the command line.
///
/// A candidate is a word that agrees with every answer so far. Ties go to a
/// candidate, then to the earliest word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[derive(Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The first candidate.
    First,
    /// A random candidate.
    Random,
    /// The candidate that has no match with the fewest candidates.
    LeastZero,
    /// The candidate whose letters are commonest at their positions in the whole list.
    Overlap,
    /// The word that leaves the fewest candidates at worst.
    Minimax,
    /// The word whose answer tells most.
    Entropy,
    /// Searches, to keep the most secrets within the allowance and then to lower the mean.
    #[default]
    Best,
    /// Proves the least worst case, whatever that takes, and lowers the mean within it.
    Optimal,
}

impl Strategy {
    /// Every strategy, from the simplest to the strongest.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(super) const fn searches(self) -> bool {
        matches!(self, Self::Best | Self::Optimal)
    }
}

/// An allowance, and how to play within it.
///
/// ```
/// use parlor_core::guess_word::{Settings, Strategy};
///
/// let settings = Settings { strategy: Strategy::Random, seed: 7, ..Settings::new(10) };
/// assert_eq!((settings.allowance, settings.strategy()), (10, Strategy::Random));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename = "GuessSettings")]
#[must_use]
pub struct Settings {
    /// The guesses that a game may take.
    pub allowance: u16,
    /// The way that guesses are chosen.
    pub strategy: Strategy,
    /// Seeds [`Strategy::Random`].
    pub seed: u64,
    /// The steps spent on lowering the mean for the first guess among up to 100 words.
    ///
    /// Other guesses get a share for each candidate, and a multiple while a secret is
    /// beyond the allowance. A step compares two words. With `None` the memory decides.
    pub effort: Option<u64>,
}

impl Settings {
    /// [`Strategy::Best`] at the default effort, for a game of `allowance` guesses.
    pub const fn new(allowance: u16) -> Self {
        Self { allowance, strategy: Strategy::Best, seed: 0, effort: None }
    }

    /// The way that guesses are chosen, which decides the memory that a solver needs.
    pub const fn strategy(self) -> Strategy {
        self.strategy
    }
}
