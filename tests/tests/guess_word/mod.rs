//! Guess the Word, from its rules to its command line.

mod command;
mod engine;
mod hint;
mod in_place;
mod input;
mod play;
mod rules;
mod solver;

use parlor_core::Word;

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

/// The list of the statement's first example.
const SAMPLE: &str = "acckzz ccbazz eiowzz abcczz";
