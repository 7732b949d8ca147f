//! How a command ends: its exit status, and its message.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

pub type Result<T, E = Failure> = std::result::Result<T, E>;

/// The end of a command that did its job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Status 0.
    Positive,
    /// Status 1: a wrong answer, or guesses used up.
    Negative,
}

impl Verdict {
    pub fn positive_if(condition: bool) -> Self {
        if condition { Self::Positive } else { Self::Negative }
    }
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Status 2: bad input or usage.
    #[error("{0}")]
    BadInput(String),
    /// Status 3: too little memory. `needed` is a lower bound.
    #[error(
        "the problem needs at least {needed} bytes, but {remedy}; `parlor fit` finds the least"
    )]
    OutOfMemory { needed: u64, remedy: String },
    /// Status 3: a device or I/O failure.
    #[error("{0}")]
    Unable(String),
    /// Status 0: whoever read the output has seen enough.
    #[error("the output was closed")]
    OutputClosed,
    /// Status 128 plus the signal's number, as shells report it.
    #[error("interrupted")]
    Interrupted(u8),
}

impl Failure {
    pub fn bad_input(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    pub fn unable(message: impl Display) -> Self {
        Self::Unable(message.to_string())
    }
}

/// For writes to the output. Any other I/O names its file in a message of its own.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Unable(format!("cannot write the output: {error}")),
        }
    }
}

/// Prints a report at once. Its verdict stands even if its reader has left.
pub fn print(out: &mut dyn Write, report: impl AsRef<[u8]>) -> Result<()> {
    match out.write_all(report.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Prints a line on stderr. Unlike `eprintln!`, it survives a closed one.
pub fn note(line: impl Display) {
    if !IS_MUTED.load(Ordering::Relaxed) {
        let _ = writeln!(io::stderr(), "{line}");
    }
}

/// Drops every later note, for a command that repeats a job. A failure is still reported.
pub fn mute_notes() {
    IS_MUTED.store(true, Ordering::Relaxed);
}

static IS_MUTED: AtomicBool = AtomicBool::new(false);

/// Reports a command's end, given how the last of its output was written.
pub fn conclude(result: Result<Verdict>, flushed: io::Result<()>) -> ExitCode {
    let result = match (result, flushed.map_err(Failure::from)) {
        (Ok(_), Err(failure @ Failure::Unable(_))) => Err(failure),
        (result, _) => result,
    };
    let (status, message) = match result {
        Ok(Verdict::Positive) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Ok(Verdict::Negative) => return ExitCode::from(1),
        Err(Failure::BadInput(message)) => (2, format!("error: {message}")),
        Err(failure @ (Failure::OutOfMemory { .. } | Failure::Unable(_))) => {
            (3, format!("error: {failure}"))
        }
        Err(failure @ Failure::Interrupted(signal)) => (128 + signal, failure.to_string()),
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
