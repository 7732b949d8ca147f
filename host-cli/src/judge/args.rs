//! The flags that `judge` and `compare` share.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use itertools::Itertools;

use super::cases::{Case, files_in};
use super::entrant::language::Language;
use super::entrant::{Entrant, Given, Program};
use super::fault::Stop;
use super::generator::Generator;
use super::{LARGE_TIME_LIMIT, Problem};
use crate::status::{Failure, Result, note};
use crate::text::shown;

const MAX_SECONDS: f64 = 1e6;

/// The solvers' files, the cases, and the conditions under which they meet.
#[derive(clap::Args)]
pub struct RunArgs<G: Problem> {
    /// A solver in C, C++, Python, Java, JavaScript or Rust; `compare` takes many, and folders
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The same, for a class in Python, C++, Java or JavaScript as it is submitted to LeetCode
    #[arg(long, value_name = "FILE", num_args = 1.., hide = G::LEETCODE.is_none())]
    leetcode: Vec<PathBuf>,

    #[command(flatten)]
    pub generator: Generator<G>,

    /// Input files, or folders of `.in` files, in place of seeds; `-` for standard input
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = ["seeds", "size", "words"])]
    inputs: Vec<PathBuf>,

    /// Play each list once for each of its words as the secret
    #[arg(long, hide = G::WITH_SECRET.is_none())]
    pub(super) every_secret: bool,

    #[arg(long, value_name = "S", value_parser = parse_limit, help = time_limit_help::<G>())]
    pub(super) time_limit: Option<Duration>,

    /// The most resident memory for any process of a solver, such as 256MiB
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    pub(super) memory_limit: Option<u64>,

    /// The file that the solver reads, in its working folder
    #[arg(long, value_name = "NAME", value_parser = parse_name, hide = G::INTERACTIVE)]
    pub(super) input_file: Option<String>,

    /// The file that the solver writes there
    #[arg(long, value_name = "NAME", value_parser = parse_name, hide = G::INTERACTIVE)]
    pub(super) output_file: Option<String>,

    /// CPU seconds for compiling a source file
    #[arg(long, value_name = "S", default_value = "20", value_parser = parse_limit)]
    compile_time: Duration,

    /// Seconds to spend on shrinking a failing input; 0 leaves it as it is
    #[arg(long, value_name = "S", default_value = "30", value_parser = parse_seconds)]
    pub(super) shrink_time: Duration,

    /// Cases at a time [default: one for each processor]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl<G: Problem> RunArgs<G> {
    /// Each source file, with the name that it is ranked under.
    pub fn sources(&self) -> Result<Vec<(String, Given)>> {
        self.check()?;
        let classes = self.leetcode.iter().map(|path| (path, Given::Class as fn(_) -> _));
        let programs = self.files.iter().chain(self.strays()).map(|path| (path, Given::File as _));
        let mut sources = Vec::new();
        for (path, kind) in classes.chain(programs) {
            let files = files_in(path, |file| Language::of(file).is_some())?;
            if files.is_empty() {
                note(format_args!("warning: the folder {} has no source file", shown(path)));
            }
            sources.extend(files.into_iter().map(|it| (it.to_string_lossy().into(), kind(it))));
        }
        Ok(sources)
    }

    /// It fails only if the judge cannot go on.
    pub fn build(&self, given: &Given) -> Result<Entrant> {
        let build = |file, class| Program::build(file, class, self.compile_time, self.memory_limit);
        let mut program = Stop::into_ruling(match given {
            Given::Command(words) => Ok(Program::of_command(words)),
            Given::File(file) => build(file, None),
            Given::Class(file) => build(file, G::LEETCODE),
        })?;
        if let (Given::File(_), Err(fault)) = (given, &mut program)
            && G::LEETCODE.is_some_and(|it| fault.reason.contains(it.method))
        {
            fault.reason += "\nGive a LeetCode class with --leetcode FILE.";
        }
        Ok(Entrant { given: given.clone(), program })
    }

    pub(super) fn cases(&self) -> Result<Vec<Case>> {
        match &self.inputs[..self.inputs.len() - self.strays().len()] {
            [] => self.generator.check().map(|()| Case::of_seeds(&self.generator)),
            paths => paths.iter().map(|path| Case::of_path::<G>(path)).flatten_ok().collect(),
        }
    }

    /// The solvers' files that `--inputs` took for its own, as in `--inputs tests mine.py`.
    fn strays(&self) -> &[PathBuf] {
        let paths = self.inputs.get(1..).unwrap_or_default();
        paths.rsplit(|path| Language::of(path).is_none()).next().unwrap_or_default()
    }

    /// Refuses the flags that make no sense for this game.
    fn check(&self) -> Result<()> {
        let misfits = [
            ("--leetcode", !self.leetcode.is_empty() && G::LEETCODE.is_none()),
            ("--every-secret", self.every_secret && G::WITH_SECRET.is_none()),
            ("--input-file", self.input_file.is_some() && G::INTERACTIVE),
            ("--output-file", self.output_file.is_some() && G::INTERACTIVE),
        ];
        if let Some((flag, _)) = misfits.into_iter().find(|&(_, is_misfit)| is_misfit) {
            return Err(not_for::<G>(flag));
        }
        match (&self.input_file, &self.output_file) {
            (Some(input), Some(output)) if input.eq_ignore_ascii_case(output) => {
                Err(Failure::bad_input("--input-file and --output-file need different names"))
            }
            _ => Ok(()),
        }
    }
}

pub fn not_for<G: Problem>(flag: &str) -> Failure {
    Failure::bad_input(format!("{flag} does not apply to {}", G::NAME))
}

fn time_limit_help<G: Problem>() -> String {
    let large = G::IS_LARGE.map(|_| format!(", or {LARGE_TIME_LIMIT} for the contest's Large"));
    let default = format!("{}{}", G::TIME_LIMIT, large.unwrap_or_default());
    format!("CPU seconds for each run; it may idle for twice that, plus 1 [default: {default}]")
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse().ok();
    let seconds = seconds.filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, such as 2 or 0.5".into())
}

pub fn parse_limit(text: &str) -> Result<Duration, String> {
    let limit = Some(parse_seconds(text)?).filter(|limit| !limit.is_zero());
    limit.ok_or("expected a positive number of seconds".into())
}

/// No process fits in less than a megabyte, so a smaller number has lost its unit.
fn parse_memory(text: &str) -> Result<u64, &'static str> {
    let size = text.trim().parse().ok().filter(|&size| size >= ByteSize::mb(1));
    size.map(|size: ByteSize| size.as_u64()).ok_or("expected 1MB or more, such as 256MiB or 1GB")
}

fn parse_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    let is_bare = Path::new(name).file_name().is_some_and(|last| last == name);
    is_bare.then(|| name.into()).ok_or("expected a name without a folder, such as input.txt")
}
