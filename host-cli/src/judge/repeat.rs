//! The shell commands that judge one case again.

use std::ffi::OsStr;
use std::path::Path;

use super::Problem;
use super::args::RunArgs;
use super::cases::Origin;
use super::entrant::Given;
use crate::system::shell_command;

/// All of a `parlor judge` command but its cases.
pub struct Repeat<'a, G: Problem>(&'a RunArgs<G>, &'a Given);

impl<G: Problem> RunArgs<G> {
    pub fn repeat<'a>(&'a self, solver: &'a Given) -> Repeat<'a, G> {
        Repeat(self, solver)
    }
}

impl<G: Problem> Repeat<'_, G> {
    pub fn case(&self, origin: &Origin) -> String {
        match origin {
            Origin::File(path) => self.file(path),
            Origin::Seed { seed, size, .. } => {
                let size = if G::SIZES.len() > 1 { flag("--size", size) } else { Vec::new() };
                let case = [flag("--seeds", seed), size, self.0.generator.words.flags()];
                self.command(case.concat(), None)
            }
        }
    }

    pub fn file(&self, path: &Path) -> String {
        self.command(flag("--inputs", path.display()), None)
    }

    /// A command that holds the input itself, and needs no file.
    pub fn text(&self, input: &str) -> String {
        self.command(flag("--inputs", "-"), Some(input))
    }

    fn command(&self, cases: Vec<String>, input: Option<&str>) -> String {
        let (Self(run, solver), text) = (self, |word: &OsStr| word.to_string_lossy().into_owned());
        let mut words = vec![std::env::args_os().next().map_or("parlor".into(), |it| text(&it))];
        words.extend(["judge"].into_iter().chain(G::NAME.split(' ')).map(String::from));
        match solver {
            Given::File(path) if text(path.as_ref()).starts_with('-') => {
                words.push(format!("./{}", path.display()));
            }
            Given::File(path) => words.push(text(path.as_ref())),
            Given::Class(path) => words.extend(flag("--leetcode", path.display())),
            Given::Command(_) => {}
        }
        words.extend(cases);
        words.extend(run.every_secret.then(|| "--every-secret".into()));
        words.extend(run.time_limit.iter().flat_map(|it| flag("--time-limit", it.as_secs_f64())));
        words.extend(run.memory_limit.iter().flat_map(|bytes| flag("--memory-limit", bytes)));
        words.extend(run.input_file.iter().flat_map(|name| flag("--input-file", name)));
        words.extend(run.output_file.iter().flat_map(|name| flag("--output-file", name)));
        if let Given::Command(command) = solver {
            words.extend(["--".into()].iter().chain(command).map(|word| text(word)));
        }
        shell_command(&words, input)
    }
}

/// The words of a flag with its value.
fn flag(name: &str, value: impl std::fmt::Display) -> Vec<String> {
    match value.to_string() {
        // With `=`, a value may begin with a hyphen.
        value if value != "-" && value.starts_with('-') => vec![format!("{name}={value}")],
        value => vec![name.into(), value],
    }
}
