//! A game's dialogue with the person: pages out, keys in.

use std::cmp::Ordering;
use std::fmt::Display;
use std::time::Duration;

use parlor_core::Letter;

use super::page::{ACCENT, Cursor, FAINT, Lines, Page, STRONG, Surround, item, line, span};
use super::terminal::{Key, Terminal};
use crate::status::Failure;

/// Long enough to follow an opponent's move.
const BEAT: Duration = Duration::from_millis(450);

pub const NOTHING_TO_UNDO: &str = "There is no move to take back.";

pub const HINT: Key = Key::Char('?');
pub const UNDO: Key = Key::Backspace;
pub const SPACE: Key = Key::Char(' ');

/// Why a game ends early.
pub enum Stop {
    Quit,
    Failed(Failure),
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

pub type Flow<T> = Result<T, Stop>;

impl Key {
    pub fn letter(self) -> Option<Letter> {
        let Self::Char(symbol) = self else { return None };
        Letter::from_ascii(symbol.try_into().ok()?)
    }
}

pub struct Console<'t> {
    terminal: &'t mut dyn Terminal,
    surround: Surround,
    /// A key that cut a pause short.
    typed_ahead: Option<Key>,
    /// Whether quitting would give up a game, and so takes a second Esc.
    is_in_play: bool,
}

impl<'t> Console<'t> {
    pub fn new(
        terminal: &'t mut dyn Terminal,
        title: &'static str,
        rules: &'static str,
        seed: u64,
    ) -> Self {
        let surround = Surround { title, rules, seed, message: String::new(), warning: None };
        Self { terminal, surround, typed_ahead: None, is_in_play: true }
    }

    /// Sets the message. It has one line.
    pub fn say(&mut self, message: impl Display) {
        self.surround.message = message.to_string();
    }

    /// Says why a key did nothing.
    pub fn warn(&mut self, warning: impl Display) {
        self.surround.warning = Some(warning.to_string());
    }

    /// Shows `page` with a word on what the core is about to do, which may be slow on a device.
    pub fn busy(&mut self, page: &Page, work: &str) -> Flow<()> {
        self.say(format_args!("{work}…"));
        self.show(page).map(drop)
    }

    /// Shows `page` for a moment. A key hurries it, and counts later.
    pub fn pause(&mut self, page: &Page) -> Flow<()> {
        self.show(page)?;
        if self.typed_ahead.is_none() {
            self.typed_ahead = self.terminal.key(Some(BEAT))?;
        }
        Ok(())
    }

    /// Shows `page` until a key is pressed that is the game's to handle.
    pub fn key(&mut self, page: &Page) -> Flow<Key> {
        let mut is_leaving = false;
        loop {
            let is_visible = self.show(page)?;
            let key = match self.typed_ahead.take() {
                None => self.terminal.key(None)?,
                key => key,
            };
            match key {
                Some(Key::Escape) if is_leaving || !self.is_in_play || !is_visible => {
                    return Err(Stop::Quit);
                }
                Some(Key::Escape) => {
                    is_leaving = true;
                    self.warn("Press Esc again to quit, or play on.");
                }
                Some(key) if is_visible && key != Key::Resize => {
                    self.surround.warning = None;
                    return Ok(key);
                }
                _ => {}
            }
        }
    }

    /// Asks which of two ways to play, each a name and a description. True for the first.
    pub fn choose(&mut self, ways: [(&str, &str); 2]) -> Flow<bool> {
        let mut cursor = Cursor::new(1, ways.len());
        self.say("How would you like to play?");
        self.is_in_play = false;
        let choice = loop {
            let mut body: Lines = vec![line("", FAINT); 3];
            for (index, (name, about)) in ways.into_iter().enumerate() {
                let mut heading = line(" ".repeat(6), FAINT);
                heading.extend(item(index + 1, ACCENT, index == cursor.index));
                heading.push_span(span(format!(" {name}"), STRONG));
                body.extend([heading, format!("{:10}{about}", "").into(), "".into(), "".into()]);
            }
            match self.key(&Page {
                body,
                keys: &[("1 2", "choose"), ("↑↓", "move"), ("Enter", "choose this one")],
            })? {
                Key::Char('1') => break 0,
                Key::Char('2') => break 1,
                Key::Enter => break cursor.index,
                Key::Arrow(right, down) => cursor.step(right, down),
                _ => self.warn("Press 1 or 2."),
            }
        };
        self.is_in_play = true;
        Ok(choice == 0)
    }

    /// Shows the end of a game, or two views of it, until the person wants another.
    pub fn conclude(&mut self, mut views: Vec<Lines>) -> Flow<()> {
        const AGAIN: (&str, &str) = ("Space", "play again");
        let keys: &[_] = if views.len() > 1 {
            &[("Tab", "your board or the solver's"), AGAIN]
        } else {
            &[AGAIN]
        };
        (self.typed_ahead, self.is_in_play) = (None, false);
        loop {
            match self.key(&Page { body: views[0].clone(), keys })? {
                SPACE => return Ok(()),
                Key::Tab => views.rotate_left(1),
                _ => {}
            }
        }
    }

    /// Returns whether the terminal is large enough.
    fn show(&mut self, page: &Page) -> Flow<bool> {
        let mut fits = false;
        self.terminal.draw(&mut |buffer| fits = self.surround.paint(page, buffer))?;
        Ok(fits)
    }
}

/// A word on the person's result, which is `Greater` if it is better than the solver's.
pub fn praise(result: Ordering) -> &'static str {
    match result {
        Ordering::Greater => "You beat the solver!",
        Ordering::Equal => "You matched the solver!",
        Ordering::Less => "The solver wins this one.",
    }
}
