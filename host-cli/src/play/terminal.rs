//! Takes over the terminal, and gives it back however the program ends.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

use parlor_core::Letter;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::style::{Color, Style};
use signal_hook::consts::SIGINT;

use crate::interrupt;
use crate::status::{Failure, Result};
use crate::system::HANG_UP;

/// The longest wait between two looks for a signal.
const TICK: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter is in lower case.
    Char(char),
    /// One step, as columns to the right and rows down.
    Arrow((isize, isize)),
    Enter,
    Backspace,
    Tab,
    Escape,
    /// No key, but the terminal has a new size.
    Resize,
}

impl Key {
    pub fn letter(self) -> Option<Letter> {
        let Self::Char(symbol) = self else { return None };
        Letter::from_ascii(symbol.try_into().ok()?)
    }
}

/// The terminal on standard input and output.
pub struct Terminal {
    /// Never dropped, because its `drop` panics on a terminal that has hung up.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<Stdout>>>,
    keys: Receiver<Key>,
    has_color: bool,
    signals: interrupt::Guard,
}

impl Terminal {
    pub fn is_present() -> bool {
        let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
    }

    pub fn open() -> Result<Self> {
        let screen =
            ratatui::Terminal::new(CrosstermBackend::new(io::stdout())).map_err(failure)?;
        let (sender, keys) = mpsc::channel();
        let opened = Self {
            screen: ManuallyDrop::new(screen),
            keys,
            has_color: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            signals: interrupt::Guard::new(),
        };
        // A release build aborts on a panic, and drops nothing.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        terminal::enable_raw_mode().map_err(failure)?;
        execute!(io::stdout(), EnterAlternateScreen).map_err(failure)?;
        thread::Builder::new().spawn(move || forward_keys(&sender)).map_err(failure)?;
        Ok(opened)
    }

    fn check(&self) -> Result<()> {
        self.signals.check()?;
        // Only the terminal's own session is sent a signal when it hangs up.
        if io::stdin().is_terminal() { Ok(()) } else { Err(Failure::Interrupted(HANG_UP as u8)) }
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> Result<()> {
        let drawn = self.screen.draw(|frame| {
            let buffer = frame.buffer_mut();
            paint(buffer);
            if !self.has_color {
                buffer.set_style(buffer.area, Style::new().fg(Color::Reset).bg(Color::Reset));
            }
        });
        let drawn = drawn.map(drop).map_err(failure);
        self.check().and(drawn)
    }

    /// The next key, unless `patience` runs out first.
    pub fn key(&mut self, patience: Option<Duration>) -> Result<Option<Key>> {
        let start = Instant::now();
        while patience.is_none_or(|patience| start.elapsed() < patience) {
            let key = self.keys.recv_timeout(TICK);
            self.check()?;
            match key {
                Ok(key) => return Ok(Some(key)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::unable("cannot read the keyboard"));
                }
            }
        }
        Ok(None)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // The hook has done it, and leaving the screen again would move the cursor.
        if !thread::panicking() {
            restore();
        }
    }
}

/// Errors are ignored: they mean that no terminal is left to restore.
fn restore() {
    let _ = terminal::disable_raw_mode();
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
}

/// Runs on a thread of its own, so that Ctrl-C also stops a search.
fn forward_keys(keys: &Sender<Key>) {
    while let Ok(event) = event::read() {
        let key = match event {
            // Windows reports those too.
            Event::Key(key) if key.is_release() => None,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL && key.code.is_char('c') => {
                // In raw mode the terminal does not send the signal itself.
                let _ = signal_hook::low_level::raise(SIGINT);
                None
            }
            Event::Key(key) => translate(key),
            Event::Resize(..) => Some(Key::Resize),
            _ => None,
        };
        if key.is_some_and(|key| keys.send(key).is_err()) {
            return;
        }
    }
}

fn translate(key: KeyEvent) -> Option<Key> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    Some(match (key.code, has_control) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Backspace | KeyCode::Delete, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char(symbol), false) => Key::Char(symbol.to_ascii_lowercase()),
        (KeyCode::Left, _) => Key::Arrow((-1, 0)),
        (KeyCode::Right, _) => Key::Arrow((1, 0)),
        (KeyCode::Up, _) => Key::Arrow((0, -1)),
        (KeyCode::Down, _) => Key::Arrow((0, 1)),
        (KeyCode::Tab, _) => Key::Tab,
        (KeyCode::Esc, _) => Key::Escape,
        _ => return None,
    })
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn failure(error: io::Error) -> Failure {
    Failure::unable(format!("cannot use the terminal: {error}"))
}
