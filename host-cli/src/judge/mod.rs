//! Generates inputs, checks outputs, and tests other people's solvers.
//!
//! A game joins in by implementing [`Problem`]. Its referee talks to a
//! [`Dialogue`], which is a running solver for `parlor judge` and a
//! saved output for `parlor check`, so the two cannot disagree.

mod args;
mod cases;
pub mod code_jam;
pub mod comparison;
mod counterexample;
mod dialogue;
pub mod entrant;
mod factors;
mod fault;
pub mod generator;
mod outcome;
mod process;
mod repeat;
pub mod report;
mod session;
mod shrink;
pub mod side_by_side;
pub mod strict;
mod trial;

use std::fmt::Display;
use std::time::Duration;

use crate::status::Result;
use crate::text::Reader;
pub use args::{RunArgs, not_for, parse_limit};
pub use cases::Case;
pub use code_jam::CaseFile;
pub use dialogue::{Dialogue, expect_text};
pub use entrant::{Entrant, Given, LeetCode};
pub use factors::Factors;
pub use fault::{Fault, FaultKind, Stop};
pub use generator::{Size, Stock, size};
pub use outcome::Row;
pub use shrink::Shrinker;
pub use strict::Limits;
pub use trial::Bench;

/// Seconds. It is enough for plain Python with the official method, but for no quadratic solver.
pub const LARGE_TIME_LIMIT: u64 = 60;

/// All that `gen`, `check`, `judge` and `compare` know of a game.
pub trait Problem: 'static {
    /// What one run of a solver is about. It shows as the contest's exact text.
    type Input: Clone + Display + Send + Sync + 'static;
    /// What the referee notes down for a picture.
    type Record: Default + Send;
    /// The flags that ask for a picture.
    type PictureArgs: clap::Args + Sync;

    /// Its name on the command line.
    const NAME: &str;
    const SIZES: &[Size<Self::Input>];
    /// The sizes whose secret is picked and not drawn evenly. They never count in a mean or a rank.
    const ATYPICAL: &[&str] = &[];
    /// The usual limit on CPU time, in whole seconds.
    const TIME_LIMIT: u64;
    /// Whether an input is past the contest's Small, and so has [`LARGE_TIME_LIMIT`] instead.
    const IS_LARGE: Option<fn(&Self::Input) -> bool> = None;
    const SCORING: Scoring;
    /// Whether the referee tells a solver its input bit by bit. If not, that is a file.
    const INTERACTIVE: bool = !matches!(Self::SCORING, Scoring::Cases);
    /// For `--every-secret`.
    const WITH_SECRET: Option<WithSecret<Self::Input>> = None;
    /// For `--leetcode`.
    const LEETCODE: Option<LeetCode> = None;

    /// Reads a whole input.
    fn read(input: &mut Reader) -> Result<Self::Input>;

    /// The limit on CPU time, unless the user sets one.
    fn time_limit(input: &Self::Input) -> Duration {
        let is_large = Self::IS_LARGE.is_some_and(|is_large| is_large(input));
        Duration::from_secs(if is_large { LARGE_TIME_LIMIT } else { Self::TIME_LIMIT })
    }

    /// Holds an input to the contest's limits, where they are tighter than Parlor's.
    fn check_limits(input: &Self::Input, text: &mut Limits) -> Result<()>;

    /// Rules on all that a solver prints, and answers it in an interactive game. Returns the score.
    fn referee(
        input: &Self::Input,
        solver: &mut Dialogue,
        record: &mut Self::Record,
    ) -> Result<u64, Stop>;

    /// Rules on a saved output, which may take more forms than a running solver's.
    fn check(
        input: &Self::Input,
        output: &mut Dialogue,
        record: &mut Self::Record,
    ) -> Result<u64, Stop> {
        Self::referee(input, output, record)
    }

    /// What a failed game counts for in a mean score. It is worse than any other score.
    fn forfeit(_input: &Self::Input) -> u64 {
        0
    }

    /// What an accepted game's score is the product of, if it has such parts.
    fn factors(_input: &Self::Input, _record: &Self::Record) -> Factors {
        Factors::default()
    }

    /// Parlor's own score, if the report sets it beside a solver's.
    fn par(_input: &Self::Input) -> Result<Option<u64>> {
        Ok(None)
    }

    /// Proposes each kind of smaller input once. Invalid proposals do no harm.
    fn shrink(shrinker: &mut Shrinker<Self::Input>);

    /// Whether a perfect solver is sure to pass, so that failing means something.
    fn is_fair(_input: &Self::Input) -> Result<bool> {
        Ok(true)
    }

    /// Saves the picture, if one is asked for, of a game that was accepted or ended in a fault.
    fn draw(
        _args: &Self::PictureArgs,
        _input: &Self::Input,
        _record: &Self::Record,
        _fault: Option<&Fault>,
    ) -> Result<()> {
        Ok(())
    }
}

/// An input with the secret of this number, from 0, in place of its own; `None` after the last.
pub type WithSecret<I> = fn(&I, usize) -> Option<I>;

/// What a game's score counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    /// The cases answered, which must be all.
    Cases,
    Guesses,
    Shots,
    Points,
}

impl Scoring {
    /// Whether less is better, and a run is summed up by its mean.
    pub fn is_a_cost(self) -> bool {
        matches!(self, Self::Guesses | Self::Shots)
    }
}
