//! Files that the user names, with errors that name them too.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{FileType, Stat, fstat, stat};

use super::printable;
use crate::status::{Failure, Result};

/// The name and the bytes of the file, or of standard input for none or `-`.
pub fn open(path: Option<&Path>) -> Result<(String, Box<dyn Read>)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        inputs().extend(fstat(io::stdin()));
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    };
    let name = path.to_string_lossy();
    let file = File::open(path).and_then(|file| match file.metadata()? {
        found if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Ok(file),
    });
    let refuse = |error| Failure::bad_input(format!("cannot open {}: {error}", printable(&name)));
    let file = file.map_err(refuse)?;
    inputs().extend(fstat(&file));
    Ok((name.to_string(), Box::new(file)))
}

/// Writes the file, unless this process has read it, under whatever name.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let name = printable(&path.to_string_lossy());
    if stat(path).is_ok_and(|file| is_an_input(&file)) {
        return Err(Failure::bad_input(format!(
            "writing {name} would overwrite an input; choose another name"
        )));
    }
    fs::write(path, bytes).map_err(|error| Failure::unable(format!("cannot write {name}: {error}")))
}

pub(super) fn stdin_is_ready() -> bool {
    let stdin = io::stdin();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], Some(&Timespec::default())) == Ok(1)
}

fn is_an_input(file: &Stat) -> bool {
    FileType::from_raw_mode(file.st_mode).is_file()
        && inputs().iter().any(|input| (input.st_dev, input.st_ino) == (file.st_dev, file.st_ino))
}

/// All that has been opened for reading.
fn inputs() -> MutexGuard<'static, Vec<Stat>> {
    static INPUTS: Mutex<Vec<Stat>> = Mutex::new(Vec::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}
