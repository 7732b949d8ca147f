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
/// let settings = Settings::new(10).with_strategy(Strategy::Random).with_seed(7);
/// assert_eq!((settings.allowance(), settings.strategy()), (10, Strategy::Random));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename = "GuessSettings")]
#[must_use]
pub struct Settings {
    allowance: u16,
    strategy: Strategy,
    pub(super) seed: u64,
    pub(crate) effort: Option<u64>,
}

impl Settings {
    /// [`Strategy::Best`] at the default effort, for a game of `allowance` guesses.
    pub const fn new(allowance: u16) -> Self {
        Self { allowance, strategy: Strategy::Best, seed: 0, effort: None }
    }

    /// Plays by this strategy.
    pub const fn with_strategy(self, strategy: Strategy) -> Self {
        Self { strategy, ..self }
    }

    /// Seeds [`Strategy::Random`].
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the steps spent on lowering the mean for the first guess among up to 100 words.
    ///
    /// Other guesses get a share for each candidate, and a multiple while a secret is
    /// beyond the allowance. A step compares two words. With `None` the memory decides.
    pub const fn with_effort(self, effort: Option<u64>) -> Self {
        Self { effort, ..self }
    }

    /// The guesses that a game may take.
    pub const fn allowance(self) -> u16 {
        self.allowance
    }

    /// The way that guesses are chosen.
    pub const fn strategy(self) -> Strategy {
        self.strategy
    }
}
