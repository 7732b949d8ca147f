//! Runs a solver that may do anything, and never waits for it without a limit.
//!
//! One thread serves both pipes. What the solver is told is queued, and written
//! whenever the judge waits for output, so neither side can block the other.

pub mod keeper;
mod system;

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use serde::{Deserialize, Serialize};

use crate::interrupt;
use crate::status::{Failure, Result};
use crate::text::printable;

/// The longest that a wait goes without looking for Ctrl-C.
const TICK: Duration = Duration::from_millis(50);

/// A solver's command line, and the CPU time that it gets for one input.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub command: &'a [OsString],
    pub time_limit: Duration,
}

impl Program<'_> {
    /// How long the judge waits for one run, in all. Its own work does not count.
    pub fn patience(&self) -> Duration {
        2 * self.time_limit + Duration::from_secs(1)
    }
}

/// How a solver's first process ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    Status(i32),
    Signal(i32),
    /// The judge ended it.
    Stopped,
}

/// The end of a solver and of all that it started.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ending {
    pub exit: Exit,
    /// Of all its processes together.
    pub cpu: Duration,
    /// The peak resident bytes of its largest process.
    pub memory: u64,
    /// The last of its standard error.
    pub stderr: String,
}

/// A keeper's last word: the ending, or why there was no start.
type Report = Result<Ending, String>;

/// A running solver. Reading gives its output, which also ends when patience does.
pub struct Solver {
    name: String,
    keeper: Child,
    line_to_keeper: UnixStream,
    unsent: VecDeque<u8>,
    /// Whether its input ends after `unsent`.
    all_told: bool,
    patience: Duration,
    output_ended: bool,
    guard: interrupt::Guard,
}

impl Solver {
    pub fn start(program: Program<'_>) -> Result<Self> {
        let name = printable(&program.command[0].to_string_lossy());
        Self::start_keeper(program, name.clone()).map_err(|error| {
            Failure::unable(format!("cannot start a process for '{name}': {error}"))
        })
    }

    fn start_keeper(program: Program<'_>, name: String) -> io::Result<Self> {
        let guard = interrupt::Guard::new();
        let (line_to_keeper, line_to_judge) = UnixStream::pair()?;
        // The system counts whole seconds, and must not strike before the limit is clearly passed.
        let cpu_seconds = (program.time_limit + Duration::from_millis(1500)).as_secs();
        let keeper = Command::new(std::env::current_exe()?)
            .args(["keeper", "--", &cpu_seconds.to_string()])
            .args(program.command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(OwnedFd::from(line_to_judge))
            .process_group(0)
            .spawn()?;
        let solver = Self {
            name,
            keeper,
            line_to_keeper,
            unsent: VecDeque::new(),
            all_told: false,
            patience: program.patience(),
            output_ended: false,
            guard,
        };
        if let Some(input) = &solver.keeper.stdin {
            rustix::io::ioctl_fionbio(input, true)?;
        }
        Ok(solver)
    }

    /// Adds `text` to the solver's input.
    pub fn tell(&mut self, text: &str) {
        self.unsent.extend(text.as_bytes());
        self.send();
    }

    /// Ends the solver's input after what it has been told.
    pub fn end_input(&mut self) {
        self.all_told = true;
        self.send();
    }

    /// Whether a read has met the end of the output, or of patience.
    pub fn output_ended(&self) -> bool {
        self.output_ended
    }

    pub fn out_of_patience(&self) -> bool {
        self.patience.is_zero()
    }

    /// Lets the solver end by itself for at most `grace`, then ends it.
    pub fn finish(&mut self, grace: Duration) -> Result<Ending> {
        let deadline = self.patience.saturating_sub(grace);
        while self.patience > deadline && self.guard.check().is_ok() {
            if self.wait_for(|solver| Some(solver.line_to_keeper.as_fd())) {
                break;
            }
        }
        self.line_to_keeper.shutdown(Shutdown::Write).ok();
        let report = serde_json::from_reader::<_, Report>(io::BufReader::new(&self.line_to_keeper));
        self.guard.check()?;
        let name = &self.name;
        report
            .map_err(|_| Failure::unable(format!("the process that watched '{name}' was killed")))?
            .map_err(|reason| Failure::unable(format!("cannot start '{name}': {reason}")))
    }

    /// Writes as much of the input as the pipe takes now.
    fn send(&mut self) {
        while let (Some(pipe), [_, ..]) = (&mut self.keeper.stdin, self.unsent.as_slices().0) {
            match pipe.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return,
                // A solver may stop reading once it knows enough.
                Err(_) => self.keeper.stdin = None,
            }
        }
        self.unsent.clear();
        if self.all_told {
            self.keeper.stdin = None;
        }
    }

    /// Waits a tick at most, feeds the solver meanwhile, and tells whether `source` can be read.
    fn wait_for(&mut self, source: fn(&Self) -> Option<BorrowedFd<'_>>) -> bool {
        let Some(source) = source(self) else { return true };
        let mut events = vec![PollFd::from_borrowed_fd(source, PollFlags::IN)];
        let hungry = self.keeper.stdin.as_ref().filter(|_| !self.unsent.is_empty());
        events.extend(hungry.map(|pipe| PollFd::new(pipe, PollFlags::OUT)));

        let timeout = Timespec::try_from(TICK.min(self.patience)).unwrap_or_default();
        let started = Instant::now();
        let ready = poll(&mut events, Some(&timeout)).is_ok() && !events[0].revents().is_empty();
        // Any time beyond a tick is the judge's own: it was suspended, or short of a processor.
        self.patience = self.patience.saturating_sub(started.elapsed().min(TICK));
        self.send();
        ready
    }
}

impl Read for Solver {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !self.out_of_patience() && self.guard.check().is_ok() {
            if self.wait_for(|solver| solver.keeper.stdout.as_ref().map(AsFd::as_fd)) {
                match self.keeper.stdout.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer))? {
                    0 => break,
                    count => return Ok(count),
                }
            }
        }
        self.output_ended = true;
        Ok(0)
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.line_to_keeper.shutdown(Shutdown::Both).ok();
        self.keeper.wait().ok();
    }
}
