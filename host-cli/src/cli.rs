//! The commands of `parlor`.

use std::error::Error;
use std::io::Write;

use clap::{CommandFactory, FromArgMatches};

use crate::commands::{completions, demo, device, dict, per_game};
use crate::status::{Failure, Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor demo                                   see each game solved
  parlor solve killer-word round1.in            answer a contest file
  parlor judge pseudominion -- ./my-solver      test your own solver
  parlor play battleship                        play against the gunner

Exit status: 0 done, 1 a negative verdict, 2 bad input or usage, 3 the job could not be done.";

/// The place in the help that comes after the commands for games.
const LAST: usize = 100;

/// Solve, generate, hint, judge and play five word, card and board games.
#[derive(clap::Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES, max_term_width = 100)]
#[command(subcommands = per_game::commands())]
enum Command {
    /// Solve a built-in example of each game
    Demo,
    /// Make the image of a word list for a device's flash
    #[command(subcommand, display_order = LAST)]
    Dict(dict::Command),
    /// Talk to the device on a serial port
    #[command(subcommand, display_order = LAST)]
    Device(device::Command),
    /// Print a shell's completion script
    #[command(display_order = LAST)]
    Completions(completions::Args),
}

/// Runs this process's command line. It prints any help or error of usage itself, and exits.
pub fn run(out: &mut dyn Write) -> Result<Verdict> {
    let refuse = |error: clap::Error| match error.source().and_then(|it| it.downcast_ref()) {
        Some(failure @ Failure::Unable(_)) => Failure::unable(failure),
        _ => error.exit(),
    };
    let line = Command::command().try_get_matches().map_err(refuse)?;
    if let Some(result) = per_game::run(&line, out) {
        return result;
    }
    match Command::from_arg_matches(&line).map_err(refuse)? {
        Command::Demo => demo::run(out),
        Command::Dict(args) => dict::run(&args),
        Command::Device(args) => device::run(&args, out),
        Command::Completions(args) => completions::run(&args, Command::command(), out),
    }
}
