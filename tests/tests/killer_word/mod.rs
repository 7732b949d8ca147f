//! Killer Word: the solver, the requests and the command.

mod command;
mod hint;
mod in_place;
mod play;
mod requests;
mod solver;
mod words;

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";

fn parse_all(words: &[impl AsRef<str>]) -> Vec<parlor_core::Word> {
    words.iter().map(|word| word.as_ref().parse().unwrap()).collect()
}
