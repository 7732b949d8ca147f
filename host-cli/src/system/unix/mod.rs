//! Linux, macOS and their kin.

mod keeper;
mod port;
mod processes;
mod run;

use std::fs::{Metadata, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::time::{ClockId, clock_gettime};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use tempfile::TempDir;

pub use keeper::serve_as_keeper;
pub use port::{is_pseudo_terminal, open_port};
pub use processes::TICK;
pub use run::{Run, is_own_failure};

/// The signal for a terminal that has gone.
pub const HANG_UP: i32 = SIGHUP;
/// The signals that ask a program to stop.
pub const STOP_SIGNALS: [i32; 3] = [HANG_UP, SIGINT, SIGTERM];

/// The command that runs Python 3.
pub const PYTHON: &str = "python3";

/// The processor time that this process has used.
pub fn cpu_time() -> Duration {
    clock_gettime(ClockId::ProcessCPUTime).try_into().unwrap_or_default()
}

/// Whether a read of standard input is sure to return at once.
pub fn stdin_is_ready() -> bool {
    let stdin = io::stdin();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}

/// A hidden temporary folder that only this user can enter.
pub fn private_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix(".parlor-").permissions(Permissions::from_mode(0o700)).tempdir()
}

/// Makes `link` another name for a file or a folder.
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, link)
}

/// Whether a file is one to run. Some file systems mark every file so, even a `.txt`.
pub fn is_program(path: &Path, file: &Metadata) -> bool {
    file.permissions().mode() & 0o111 != 0 && path.extension().is_none_or(|it| it != "txt")
}

/// The words of a command line, unless a quote is left open.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// The shell command that runs `words`, with the lines of any `input` as its standard input.
pub fn shell_command(words: &[String], input: Option<&str>) -> String {
    // It fails only on a zero byte, which no argument can hold.
    let command = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    match input.and_then(|input| shlex::try_join(input.lines()).ok()) {
        Some(lines) => format!("printf '%s\\n' {lines} | {command}"),
        None => command,
    }
}
