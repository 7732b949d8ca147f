//! Killer Word, as Hangman from either side.

mod chooser;
mod guesser;
mod round;

use std::ops::RangeInclusive;

use parlor_core::Word;
use parlor_core::killer_word::play::Host;

use crate::dice::Dice;
use crate::play::{Screens, Table, words};
use crate::status::Result;
use crate::text::built_in;
use crate::text::word_list::ListArgs;

const RULES: &str = "\
    The guesser calls letters until the word is complete, and loses a point for each miss. Sean \
    guesses in a fixed order, but he knows the word list, and skips a letter if no word that still \
    fits has it.";

/// Shorter words are mostly luck to a guesser, and longer ones too easy.
const GOOD_LENGTHS: RangeInclusive<usize> = 5..=8;

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    words: ListArgs,

    /// How the machine holds the word that you guess
    #[arg(long, value_enum, default_value_t = Level::Fair)]
    level: Level,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    /// It draws a word, and keeps to it
    Fair,
    /// It changes its word whenever it can without being caught
    Cruel,
}

pub fn screens(args: &PlayArgs) -> Result<Screens> {
    let host = match args.level {
        Level::Fair => Host::Fair,
        Level::Cruel => Host::Cruel,
    };
    let known = args.words.load_or(built_in::clean)?;
    let secrets = args.words.load_or(built_in::everyday)?;
    Ok(Box::new(move |console, link| {
        console.heading = ("Hangman", RULES);
        let guesses = console.choose([
            ("Guess a word", "Find it with fewer misses than the solver."),
            ("Choose a word against Sean", "Make him miss as often as the solver's word does."),
        ])?;
        console.busy("Loading the words")?;
        let (list, dice) = (if guesses { &secrets } else { &known }, &mut Dice::new(console.seed));
        // Only words of the secret's length matter to a round, so they make the best use of memory.
        let alike = of_one_length(list, dice);
        let (mut table, used) = Table::with_words(link, list, &alike)?;
        if guesses {
            guesser::play(console, &mut table, &used, host)
        } else {
            chooser::play(console, &mut table, &used, dice)
        }
    }))
}

/// The words as long as a random one, which is of a good length if any is, in random order.
fn of_one_length(list: &[Word], dice: &mut Dice) -> Vec<Word> {
    let mut lengths: Vec<usize> = list.iter().map(Word::len).collect();
    if lengths.iter().any(|length| GOOD_LENGTHS.contains(length)) {
        lengths.retain(|length| GOOD_LENGTHS.contains(length));
    }
    let length = dice.pick(&lengths);
    dice.sample(words::of_length(list, length), u32::MAX)
}
