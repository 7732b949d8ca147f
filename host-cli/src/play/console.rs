//! A game's dialogue with the person: pages out, keys in.

use std::cmp::Ordering;
use std::fmt::Display;
use std::time::Duration;

use ratatui::text::Span;

use super::page::{ACCENT, BAD, Lines, Page, STRONG, line, span};
use super::terminal::{Key, Terminal};
use crate::status::{Failure, Result};

/// Long enough to follow an opponent's move.
const BEAT: Duration = Duration::from_millis(450);

pub const HINT: Key = Key::Char('?');
pub const SPACE: Key = Key::Char(' ');

/// Each call that waits for a key fails with [`Failure::OutputClosed`] if the person quits.
pub struct Console {
    pub seed: u64,
    /// From `--effort`.
    pub effort: Option<u64>,
    terminal: Terminal,
    /// The game's title and its rules, which fill at most three lines.
    pub heading: (&'static str, &'static str),
    page: Page,
    /// Stands in for the page's message until the next key.
    notice: Option<Span<'static>>,
    /// A key that cut a pause short.
    typed_ahead: Option<Key>,
}

impl Console {
    pub fn open(seed: u64, effort: Option<u64>) -> Result<Self> {
        let (terminal, heading, page) = (Terminal::open()?, ("", ""), Page::default());
        Ok(Self { seed, effort, terminal, heading, page, notice: None, typed_ahead: None })
    }

    pub fn say(&mut self, news: impl Display) {
        self.notice = Some(span(news, STRONG));
    }

    /// Says why a key did nothing.
    pub fn warn(&mut self, warning: impl Display) {
        self.notice = Some(span(format!("! {warning}"), BAD));
    }

    /// Says what the core is about to do, which may be slow on a device.
    pub fn busy(&mut self, work: &str) -> Result<()> {
        self.page = Page::new(std::mem::take(&mut self.page.body), format!("{work}…"), "");
        self.show().map(drop)
    }

    /// Shows `page` for a moment, without its keys. A key hurries it, and counts later.
    pub fn pause(&mut self, page: Page) -> Result<()> {
        self.page = Page { keys: String::new(), ..page };
        self.show()?;
        if self.typed_ahead.is_none() {
            self.typed_ahead = self.terminal.key(Some(BEAT))?;
        }
        Ok(())
    }

    /// Shows `page` until a key is pressed. To give up the game takes a second Esc.
    pub fn key(&mut self, page: Page) -> Result<Key> {
        self.wait(page, 2)
    }

    /// Asks which of two ways to play, each a name and a description. True for the first.
    pub fn choose(&mut self, ways: [(&str, &str); 2]) -> Result<bool> {
        let mut body: Lines = vec!["".into(); 3];
        for (number, (name, about)) in (1..).zip(ways) {
            body.push(line(format!("{number:8}  {name}"), ACCENT));
            body.extend([format!("{:10}{about}", "").into(), "".into(), "".into()]);
        }
        loop {
            let page = Page::new(body.clone(), "How would you like to play?", "1/2 choose");
            match self.wait(page, 1)? {
                Key::Char(way @ ('1' | '2')) => return Ok(way == '1'),
                _ => self.warn("Press 1 or 2."),
            }
        }
    }

    /// Shows the end of a game, or two views of it, until the person wants another.
    pub fn conclude(&mut self, mut views: Vec<Lines>, result: &str) -> Result<()> {
        let tab = if views.len() > 1 { "Tab your board or the solver's  " } else { "" };
        self.typed_ahead = None;
        loop {
            let page = Page::new(views[0].clone(), result, format!("{tab}Space play again"));
            match self.wait(page, 1)? {
                SPACE => break,
                Key::Tab => views.rotate_left(1),
                _ => {}
            }
        }
        self.page = Page::default();
        Ok(())
    }

    fn wait(&mut self, page: Page, mut escapes_to_quit: u8) -> Result<Key> {
        self.page = Page { keys: page.keys + "  Esc quit", ..page };
        loop {
            let is_visible = self.show()?;
            let key = match self.typed_ahead.take() {
                None => self.terminal.key(None)?,
                key => key,
            };
            match key {
                Some(Key::Escape) if escapes_to_quit > 1 && is_visible => {
                    escapes_to_quit -= 1;
                    self.warn("Press Esc again to quit, or play on.");
                }
                Some(Key::Escape) => return Err(Failure::OutputClosed),
                Some(key) if is_visible && key != Key::Resize => {
                    self.notice = None;
                    return Ok(key);
                }
                _ => {}
            }
        }
    }

    /// Returns whether the terminal is large enough.
    fn show(&mut self) -> Result<bool> {
        let (notice, mut fits) = (self.notice.clone(), false);
        self.terminal.draw(|it| fits = self.page.paint(self.heading, self.seed, notice, it))?;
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
