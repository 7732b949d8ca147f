//! The keeper: a small copy of `parlor` that stands between the judge and one solver.
//!
//! A process of its own can do three things that a thread of the judge cannot.
//! It adopts the solver's orphans, so that it knows whose they are. It outlives
//! a judge that is killed outright, and cleans up. And it is small: a child's
//! peak memory starts at that of its parent.
//!
//! Its standard input and output go to the solver. Its standard error is a
//! socket: the judge closes its end to say stop, and reads a [`Report`] from it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{ChildStderr, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, kill_process, kill_process_group, waitid,
};
use signal_hook::consts::{SIGCHLD, SIGHUP, SIGINT, SIGKILL, SIGTERM};

use super::{Ending, Exit, Report, system};

/// How much of the end of a solver's standard error is kept.
const STDERR_KEPT: usize = 2048;

/// Asks whether a child has ended, and leaves it unreaped, so that its number stays its own.
const PEEK: WaitIdOptions = WaitIdOptions::EXITED.union(WaitIdOptions::NOWAIT);

/// What the judge tells a keeper.
#[derive(clap::Args)]
pub struct Args {
    cpu_seconds: u64,
    program: OsString,
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<OsString>,
}

/// Runs the solver until it ends or the judge says stop, ends all that it started, and reports.
pub fn run(args: &Args) {
    let report: Report = keep(args).map_err(|error| {
        let path = Path::new(&args.program);
        let only_here =
            error.kind() == io::ErrorKind::NotFound && path.parent() == Some("".as_ref());
        let hint = if only_here && path.is_file() {
            "; put ./ before a program in this folder"
        } else {
            ""
        };
        format!("{error}{hint}")
    });
    // If this fails, the judge is gone.
    serde_json::to_writer(io::BufWriter::new(io::stderr()), &report).ok();
}

fn keep(args: &Args) -> io::Result<Ending> {
    let signals = Signals::listen()?;
    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    system::adopt_orphans();
    let mut command = Command::new(&args.program);
    let mut child =
        command.args(&args.arguments).stderr(Stdio::piped()).process_group(0).spawn()?;
    let solver = Pid::from_child(&child);
    system::limit(solver, args.cpu_seconds);

    let mut stderr = Tail { pipe: child.stderr.take(), bytes: Vec::new() };
    let ended = let_go_of_pipes(&nothing).and_then(|()| watch(solver, &signals, &mut stderr));
    let mut ending = end_all(solver)?;
    if !ended? && ending.exit == Exit::Signal(SIGKILL) {
        ending.exit = Exit::Stopped;
    }
    ending.stderr = stderr.finish();
    Ok(ending)
}

/// Leaves the solver as the only holder of its pipes, so that the judge sees it close them.
fn let_go_of_pipes(nothing: &File) -> io::Result<()> {
    rustix::stdio::dup2_stdin(nothing)?;
    Ok(rustix::stdio::dup2_stdout(nothing)?)
}

/// Waits, and tells whether the solver ended by itself before the word to stop.
fn watch(solver: Pid, signals: &Signals, stderr: &mut Tail) -> io::Result<bool> {
    let judge = io::stderr();
    let mut stop = false;
    loop {
        if waitid(WaitId::Pid(solver), PEEK | WaitIdOptions::NOHANG)?.is_some() {
            return Ok(true);
        }
        if stop || signals.stop.load(Ordering::Relaxed) {
            return Ok(false);
        }
        let sources = [judge.as_fd(), signals.wake.as_fd()].into_iter();
        let mut sources: Vec<_> = (sources.chain(stderr.pipe.as_ref().map(AsFd::as_fd)))
            .map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN))
            .collect();
        retry_on_intr(|| poll(&mut sources, None))?;
        let ready = |index| sources.get(index).is_some_and(|it: &PollFd| !it.revents().is_empty());
        let (signalled, printed) = (ready(1), ready(2));
        stop = ready(0);
        if signalled {
            rustix::io::read(&signals.wake, &mut [0; 64])?;
        }
        if printed {
            stderr.read_some();
        }
    }
}

/// Kills the solver and all its descendants, and adds up what they used.
fn end_all(solver: Pid) -> io::Result<Ending> {
    kill_process_group(solver, Signal::KILL).ok();
    let mut ending = end(solver)?;
    // Each that dies leaves its children to the keeper, whatever group they have moved to.
    while !matches!(waitid(WaitId::All, PEEK | WaitIdOptions::NOHANG), Err(Errno::CHILD)) {
        let orphans = system::children();
        if orphans.is_empty() {
            break;
        }
        for orphan in orphans {
            let orphan = end(orphan)?;
            ending.cpu += orphan.cpu;
            ending.memory = ending.memory.max(orphan.memory);
        }
    }
    Ok(ending)
}

/// Kills one child, unless it is dead already, and reaps it.
fn end(child: Pid) -> io::Result<Ending> {
    kill_process(child, Signal::KILL).ok();
    retry_on_intr(|| waitid(WaitId::Pid(child), PEEK))?;
    let used = wait4::try_wait4_pid(child.as_raw_pid() as u32)?.ok_or(Errno::CHILD)?;
    let exit = match used.status.signal() {
        Some(signal) => Exit::Signal(signal),
        None => Exit::Status(used.status.code().unwrap_or_default()),
    };
    let cpu = used.rusage.utime + used.rusage.stime;
    Ok(Ending { exit, cpu, memory: used.rusage.maxrss, stderr: String::new() })
}

/// The signals that end a wait.
struct Signals {
    /// Readable after a child has ended, or once `stop` is set.
    wake: UnixStream,
    stop: Arc<AtomicBool>,
}

impl Signals {
    fn listen() -> io::Result<Self> {
        let (wake, waker) = UnixStream::pair()?;
        let stop = Arc::default();
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGCHLD] {
            if signal != SIGCHLD {
                signal_hook::flag::register(signal, Arc::clone(&stop))?;
            }
            signal_hook::low_level::pipe::register(signal, waker.try_clone()?)?;
        }
        Ok(Self { wake, stop })
    }
}

/// The last bytes of a pipe, which is read all along so that its writer never blocks.
struct Tail {
    pipe: Option<ChildStderr>,
    bytes: Vec<u8>,
}

impl Tail {
    fn read_some(&mut self) {
        let mut chunk = [0; 16 * 1024];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
            Some(Ok(count @ 1..)) => self.bytes.extend(&chunk[..count]),
            _ => self.pipe = None,
        }
        self.bytes.drain(..self.bytes.len().saturating_sub(STDERR_KEPT));
    }

    fn finish(mut self) -> String {
        // Without blocking, since a writer that got away could hold the pipe open.
        if self.pipe.as_ref().is_some_and(|pipe| rustix::io::ioctl_fionbio(pipe, true).is_ok()) {
            while self.pipe.is_some() {
                self.read_some();
            }
        }
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}
