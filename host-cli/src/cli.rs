//! The commands of `parlor`.

use std::error::Error;
use std::io::Write;

use clap::Parser;

use crate::commands::per_game::Chosen;
use crate::commands::{
    check, compare, completions, demo, device, dict, fit, generate, hint, judge, package, play,
    solve,
};
use crate::status::{Failure, Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor demo                                   see each game solved
  parlor solve killer-word round1.in            answer a contest file
  parlor judge pseudominion -- ./my-solver      test your own solver
  parlor play battleship                        play against the gunner

Exit status: 0 done, 1 a negative verdict, 2 bad input or usage, 3 the job could not be done.";

/// Solve, generate, hint, judge and play five word, card and board games.
#[derive(clap::Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES, max_term_width = 100)]
pub enum Command {
    /// Solve a built-in example of each game
    Demo,
    /// Read a game's contest format and print the answer
    #[command(subcommand)]
    Solve(Chosen<solve::Solve>),
    /// Play a game in the terminal
    #[command(subcommand, after_help = play::EXAMPLES)]
    Play(Chosen<play::Play>),
    /// Suggest the next move in a game that is being played elsewhere
    #[command(subcommand, after_help = hint::EXAMPLES)]
    Hint(Chosen<hint::Hint>),
    /// Generate an input
    #[command(subcommand, after_help = generate::EXAMPLES)]
    Gen(Chosen<generate::Generate>),
    /// Validate an input, or check an output against it
    #[command(subcommand, after_help = check::EXAMPLES)]
    Check(Chosen<check::Check>),
    /// Test a solver, and shrink the input that breaks it
    #[command(subcommand, after_help = judge::EXAMPLES)]
    Judge(Chosen<judge::Judge>),
    /// Rank several solvers on the same inputs
    #[command(subcommand, after_help = compare::EXAMPLES)]
    Compare(Chosen<compare::Compare>),
    /// Write a problem package for Kattis or DOMjudge
    #[command(subcommand, after_help = package::EXAMPLES)]
    Package(Chosen<package::Package>),
    /// Find the least memory for a job, and the boards that can run it
    #[command(subcommand, after_help = fit::EXAMPLES)]
    Fit(Chosen<fit::Fit>),
    /// Make the image of a word list for a device's flash
    #[command(subcommand)]
    Dict(dict::Command),
    /// Talk to the device on a serial port
    #[command(subcommand)]
    Device(device::Command),
    /// Print a shell's completion script
    Completions(completions::Args),
}

impl Command {
    /// Parses the arguments. It prints any help or error of usage itself, and exits.
    pub fn of_this_process() -> Result<Self> {
        Self::try_parse().map_err(|error| match error.source().and_then(|it| it.downcast_ref()) {
            Some(failure @ Failure::Unable(_)) => Failure::unable(failure),
            _ => error.exit(),
        })
    }

    pub fn run(&self, out: &mut dyn Write) -> Result<Verdict> {
        match self {
            Self::Demo => demo::run(out),
            Self::Solve(game) => game.run(out),
            Self::Play(game) => game.run(out),
            Self::Hint(game) => game.run(out),
            Self::Gen(game) => game.run(out),
            Self::Check(game) => game.run(out),
            Self::Judge(game) => game.run(out),
            Self::Compare(game) => game.run(out),
            Self::Package(game) => game.run(out),
            Self::Fit(game) => game.run(out),
            Self::Dict(args) => dict::run(args),
            Self::Device(args) => device::run(args, out),
            Self::Completions(args) => completions::run(args, out),
        }
    }
}
