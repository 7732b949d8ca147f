//! `parlor gen`, `check` and `judge`, driven as their users do.

mod battleship;
mod check;
mod compare;
mod conduct;
mod fairness;
mod generate;
mod guess_word;
mod gunner;
mod leetcode;
#[cfg(unix)]
mod misconduct;
mod package;
mod pictures;
mod scrabble;
mod sources;
mod test_sets;
mod usage;
mod wrong_solvers;

use std::fs;
use std::time::Duration;

use parlor_tests::programs::{Run, parlor, parlor_path};
use serde_json::Value;
use tempfile::TempDir;

const FAULTY_SOLVER: &str = env!("CARGO_BIN_EXE_faulty-solver");

fn parlor_name() -> &'static str {
    parlor_path().to_str().unwrap()
}

/// Runs `parlor` with the words of `command`, which holds no path, and then `rest`.
#[track_caller]
fn run(command: &str, rest: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlor(&[&command.split(' ').collect::<Vec<_>>(), rest].concat(), input)
}

#[track_caller]
fn json_lines(run: &Run) -> Vec<Value> {
    assert!(matches!(run.status, 0 | 1), "{run:?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[track_caller]
fn assert_verdict(line: &Value, verdict: &str, reason: &str) {
    let said = line["reason"].as_str().unwrap_or_default();
    assert!(line["verdict"] == verdict && said.contains(reason), "{line}");
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let met = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(met);
}

/// A folder for one test's files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).into_os_string().into_string().unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// `parlor check`'s status and words for an output, which it knows as `<stdin>`.
#[track_caller]
fn check(game: &str, input: &str, output: impl AsRef<[u8]>) -> (i32, String) {
    let folder = Folder::new();
    let run = parlor(&["check", game, &folder.write("input", input), "-"], output);
    (run.status, run.stdout + &run.stderr)
}

#[track_caller]
fn assert_refused(game: &str, input: &str, output: &str, verdict: &str, reason: &str) {
    let (status, said) = check(game, input, output);
    assert!(
        status == 1 && said.starts_with(verdict) && said.contains(reason),
        "{output:?}: {said}"
    );
}
