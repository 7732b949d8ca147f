//! What comes out of a solver's run, on any system.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How much of the end of a solver's standard error is kept: enough for Java's longest stack trace.
const STDERR_KEPT: usize = 128 << 10;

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

/// The end of a solver's standard error. A thread reads it all along, so that no writer blocks.
pub(super) struct Tail(Receiver<Vec<u8>>);

impl Tail {
    pub fn of(mut stream: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let (send, receive) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let (mut chunk, mut tail) = ([0; 16 * 1024], VecDeque::new());
            while let Some(Ok(count @ 1..)) = stream.as_mut().map(|it| it.read(&mut chunk)) {
                tail.extend(&chunk[..count]);
                tail.drain(..tail.len().saturating_sub(STDERR_KEPT));
            }
            send.send(tail.into())
        })?;
        Ok(Self(receive))
    }

    /// For when the solver has ended. It gives up on a writer that got away, as one can on macOS.
    pub fn text(&self) -> String {
        let bytes = self.0.recv_timeout(Duration::from_secs(10)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into()
    }
}
