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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// The path `-` stands for standard input, which may be a file.
    Read,
    Replace,
}

/// It holds paths and not open files, which Windows could not replace.
static LEDGER: Mutex<Vec<(PathBuf, Access)>> = Mutex::new(Vec::new());

pub fn enter(path: &Path, access: Access) -> Result<()> {
    check(path, access).map(|()| LEDGER.lock().push((path.into(), access)))
}

/// Refuses to use a file twice, unless it is only read.
pub fn check(path: &Path, access: Access) -> Result<()> {
    for (known, known_access) in LEDGER.lock().iter() {
        let clash = match (known_access, access) {
            (Access::Replace, Access::Replace) if is_one_file(known, path) => {
                format!("two outputs would go to {}", shown(path))
            }
            (Access::Replace, Access::Read) if is_one_file(known, path) => {
                format!("writing {} would overwrite an input", shown(known))
            }
            (Access::Read, Access::Replace) if is_one_file(path, known) => {
                format!("writing {} would overwrite an input", shown(path))
            }
            _ => continue,
        };
        return Err(Failure::bad_input(format!("{clash}; choose another name")));
    }
    Ok(())
}

/// Enters each file that a solver's command may name: a word, `--flag=FILE`, or a word of a script.
pub fn enter_command(command: &[OsString]) -> Result<()> {
    for word in command {
        enter(word.as_ref(), Access::Read)?;
        let text = word.to_string_lossy();
        let parts = shlex::split(&text).unwrap_or_default();
        for name in parts.iter().flat_map(|part| part.split(['=', '<', '>', ';', '&', '|'])) {
            for ending in IMPLIED_ENDINGS {
                enter(format!("{name}{ending}").as_ref(), Access::Read)?;
            }
        }
    }
    Ok(())
}

/// `path`, and then each place that its links lead to. The last may not exist yet.
pub fn hops(path: &Path) -> impl Iterator<Item = PathBuf> {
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
pub fn is_behind(stream: std::io::Result<Handle>, path: &Path) -> bool {
    path.is_file() && stream.is_ok_and(|it| Handle::from_path(path).is_ok_and(|file| file == it))
}

fn is_one_file(output: &Path, other: &Path) -> bool {
    if other == "-" {
        is_behind(Handle::stdin(), output)
    } else if output.is_file() && other.is_file() {
        // Comparing opens both, which would wait for the other end of a named pipe.
        is_same_file(output, other).unwrap_or_default()
    } else {
        hops(output).last() == hops(other).last()
    }
}
