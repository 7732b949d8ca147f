//! The games in a terminal.
//!
//! A game reads like a script: it shows a [`Page`] on the [`Console`], waits for a key, and asks a
//! [`Table`] in the core what that move does. [`take_turn`] does so for every game, with hints and
//! undo. The screens decide no rule, so they work the same with a device behind the [`Link`].

mod console;
pub mod page;
mod picker;
mod table;
mod terminal;
mod turn;
pub mod words;

pub use console::{Console, HINT, SPACE, praise};
pub use page::Page;
pub use picker::Picker;
pub use table::Table;
pub use terminal::{Key, Terminal};
pub use turn::{NOTHING_TO_UNDO, Pressed, Screen, take_turn, take_turns};

use crate::link::Link;
use crate::status::Result;

/// A game as a person plays it.
pub struct Screens {
    title: &'static str,
    /// At most three lines of the screen.
    rules: &'static str,
    play: Box<Play>,
}

/// Plays one game, to the end of its closing comparison.
type Play = dyn Fn(&mut Console, &mut Link) -> Result<()>;

impl Screens {
    pub fn new(
        title: &'static str,
        rules: &'static str,
        play: impl Fn(&mut Console, &mut Link) -> Result<()> + 'static,
    ) -> Self {
        Self { title, rules, play: Box::new(play) }
    }

    /// Plays one game after another, each with the next seed, until the person quits.
    pub fn run(&self, link: &mut Link, seed: u64, effort: Option<u64>) -> Result<()> {
        let mut console = Console::open(self.title, self.rules, seed, effort)?;
        loop {
            (self.play)(&mut console, link)?;
            console.seed = console.seed.wrapping_add(1);
        }
    }
}
