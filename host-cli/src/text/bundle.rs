//! Files that make sense only together, such as an input and its answer.

use std::fs;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::file::{cannot_write, make_folder, stage};
use super::ledger::{self, Access};
use super::show::shown;
use crate::interrupt;
use crate::status::{Failure, Result};

/// Files to write all or none of, under names that Parlor chose and a user's files may have.
#[derive(Default)]
pub struct Bundle {
    /// A file without bytes is one that must not be there.
    files: Vec<(PathBuf, Option<Vec<u8>>)>,
}

impl Bundle {
    pub fn add(&mut self, path: PathBuf, bytes: impl Into<Vec<u8>>) {
        self.files.push((path, Some(bytes.into())));
    }

    /// Names a file that would be stale beside the others.
    pub fn remove(&mut self, path: PathBuf) {
        self.files.push((path, None));
    }

    /// Refuses to change an input, and without `force` any file that exists.
    pub fn check(&self, force: bool) -> Result<()> {
        self.changes().try_for_each(|(path, _)| may_change(path, force))
    }

    /// Puts no file in place until all are written, and then lets no signal come between them.
    pub fn save(&self, force: bool) -> Result<()> {
        let guard = interrupt::Guard::new();
        guard.check()?;
        let mut staged = Vec::new();
        for (path, bytes) in self.changes() {
            may_change(path, force)?;
            path.parent().map_or(Ok(()), make_folder)?;
            let file = bytes.map(|bytes| stage(path, bytes)).transpose();
            staged.push((path, file.map_err(|error| cannot_write(path, &error))?));
        }
        for (path, file) in staged {
            let done = file.map_or_else(|| fs::remove_file(path), AtomicWriteFile::commit);
            done.map_err(|error| cannot_write(path, &error))?;
        }
        guard.check()
    }

    fn changes(&self) -> impl Iterator<Item = (&Path, Option<&[u8]>)> {
        let files = self.files.iter().map(|(path, bytes)| (path.as_path(), bytes.as_deref()));
        files.filter(|&(path, bytes)| bytes.map_or(path.exists(), |bytes| !holds(path, bytes)))
    }
}

fn may_change(path: &Path, force: bool) -> Result<()> {
    ledger::check(path, Access::Replace)?;
    if path.exists() && !force {
        return Err(Failure::bad_input(format!(
            "{} is there already, and differs; choose another folder, or replace it with --force",
            shown(path)
        )));
    }
    Ok(())
}

/// Whether the file has exactly these bytes.
pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    let has_size =
        fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() == bytes.len() as u64);
    has_size && fs::read(path).is_ok_and(|found| found == bytes)
}
