//! What goes into a solver's run and what comes out of it, on any system.

use std::collections::VecDeque;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How much of the end of a solver's standard error is kept: enough for Java's longest stack trace.
const STDERR_KEPT: usize = 128 << 10;

pub struct Launch {
    /// Its program, arguments and folder.
    pub command: Command,
    pub stdin: Stdio,
    pub stdout: Stdio,
}

/// What a look at a running solver shows.
#[derive(Default)]
pub struct Usage {
    /// Of all its processes so far.
    pub cpu: Duration,
    /// The resident bytes of its largest process.
    pub memory: u64,
    /// Whether any of its threads has a processor, or is waiting for one.
    pub is_runnable: bool,
}

/// How a solver's first process ended.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Success,
    /// In words that follow "it".
    Failure(String),
    /// The judge ended it.
    #[default]
    Stopped,
}

impl Exit {
    pub(super) fn with_status(status: i32) -> Self {
        match status {
            0 => Self::Success,
            _ => Self::Failure(format!("exited with status {status}")),
        }
    }
}

/// The end of a solver and of all that it started.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ending {
    pub exit: Exit,
    /// Of all its processes together.
    pub cpu: Duration,
    /// The peak resident bytes of its largest process.
    pub memory: u64,
    /// The last of its standard error.
    pub stderr: String,
}

/// The last bytes of a stream.
#[derive(Default)]
pub(super) struct Tail(VecDeque<u8>);

impl Tail {
    /// Reads once. False at the stream's end, or if the read fails or would block.
    pub fn read_from(&mut self, stream: &mut impl std::io::Read) -> bool {
        let mut chunk = [0; 16 * 1024];
        let count = stream.read(&mut chunk).unwrap_or_default();
        self.0.extend(&chunk[..count]);
        self.0.drain(..self.0.len().saturating_sub(STDERR_KEPT));
        count > 0
    }

    pub fn into_text(self) -> String {
        String::from_utf8_lossy(&Vec::from(self.0)).into_owned()
    }
}
