//! The way in for the fuzzer of `tests/fuzz`.

use std::io::{self, Cursor};
use std::sync::LazyLock;

use clap::Parser;

use crate::commands::solve::Game;
use crate::text::{Reader, word_list};

/// Between them, these use every reader that `solve` has.
const FORMS: [&str; 8] = [
    "killer-word",
    "pseudominion --explain",
    "guess-word",
    "guess-word --plan",
    "guess-word --interactive",
    "battleship",
    "battleship --interactive --classic",
    "scrabble",
];

/// Little, so that the time goes to reading and not to solving.
const LIMITS: &str = "--memory 16KiB --effort 100";

static COMMANDS: LazyLock<[Game; FORMS.len()]> =
    LazyLock::new(|| FORMS.map(|form| Game::parse_from(form.split(' ').chain(LIMITS.split(' ')))));

/// Reads `text` as the form with this number, or past the last one as a word list.
pub fn read(form: usize, text: &[u8]) {
    let mut input = Reader::new("fuzz", Cursor::new(text.to_vec()));
    let result = match COMMANDS.get(form) {
        Some(command) => command.solve(input, &mut io::sink()).map(drop),
        None => word_list::read(&mut input).map(drop),
    };
    if let Err(failure) = result {
        let message = failure.to_string();
        let steers = |symbol: char| symbol.is_control() && symbol != '\n';
        assert!(!message.contains(steers), "{message:?} could steer a terminal");
        assert!(!message.starts_with("the core"), "the reader let this through: {message}");
    }
}
