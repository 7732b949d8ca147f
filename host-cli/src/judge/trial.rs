//! A solver's run on one input, or its runs on each secret, and the verdict.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bytesize::ByteSize;

use super::Problem;
use super::args::RunArgs;
use super::cases::Case;
use super::dialogue::Dialogue;
use super::entrant::{Entrant, Program, language};
use super::fault::{Fault, FaultKind, Ruling, Stop};
use super::outcome::{EXCERPT, Outcome, Totals};
use super::process::{Files, Limits, Solver, Workplaces};
use crate::status::Result;
use crate::system::{Ending, Exit};
use crate::text::{counted, printable};

/// How long a solver that has failed may take to show that it crashed, or that it reads.
const LAST_BREATH: Duration = Duration::from_secs(1);

/// All that solvers are tested with: the cases, the conditions, and folders to run in.
pub struct Bench<'a, G: Problem> {
    pub args: &'a RunArgs<G>,
    pub(super) cases: Vec<Case>,
    /// Whether all of a solver's output is kept, and not just enough for a report.
    pub keeps_transcripts: bool,
    workplaces: Workplaces,
}

impl<'a, G: Problem> Bench<'a, G> {
    pub fn new(args: &'a RunArgs<G>) -> Result<Self> {
        let (cases, workplaces) = (args.cases()?, Workplaces::default());
        Ok(Self { args, cases, keeps_transcripts: false, workplaces })
    }

    pub(super) fn time_limit(&self, input: &G::Input) -> Duration {
        self.args.time_limit.unwrap_or_else(|| G::time_limit(input))
    }

    /// Judges the solver on one case.
    pub(super) fn judge(
        &self,
        entrant: &Entrant,
        input: &G::Input,
        record: &mut G::Record,
    ) -> Result<Outcome> {
        let cpu = self.time_limit(input);
        let Some(with_secret) = G::WITH_SECRET.filter(|_| self.args.every_secret) else {
            return self.play(entrant, input, cpu, record);
        };
        let (mut games, mut all) = (Vec::<Outcome>::new(), Totals::default());
        while let Some(input) = with_secret(input, games.len()) {
            let game = match games.last().and_then(Outcome::fault) {
                Some(fault) if fault.kind.takes_a_wait() => Outcome::not_run::<G>(&input, ""),
                _ => self.play(entrant, &input, cpu, record)?,
            };
            all.add(&game.totals);
            games.push(Outcome { secret: Some(games.len()), ..game });
        }

        // The case is told by its worst game: the first that was lost, or else the longest.
        let worst = games.into_iter().min_by_key(|game| Reverse(game.totals.sum));
        let mut worst = worst.expect("a list has a word");
        if let Err(Fault { kind, reason, .. }) = &mut worst.ruling
            && *kind != FaultKind::NotRun
        {
            *reason = format!("{} of {} lost; {reason}", all.lost, counted(all.games, "game"));
        }
        let (accepted, cpu) = (worst.totals.accepted, all.slowest);
        Ok(Outcome { totals: Totals { cases: 1, accepted, cpu, ..all }, ..worst })
    }

    /// Plays one game, in a folder of its own.
    pub(super) fn play(
        &self,
        entrant: &Entrant,
        input: &G::Input,
        cpu: Duration,
        record: &mut G::Record,
    ) -> Result<Outcome> {
        let played = match &entrant.program {
            Err(fault) => Err(fault.clone()),
            Ok(program) => self.workplaces.lend(&program.home, |folder| {
                Stop::into_ruling(self.question(program, folder, input, cpu, record))
            })?,
        };
        Ok(played.unwrap_or_else(|fault| Outcome::not_run::<G>(input, &fault.reason)))
    }

    /// Lets the referee question a new run of the solver. It stops at a fault only if there is no run.
    fn question(
        &self,
        program: &Program,
        folder: &Path,
        input: &G::Input,
        cpu: Duration,
        record: &mut G::Record,
    ) -> Result<Outcome, Stop> {
        let names = [&self.args.input_file, &self.args.output_file].map(Option::as_deref);
        let files = (!G::INTERACTIVE).then(|| Files::new(&input.to_string(), folder, names));
        let transcript = if self.keeps_transcripts { usize::MAX } else { EXCERPT };
        let limits = Limits { cpu, memory: self.args.memory_limit, transcript };
        let solver = Solver::start(&program.command, folder, limits, files.transpose()?)?;
        let solver = Rc::new(RefCell::new(solver));
        let ruling = Stop::into_ruling(G::referee(input, &mut Dialogue::live(&solver), record))?;
        let mut solver = solver.borrow_mut();
        let (mut ruling, Ending { cpu, memory, stderr, exit }) = conclude(&mut solver, ruling)?;

        let mut failing_bytes = None;
        if let Err(fault) = &mut ruling {
            if let Some(reason) = program.gave_up
                && (fault.kind, exit) == (FaultKind::Incomplete, Exit::Success)
            {
                (fault.kind, fault.reason) = (FaultKind::WrongAnswer, reason.into());
            }
            let overflow = language::on_overflow(&stderr, &program.command);
            let overflow = overflow.filter(|_| fault.kind == FaultKind::Crash);
            if let Some(advice) = overflow.or_else(|| advice::<G>(&solver, fault.kind, names)) {
                fault.reason = format!("{}; {advice}", fault.reason);
            }
            if fault.kind.can_be_shrunk() && !solver.has_ignored_input() {
                failing_bytes = Some(input.to_string().len());
            }
        }
        let game = Outcome::new(ruling, G::forfeit(input), G::SCORING.is_a_cost());
        let factors = game.score().map(|_| G::factors(input, record)).unwrap_or_default();
        let totals = Totals { factors, cpu, slowest: cpu, memory, ..game.totals };
        let excerpt = stderr.ceil_char_boundary(stderr.len().saturating_sub(EXCERPT));
        let (output, stderr) = (std::mem::take(&mut solver.transcript), stderr[excerpt..].into());
        Ok(Outcome { totals, output, stderr, failing_bytes, ..game })
    }
}

/// Ends the solver, and sets its conduct beside the ruling on its output.
fn conclude(solver: &mut Solver, ruling: Ruling) -> Result<(Ruling, Ending), Stop> {
    let grace = match &ruling {
        Ok(_) => Duration::MAX,
        Err(fault) if fault.may_be_a_cut && solver.output_ended => LAST_BREATH,
        // The output alone convicts it, and nothing that it does later may hide that.
        Err(_) => {
            // It may have printed a prompt, and be about to read.
            solver.wait(LAST_BREATH, |solver| !solver.has_ignored_input());
            return Ok((ruling, solver.end()?));
        }
    };
    solver.wait(grace, |_| false);
    let ending = solver.end()?;
    Ok((misconduct(solver, &ending, &ruling).map_or(ruling, Err), ending))
}

/// What is wrong with the way a solver ran, given that its output was right as far as it went.
fn misconduct(solver: &Solver, ending: &Ending, ruling: &Ruling) -> Option<Fault> {
    let limits = solver.limits;
    let (cpu, limit) = (ending.cpu.as_secs_f64(), limits.cpu.as_secs_f64());
    let (kind, reason) = match (&ending.exit, limits.memory.map(ByteSize::b)) {
        (_, Some(limit)) if ending.memory > limit.as_u64() => {
            let used = ByteSize::b(ending.memory);
            (FaultKind::MemoryLimit, format!("it used {used} of memory, and the limit is {limit}"))
        }
        (Exit::Failure(_), Some(limit)) if language::heap_ran_out(&ending.stderr) => {
            (FaultKind::MemoryLimit, format!("its heap ran out, and the limit is {limit}"))
        }
        _ if cpu > limit => {
            (FaultKind::TimeLimit, format!("it used {cpu:.2} s of CPU, and the limit is {limit} s"))
        }
        _ if solver.out_of_patience() => {
            let waited = limits.patience().as_secs_f64();
            let hint = match ruling {
                Ok(_) => "it answered but did not exit",
                Err(_) => "it must read its input, end its lines and flush them",
            };
            (FaultKind::IdleLimit, format!("stopped after {waited} s of waiting: {hint}"))
        }
        (Exit::Success, _) => return None,
        (Exit::Failure(how), _) => (FaultKind::Crash, format!("it {how}")),
        (Exit::Stopped, _) => {
            (FaultKind::Incomplete, "it closed its output early and ran on".into())
        }
    };
    Some(Fault::new(kind, reason))
}

/// The end of a reason, for a solver that may expect to be run in another way.
fn advice<G: Problem>(
    solver: &Solver,
    kind: FaultKind,
    files: [Option<&str>; 2],
) -> Option<String> {
    let is_silent = kind == FaultKind::Incomplete && solver.transcript.is_empty();
    if solver.has_ignored_input() {
        let remedy = match files {
            _ if G::LEETCODE.is_some() => "; give a LeetCode class with --leetcode FILE",
            _ if G::INTERACTIVE => "",
            [None, _] => "; if it opens files, name them with --input-file and --output-file",
            [Some(name), _] => &format!(", {}", printable(name)),
        };
        return Some(format!("it never read its input{remedy}"));
    }
    (is_silent && !G::INTERACTIVE).then(|| match files {
        [_, None] => "if it writes to a file, name that with --output-file".into(),
        [_, Some(name)] => format!("it wrote nothing to {}", printable(name)),
    })
}
