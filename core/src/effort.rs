//! Long searches run in slices, counted in steps, so that the core needs no clock.

use serde::{Deserialize, Serialize};

/// Where a search stands after a slice of steps.
///
/// A step is a fixed piece of a solver's work. On a Cortex-M0, a call that is given `n` steps
/// runs at most `100 n + 100,000` instructions. How a search is cut into slices never changes
/// its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub enum Search<T> {
    /// The steps ran out. Call again to go on.
    Working(Progress),
    /// The result.
    Done(T),
}

impl<T> Search<T> {
    /// Changes the result, if there is one yet.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Search<U> {
        match self {
            Self::Working(progress) => Search::Working(progress),
            Self::Done(result) => Search::Done(change(result)),
        }
    }
}

impl<T> Search<Option<T>> {
    /// Makes an error of a search that ends without a result.
    pub(crate) fn ok_or<E>(self, error: E) -> Result<Search<T>, E> {
        match self {
            Self::Working(progress) => Ok(Search::Working(progress)),
            Self::Done(result) => result.map(Search::Done).ok_or(error),
        }
    }
}

/// The steps that a call has left.
///
/// To keep the promise of [`Search`], work is done in pieces. A piece begins only while steps are
/// left, runs well under 100,000 instructions, and spends a step for each 100 of them or fewer.
pub(crate) trait StepsLeft {
    fn spend(&mut self, steps: usize);
}

impl StepsLeft for u32 {
    #[inline]
    fn spend(&mut self, steps: usize) {
        *self = self.saturating_sub(steps as u32);
    }
}

/// Zeroes `bytes` after the first `cleared`, while steps are left. True once all are zero.
pub(crate) fn clear_some(bytes: &mut [u8], cleared: &mut usize, steps: &mut u32) -> bool {
    const BYTES_PER_STEP: usize = 32;
    let rest = &mut bytes[*cleared..];
    let count = (*steps as usize).saturating_add(1).saturating_mul(BYTES_PER_STEP).min(rest.len());
    rest[..count].fill(0);
    steps.spend(count / BYTES_PER_STEP);
    *cleared += count;
    *cleared == bytes.len()
}

/// A rough measure of how far a search has come, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Progress {
    done: u32,
    total: u32,
}

impl Progress {
    pub(crate) const fn new(done: u32, total: u32) -> Self {
        Self { done, total }
    }

    /// The parts finished.
    pub const fn done(self) -> u32 {
        self.done
    }

    /// The parts in all, or 0 if the search cannot tell.
    pub const fn total(self) -> u32 {
        self.total
    }
}
