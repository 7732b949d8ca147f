//! The shell commands that judge one case again.

use std::path::Path;

use crate::judge::cases::Origin;
use crate::system::shell_command;

/// All of a `parlor judge` command but its cases.
pub struct Repeat {
    /// The words before the cases, with any source file.
    pub(super) opening: Vec<String>,
    /// The flags that turn a seed into an input.
    pub(super) generator: Vec<String>,
    /// The limits and the like.
    pub(super) conditions: Vec<String>,
    /// The words after `--`, with that.
    pub(super) solver: Vec<String>,
}

impl Repeat {
    pub fn case(&self, origin: &Origin) -> String {
        match origin {
            Origin::File(path) => self.file(path),
            Origin::Seed { seed, .. } => {
                self.command(&[flag("--seeds", seed), self.generator.clone()].concat(), None)
            }
        }
    }

    pub fn file(&self, path: &Path) -> String {
        self.command(&flag("--inputs", path.display()), None)
    }

    /// A command that holds the input itself, and needs no file.
    pub fn text(&self, input: &str) -> String {
        self.command(&flag("--inputs", "-"), Some(input))
    }

    fn command(&self, cases: &[String], input: Option<&str>) -> String {
        shell_command(&[&self.opening, cases, &self.conditions, &self.solver].concat(), input)
    }
}

/// The words of a flag with its value.
pub(super) fn flag(name: &str, value: impl std::fmt::Display) -> Vec<String> {
    match value.to_string() {
        // With `=`, a value may begin with a hyphen.
        value if value != "-" && value.starts_with('-') => vec![format!("{name}={value}")],
        value => vec![name.into(), value],
    }
}
