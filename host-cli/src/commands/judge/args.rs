//! The flags of `parlor judge`.

use std::ffi::OsString;
use std::path::PathBuf;

use super::given::Given;
use super::run_args::{RunArgs, not_for};
use crate::games::Game;
use crate::judge::Scoring;
use crate::judge::entrant::language::Language;
use crate::status::{Failure, Result};
use crate::text::{Destination, shown};

pub const EXAMPLES: &str = "\
Examples:
  parlor judge killer-word mine.cpp                        look for a wrong answer
  parlor judge pseudominion --size large -- python3 a.py   test its speed
  parlor judge guess-word --every-secret --leetcode solution.py
  parlor judge battleship --seeds 0..1000 --json -- ./a.out
  parlor judge scrabble --inputs case.in --transcript moves.txt --svg game.svg -- ./a.out

Exit status: 0 all accepted, 1 not all, 2 bad input or usage, 3 the solver cannot be started.";

#[derive(clap::Args)]
#[command(about = G::HELP.judge, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    /// The solver's source, in C, C++, Python, Java, JavaScript or Rust
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    #[command(flatten)]
    pub run: RunArgs<G>,

    /// Print one line of JSON for each case
    #[arg(long)]
    pub json: bool,

    /// Save the counter-example's input
    #[arg(long, value_name = "FILE")]
    pub save: Option<Destination>,

    /// Save the solver's output in the first game that fails, or else in the first
    #[arg(long, value_name = "FILE", hide = G::SCORING == Scoring::Cases)]
    pub transcript: Option<Destination>,

    /// A solution in Python, C++, Java or JavaScript as submitted to LeetCode, in place of a solver
    #[arg(long, value_name = "FILE", hide = G::LEETCODE.is_none())]
    leetcode: Option<PathBuf>,

    /// Or any command that runs the solver, after `--`
    #[arg(last = true, value_name = "SOLVER")]
    solver: Vec<OsString>,

    #[command(flatten)]
    pub picture: G::PictureArgs,
}

impl<G: Game> Args<G> {
    pub fn given(&self) -> Result<Given> {
        if self.leetcode.is_some() && G::LEETCODE.is_none() {
            return Err(not_for::<G>("--leetcode"));
        }
        if let Some(file) = self.file.as_ref().filter(|file| Language::of(file).is_none()) {
            let name = shown(file);
            return Err(Failure::bad_input(format!(
                "cannot tell the language of {name}; a command goes after `--`, as in `-- {name}`"
            )));
        }
        let files = self.file.iter().chain(self.run.sources()).cloned().map(Given::File);
        let command = (!self.solver.is_empty()).then(|| Given::Command(self.solver.clone()));
        let mut given = files.chain(self.leetcode.clone().map(Given::Class)).chain(command);
        given.next().filter(|_| given.next().is_none()).ok_or_else(|| {
            let class = if G::LEETCODE.is_some() { " or `--leetcode FILE`" } else { "" };
            Failure::bad_input(format!("expected one solver: FILE or `-- SOLVER`{class}"))
        })
    }
}
