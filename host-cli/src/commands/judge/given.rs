//! A solver as it stands on the command line.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::judge::Problem;
use crate::judge::entrant::{Builder, Entrant};
use crate::status::{Failure, Result};
use crate::text;

#[derive(Clone)]
pub enum Given {
    Command(Vec<OsString>),
    /// The source of a whole program.
    File(PathBuf),
    /// A source for `--leetcode`.
    Class(PathBuf),
}

impl Given {
    /// Names its files as inputs, so that no output replaces one.
    pub fn protect(&self) -> Result<()> {
        match self {
            Self::Command(words) => text::enter_command(words),
            Self::File(file) | Self::Class(file) => text::open(Some(file)).map(drop),
        }
    }

    pub fn build<G: Problem>(&self, builder: Builder) -> Result<Entrant> {
        match self {
            Self::Command(words) => Ok(Entrant::of_command(words)),
            Self::File(file) => builder.build(file, None).map(|mut entrant| {
                if let Some(Failure::BadInput(errors)) = &mut entrant.unbuilt
                    && G::LEETCODE.is_some_and(|it| errors.contains(it.method))
                {
                    *errors += "\nGive a LeetCode class with --leetcode FILE.";
                }
                entrant
            }),
            Self::Class(file) => builder.build(file, G::LEETCODE.as_ref()),
        }
    }
}
