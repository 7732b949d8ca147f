//! Windows.

mod port;
mod processes;
mod run;

use std::fs::{self, File, Metadata};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::time::Duration;

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};
use tempfile::TempDir;
use winsafe::HPROCESS;

pub use port::{is_pseudo_terminal, open_port};
pub use processes::TICK;
pub use run::{Run, is_own_failure};

/// The signal for Ctrl-Break, and for a console that has been closed.
pub const HANG_UP: i32 = SIGBREAK;
/// The signals that ask a program to stop.
pub const STOP_SIGNALS: [i32; 3] = [HANG_UP, SIGINT, SIGTERM];

/// The command that runs Python 3.
pub const PYTHON: &str = "python";

/// Never: a job object does a keeper's work.
pub fn serve_as_keeper() -> bool {
    false
}

/// The processor time that this process has used.
pub fn cpu_time() -> Duration {
    let (_, _, kernel, user) = HPROCESS::GetCurrentProcess().GetProcessTimes().unwrap_or_default();
    Duration::from_nanos(100 * (u64::from(kernel) + u64::from(user)))
}

/// Whether a read of standard input is sure to return at once.
pub fn stdin_is_ready() -> bool {
    // A pipe or a console has no time of creation.
    let stdin = io::stdin().as_handle().try_clone_to_owned().map(File::from);
    let created = stdin.and_then(|file| file.metadata()).map(|file| file.creation_time());
    created.is_ok_and(|time| time != 0)
}

/// A temporary folder. The user's own holds it, so nobody else can enter.
pub fn private_folder() -> io::Result<TempDir> {
    TempDir::with_prefix(".parlor-")
}

/// Makes `link` another name for a file or a folder, if that can be done without the privilege
/// that a symbolic link needs. It cannot for a file on another drive.
#[expect(clippy::unnecessary_wraps, reason = "on Unix a failure matters")]
pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    _ = if original.is_dir() {
        junction::create(original, link)
    } else {
        fs::hard_link(original, link)
    };
    Ok(())
}

/// Never: a program is copied as any other file is, since it may not be linked.
pub fn is_program(_: &Path, _: &Metadata) -> bool {
    false
}

/// The words of a command line, unless a quote is left open. A backslash is no escape.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    // No argument holds a zero byte, so one can stand in.
    let words = shlex::split(&line.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// The PowerShell command that runs `words`, with the lines of any `input` as its standard input.
pub fn shell_command(words: &[String], input: Option<&str>) -> String {
    // PowerShell takes curly quotes for straight ones.
    let quote = |text: &str| {
        let marks = ["'", "\u{2018}", "\u{2019}", "\u{201a}", "\u{201b}"];
        let double = |text: String, mark: &&str| text.replace(mark, &mark.repeat(2));
        format!("'{}'", marks.iter().fold(text.into(), double))
    };
    let word = |word: &String| {
        let is_plain = word.chars().all(|it| it.is_ascii_alphanumeric() || it == '-');
        if is_plain && !word.is_empty() { word.clone() } else { quote(word) }
    };
    let command = format!("& {}", words.iter().map(word).collect::<Vec<_>>().join(" "));
    match input {
        Some(input) => {
            format!("{} | {command}", input.lines().map(quote).collect::<Vec<_>>().join(","))
        }
        None => command,
    }
}
