//! A solver's run on one input, or its runs on each secret, and the verdict.

use std::cell::RefCell;
use std::ops::AddAssign;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use bytesize::ByteSize;

use super::Problem;
use super::dialogue::{Dialogue, Live};
use super::entrant::{Entrant, language};
use super::fault::{Fault, FaultKind, Ruling, Stop};
use super::process::{Limits, NamedFiles, Solver, Workplaces};
use crate::status::Result;
use crate::system::{Ending, Exit};
use crate::text::{counted, printable};

/// How long a solver that has failed may take to show that it crashed, or that it reads.
const LAST_BREATH: Duration = Duration::from_secs(1);

/// How much of a solver's output, or of its standard error, a report may show.
pub const EXCERPT: usize = 2048;

/// A solver, and the conditions under which it runs.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub entrant: &'a Entrant,
    pub workplaces: &'a Workplaces,
    /// In place of the game's own.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub files: NamedFiles<'a>,
    pub every_secret: bool,
}

impl Program<'_> {
    pub fn limits<G: Problem>(&self, input: &G::Input) -> Limits {
        let cpu = self.time_limit.unwrap_or_else(|| G::time_limit(input));
        Limits { cpu, memory: self.memory_limit }
    }
}

pub struct Outcome {
    pub ruling: Ruling,
    pub ending: Ending,
    /// The beginning of what it printed.
    pub output: Vec<u8>,
    pub tally: Tally,
    /// It failed without reading its input, which is therefore no counter-example.
    pub ignored_input: bool,
    /// With every secret played, the number of the one that this tells of.
    pub secret: Option<usize>,
}

impl Outcome {
    /// One game, lost without being played.
    pub fn not_run<G: Problem>(input: &G::Input, reason: &str) -> Self {
        Self {
            ruling: Err(Fault::new(FaultKind::NotRun, reason)),
            ending: Ending::default(),
            output: Vec::new(),
            tally: Tally::of_game::<G>(input, None),
            ignored_input: false,
            secret: None,
        }
    }

    pub fn verdict(&self) -> &'static str {
        self.ruling.as_ref().map_or_else(|fault| fault.kind.name(), |_| "accepted")
    }

    pub fn is(&self, kind: FaultKind) -> bool {
        self.ruling.as_ref().is_err_and(|fault| fault.kind == kind)
    }
}

/// Games won and lost, for a mean that losing cannot improve.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub games: u64,
    pub lost: u64,
    /// The scores of the games won, and a [`Problem::forfeit`] for each other.
    pub total: u64,
}

impl Tally {
    fn of_game<G: Problem>(input: &G::Input, score: Option<u64>) -> Self {
        let total = score.unwrap_or_else(|| G::forfeit(input));
        Self { games: 1, lost: score.is_none().into(), total }
    }

    pub fn mean(self) -> f64 {
        self.total as f64 / self.games as f64
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.lost += other.lost;
        self.total += other.total;
    }
}

/// Judges the solver on one case, and keeps `bytes_kept` of its output.
pub fn run<G: Problem>(
    program: Program<'_>,
    input: &G::Input,
    record: &mut G::Record,
    bytes_kept: usize,
) -> Result<Outcome> {
    let Some(with_secret) = G::WITH_SECRET.filter(|_| program.every_secret) else {
        return play::<G>(program, input, record, bytes_kept);
    };
    // The case is told by its worst game: the first that was lost, or else the longest.
    let badness = |game: &Outcome| *game.ruling.as_ref().unwrap_or(&u64::MAX);
    let mut games = (0..).map_while(|secret| Some((secret, with_secret(input, secret)?)));
    let (mut worst, mut tally) = (None::<Outcome>, Tally::default());
    let (mut cpu, mut memory) = (Duration::ZERO, 0);
    for (secret, input) in games.by_ref() {
        let game =
            Outcome { secret: Some(secret), ..play::<G>(program, &input, record, bytes_kept)? };
        let was_slow = game.ruling.as_ref().is_err_and(|fault| fault.kind.takes_a_wait());
        tally += game.tally;
        (cpu, memory) = (cpu.max(game.ending.cpu), memory.max(game.ending.memory));
        if worst.as_ref().is_none_or(|worst| badness(&game) > badness(worst)) {
            worst = Some(game);
        }
        if was_slow {
            break;
        }
    }
    games.for_each(|(_, unplayed)| tally += Tally::of_game::<G>(&unplayed, None));

    let Some(mut worst) = worst else { return play::<G>(program, input, record, bytes_kept) };
    (worst.tally, worst.ending.cpu, worst.ending.memory) = (tally, cpu, memory);
    if !worst.is(FaultKind::NotRun)
        && let Err(Fault { reason, .. }) = &mut worst.ruling
    {
        *reason = format!("{} of {} lost; {reason}", tally.lost, counted(tally.games, "game"));
    }
    Ok(worst)
}

/// Plays one game, in a folder of its own.
fn play<G: Problem>(
    program: Program<'_>,
    input: &G::Input,
    record: &mut G::Record,
    bytes_kept: usize,
) -> Result<Outcome> {
    let played = |folder: &Path| match question::<G>(program, folder, input, record, bytes_kept) {
        Ok(outcome) => Ok(outcome),
        Err(Stop::Fault(fault)) => Ok(Outcome::not_run::<G>(input, &fault.reason)),
        Err(Stop::Failure(failure)) => Err(failure),
    };
    match &program.entrant.unbuilt {
        Some(failure) => Ok(Outcome::not_run::<G>(input, &failure.to_string())),
        None => program.workplaces.lend(&program.entrant.home, played),
    }
}

/// Lets the referee question a new run of the solver. It stops at a fault only if there is no run.
fn question<G: Problem>(
    program: Program<'_>,
    folder: &Path,
    input: &G::Input,
    record: &mut G::Record,
    bytes_kept: usize,
) -> Result<Outcome, Stop> {
    let text = (!G::INTERACTIVE).then(|| input.to_string());
    let whole_input = text.as_deref().map(|text| (text, program.files));
    let limits = program.limits::<G>(input);
    let solver = Solver::start(&program.entrant.command, folder, limits, whole_input)?;
    let live =
        Live { solver: Rc::new(RefCell::new(solver)), transcript: Rc::default(), bytes_kept };
    let ruling = Stop::into_ruling(G::referee(input, &mut Dialogue::live(&live), record))?;
    let output = live.transcript.take();

    let mut solver = live.solver.borrow_mut();
    // In a dialogue, a solver that has spoken may be stopped before its turn to read.
    let has_ignored =
        |solver: &Solver| solver.has_read_nothing() && (!G::INTERACTIVE || output.is_empty());
    let (mut ruling, mut ending) = conclude(&mut solver, limits, ruling, has_ignored)?;
    let ignored_input = ruling.is_err() && has_ignored(&solver);
    if let Err(fault) = &mut ruling {
        let is_incomplete = fault.kind == FaultKind::Incomplete;
        let returned = is_incomplete && ending.exit == Exit::Success;
        if let Some(reason) = program.entrant.gave_up.filter(|_| returned) {
            (fault.kind, fault.reason) = (FaultKind::WrongAnswer, reason.into());
        } else if let Some(advice) = language::on_overflow(&ending.stderr, &program.entrant.command)
            .filter(|_| fault.kind == FaultKind::Crash)
            .or_else(|| {
                advice::<G>(program.files, ignored_input, is_incomplete && output.is_empty())
            })
        {
            fault.reason = format!("{}; {advice}", fault.reason);
        }
    }
    let cut = ending.stderr.ceil_char_boundary(ending.stderr.len().saturating_sub(EXCERPT));
    ending.stderr = ending.stderr[cut..].into();
    let tally = Tally::of_game::<G>(input, ruling.as_ref().ok().copied());
    Ok(Outcome { ruling, ending, output, tally, ignored_input, secret: None })
}

/// Ends the solver, and sets its conduct beside the ruling on its output.
fn conclude(
    solver: &mut Solver,
    limits: Limits,
    ruling: Ruling,
    has_ignored: impl Fn(&Solver) -> bool,
) -> Result<(Ruling, Ending), Stop> {
    let grace = match &ruling {
        Ok(_) => Duration::MAX,
        Err(fault) if fault.may_be_a_cut && solver.output_ended() => LAST_BREATH,
        // The output alone convicts it, and nothing that it does later may hide that.
        Err(_) => {
            // It may have printed a prompt, and be about to read.
            solver.wait(LAST_BREATH, |solver| !has_ignored(solver));
            return Ok((ruling, solver.end()?));
        }
    };
    solver.wait(grace, |_| false);
    let ending = solver.end()?;
    let misconduct = misconduct(limits, &ending, solver.out_of_patience(), &ruling);
    Ok((misconduct.map_or(ruling, Err), ending))
}

/// What is wrong with the way a solver ran, given that its output was right as far as it went.
fn misconduct(
    limits: Limits,
    ending: &Ending,
    out_of_patience: bool,
    ruling: &Ruling,
) -> Option<Fault> {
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
        _ if out_of_patience => {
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
    files: NamedFiles<'_>,
    ignored_input: bool,
    is_silent: bool,
) -> Option<String> {
    let advice = match (ignored_input, files.input, files.output) {
        (true, ..) if G::LEETCODE.is_some() => {
            "it never read its input; give a LeetCode class with --leetcode FILE"
        }
        (true, ..) if G::INTERACTIVE => "it never read its input",
        (true, None, _) => {
            "it never read its input; if it opens files, name them with --input-file and \
             --output-file"
        }
        (true, Some(name), _) => &format!("it never read its input, {}", printable(name)),
        _ if G::INTERACTIVE || !is_silent => return None,
        (_, _, None) => "if it writes to a file, name that with --output-file",
        (_, _, Some(name)) => &format!("it wrote nothing to {}", printable(name)),
    };
    Some(advice.into())
}
