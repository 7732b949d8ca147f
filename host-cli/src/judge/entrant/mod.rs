//! A solver as the user gives it: a command, a source file, or a LeetCode class.

mod java;
pub mod language;
mod source;

use std::ffi::OsString;
use std::path::PathBuf;

pub use source::{LeetCode, Program};

use super::fault::Fault;
use crate::status::Result;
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
}

pub struct Entrant {
    pub given: Given,
    /// Or why there is none, such as a compile error.
    pub program: Result<Program, Fault>,
}
