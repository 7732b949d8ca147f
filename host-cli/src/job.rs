//! What every game's `solve` works with.

use std::io::Write;

use indicatif::HumanCount;

use crate::columns::Cell;
use crate::link::Link;
use crate::text::Reader;

/// One run of `parlor solve`.
pub struct Job<'a> {
    pub input: Reader,
    pub link: Link,
    /// Buffered: an interactive game flushes it before it waits.
    pub out: &'a mut dyn Write,
    pub search: SearchOptions,
    pub explain: bool,
    pub purpose: Purpose,
    /// What a search achieved. An exact solver leaves none.
    pub result: Option<Figure>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Answer,
    /// To stand in for a run on a chip, which has no clock to limit a search. Nobody is there to
    /// answer it, so a dialogue may end before the game does.
    Rehearsal,
    /// A rehearsal that only asks if the memory is enough, and so may leave out a long search.
    Sizing,
}

/// A measure of how well a game was played.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    Score(u64),
    MeanGuesses(f64),
}

impl Figure {
    pub fn cell(self) -> Cell {
        match self {
            Self::Score(score) => ("score", HumanCount(score).to_string()),
            Self::MeanGuesses(mean) => ("mean guesses", format!("{mean:.3}")),
        }
    }
}

/// The flags that steer a search. An exact solver's answer does not depend on them.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(next_help_heading = "Search")]
pub struct SearchOptions {
    /// Seed for the random choices
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,

    /// Steps that a search may take; the same effort always gives the same output
    #[arg(long, value_name = "N")]
    pub effort: Option<u64>,
}
