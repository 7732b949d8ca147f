//! The shell command that judges one case again.

use std::path::Path;

use super::Problem;
use super::args::RunArgs;
use super::cases::Case;
use super::entrant::Given;
use super::outcome::EXCERPT;
use crate::system::shell_command;

impl<G: Problem> RunArgs<G> {
    /// It holds a short input that came through a pipe, and so needs no file.
    pub fn repeat(&self, solver: &Given, case: &Case) -> String {
        let parlor = std::env::args_os().next().unwrap_or("parlor".into());
        let mut words = vec![parlor.display().to_string(), "judge".into()];
        words.extend(G::NAME.split(' ').map(String::from));
        let mut last = Vec::new();
        match solver {
            Given::File(file) => words.push(word(file)),
            Given::Class(file) => words.extend(["--leetcode".into(), word(file)]),
            Given::Command(command) => last = [&["--".into()], &command[..]].concat(),
        }
        let mut input = None;
        match case {
            Case::File(_, Some(text)) if text.len() <= EXCERPT => {
                words.extend(["--inputs".into(), "-".into()]);
                input = Some(&**text);
            }
            Case::File(file, _) => words.extend(["--inputs".into(), word(file)]),
            Case::Seed { seed, size, .. } => {
                words.extend(["--seeds".into(), seed.to_string()]);
                if G::SIZES.len() > 1 {
                    words.extend(["--size", size].map(String::from));
                }
                words.extend(self.generator.words.flags());
            }
        }
        words.extend(self.every_secret.then(|| "--every-secret".into()));
        for (flag, value) in [
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            ("--memory-limit", self.memory_limit.map(|bytes| bytes.to_string())),
            ("--input-file", self.input_file.as_ref().map(word)),
            ("--output-file", self.output_file.as_ref().map(word)),
        ] {
            words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
        }
        words.extend(last.iter().map(|word| word.display().to_string()));
        shell_command(&words, input)
    }
}

/// With the dot, no name is taken for a flag.
fn word(path: impl AsRef<Path>) -> String {
    let name = path.as_ref().display().to_string();
    if name != "-" && name.starts_with('-') { format!("./{name}") } else { name }
}
