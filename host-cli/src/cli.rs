//! The commands of `parlor`.

use std::io::Write;

use crate::commands::{
    check, completions, demo, device, dict, generate, judge, keeper, play, solve,
};
use crate::status::{Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor demo                                   see each game solved
  parlor solve killer-word round1.in            answer a contest file
  parlor judge pseudominion -- ./my-solver      test your own solver
  parlor play battleship                        play against the gunner

Exit status: 0 done, 1 a negative verdict, 2 bad input or usage, 3 the job could not be done.";

/// Solve, generate, judge and play five word, card and board games.
#[derive(clap::Parser)]
#[command(name = "parlor", version, after_help = EXAMPLES, max_term_width = 100)]
pub enum Command {
    /// Solve a built-in example of each game
    Demo,
    /// Read a game's contest format and print the answer
    #[command(subcommand, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
    Solve(solve::Game),
    /// Play a game in the terminal
    #[command(subcommand, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
    Play(play::Game),
    /// Generate an input
    #[command(subcommand, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
    Gen(generate::Game),
    /// Validate an input, or check an output against it
    #[command(subcommand, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
    Check(check::Game),
    /// Test a solver, and shrink the input that breaks it
    #[command(subcommand, subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
    Judge(judge::Game),
    /// Work with Scrabble dictionary images
    Dict(dict::Args),
    /// Talk to the device on a serial port
    Device(device::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
    #[command(hide = true)]
    Keeper(keeper::Args),
}

impl Command {
    pub fn run(&self, out: &mut dyn Write) -> Result<Verdict> {
        match self {
            Self::Demo => demo::run(out),
            Self::Solve(game) => solve::run(game, out),
            Self::Play(game) => play::run(game),
            Self::Gen(game) => generate::run(game, out),
            Self::Check(game) => check::run(game, out),
            Self::Judge(game) => judge::run(game, out),
            Self::Dict(args) => dict::run(args, out),
            Self::Device(args) => device::run(args, out),
            Self::Completions(args) => completions::run(args, out),
            Self::Keeper(args) => keeper::run(args, out),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn the_flags_are_consistent() {
        super::Command::command().debug_assert();
    }
}
