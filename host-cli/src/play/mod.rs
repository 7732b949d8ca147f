//! The games in a terminal.
//!
//! A game reads like a script: it shows a [`page::Page`], waits for a key, and asks the core
//! what that move does. Rulings, hints and the solver's own play all come over the [`Link`],
//! so the screens work the same with a device behind it.

mod battleship;
mod console;
mod guess_word;
mod hangman;
mod page;
mod picker;
mod pseudominion;
mod scrabble;
mod terminal;
mod words;

#[cfg(test)]
mod tests;

use crate::judge::dice::Dice;
use crate::link::Link;
use crate::status::Result;
pub use battleship::Battleship;
use console::{Console, Flow, Stop};
pub use guess_word::GuessWord;
pub use hangman::Hangman;
pub use pseudominion::Pseudominion;
pub use scrabble::Scrabble;
use terminal::Terminal;
pub use terminal::Tty;

pub trait Game {
    fn title(&self) -> &'static str;

    /// At most three lines of the screen.
    fn rules(&self) -> &'static str;

    /// Plays one game, to the end of its closing comparison.
    fn play(&self, console: &mut Console<'_>, link: &mut Link, search: Search) -> Flow<()>;
}

/// What decides a game, beside the keys.
#[derive(Clone, Copy)]
pub struct Search {
    seed: u64,
    effort: Option<u64>,
}

impl Search {
    fn dice(self) -> Dice {
        Dice::new(self.seed)
    }
}

/// Plays one game after another, each with the next seed, until the person quits.
pub fn run(
    game: &dyn Game,
    terminal: &mut dyn Terminal,
    link: &mut Link,
    mut seed: u64,
    effort: Option<u64>,
) -> Result<()> {
    loop {
        let mut console = Console::new(terminal, game.title(), game.rules(), seed);
        match game.play(&mut console, link, Search { seed, effort }) {
            Ok(()) => seed = seed.wrapping_add(1),
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Failed(failure)) => return Err(failure),
        }
    }
}
