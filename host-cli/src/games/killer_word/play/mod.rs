//! Killer Word, as Hangman from either side.

mod chooser;
mod guesser;
mod round;
mod view;

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use parlor_core::Word;
use parlor_core::killer_word::play::Host;

use crate::dice::Dice;
use crate::link::Link;
use crate::play::console::{Console, Flow};
use crate::play::page::Page;
use crate::play::table::Table;
use crate::play::words::{self, List};
use crate::play::{Screens, Setup};
use crate::status::Result;
use crate::text::word_list::ListArgs;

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

impl PlayArgs {
    pub fn load(&self) -> Result<KillerWordScreens> {
        let host = match self.level {
            Level::Fair => Host::Fair,
            Level::Cruel => Host::Cruel,
        };
        let (words, secrets) = (List::load(&self.words)?, List::load_secrets(&self.words)?);
        Ok(KillerWordScreens { words, secrets, host })
    }
}

pub struct KillerWordScreens {
    /// What Sean knows, and what a person may have to guess.
    words: List,
    secrets: List,
    host: Host,
}

impl Screens for KillerWordScreens {
    fn title(&self) -> &'static str {
        "Hangman"
    }

    fn rules(&self) -> &'static str {
        "The guesser calls letters until the word is complete, and loses a point for each miss. \
         Sean guesses in a fixed order, but he knows the word list, and skips a letter if no word \
         that still fits has it."
    }

    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()> {
        let guesses = console.choose([
            ("Guess a word", "Find it with fewer misses than the solver."),
            ("Choose a word against Sean", "Make him miss as often as the solver's word does."),
        ])?;
        console.busy(&Page::default(), "Loading the words")?;
        let mut dice = setup.dice();
        let list = if guesses { &self.secrets } else { &self.words };
        // Only words of the secret's length matter to a round, so they make the best use of memory.
        let alike = words::shuffled(of_one_length(&list.words, &mut dice), &mut dice);
        let (mut table, lexicon) = Table::with_words(link, list, &alike)?;
        if guesses {
            guesser::play(console, &mut table, &lexicon.words, self.host, setup.seed)
        } else {
            chooser::play(console, &mut table, &lexicon.words, &mut dice)
        }
    }
}

/// The words as long as a random one, which is of a good length if any is.
fn of_one_length(list: &[Word], dice: &mut Dice) -> Vec<Word> {
    let mut lengths: Vec<usize> = list.iter().map(Word::len).collect();
    if lengths.iter().any(|length| GOOD_LENGTHS.contains(length)) {
        lengths.retain(|length| GOOD_LENGTHS.contains(length));
    }
    words::of_length(list, dice.pick(&lengths))
}
