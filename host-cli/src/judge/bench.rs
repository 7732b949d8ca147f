//! All that solvers are tested with: the cases, the conditions, and folders to run in.

use super::Problem;
use super::args::RunArgs;
use super::cases::Cases;
use super::entrant::{self, Entrant, Given, Program};
use super::fault::Stop;
use super::process::{Limits, Workplaces};
use crate::status::Result;

pub struct Bench<'a, G: Problem> {
    pub args: &'a RunArgs<G>,
    pub cases: Cases<'a, G>,
    /// Whether all of a solver's output is kept, and not just enough for a report.
    pub keeps_transcripts: bool,
    pub(super) workplaces: Workplaces,
}

impl<'a, G: Problem> Bench<'a, G> {
    pub fn new(args: &'a RunArgs<G>) -> Result<Self> {
        let (cases, workplaces) = (args.cases()?, Workplaces::default());
        Ok(Self { args, cases, keeps_transcripts: false, workplaces })
    }

    /// It fails only if the judge cannot go on.
    pub fn build(&self, given: &Given) -> Result<Entrant> {
        let limits = Limits { cpu: self.args.compile_time, memory: self.args.memory_limit };
        let mut program = Stop::into_ruling(match given {
            Given::Command(words) => Ok(Program::of_command(words)),
            Given::File(file) => entrant::build(file, None, limits),
            Given::Class(file) => entrant::build(file, G::LEETCODE.as_ref(), limits),
        })?;
        if let (Given::File(_), Err(fault)) = (given, &mut program)
            && G::LEETCODE.is_some_and(|it| fault.reason.contains(it.method))
        {
            fault.reason += "\nGive a LeetCode class with --leetcode FILE.";
        }
        Ok(Entrant { given: given.clone(), program })
    }

    pub(super) fn limits(&self, input: &G::Input) -> Limits {
        let cpu = self.args.time_limit.unwrap_or_else(|| G::time_limit(input));
        Limits { cpu, memory: self.args.memory_limit }
    }
}
