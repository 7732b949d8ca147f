//! The keeper: a small copy of `parlor` that stands between the judge and one solver.
//!
//! A process of its own can do three things that a thread of the judge cannot.
//! It adopts the solver's orphans, so that it knows whose they are. It outlives
//! a judge that is killed outright, and cleans up. And it is small: a child's
//! peak memory starts at what it inherits from its parent.
//!
//! Its standard input and output go to the solver. Its standard error is a
//! socket: the judge closes its end to say stop, and reads a [`Report`] from it.

use std::env;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStderr, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, ioctl_fionbio, retry_on_intr};
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getgid, getpid, getrlimit, kill_process,
    kill_process_group, setrlimit, waitid,
};
use signal_hook::consts::{SIGCHLD, SIGKILL};
use signal_hook::low_level::signal_name;

use super::STOP_SIGNALS;
use super::processes::{self, Family};
use crate::system::run::Tail;
use crate::system::{Ending, Exit};

/// The name under which `parlor` is a keeper.
const NAME: &str = "parlor-keeper";

/// What contest systems give, so that deep recursion works here as it does there.
const STACK_BYTES: u64 = 256 << 20;

/// Asks whether a child has ended, and leaves it unreaped, so that its number stays its own.
const PEEK: WaitIdOptions = WaitIdOptions::EXITED.union(WaitIdOptions::NOWAIT);

/// A keeper's last word: the ending, or the number of the error that prevented a start.
pub(super) type Report = Result<Ending, i32>;

/// The command that starts a keeper for `solver`.
pub(super) fn command(solver: &Command) -> io::Result<Command> {
    let mut keeper = Command::new(env::current_exe()?);
    keeper.arg0(NAME).arg(solver.get_program()).args(solver.get_args()).process_group(0);
    if let Some(folder) = solver.get_current_dir() {
        keeper.current_dir(folder);
    }
    Ok(keeper)
}

/// If this process was started as a keeper, does all of that job and returns true.
pub fn serve_as_keeper() -> bool {
    let mut words = env::args_os();
    let Some(program) = words.next().filter(|name| name == NAME).and_then(|_| words.next()) else {
        return false;
    };
    let report: Report = keep(Command::new(program).args(words))
        .map_err(|error| error.raw_os_error().unwrap_or_default());
    // If this fails, the judge is gone.
    serde_json::to_writer(io::BufWriter::new(io::stderr()), &report).ok();
    true
}

/// Runs the solver until it ends or must be stopped, and ends all that it started.
fn keep(solver: &mut Command) -> io::Result<Ending> {
    let signals = Signals::listen()?;
    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    processes::adopt_orphans();
    set_inherited_limits();
    // Naming a group makes `spawn` fork. Otherwise the child would borrow all the keeper's pages
    // until it starts the solver, and they would count as the solver's peak.
    solver.gid(getgid().as_raw());
    let mut child = solver.stderr(Stdio::piped()).process_group(0).spawn()?;
    let solver = Pid::from_child(&child);

    let mut watch = Watch { stderr: child.stderr.take(), tail: Tail::default() };
    let ended = let_go_of_pipes(&nothing).and_then(|()| watch.wait(solver, &signals));
    let mut ending = end_all(solver)?;
    if !ended? && ending.exit == killed_by(SIGKILL) {
        ending.exit = Exit::Stopped;
    }
    ending.stderr = watch.rest_of_stderr();
    Ok(ending)
}

/// A large stack, as far as the system allows one, and no core dump after a crash.
fn set_inherited_limits() {
    let stack = getrlimit(Resource::Stack);
    let wanted = STACK_BYTES.min(stack.maximum.unwrap_or(u64::MAX));
    let current = stack.current.map(|bytes| bytes.max(wanted));
    setrlimit(Resource::Stack, Rlimit { current, ..stack }).ok();
    // No dump fits in 1 byte. Where dumps are piped to a crash handler, Linux ignores every
    // limit but that one, even 0.
    setrlimit(Resource::Core, Rlimit { current: Some(1), maximum: Some(1) }).ok();
}

/// Leaves the solver as the only holder of its pipes, so that the judge sees it close them.
fn let_go_of_pipes(nothing: &File) -> io::Result<()> {
    rustix::stdio::dup2_stdin(nothing)?;
    Ok(rustix::stdio::dup2_stdout(nothing)?)
}

/// What is noted while the solver runs.
struct Watch {
    /// It is read all along, so that its writer never blocks.
    stderr: Option<ChildStderr>,
    tail: Tail,
}

impl Watch {
    /// Tells whether the solver ended by itself, before it had to be stopped.
    fn wait(&mut self, solver: Pid, signals: &Signals) -> io::Result<bool> {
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
            let mut sources: Vec<_> = (sources.chain(self.stderr.as_ref().map(AsFd::as_fd)))
                .map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN))
                .collect();
            retry_on_intr(|| poll(&mut sources, None))?;
            let ready = |at| sources.get(at).is_some_and(|it: &PollFd| !it.revents().is_empty());
            let (signalled, printed) = (ready(1), ready(2));
            stop = ready(0);
            if signalled {
                rustix::io::read(&signals.wake, &mut [0; 64])?;
            }
            if printed {
                self.stderr.take_if(|pipe| !self.tail.read_from(pipe));
            }
        }
    }

    fn rest_of_stderr(mut self) -> String {
        // Without blocking, since a writer that got away could hold the pipe open.
        if let Some(mut pipe) = self.stderr.filter(|pipe| ioctl_fionbio(pipe, true).is_ok()) {
            while self.tail.read_from(&mut pipe) {}
        }
        self.tail.into_text()
    }
}

/// Kills the solver and all its descendants, and adds up what they used.
fn end_all(solver: Pid) -> io::Result<Ending> {
    kill_process_group(solver, Signal::KILL).ok();
    let mut ending = end(solver)?;
    // Each that dies leaves its children to the keeper, whatever group they have moved to.
    while !matches!(waitid(WaitId::All, PEEK | WaitIdOptions::NOHANG), Err(Errno::CHILD)) {
        let orphans = Family::of(getpid()).children()?;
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
        Some(signal) => killed_by(signal),
        None => Exit::with_status(used.status.code().unwrap_or_default()),
    };
    let cpu = used.rusage.utime + used.rusage.stime;
    Ok(Ending { exit, cpu, memory: used.rusage.maxrss, stderr: String::new() })
}

fn killed_by(signal: i32) -> Exit {
    let name = signal_name(signal).unwrap_or("unnamed");
    Exit::Failure(format!("was killed by signal {signal} ({name})"))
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
        for signal in STOP_SIGNALS.into_iter().chain([SIGCHLD]) {
            if signal != SIGCHLD {
                signal_hook::flag::register(signal, Arc::clone(&stop))?;
            }
            signal_hook::low_level::pipe::register(signal, waker.try_clone()?)?;
        }
        Ok(Self { wake, stop })
    }
}
