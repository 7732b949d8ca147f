//! Every path that this command reads or writes, so that no output takes the place of another file.
//!
//! Outputs are entered as the flags are parsed, and inputs as they are opened. So a clash is
//! refused before the job starts, under whatever names the file was given.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};

use parking_lot::Mutex;
use same_file::{Handle, is_same_file};

use super::show::shown;
use crate::status::{Failure, Result};

/// Linux gives up on a chain of links at the same length.
const MAX_LINKS: usize = 40;

/// What `python3 -m NAME`, `java NAME` and `node NAME` add to a name.
const IMPLIED_ENDINGS: [&str; 4] = ["", ".py", ".class", ".js"];

/// It holds paths and not open files, which Windows could not replace.
struct Ledger {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
    reads_stdin: bool,
}

static LEDGER: Mutex<Ledger> =
    Mutex::new(Ledger { inputs: Vec::new(), outputs: Vec::new(), reads_stdin: false });

/// Enters a file that the command reads.
pub fn enter_input(path: &Path) -> Result<()> {
    let mut ledger = LEDGER.lock();
    if let Some(output) = ledger.outputs.iter().find(|output| is_one_file(output, path)) {
        return Err(clash(output));
    }
    ledger.inputs.push(path.into());
    Ok(())
}

/// Enters standard input, which may be a file.
pub(super) fn enter_stdin() -> Result<()> {
    let mut ledger = LEDGER.lock();
    ledger.reads_stdin = true;
    ledger.outputs.iter().find(|output| is_stdin(output)).map_or(Ok(()), |it| Err(clash(it)))
}

/// Enters each file that a solver's command may name: a word, `--flag=FILE`, or a word of a script.
pub fn enter_command(command: &[OsString]) -> Result<()> {
    for word in command {
        enter_input(word.as_ref())?;
        let text = word.to_string_lossy();
        let parts = shlex::split(&text).unwrap_or_default();
        for name in parts.iter().flat_map(|part| part.split(['=', '<', '>', ';', '&', '|'])) {
            for ending in IMPLIED_ENDINGS {
                enter_input(format!("{name}{ending}").as_ref())?;
            }
        }
    }
    Ok(())
}

/// Enters a file that the command will replace.
pub(super) fn enter_output(path: &Path) -> Result<()> {
    let mut ledger = LEDGER.lock();
    if ledger.outputs.iter().any(|output| is_one_file(output, path)) {
        let name = shown(path);
        return Err(Failure::bad_input(format!(
            "two outputs would go to {name}; give one another name"
        )));
    }
    ledger.outputs.push(path.into());
    Ok(())
}

/// Refuses to write over what the command has read.
pub(super) fn refuse_if_input(path: &Path) -> Result<()> {
    let ledger = LEDGER.lock();
    let is_input = path.exists()
        && (ledger.reads_stdin && is_stdin(path)
            || ledger.inputs.iter().any(|input| is_one_file(input, path)));
    if is_input { Err(clash(path)) } else { Ok(()) }
}

/// `path`, and then each place that its links lead to. The last may not exist yet.
pub(super) fn hops(path: &Path) -> impl Iterator<Item = PathBuf> {
    let in_real_folder = |path: &Path| {
        let real =
            |whole: PathBuf| Some(fs::canonicalize(whole.parent()?).ok()?.join(whole.file_name()?));
        path::absolute(path).ok().and_then(real).unwrap_or_else(|| path.into())
    };
    let follow =
        move |link: &PathBuf| Some(in_real_folder(&link.parent()?.join(fs::read_link(link).ok()?)));
    std::iter::successors(Some(in_real_folder(path)), follow).take(MAX_LINKS)
}

/// Whether `path` is the regular file behind a standard stream.
pub(super) fn is_behind(stream: std::io::Result<Handle>, path: &Path) -> bool {
    path.is_file() && stream.is_ok_and(|it| Handle::from_path(path).is_ok_and(|file| file == it))
}

fn is_stdin(path: &Path) -> bool {
    is_behind(Handle::stdin(), path)
}

fn is_one_file(first: &Path, second: &Path) -> bool {
    // Comparing opens both, which would wait for the other end of a named pipe.
    if first.is_file() && second.is_file() {
        is_same_file(first, second).unwrap_or_default()
    } else {
        hops(first).last() == hops(second).last()
    }
}

fn clash(output: &Path) -> Failure {
    let name = shown(output);
    Failure::bad_input(format!("writing {name} would overwrite an input; choose another name"))
}
