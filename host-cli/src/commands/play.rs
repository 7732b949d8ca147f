//! `parlor play`: the choice of game, and the flags that all games share.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use parlor_core::Word;

use crate::link::{Link, LinkOptions};
use crate::play::{self, Battleship, GuessWord, Hangman, Pseudominion, Scrabble, Tty};
use crate::status::{Failure, Result, Verdict};
use crate::text::word_list;

/// A seed that is drawn stays below this, so that it is easy to type again.
const DRAWN_SEEDS: u64 = 1_000_000;

#[derive(clap::Subcommand)]
pub enum Game {
    /// Hangman: guess a word, or choose one that Sean finds hard
    #[command(
        visible_alias = "hangman",
        after_help = "\
Examples:
  parlor play killer-word
  parlor play killer-word --words animals.txt"
    )]
    KillerWord(WordArgs),
    /// Play a deal of cards for the highest score
    #[command(after_help = "\
Examples:
  parlor play pseudominion
  parlor play pseudominion --seed 7")]
    Pseudominion(SharedArgs),
    /// Find a secret word from counts of matching letters
    #[command(after_help = "\
Examples:
  parlor play guess-word
  parlor play guess-word --port /dev/ttyACM0")]
    GuessWord(WordArgs),
    /// Sink the fleet of the gunner, or of a second person
    #[command(after_help = "\
Examples:
  parlor play battleship
  parlor play battleship --classic")]
    Battleship {
        /// Five ships that may lie turned on 10 by 10, in place of P and Q ships
        #[arg(long)]
        classic: bool,
        #[command(flatten)]
        shared: SharedArgs,
    },
    /// Spell words along the edges of a small graph
    #[command(after_help = "\
Examples:
  parlor play scrabble
  parlor play scrabble --words words.txt --seed 7")]
    Scrabble(WordArgs),
}

#[derive(clap::Args)]
pub struct WordArgs {
    /// A word list, one word a line [default: the built-in list]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    shared: SharedArgs,
}

#[derive(clap::Args)]
pub struct SharedArgs {
    /// The first game's seed, which the screen shows [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Steps that the solver may search, in Guess the Word and Scrabble
    #[arg(long, value_name = "N")]
    effort: Option<u64>,

    #[command(flatten)]
    link: LinkOptions,
}

pub fn run(game: &Game) -> Result<Verdict> {
    let (name, shared) = game.name_and_flags();
    if !Tty::is_present() {
        return Err(Failure::bad_input(format!(
            "`parlor play` needs a terminal; for files and pipes, use `parlor solve {name}`"
        )));
    }
    // All that can fail or warn early does so before the screen is taken.
    let game = game.prepare()?;
    let mut link = Link::open(&shared.link)?;
    link.hide_progress();
    let seed = shared.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % DRAWN_SEEDS);
    play::run(&*game, &mut Tty::open()?, &mut link, seed, shared.effort)?;
    Ok(Verdict::Positive)
}

impl Game {
    fn name_and_flags(&self) -> (&'static str, &SharedArgs) {
        match self {
            Self::KillerWord(args) => ("killer-word", &args.shared),
            Self::Pseudominion(shared) => ("pseudominion", shared),
            Self::GuessWord(args) => ("guess-word", &args.shared),
            Self::Battleship { shared, .. } => ("battleship", shared),
            Self::Scrabble(args) => ("scrabble", &args.shared),
        }
    }

    fn prepare(&self) -> Result<Box<dyn play::Game>> {
        Ok(match self {
            Self::KillerWord(args) => Box::new(Hangman::new(args.sorted_words()?)),
            Self::Pseudominion(_) => Box::new(Pseudominion),
            Self::GuessWord(args) => Box::new(GuessWord::new(&args.sorted_words()?)?),
            Self::Battleship { classic: true, .. } => Box::new(Battleship::classic()),
            Self::Battleship { classic: false, .. } => Box::new(Battleship::p_and_q()),
            Self::Scrabble(args) => Box::new(Scrabble::new(args.sorted_words()?)?),
        })
    }
}

impl WordArgs {
    fn sorted_words(&self) -> Result<Vec<Word>> {
        let mut words = word_list::load(self.words.as_deref())?;
        words.sort();
        Ok(words)
    }
}
