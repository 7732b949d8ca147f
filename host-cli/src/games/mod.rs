//! The list of games, and what the commands ask of each.
//!
//! A game's folder holds all of its text formats, requests, inputs, judging, screens and
//! pictures. It uses no other game's.

mod battleship;
mod guess_word;
mod killer_word;
mod pseudominion;
mod scrabble;

use std::io::{self, Write};

use crate::hint::Adviser;
use crate::job::Job;
use crate::judge::Problem;
use crate::play::Screens;
use crate::status::{Result, Verdict};

/// One `T` for each game, in the order that the help and the demo show them.
pub fn all<T: FromGame>() -> Vec<T> {
    vec![
        T::from_game::<killer_word::KillerWord>(),
        T::from_game::<pseudominion::Pseudominion>(),
        T::from_game::<guess_word::GuessWord>(),
        T::from_game::<battleship::Battleship>(),
        T::from_game::<scrabble::Scrabble>(),
    ]
}

/// What a command keeps about each game.
pub trait FromGame {
    fn from_game<G: Game>() -> Self;
}

/// A game's part in `solve`, `fit`, `play`, `hint` and `demo`. As a [`Problem`] it is also judged.
pub trait Game: Problem {
    /// Its own flags for each command, beside those that all games have.
    type SolveArgs: clap::Args;
    type PlayArgs: clap::Args;
    type HintArgs: clap::Args;

    /// Its line in the help of `parlor play`, and in that of the other commands.
    const ABOUT_PLAY: &str = Self::ABOUT;
    const ABOUT: &str;
    /// Another name that `play` and `hint` know it by.
    const ALIAS: Option<&str> = None;
    const EXAMPLE: Example;
    const PACKAGE: PackageParts;
    /// What a step of its solver costs a Cortex-M0 on average, for the times that `fit` estimates.
    const INSTRUCTIONS_PER_STEP: u32;
    const SOLVE: Solve<Self>;
    const SCREENS: LoadScreens<Self>;
    /// Its line in the help of `parlor hint`, and its adviser, if it has hints.
    const HINT: Option<(&str, Hint<Self>)> = None;
    /// What `parlor check --explain` prints before the verdict, if the game has that flag.
    const EXPLAIN: Option<Explain<Self>> = None;

    /// The flags that set solvers another task than the game's usual one.
    fn variant_flags() -> Vec<clap::Arg> {
        Vec::new()
    }

    /// The game that those flags put in this one's place, if any.
    fn variant<T: FromGame>(_flags: &clap::ArgMatches) -> Option<T> {
        None
    }
}

/// Reads the job's input and prints the answer.
type Solve<G> = fn(&<G as Game>::SolveArgs, &mut Job<'_>) -> Result<Verdict>;

/// Loads what it takes to play in the terminal.
type LoadScreens<G> = fn(&<G as Game>::PlayArgs) -> Result<Screens>;

/// Prints the best move in a position: first the move alone, then the reasons.
type Hint<G> = fn(&<G as Game>::HintArgs, &mut Adviser<'_>) -> Result<()>;

/// Goes through anyone's output, as far as the referee recorded it.
type Explain<G> =
    fn(&<G as Problem>::Input, &<G as Problem>::Record, &mut dyn Write) -> io::Result<()>;

/// What `parlor demo` shows of a game.
pub struct Example {
    /// The game's name and its question, in one line.
    pub title: &'static str,
    /// What follows `parlor solve GAME`.
    pub flags: &'static [&'static str],
    pub input: &'static str,
}

/// What `parlor package` cannot derive from the rest of a game.
pub struct PackageParts {
    /// Each file's path in the package, and its text.
    pub files: &'static [(&'static str, &'static str)],
    /// A right solver in Python.
    pub accepted: &'static str,
    /// A piece of that solver, and a mistake to put in its place.
    pub mistake: [&'static str; 2],
}

/// For a command to which a game adds no flags.
#[derive(clap::Args)]
pub struct NoFlags {}
