//! A solver as the user gives it: a command, a source file, or a LeetCode class.

mod java;
pub mod language;
mod source;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use source::{Builder, LeetCode};
use tempfile::TempDir;

use crate::status::Failure;

/// A solver that is ready to run for as long as this lives, unless it is `unbuilt`.
#[derive(Default)]
pub struct Entrant {
    pub command: Vec<OsString>,
    /// The folder whose files it may read.
    pub home: PathBuf,
    /// Why it has no command, such as a compile error.
    pub unbuilt: Option<Failure>,
    /// For a LeetCode class, the reason if it returns before the game is over.
    pub gave_up: Option<&'static str>,
    _built: Option<TempDir>,
}

impl Entrant {
    pub fn of_command(command: &[OsString]) -> Self {
        Self { command: command.into(), home: Path::new(".").into(), ..Self::default() }
    }

    fn unbuilt(failure: Failure) -> Self {
        Self { unbuilt: Some(failure), ..Self::default() }
    }
}
