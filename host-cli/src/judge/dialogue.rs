//! The solver as a referee sees it: run by Parlor, run by another judge, or an output saved earlier.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, Read, Write};
use std::rc::Rc;

use super::fault::{Fault, FaultKind, Stop};
use super::process::Solver;
use crate::status::Result;
use crate::text::{Place, Reader};

pub struct Dialogue {
    pub output: Reader,
    listener: Listener,
}

/// Who hears what the referee says.
enum Listener {
    Nobody,
    Solver(Rc<RefCell<Solver>>),
    Stdout,
}

/// A running solver's output.
struct Output(Rc<RefCell<Solver>>);

impl Read for Output {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.borrow_mut().read(buffer)
    }
}

impl Dialogue {
    pub fn live(solver: &Rc<RefCell<Solver>>) -> Self {
        let output = Reader::new("output", Output(Rc::clone(solver)));
        Self { output, listener: Listener::Solver(Rc::clone(solver)) }
    }

    pub fn saved(output: Reader) -> Self {
        Self { output, listener: Listener::Nobody }
    }

    /// With a solver that another judge has connected to this process.
    pub fn on_standard_streams() -> Result<Self> {
        Ok(Self { output: Reader::open(None)?, listener: Listener::Stdout })
    }

    /// Adds to a running solver's input.
    pub fn tell(&self, text: impl Display) {
        match &self.listener {
            Listener::Nobody => {}
            Listener::Solver(solver) => solver.borrow_mut().tell(&text.to_string()),
            // A solver that has stopped reading is judged by what it printed.
            Listener::Stdout => _ = io::stdout().write_all(text.to_string().as_bytes()),
        }
    }

    /// Ends the input once the solver falls silent, for it may yet ask more, or may wait for the end.
    pub fn end_input_when_idle(&self) {
        if let Listener::Solver(solver) = &self.listener {
            solver.borrow_mut().ends_input_when_idle = true;
        }
    }

    /// Moves to the next item, which must exist, and returns its first byte.
    pub fn wait_for(&mut self, expected: impl Display) -> Result<u8, Stop> {
        self.output.skip_blank()?.ok_or_else(|| {
            let reason = format_args!("the output ends before {expected}");
            Fault::new(FaultKind::Incomplete, reason).into()
        })
    }

    /// Reads the next line's first items, which must be `text`.
    pub fn expect(&mut self, text: &str) -> Result<(), Stop> {
        self.wait_for(format_args!("'{text}'"))?;
        Ok(expect_text(&mut self.output, text)?)
    }

    /// A fault of the item last read.
    pub fn fault(&self, kind: FaultKind, reason: impl Display) -> Fault {
        self.fault_at(self.output.place(), kind, reason)
    }

    pub fn fault_at(&self, place: Place, kind: FaultKind, reason: impl Display) -> Fault {
        Fault::new(kind, self.output.error_at(place, reason))
    }

    /// Ends the input, and refuses any more output.
    pub fn close(&mut self) -> Result<(), Stop> {
        if let Listener::Solver(solver) = &self.listener {
            solver.borrow_mut().run.end_input();
        }
        if self.output.skip_blank()?.is_some() {
            return Err(self.output.token("more")?.unexpected("the end of the output").into());
        }
        Ok(())
    }
}

/// Reads items of one line, which must be `text` but for spacing and letter case.
pub fn expect_text(output: &mut Reader, text: &str) -> Result<()> {
    let quoted = format_args!("'{text}'");
    text.split(' ').try_for_each(|expected| match output.token(quoted)? {
        found if found.is(expected) => Ok(()),
        found => Err(found.unexpected(quoted)),
    })
}
