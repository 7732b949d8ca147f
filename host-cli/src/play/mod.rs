//! The games in a terminal.
//!
//! A game reads like a script: it shows a [`page::Page`], waits for a key, and asks a
//! [`table::Table`] in the core what that move does. The screens decide no rule, so they work the
//! same with a device behind the [`Link`].

pub mod console;
pub mod page;
pub mod picker;
pub mod table;
pub mod terminal;
pub mod words;

#[cfg(test)]
pub mod seat;
#[cfg(test)]
mod tests;

use crate::dice::Dice;
use crate::link::Link;
use crate::status::Result;
use console::{Console, Flow, Stop};
use terminal::Terminal;

/// A game as a person plays it.
pub trait Screens {
    fn title(&self) -> &'static str;

    /// At most three lines of the screen.
    fn rules(&self) -> &'static str;

    /// Plays one game, to the end of its closing comparison.
    fn play(&self, console: &mut Console<'_>, link: &mut Link, setup: Setup) -> Flow<()>;
}

/// What decides a game, beside the keys.
#[derive(Clone, Copy)]
pub struct Setup {
    pub seed: u64,
    pub effort: Option<u64>,
}

impl Setup {
    pub fn dice(self) -> Dice {
        Dice::new(self.seed)
    }
}

/// Plays one game after another, each with the next seed, until the person quits.
pub fn run(
    game: &dyn Screens,
    terminal: &mut dyn Terminal,
    link: &mut Link,
    mut seed: u64,
    effort: Option<u64>,
) -> Result<()> {
    loop {
        let mut console = Console::new(terminal, game.title(), game.rules(), seed);
        match game.play(&mut console, link, Setup { seed, effort }) {
            Ok(()) => seed = seed.wrapping_add(1),
            Err(Stop::Quit) => return Ok(()),
            Err(Stop::Failed(failure)) => return Err(failure),
        }
    }
}
