//! Runs a solver that may do anything, and never waits for it without a limit.
//!
//! No limit is on the time by the clock, which depends on the machine's load. While the judge
//! waits, it looks at the solver once a tick. One that has a processor, or is waiting for one, is
//! held to its CPU time. Only a tick at which all its threads sleep counts as idle.

mod files;
mod workplace;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

pub use files::Files;
pub use workplace::Workplaces;

use super::fault::{Fault, FaultKind, Stop};
use crate::interrupt;
use crate::status::Failure;
use crate::system::{self, Ending, Run, TICK};
use crate::text::shown;

/// A solver that has read all its input and idles for this long is waiting for more.
const WANTS_MORE: Duration = Duration::from_millis(200);

/// For a file that a solver writes: twice the longest right output of any game.
const MAX_OUTPUT_BYTES: u64 = 256 << 20;

/// Past these a run is stopped.
#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// The resident bytes of any one process.
    pub memory: Option<u64>,
    /// The bytes of its output that are kept. It may print more.
    pub transcript: usize,
}

impl Limits {
    /// How long a run may idle, in all.
    pub fn patience(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

/// A running solver. Reading gives its output, which also ends when a limit is passed.
pub struct Solver {
    name: PathBuf,
    folder: PathBuf,
    pub run: Run,
    pub limits: Limits,
    files: Option<Files>,
    output_file: Option<File>,
    /// The bytes sent down its pipe.
    told: usize,
    /// Whether its input ends once it seems to wait for that.
    pub ends_input_when_idle: bool,
    /// The beginning of the output that was read.
    pub transcript: Vec<u8>,
    /// Whether a read has met the end of the output, or a limit.
    pub output_ended: bool,
    next_look: Instant,
    /// What the looks have shown so far.
    cpu: Duration,
    memory: u64,
    idle: Duration,
    /// Why the judge could not go on watching it.
    trouble: Option<io::Error>,
    guard: interrupt::Guard,
}

impl Solver {
    /// Without `files`, its input is a pipe for [`Self::tell`].
    pub fn start(
        command: &[OsString],
        folder: &Path,
        limits: Limits,
        files: Option<Files>,
    ) -> Result<Self, Stop> {
        let (guard, name) = (interrupt::Guard::new(), PathBuf::from(&command[0]));
        let streams = files.as_ref().map_or(Ok([Stdio::piped(), Stdio::piped()]), Files::streams);
        let run = streams.and_then(|streams| Run::start(command, folder, streams));
        Ok(Self {
            run: run.map_err(|error| cannot_start(&name, &error))?,
            name,
            folder: folder.into(),
            output_file: None,
            files,
            told: 0,
            ends_input_when_idle: false,
            transcript: Vec::new(),
            output_ended: false,
            limits,
            next_look: Instant::now() + TICK,
            cpu: Duration::ZERO,
            memory: 0,
            idle: Duration::ZERO,
            trouble: None,
            guard,
        })
    }

    /// Adds `text` to the solver's input.
    pub fn tell(&mut self, text: &str) {
        self.told += text.len();
        self.run.tell(text.as_bytes());
    }

    pub fn out_of_patience(&self) -> bool {
        self.idle >= self.limits.patience()
    }

    /// Whether it is known to have left all its input unread.
    pub fn has_ignored_input(&self) -> bool {
        match &self.files {
            Some(files) => files.input_is_unread(),
            // In a dialogue, one that has spoken may be stopped before its turn to read.
            None => self.told > 0 && self.run.unread() == self.told && self.transcript.is_empty(),
        }
    }

    /// Lets the solver go on until it ends or is `done`, for at most `grace` of working or idling.
    pub fn wait(&mut self, grace: Duration, done: impl Fn(&Self) -> bool) {
        let deadline = (self.cpu + self.idle).saturating_add(grace);
        while self.may_go_on() && self.cpu + self.idle < deadline && !done(self) {
            if self.watch(|run, timeout| run.ends_within(timeout).then_some(())).is_some() {
                break;
            }
        }
    }

    /// Ends the solver, and all that it started.
    pub fn end(&mut self) -> Result<Ending, Stop> {
        let ending = self.run.end();
        self.guard.check()?;
        if let Some(error) = &self.trouble {
            return Err(cannot_run(&self.name, error));
        }
        let ending = ending.map_err(|error| cannot_start(&self.name, &error))?;
        let stderr =
            ending.stderr.replace(&format!("{}{MAIN_SEPARATOR}", self.folder.display()), "");
        let (cpu, memory) = (ending.cpu.max(self.cpu), ending.memory.max(self.memory));
        Ok(Ending { cpu, memory, stderr, ..ending })
    }

    fn may_go_on(&self) -> bool {
        self.cpu <= self.limits.cpu
            && self.limits.memory.is_none_or(|limit| self.memory <= limit)
            && !self.out_of_patience()
            && self.trouble.is_none()
            && self.guard.check().is_ok()
    }

    /// Lets `wait` take until the next look, or takes that look if it is due.
    fn watch<T>(&mut self, wait: impl FnOnce(&mut Run, Duration) -> Option<T>) -> Option<T> {
        if let Some(timeout) = self.next_look.checked_duration_since(Instant::now()) {
            return wait(&mut self.run, timeout);
        }
        let usage = self.run.look().map_err(|error| self.trouble = Some(error)).ok()?;
        (self.cpu, self.memory) = (self.cpu.max(usage.cpu), self.memory.max(usage.memory));
        self.next_look = Instant::now() + TICK;
        // Only now, since a solver that has just answered is asleep too.
        let result = wait(&mut self.run, Duration::ZERO);
        if result.is_none() && !usage.is_runnable {
            self.idle += TICK;
        }
        result
    }

    fn read_pipe(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut idle_before = self.idle;
        while self.may_go_on() {
            if let Some(count) = self.watch(|run, timeout| run.read(buffer, timeout)) {
                return count;
            } else if self.run.unread() > 0 {
                idle_before = self.idle;
            } else if self.ends_input_when_idle && self.idle >= idle_before + WANTS_MORE {
                self.run.end_input();
            }
        }
        Ok(0)
    }

    /// A file that the solver never wrote is an empty output.
    fn read_file(&mut self, path: &Path, buffer: &mut [u8]) -> io::Result<usize> {
        if self.output_file.is_none() {
            self.wait(Duration::MAX, |_| {
                path.metadata().is_ok_and(|it| it.len() > MAX_OUTPUT_BYTES)
            });
            match path.is_file().then(|| File::open(path)).transpose() {
                Err(error) if system::is_own_failure(&error) => self.trouble = Some(error),
                opened => self.output_file = opened.unwrap_or_default(),
            }
        }
        self.output_file.as_mut().map_or(Ok(0), |file| file.read(buffer))
    }
}

impl Read for Solver {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = match self.files.as_ref().and_then(|files| files.output.clone()) {
            Some(path) => self.read_file(&path, buffer)?,
            None => self.read_pipe(buffer)?,
        };
        self.transcript
            .extend(&buffer[..count.min(self.limits.transcript - self.transcript.len())]);
        self.output_ended |= count == 0;
        Ok(count)
    }
}

/// The solver's fault, unless any other would have met the same error.
fn cannot_start(program: &Path, error: &io::Error) -> Stop {
    if system::is_own_failure(error) {
        return cannot_run(program, error);
    }
    let name = shown(program);
    let hint = match error.kind() {
        io::ErrorKind::NotFound if program.parent() == Some("".as_ref()) && program.is_file() => {
            "; put ./ before a program in this folder"
        }
        io::ErrorKind::NotFound if name.contains(' ') => {
            "; it is taken as one word, so leave out the quotes around a command and its arguments"
        }
        _ => "",
    };
    Fault::new(FaultKind::NotRun, format_args!("cannot start '{name}': {error}{hint}")).into()
}

fn cannot_run(program: &Path, error: &io::Error) -> Stop {
    let name = shown(program);
    let message = format!("the judge lacks the means to run '{name}': {error}; lower --jobs");
    Failure::Unable(message).into()
}
