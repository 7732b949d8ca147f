//! A running solver.
//!
//! A pipe cannot be waited on with a timeout here, so each has a thread.

use std::ffi::OsString;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;
use std::process::{ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::Duration;

use super::processes::Family;
use crate::system::run::Tail;
use crate::system::{Ending, Exit, Usage};

/// A running solver. Dropping it ends all that it started.
pub struct Run {
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    /// What is left of the output last received.
    chunk: Cursor<Vec<u8>>,
    family: Family,
    stderr: Tail,
}

impl Run {
    pub fn start(solver: &[OsString], folder: &Path, streams: [Stdio; 2]) -> io::Result<Self> {
        let (mut command, [stdin, stdout]) = (Command::new(&solver[0]), streams);
        command.args(&solver[1..]).current_dir(folder);
        command.stdin(stdin).stdout(stdout).stderr(Stdio::piped());
        let mut family = Family::start(command)?;

        let (input, texts) = mpsc::channel::<Vec<u8>>();
        if let Some(mut pipe) = family.child.stdin().take() {
            Builder::new()
                .spawn(move || texts.iter().try_for_each(|text| pipe.write_all(&text)))?;
        }
        // With a bound, so that a solver that prints for ever is held up.
        let (received, output) = mpsc::sync_channel(1);
        if let Some(pipe) = family.child.stdout().take() {
            Builder::new().spawn(move || read_output(pipe, &received))?;
        }
        let (input, stderr) = (Some(input), Tail::of(family.child.stderr().take())?);
        Ok(Self { input, output, chunk: Cursor::default(), family, stderr })
    }

    /// Adds to the solver's input, and does not wait.
    pub fn tell(&mut self, bytes: &[u8]) {
        // A solver may stop reading once it knows enough.
        self.input.take_if(|input| input.send(bytes.into()).is_err());
    }

    /// Ends the solver's input after what it has been told.
    pub fn end_input(&mut self) {
        self.input = None;
    }

    /// The bytes told that the solver is known not to have read: a pipe does not say.
    #[expect(clippy::unused_self, reason = "on Unix it does")]
    pub fn unread(&self) -> usize {
        0
    }

    /// Reads the solver's output, unless none comes in `timeout`.
    pub fn read(&mut self, buffer: &mut [u8], timeout: Duration) -> Option<io::Result<usize>> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            self.chunk = match self.output.recv_timeout(timeout) {
                Err(RecvTimeoutError::Timeout) => {
                    // A child that it left behind would hold the pipe open.
                    if self.ends_within(Duration::ZERO) {
                        self.family.child.start_kill().ok();
                    }
                    return None;
                }
                chunk => Cursor::new(chunk.unwrap_or_default()),
            };
        }
        Some(self.chunk.read(buffer))
    }

    /// Whether the solver ends within `timeout`.
    pub fn ends_within(&mut self, timeout: Duration) -> bool {
        self.family.exit_within(timeout).is_some()
    }

    #[expect(clippy::unnecessary_wraps, reason = "it can fail on Unix")]
    pub fn look(&mut self) -> io::Result<Usage> {
        Ok(self.family.look())
    }

    /// Ends all that is left of the solver.
    pub fn end(&mut self) -> io::Result<Ending> {
        let exit = self.family.exit_within(Duration::ZERO).unwrap_or(Exit::Stopped);
        let Usage { cpu, memory, .. } = self.look()?;
        self.family.child.kill().ok();
        Ok(Ending { exit, cpu, memory, stderr: self.stderr.text() })
    }
}

/// Whether an error of a [`Run`] comes from the judge or the machine, whatever the solver.
pub fn is_own_failure(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::Other | io::ErrorKind::OutOfMemory)
}

fn read_output(mut pipe: ChildStdout, chunks: &mpsc::SyncSender<Vec<u8>>) {
    let mut chunk = [0; 16 * 1024];
    while let Ok(count @ 1..) = pipe.read(&mut chunk)
        && chunks.send(chunk[..count].into()).is_ok()
    {}
}
