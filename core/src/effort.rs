//! Long searches run in slices, counted in steps, so that the core needs no clock.

use serde::{Deserialize, Serialize};

/// Where a search stands after a slice of steps.
///
/// A step is a fixed piece of a solver's work, of some tens of machine
/// instructions. How a search is cut into slices never changes its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A rough measure of how far a search has come, for a progress bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
