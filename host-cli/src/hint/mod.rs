//! What the hints of all games share: how one is printed, and the prompt that asks turn by turn.
//!
//! A hint is worked out on this computer, which knows more than a chip has room for. With `--port`
//! or `--memory` the engine is asked for its move too, and that comes first.

mod vocabulary;

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Write};

use itertools::Itertools;

pub use vocabulary::{Entry, Vocabulary, total_weight};

use crate::link::Link;
use crate::status::{Failure, Result};
use crate::text::printable;

/// The moves that a hint shows beside the best.
pub const RUNNERS_UP: usize = 4;

/// The line that shows the first of these moves.
pub fn runners_up(moves: impl Iterator<Item: Display>) -> String {
    let moves = moves.take(RUNNERS_UP).join(", ");
    format!("Runners-up: {}", if moves.is_empty() { "none" } else { &moves })
}

/// A game that is being played elsewhere, as far as its clues tell.
pub trait Position: Clone {
    /// What the prompt takes for an answer.
    const ANSWERS: &'static str;
    /// Why a device may choose another move, or none.
    const DEVICE_LIMITS: &'static str;

    /// Fails if the clues allow no move.
    fn advise(&self) -> Result<Advice>;

    /// The engine's move, if it can follow the clues.
    fn ask_device(&self, link: &mut Link) -> Result<Option<String>>;

    /// Adds a move and its answer, both as they were typed.
    fn hear(&mut self, played: &str, answer: &str) -> Result<()>;
}

pub struct Advice {
    pub best: String,
    /// The lines that follow the move.
    pub reasons: Vec<String>,
    pub standing: Standing,
}

impl Advice {
    pub fn new(best: impl Display, reasons: Vec<String>) -> Self {
        Self { best: best.to_string(), reasons, standing: Standing::Open }
    }

    pub fn won(best: impl Display, reason: impl Display) -> Self {
        Self { standing: Standing::Won, ..Self::new(best, vec![reason.to_string()]) }
    }
}

#[derive(PartialEq)]
pub enum Standing {
    Open,
    /// The clues cannot all be true, for this reason. The move allows for that.
    Doubted(String),
    Won,
}

/// Gives the hints of one command.
pub struct Adviser<'a> {
    pub device: Option<Link>,
    pub out: &'a mut dyn Write,
}

impl Adviser<'_> {
    /// Whether there is a person to ask.
    fn can_ask() -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Prints one hint. Before the first clue, it asks a person for the answers until the game ends.
    pub fn advise(&mut self, position: &impl Position, has_clues: bool) -> Result<()> {
        if !has_clues && Self::can_ask() {
            return self.converse(position.clone());
        }
        let advice = self.consult(position)?;
        writeln!(self.out, "{}\n{}", advice.best, advice.reasons.join("\n"))?;
        match advice.standing {
            Standing::Doubted(why) => Err(Failure::BadInput(why)),
            Standing::Open | Standing::Won => Ok(()),
        }
    }

    /// Asks for a secret's length until `take` accepts one. With no one to ask, it fails for want
    /// of what was `expected` on the command line.
    pub fn ask_length<T>(
        &mut self,
        expected: &str,
        take: impl Fn(usize) -> Result<T>,
    ) -> Result<T> {
        if !Self::can_ask() {
            return Err(Failure::bad_input(format!("expected {expected}")));
        }
        self.ask("How many letters does the word have?", |_, line| {
            take(line.parse().map_err(|_| Failure::bad_input("expected a number"))?)
        })
    }

    /// Asks until `read` takes the answer. If the person leaves, that ends the command.
    fn ask<T>(
        &mut self,
        question: &str,
        mut read: impl FnMut(&mut Self, &str) -> Result<T>,
    ) -> Result<T> {
        loop {
            write!(self.out, "{question} ")?;
            self.out.flush()?;
            let mut line = Vec::new();
            if io::stdin().lock().read_until(b'\n', &mut line).unwrap_or(0) == 0 {
                writeln!(self.out)?;
                return Err(Failure::OutputClosed);
            }
            match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "" => {}
                "quit" | "exit" => return Err(Failure::OutputClosed),
                line => match read(self, line) {
                    Err(Failure::BadInput(why)) => {
                        writeln!(self.out, "Sorry: {}", printable(&why))?;
                    }
                    answer => return answer,
                },
            }
        }
    }

    fn converse<P: Position>(&mut self, first: P) -> Result<()> {
        let mut turns = vec![(self.consult(&first)?, first)];
        writeln!(self.out, "{}", P::ANSWERS)?;
        writeln!(self.out, "Type undo to take an answer back, and quit to leave.")?;
        while let Some((advice, position)) = turns.last() {
            writeln!(self.out, "\n{}\n{}", advice.best, advice.reasons.join("\n"))?;
            match &advice.standing {
                Standing::Open => {}
                Standing::Doubted(why) => writeln!(self.out, "\nCareful: {why}.")?,
                Standing::Won => break,
            }
            let question = format!("\nTry {}. The answer?", advice.best);
            let next_turn = self.ask(&question, |me, line| {
                if line == "undo" {
                    let nothing = || Failure::bad_input("there is no answer to take back");
                    return (turns.len() > 1).then_some(None).ok_or_else(nothing);
                }
                let (played, answer) = line.split_once('=').unwrap_or((&advice.best, line));
                let mut next = position.clone();
                next.hear(played.trim(), answer.trim())?;
                Ok(Some((me.consult(&next)?, next)))
            })?;
            match next_turn {
                Some(turn) => turns.push(turn),
                None => drop(turns.pop()),
            }
        }
        Ok(())
    }

    fn consult<P: Position>(&mut self, position: &P) -> Result<Advice> {
        let mut advice = position.advise()?;
        let Some(link) = self.device.as_mut().filter(|_| advice.standing != Standing::Won) else {
            return Ok(advice);
        };
        let limits = P::DEVICE_LIMITS;
        let remark = match position.ask_device(link)? {
            Some(theirs) if theirs == advice.best => return Ok(advice),
            Some(theirs) => {
                let ours = std::mem::replace(&mut advice.best, theirs);
                format!("That is the device's move: {limits}. This computer's is {ours}.")
            }
            None => format!("That is this computer's move. The device has none: {limits}."),
        };
        advice.reasons.insert(0, remark);
        Ok(advice)
    }
}
