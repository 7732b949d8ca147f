//! The way in for the fuzzer of `tests/fuzz`.

use std::io::{self, Cursor};

use crate::commands::solve;
use crate::games::{self, FromGame, Game};
use crate::status::{Result, Verdict};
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

type Command = Box<dyn Fn(Reader) -> Result<Verdict>>;

thread_local! {
    static COMMANDS: [Command; FORMS.len()] = FORMS.map(|form| {
        let words: Vec<_> = form.split(' ').chain(LIMITS.split(' ')).collect();
        games::all().into_iter().find_map(|Parser(parse)| parse(&words)).expect("a game's name")
    });
}

/// Makes a command of a form, if the form begins with its game.
struct Parser(fn(&[&str]) -> Option<Command>);

impl FromGame for Parser {
    fn from_game<G: Game>() -> Self {
        Self(|words| {
            let args = solve::Args::<G>::from_flags(words.strip_prefix(&[G::NAME])?).ok()?;
            Some(Box::new(move |input| args.solve(input, &mut io::sink())))
        })
    }
}

/// Reads `text` as the form with this number, or past the last one as a word list.
pub fn read(form: usize, text: &[u8]) {
    let mut input = Reader::new("fuzz", Cursor::new(text.to_vec()));
    let result = COMMANDS.with(|commands| match commands.get(form) {
        Some(command) => command(input).map(drop),
        None => word_list::read(&mut input, &[]).map(drop),
    });
    if let Err(failure) = result {
        let message = failure.to_string();
        let steers = |symbol: char| symbol.is_control() && symbol != '\n';
        assert!(!message.contains(steers), "{message:?} could steer a terminal");
        assert!(!message.starts_with("the core"), "the reader let this through: {message}");
    }
}
