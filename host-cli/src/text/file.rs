//! Files that the user names, with errors that name them too.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use super::printable;
use crate::status::{Failure, Result};

/// The name and the bytes of the file, or of standard input for none or `-`.
pub fn open(path: Option<&Path>) -> Result<(String, Box<dyn Read>)> {
    let Some(path) = path.filter(|&path| path != "-") else {
        return Ok(("<stdin>".into(), Box::new(io::stdin())));
    };
    let name = path.to_string_lossy();
    let file = File::open(path).and_then(|file| match file.metadata()? {
        found if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Ok(file),
    });
    let refuse = |error| Failure::bad_input(format!("cannot open {}: {error}", printable(&name)));
    Ok((name.to_string(), Box::new(file.map_err(refuse)?)))
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).map_err(|error| {
        Failure::unable(format!("cannot write {}: {error}", printable(&path.to_string_lossy())))
    })
}
