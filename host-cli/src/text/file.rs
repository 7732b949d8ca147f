//! Files that the user names, with errors that name them too.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use parking_lot::Mutex;
use same_file::Handle;

use super::ledger::{self, Access, is_behind};
use super::show::shown;
use crate::interrupt;
use crate::status::{Failure, Result};

/// The name and the bytes of the file, or of standard input for none or `-`.
pub fn open(path: Option<&Path>) -> Result<(String, Box<dyn Read>)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        ledger::enter("-".as_ref(), Access::Read)?;
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    };
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    let refuse = |error| Failure::bad_input(format!("cannot open {}: {error}", shown(path)));
    let file = file.map_err(refuse)?;
    ledger::enter(path, Access::Read)?;
    Ok((path.to_string_lossy().into(), Box::new(file)))
}

/// Adds to a stream. A file is written whole, or else left as it was.
pub fn save(to: &Destination, bytes: &[u8]) -> Result<()> {
    (to.write)(to, bytes).map_err(|error| cannot_write(to, &error))
}

/// What was saved to standard output. It goes after the command's own report, and not into it.
pub static HELD_FOR_STDOUT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the folder and its parents, unless it is there.
pub fn make_folder(path: &Path) -> Result<()> {
    let refuse = |error| format!("cannot make the folder {}: {error}", shown(path));
    fs::create_dir_all(path).map_err(|error| Failure::Unable(refuse(error)))
}

/// A flag's value that names a file to [`save`]. It is tried as it is parsed, before any work.
#[derive(Clone)]
pub struct Destination {
    path: PathBuf,
    write: fn(&Path, &[u8]) -> io::Result<()>,
}

impl Destination {
    fn new(path: PathBuf) -> Result<Self> {
        let is_stdout = path == *"-" || path == *"/dev/stdout";
        let write: fn(&Path, &[u8]) -> _ = if is_stdout || is_behind(Handle::stdout(), &path) {
            |_, bytes| HELD_FOR_STDOUT.lock().write_all(bytes)
        } else if is_behind(Handle::stderr(), &path) {
            |_, bytes| io::stderr().write_all(bytes)
        } else if is_stream(&path) {
            |path, bytes| File::options().append(true).open(path)?.write_all(bytes)
        } else {
            stage(&path, &[]).map_err(|error| cannot_write(&path, &error))?;
            ledger::enter(&path, Access::Replace)?;
            |path, bytes| {
                // Ctrl-C would leave the temporary file behind.
                let _guard = interrupt::Guard::new();
                stage(path, bytes)?.commit()
            }
        };
        Ok(Self { path, write })
    }
}

impl Deref for Destination {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

impl ValueParserFactory for Destination {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        PathBufValueParser::new().try_map(Self::new).into()
    }
}

/// Whether it is a pipe, a device, or a file that the shell has opened, such as `/dev/fd/3`.
fn is_stream(path: &Path) -> bool {
    let is_descriptor =
        |hop: PathBuf| hop.starts_with("/dev/fd") || hop.starts_with("/proc") && hop.is_symlink();
    path.exists() && !path.is_dir() && (!path.is_file() || ledger::hops(path).any(is_descriptor))
}

/// A temporary file of these bytes, whose commit puts it in the place that `path` leads to.
pub(super) fn stage(path: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    // A rename would get past a file's own protection, and replace a link with a copy.
    match File::options().write(true).open(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(ledger::hops(path).last().as_deref().unwrap_or(path))?;
    file.write_all(bytes).map(|()| file)
}

pub(super) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::unable(format!("cannot write {}: {error}", shown(path)))
}
