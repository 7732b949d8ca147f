//! `parlor gen`: prints the input that a seed stands for.

use std::io::Write;

use crate::judge::generator::{Generator, GeneratorArgs};
use crate::judge::{self, games};
use crate::status::{Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor gen killer-word --size large > large.in
  parlor gen pseudominion --seed 7                       what `judge` gives as seed 7
  parlor gen scrabble --size group3 --words sowpods.txt  a case file, with its bag

A seed gives the same bytes on every platform and in every release.";

#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Game {
    /// Dictionaries and letter orders
    KillerWord(Args<games::KillerWord>),
    /// Hands and decks
    Pseudominion(Args<games::Pseudominion>),
    /// A secret, a list and an allowance
    GuessWord(Args<games::GuessWord>),
    /// Two fleets and their missiles
    Battleship(Args<games::Battleship>),
    /// A dictionary, a graph and a bag
    Scrabble(Args<games::Scrabble>),
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args<G: judge::Game> {
    /// Which input
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    generator: GeneratorArgs<G>,
}

pub fn run(game: &Game, out: &mut dyn Write) -> Result<Verdict> {
    match game {
        Game::KillerWord(args) => generate(args, out),
        Game::Pseudominion(args) => generate(args, out),
        Game::GuessWord(args) => generate(args, out),
        Game::Battleship(args) => generate(args, out),
        Game::Scrabble(args) => generate(args, out),
    }
}

fn generate<G: judge::Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    write!(out, "{}", Generator::new(&args.generator)?.generate(args.seed)?)?;
    Ok(Verdict::Positive)
}
