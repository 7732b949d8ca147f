//! A person's turn, in any game. A hint and a move that is taken back both put a move *in hand*,
//! where Enter plays it.

use parlor_core::engine::table::Served;
use parlor_core::play::{Error, Turn};

use super::console::{Console, HINT};
use super::page::Page;
use super::table::Table;
use super::terminal::Key;
use crate::status::Result;

pub const NOTHING_TO_UNDO: &str = "There is no move to take back.";

/// What a key completes, if anything, or why it does nothing.
pub type Pressed<T> = Result<Option<T>, String>;

/// What is particular to a game: how it looks, and how keys make up a move.
pub trait Screen<G: Served> {
    /// The game as it stands, with a message on the last move.
    fn page(&mut self, table: &mut Table<'_, G>) -> Result<Page>;

    fn press(&mut self, key: Key) -> Pressed<G::Move>;

    /// Puts a move in hand, and names it. Nothing if it is none that Enter can play.
    fn hold(&mut self, made: &G::Move) -> Option<String>;

    /// Whether Backspace has something to erase, before it takes moves back.
    fn has_text(&self) -> bool {
        false
    }

    /// The rule that a move has broken, in the screen's terms.
    fn explain(&mut self, _made: &G::Move, rule: G::Illegal) -> String {
        rule.to_string()
    }
}

/// Returns once the person has made a move, or has taken one back.
pub fn take_turn<G: Served>(
    console: &mut Console,
    table: &mut Table<'_, G>,
    screen: &mut impl Screen<G>,
) -> Result<()> {
    loop {
        let page = screen.page(table)?;
        let key = console.key(Page { keys: page.keys + "  Bksp undo  ? hint", ..page })?;
        if key == HINT {
            console.busy("Thinking")?;
            match screen.hold(&table.hint()?) {
                Some(name) => console.say(format!("The solver would play {name}. Enter plays it.")),
                None => console.say("The solver finds no move."),
            }
        } else if key == Key::Backspace && !screen.has_text() {
            match table.undo()?.and_then(|made| screen.hold(&made)) {
                Some(name) => console.say(format!("{name} is taken back.")),
                None => console.warn(NOTHING_TO_UNDO),
            }
            return Ok(());
        } else {
            let Ok(Some(made)) = screen.press(key).map_err(|why| console.warn(why)) else {
                continue;
            };
            let why = match table.try_move(&made)? {
                Ok(()) => return Ok(()),
                Err(Error::Illegal(rule)) => screen.explain(&made, rule),
                Err(error) => error.to_string(),
            };
            console.warn(format!("Not allowed: {why}."));
        }
    }
}

/// Plays to the end of a game in which the machine's moves need not be watched.
pub fn take_turns<G: Served>(
    console: &mut Console,
    table: &mut Table<'_, G>,
    screen: &mut impl Screen<G>,
) -> Result<()> {
    while !table.is_over() {
        match table.turn {
            Turn::Machine => table.think()?,
            _ => take_turn(console, table, screen)?,
        }
    }
    console.busy("The solver is playing the same game")
}
