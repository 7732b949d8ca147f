//! The keeper: a small copy of `parlor` that stands between the judge and one solver.
//!
//! A process of its own can do three things that a thread of the judge cannot.
//! It adopts the solver's orphans, so that it knows whose they are. It outlives
//! a judge that is killed outright, and cleans up. And it is small: a child's
//! peak memory starts at what it inherits from its parent.
//!
//! Its standard input and output go to the solver. Its standard error is a
//! socket: the judge closes its end to say stop, and reads a [`Report`] from it.

use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::sync::{Arc, mpsc};
use std::{env, io, thread};

use rustix::io::{Errno, retry_on_intr};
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
pub(super) const NAME: &str = "parlor-keeper";

/// What contest systems give, so that deep recursion works here as it does there.
const STACK_BYTES: u64 = 256 << 20;

/// Asks whether a child has ended, and leaves it unreaped, so that its number stays its own.
const PEEK: WaitIdOptions = WaitIdOptions::EXITED.union(WaitIdOptions::NOWAIT);

/// A keeper's last word: the ending, or the number of the error that prevented a start.
pub(super) type Report = Result<Ending, i32>;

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
    // Only the judge stops a keeper, which must live to clean up. And it must reap its children,
    // even if it was started with `SIGCHLD` ignored.
    for signal in STOP_SIGNALS.into_iter().chain([SIGCHLD]) {
        signal_hook::flag::register(signal, Arc::default())?;
    }
    let nothing = File::options().read(true).write(true).open("/dev/null")?;
    processes::adopt_orphans();
    set_inherited_limits();
    // Naming a group makes `spawn` fork. Otherwise the child would borrow all the keeper's pages
    // until it starts the solver, and they would count as the solver's peak.
    solver.gid(getgid().as_raw());
    let mut child = solver.stderr(Stdio::piped()).process_group(0).spawn()?;
    let solver = Pid::from_child(&child);

    let stderr = Tail::of(child.stderr.take());
    let ended = let_go_of_pipes(&nothing).and_then(|()| ends_by_itself(solver));
    let mut ending = end_all(solver)?;
    if !ended? && ending.exit == killed_by(SIGKILL) {
        ending.exit = Exit::Stopped;
    }
    Ok(Ending { stderr: stderr?.text(), ..ending })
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

/// Waits until the solver ends, or else the judge says stop.
fn ends_by_itself(solver: Pid) -> io::Result<bool> {
    let (ended, first_news) = mpsc::channel();
    let stopped = ended.clone();
    thread::Builder::new().spawn(move || {
        retry_on_intr(|| waitid(WaitId::Pid(solver), PEEK)).ok();
        ended.send(true)
    })?;
    thread::Builder::new().spawn(move || {
        retry_on_intr(|| rustix::io::read(io::stderr(), &mut [0])).ok();
        stopped.send(false)
    })?;
    Ok(first_news.recv().unwrap_or_default())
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
