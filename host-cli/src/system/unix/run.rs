//! A solver behind its [keeper](super::keeper).
//!
//! One thread serves both pipes. What the solver is told is queued, and written
//! whenever the judge waits, so neither side can block the other.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, ioctl_fionread};
use rustix::process::Pid;

use super::keeper::{self, Report};
use super::processes::Family;
use crate::system::{Ending, Usage};

/// A running solver. Dropping it ends all that it started.
pub struct Run {
    keeper: Child,
    line_to_keeper: UnixStream,
    family: Family,
    unsent: VecDeque<u8>,
    /// Whether its input ends after `unsent`.
    all_told: bool,
    /// False once the solver has closed its input, as it may when it knows enough.
    is_listening: bool,
}

impl Run {
    pub fn start(solver: &[OsString], folder: &Path, streams: [Stdio; 2]) -> io::Result<Self> {
        let ([stdin, stdout], (line_to_keeper, line_to_judge)) = (streams, UnixStream::pair()?);
        let keeper = Command::new(std::env::current_exe().map_err(io::Error::other)?)
            .arg0(keeper::NAME)
            .args(solver)
            .current_dir(folder)
            .process_group(0)
            .stdin(stdin)
            .stdout(stdout)
            .stderr(OwnedFd::from(line_to_judge))
            .spawn()
            .map_err(io::Error::other)?;
        let (family, unsent) = (Family::of(Pid::from_child(&keeper)), VecDeque::new());
        let run =
            Self { keeper, line_to_keeper, family, unsent, all_told: false, is_listening: true };
        if let Some(input) = &run.keeper.stdin {
            ioctl_fionbio(input, true)?;
        }
        Ok(run)
    }

    /// Adds to the solver's input, and does not wait.
    pub fn tell(&mut self, bytes: &[u8]) {
        if !self.all_told {
            self.unsent.extend(bytes);
            self.send();
        }
    }

    /// Ends the solver's input after what it has been told.
    pub fn end_input(&mut self) {
        self.all_told = true;
        self.send();
    }

    /// The bytes told that the solver is known not to have read.
    pub fn unread(&self) -> usize {
        let in_pipe = self.keeper.stdin.as_ref().and_then(|pipe| ioctl_fionread(pipe).ok());
        self.unsent.len() + in_pipe.unwrap_or_default() as usize
    }

    /// Reads the solver's output, unless none comes in `timeout`.
    pub fn read(&mut self, buffer: &mut [u8], timeout: Duration) -> Option<io::Result<usize>> {
        self.wait_for(|run| run.keeper.stdout.as_ref().map(AsFd::as_fd), timeout)
            .then(|| self.keeper.stdout.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer)))
    }

    /// Whether the solver ends within `timeout`.
    pub fn ends_within(&mut self, timeout: Duration) -> bool {
        self.wait_for(|run| Some(run.line_to_keeper.as_fd()), timeout)
    }

    pub fn look(&mut self) -> io::Result<Usage> {
        let (mut usage, unsent) = (self.family.look()?, self.unsent.len());
        self.send();
        // If there was room for more input, it may have been waiting for the judge.
        usage.is_runnable |= self.unsent.len() < unsent;
        Ok(usage)
    }

    /// Ends all that is left of the solver. An error says why it never started.
    pub fn end(&mut self) -> io::Result<Ending> {
        self.line_to_keeper.shutdown(Shutdown::Write).ok();
        serde_json::from_reader::<_, Report>(io::BufReader::new(&self.line_to_keeper))
            .map_err(|_| io::Error::new(io::ErrorKind::UnexpectedEof, "its keeper was killed"))?
            .map_err(io::Error::from_raw_os_error)
    }

    /// Writes as much of the input as the pipe takes now.
    fn send(&mut self) {
        while self.is_hungry()
            && let Some(pipe) = &mut self.keeper.stdin
        {
            match pipe.write(self.unsent.as_slices().0) {
                Ok(count) => drop(self.unsent.drain(..count)),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return,
                Err(_) => self.is_listening = false,
            }
        }
        if self.all_told {
            self.keeper.stdin = None;
        }
    }

    fn is_hungry(&self) -> bool {
        self.is_listening && !self.unsent.is_empty()
    }

    /// Feeds the solver while it waits, and tells whether `source` can be read.
    fn wait_for(&mut self, source: fn(&Self) -> Option<BorrowedFd<'_>>, timeout: Duration) -> bool {
        let Some(source) = source(self) else { return true };
        let mut events = vec![PollFd::from_borrowed_fd(source, PollFlags::IN)];
        let hungry = self.keeper.stdin.as_ref().filter(|_| self.is_hungry());
        events.extend(hungry.map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
        let timeout = Timespec::try_from(timeout).unwrap_or_default();
        let ready = poll(&mut events, Some(&timeout)).is_ok() && !events[0].revents().is_empty();
        self.send();
        ready
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.line_to_keeper.shutdown(Shutdown::Both).ok();
        self.keeper.wait().ok();
    }
}

/// Whether an error of a [`Run`] comes from the judge or the machine, whatever the solver.
pub fn is_own_failure(error: &io::Error) -> bool {
    let shortages = [Errno::MFILE, Errno::NFILE, Errno::AGAIN, Errno::NOMEM];
    error.kind() == io::ErrorKind::Other
        || Errno::from_io_error(error).is_some_and(|errno| shortages.contains(&errno))
}
